//! Getting better: lessons, exercises, reviews, and what each player has learnt.

pub mod drill;
pub mod learner;
pub mod lesson;
mod position;
pub mod review;
pub mod words;
