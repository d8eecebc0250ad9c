//! The one kind of exercise: a lesson's step, a puzzle, a mistake, or a line to recall.

mod attempt;
mod entry;
mod exercise;
mod faults;
mod finding;
mod judge;
mod line;
mod sent_trial;
mod statement;
#[cfg(test)]
pub(crate) mod tests;

pub use attempt::{Attempt, Stage};
pub use entry::{Entry, Status};
pub use exercise::{Exercise, Problem, Retry};
pub(crate) use faults::faults;
pub(crate) use finding::Finding;
pub use finding::{Aim, Depth};
pub use judge::{Judgement, Trial};
pub(crate) use line::DRILLED;
pub use line::Line;
pub use statement::is_problem;
pub(crate) use statement::mark_problem;
