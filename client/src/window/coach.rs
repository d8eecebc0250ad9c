//! The coach's screens: Review, Analysis, Try again and Puzzles, and its help at the table.

mod aids;
mod analysis;
mod drill;
mod marks;
mod puzzles;
mod review;
#[cfg(test)]
mod tests;

pub(super) use self::{
    aids::Aids, analysis::Analysis, marks::Marks, puzzles::PuzzleList, review::ReviewPanel,
};
