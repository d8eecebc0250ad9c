//! Studying a game: one tree, one [`Cursor`] in it, and the tools that work at the cursor.
//!
//! A tool keeps its own search. Its owner calls `follow` or `poll` whenever it is woken, and drops
//! it to stop it.

mod advisor;
mod analysis;
mod analyst;
mod comment_search;
mod cursor;
mod details;
mod duel;
mod edits;
pub mod export;
pub mod games;
mod loading;
mod merge;
mod places;
mod proving;
mod queue;
mod reviewer;
mod set_up;
mod share;
mod sheet;
mod solver;
#[cfg(test)]
mod tests;
mod threats;
mod values;
pub mod words;

pub use advisor::Advisor;
pub use analysis::{analyse, cores, options_for, threads};
pub use analyst::{Analyst, Question};
pub use comment_search::{CommentSearch, FoundComment};
pub use cursor::Cursor;
pub use details::Details;
pub use duel::Duel;
pub use loading::{Loaded, Loading, notebook_of};
pub use merge::Merge;
pub use proving::{add_tree, prove};
pub use queue::Queue;
pub use reviewer::Reviewer;
pub use set_up::Draft;
pub use share::{Form, MIRROR, QUARTER_TURN, then};
pub use sheet::{Branch, Pasted, Sheet, signs};
pub use solver::{Search, Solver, Win};
pub use threats::{Gap, Gaps, Threat};
pub use values::Values;
