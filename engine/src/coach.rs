//! Hints, analysis, forced wins, reviews and puzzles, for every rule and size.
//!
//! Results hold points, shapes and numbers, and no words. Whatever searches takes a stop flag,
//! and answers `None` once that is set. "A win in N" counts the winner's moves, the five included.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use gomoku_engine::coach::{self, Reason};
//! use gomoku_rules::{Game, Settings};
//!
//! let mut game = Game::new(Settings::default());
//! for point in "h8 g8 i8 g9 j8 g7 k8".split(' ') {
//!     game.play(point.parse()?)?;
//! }
//! let hint = coach::advise(&game, &AtomicBool::new(false)).expect("the game is not over");
//! assert_eq!((hint.answer, hint.reason), ("l8".parse()?, Reason::BlocksFour));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod appraisal;
mod attack;
mod attempt;
pub(crate) mod checker;
mod clue;
mod findings;
mod forcing;
mod fours;
mod hint;
mod line;
mod menace;
mod outlook;
mod prove;
mod proven;
mod prover;
mod puzzle;
mod reason;
mod refutation;
mod review;
mod rows;
mod scout;
mod solver;
mod theme;
mod topic;
mod tree;
mod unreadable;

pub use crate::{mirrors::Mirrors, network::digest as weights};
pub use analysis::{Analysis, AnalysisOptions, analyze, analyze_with};
pub use attack::Attack;
pub use attempt::Attempt;
pub use clue::{Clue, clues};
pub use findings::{Candidate, Findings};
pub use forcing::Means;
pub use hint::{Advice, advise};
pub use menace::{Menace, menace, trap};
pub use outlook::Outlook;
pub use prove::prove;
pub use proven::Proven;
pub use puzzle::{Goal, Puzzle};
pub use reason::Reason;
pub use refutation::{Refutation, refute};
pub use review::{
    Assessment, Explanation, Mistake, MistakeKind, Progress, Review, StepAssessment, Thoroughness,
    Turn, Verdict, review, review_opening, review_opening_with, review_with,
};
pub use rows::{Row, RowKind, Shape, rows};
pub use solver::{Effort, Proof, Solution, solve, solve_within};
pub use theme::Theme;
pub use topic::{Aim, Topic};
pub use tree::ProofStep;
pub use unreadable::Unreadable;
