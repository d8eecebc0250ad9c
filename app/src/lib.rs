//! What the `gomoku` program does, with no toolkit. Its front ends send commands and draw views.
//!
//! It has four parts, and each imports only those before it: [`store`], [`play`], [`learn`] and
//! [`study`]. All of them use [`locale`], [`task`] and [`words`].
//!
//! As WebAssembly, it leaves out whatever needs a socket or the database.

#![allow(missing_docs, reason = "items are public only for the program's own front ends")]
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports, reason = "much is left out"))]

pub mod learn;
pub mod locale;
pub mod play;
pub mod store;
#[cfg(not(target_family = "wasm"))]
pub mod study;
pub mod task;
pub mod words;
