//! What the `gomoku` program does, with no toolkit. Its front ends send commands and draw views.
//!
//! It has four parts, and each imports only those before it: [`store`], [`play`], [`learn`] and
//! [`study`]. All of them use [`locale`], [`task`] and [`words`].

#![allow(missing_docs, reason = "items are public only for the program's own front ends")]

pub mod learn;
pub mod locale;
pub mod play;
pub mod store;
pub mod study;
pub mod task;
pub mod words;
