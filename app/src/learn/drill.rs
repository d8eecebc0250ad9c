//! Exercises: the steps of lessons, the shipped puzzles, and the player's own mistakes.

mod attempt;
mod exercise;
mod faults;
#[cfg(test)]
pub(crate) mod tests;
mod worksheet;

pub use attempt::{Attempt, Stage};
pub use exercise::Exercise;
pub(crate) use faults::faults;
pub use worksheet::worksheet;
