//! Turns typed values into a player's words.
//!
//! They are in the thread's language, which is English until another is activated. For one caller
//! among several, use [`Language::say`](crate::locale::Language::say).

mod club;
mod coach;
mod database;
mod disk;
mod game;
mod learning;
mod network;
mod opening;
mod records;
mod status;
mod study;
mod table;

pub use self::{
    club::*, coach::*, database::*, disk::*, game::*, learning::*, opening::*, records::*,
    status::*, study::*, table::*,
};
