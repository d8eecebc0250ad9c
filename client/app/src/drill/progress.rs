//! The shipped puzzles, and which of them the player has solved.

use std::collections::BTreeMap;

use gomoku_engine::coach::Puzzle;
use gomoku_rules::Rule;
use serde::{Deserialize, Serialize};

use super::{Attempt, Exercise};
use crate::store::{Document, Home, StoreError, Versioned};

const FILE_NAME: &str = "puzzles.json";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Saved {
    /// By [`Puzzle::id`], which outlives changes to the list: the fewest wrong moves that it took.
    solved: BTreeMap<String, u32>,
}

impl Versioned for Saved {
    const VERSION: u64 = 1;
}

pub struct Progress(Document<Saved>);

impl Progress {
    /// Reads the file, and the shipped puzzles with it.
    pub fn open(home: &Home) -> (Self, Option<StoreError>) {
        Puzzle::all();
        let (document, warning) = Document::open(home, FILE_NAME);
        (Self(document), warning)
    }

    /// The puzzles under `rule`, the easiest first, each with whether it is solved.
    pub fn puzzles(&self, rule: Rule) -> Vec<(&'static Puzzle, bool)> {
        let puzzles = Puzzle::all().iter().filter(|puzzle| puzzle.game.settings().rule == rule);
        puzzles.map(|puzzle| (puzzle, self.0.solved.contains_key(&puzzle.id()))).collect()
    }

    /// Notes a puzzle that was solved unaided.
    pub fn note(&mut self, attempt: &Attempt) {
        let (Exercise::Puzzle(puzzle), Some(wrong)) = (&attempt.exercise, attempt.score()) else {
            return;
        };
        if self.0.solved.get(&puzzle.id()).is_none_or(|&fewest| wrong < fewest) {
            self.0.update(|saved| saved.solved.extend([(puzzle.id(), wrong)]));
        }
    }

    pub fn warnings(&mut self) -> Vec<StoreError> {
        self.0.warnings()
    }
}
