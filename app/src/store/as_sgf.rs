//! Sends a record as its SGF: `#[serde(with = "as_sgf")]`.

use gomoku_records::Record;
use serde::{Deserialize, Deserializer, Serializer, de::Error};

/// The one record in `sgf`.
pub fn read(sgf: &str) -> Option<Record> {
    gomoku_records::read(sgf.as_bytes()).ok()?.records.pop()
}

pub fn serialize<S: Serializer>(record: &Record, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&record.to_sgf())
}

pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Record, D::Error> {
    read(&String::deserialize(from)?).ok_or_else(|| D::Error::custom("no record"))
}

/// Sends a game as the SGF of its record.
pub mod game {
    use gomoku_rules::Game;

    use super::*;

    pub fn serialize<S: Serializer>(game: &Game, to: S) -> Result<S::Ok, S::Error> {
        super::serialize(&Record::from_game(game, ["", ""]), to)
    }

    pub fn deserialize<'de, G: From<Game>, D: Deserializer<'de>>(from: D) -> Result<G, D::Error> {
        super::deserialize(from)?.to_game().map(G::from).map_err(D::Error::custom)
    }
}
