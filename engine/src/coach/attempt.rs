//! Judging a move in a puzzle.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use gomoku_rules::{Game, Move};

use super::{Goal, Outlook, Puzzle, Refutation, appraisal::Appraiser, refute};

const NODES: u64 = 450_000;

/// What comes of a move in a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// It makes five, or is the one defence.
    Solved,
    /// It keeps the win.
    Right {
        /// The moves that the attacker needs after this one.
        moves_left: u8,
        /// The longest defence, which is to be played, and the win against it. Never empty.
        line: Vec<Move>,
    },
    /// It fails, for this reason.
    Wrong(Refutation),
}

impl Puzzle {
    /// Judges `played` in `game`, which is the puzzle's position or follows from right moves.
    pub fn attempt(&self, game: &Game, played: Move, stop: &AtomicBool) -> Option<Attempt> {
        let mut after = game.clone();
        if self.goal == Goal::Defend && self.solution == [played] {
            return Some(Attempt::Solved);
        } else if self.goal == Goal::Defend || after.play(played).is_err() {
            return refute(game, played, stop).map(Attempt::Wrong);
        }
        let appraisal = Appraiser::new(NODES, stop).appraise_for_loss(&after);
        let attempt = match appraisal.outlook {
            Outlook::Loses(_) if appraisal.line.is_empty() => Attempt::Solved,
            Outlook::Loses(moves_left) => Attempt::Right { moves_left, line: appraisal.line },
            _ => Attempt::Wrong(Refutation::of(&after, appraisal)),
        };
        (!stop.load(Relaxed)).then_some(attempt)
    }
}
