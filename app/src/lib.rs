//! What the `gomoku` program does, with no toolkit. Its front ends send commands and draw views.
//!
//! This crate is internal to the program: any release may change any item.

#![allow(missing_docs, reason = "items are public only for the program's own front ends")]

pub mod controller;
pub mod database;
pub mod drill;
pub mod export;
pub mod games;
pub mod learner;
pub mod lesson;
pub mod library;
pub mod locale;
pub mod opening;
pub mod plans;
mod position;
pub mod presets;
pub mod review;
pub mod store;
pub mod study;
pub mod task;
pub mod words;
