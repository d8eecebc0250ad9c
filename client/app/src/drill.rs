//! Exercises: the shipped puzzles, and the player's own mistakes to try again.

mod attempt;
mod exercise;
mod progress;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, Stage};
pub use exercise::Exercise;
pub use progress::Progress;
