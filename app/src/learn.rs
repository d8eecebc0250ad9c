//! Getting better: lessons, exercises, reviews, and what each player has learnt.

pub mod class;
pub mod drill;
pub mod handout;
pub mod learner;
pub mod lesson;
mod position;
pub mod repertoire;
pub mod review;
pub mod run;
pub mod set;
pub mod transfer;
pub mod words;
