//! Studying a game: one tree, one [`Cursor`] in it, and the tools that work at the cursor.
//!
//! A tool keeps its own search. Its owner calls `follow` or `poll` whenever it is woken, and drops
//! it to stop it.

mod advisor;
mod analyst;
mod cursor;
mod marks;
mod reviewer;
mod set_up;
mod solver;
#[cfg(test)]
pub(crate) mod tests;

pub use advisor::Advisor;
pub use analyst::Analyst;
pub use cursor::Cursor;
pub use marks::{lettered, marks, signs};
pub use reviewer::Reviewer;
pub use set_up::{Draft, SetUp};
pub use solver::{Search, Solver, Walk};
