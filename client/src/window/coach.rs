//! The coach's screens: exercises and Puzzles, its help at the table, and its marks on a board.

mod aids;
mod drill;
pub(super) mod grid;
pub(super) mod marks;
mod puzzles;
#[cfg(test)]
mod tests;

pub(super) use self::{aids::Aids, drill::Drill, marks::Marks, puzzles::PuzzleList};
