//! Turns the game's typed values into a player's words. Each part of this crate adds its own.
//!
//! They are in the thread's language, which is English until another is activated. For one caller
//! among several, use [`Language::say`](crate::locale::Language::say).

mod game;
mod opening;

pub use self::{game::*, opening::*};
