//! Stores a strength so that the first release, which knows only `level`, still reads the file.

use gomoku_engine::{Level, Strength};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::as_text;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Fields {
    #[serde(with = "as_text")]
    level: Level,
    strength: Option<u8>,
}

/// A level that does not fit the number was chosen later, by that release.
pub(crate) fn of(level: Level, number: Option<u8>) -> Strength {
    number.and_then(Strength::new).filter(|it| it.level() == level).unwrap_or(level.into())
}

pub(super) fn serialize<S: Serializer>(strength: &Strength, to: S) -> Result<S::Ok, S::Error> {
    Fields { level: strength.level(), strength: Some(strength.get()) }.serialize(to)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Strength, D::Error> {
    Fields::deserialize(from).map(|fields| of(fields.level, fields.strength))
}
