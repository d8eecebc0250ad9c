//! One game of a file that is read game by game.

use gomoku_rules::Color;

use crate::{Key, Problem, Record};

/// A game, with what was not taken as written.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The game's place in the file, from 1.
    pub number: usize,
    /// Its own file, if it is from a zip or a folder: `round 1/board 2.psq`.
    pub file: Option<String>,
    /// As much of the game as could be read.
    pub record: Record,
    /// The warnings about it.
    pub problems: Vec<Problem>,
}

impl Entry {
    /// Why the main line could not be read to its end, if it could not. That makes a bad game;
    /// a move that only breaks the rule does not.
    pub fn fault(&self) -> Option<&Problem> {
        self.problems.iter().find(|problem| {
            matches!(
                problem,
                Problem::BadMove { in_variation: false, .. }
                    | Problem::BadSetUp(_)
                    | Problem::BoardSize(_)
                    | Problem::OtherGame(_)
                    | Problem::Truncated
            )
        })
    }

    /// What a person can find the game by, as far as the file says:
    /// `Ann – Bob, Club Cup, RenjuNet 17`.
    pub fn title(&self) -> String {
        let record = &self.record;
        let players: Vec<_> = Color::ALL.into_iter().filter_map(|c| record.player(c)).collect();
        let mut parts = vec![players.join(" – ").into()];
        let keys = [Key::GAME_NAME, Key::EVENT, Key::SOURCE];
        parts.extend(keys.into_iter().filter_map(|key| record.get(record.root(), key)));
        parts.extend(self.file.as_deref().map(Into::into));
        parts.retain(|part| !part.trim().is_empty());
        parts.join(", ")
    }
}
