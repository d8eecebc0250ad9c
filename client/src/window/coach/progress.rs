//! Which puzzles the player has solved.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use gomoku_app::store::{Document, Versioned};
use gomoku_engine::coach::Puzzle;
use serde::{Deserialize, Serialize};

use crate::window::screen::Env;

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

/// Shared by the list of puzzles and the puzzle above it.
#[derive(Clone)]
pub(super) struct Progress(Rc<RefCell<Document<Saved>>>);

impl Progress {
    pub(super) fn open(env: &mut Env) -> Self {
        let (document, warning) = Document::open(&env.home, FILE_NAME);
        env.warn_of(warning);
        Self(Rc::new(RefCell::new(document)))
    }

    pub(super) fn is_solved(&self, id: &str) -> bool {
        self.0.borrow().solved.contains_key(id)
    }

    pub(super) fn note_solved(&self, env: &mut Env, puzzle: &Puzzle, wrong_moves: u32) {
        env.warn_of(self.0.borrow_mut().update(|saved| {
            let fewest = saved.solved.entry(puzzle.id()).or_insert(wrong_moves);
            *fewest = wrong_moves.min(*fewest);
        }));
    }
}
