//! The one index of games: the player's own, which stay SGF files, and imported collections.
//! docs/database.md has the design.
//!
//! Every method of [`Database`] blocks, so a window calls it in a [`Task`](crate::task::Task).

mod book;
mod collections;
mod digest;
mod error;
mod explore;
mod file;
mod filter;
mod handle;
mod import;
mod index;
mod moves;
mod new_game;
mod own;
mod search;
mod sql;
mod tables;
#[cfg(test)]
mod tests;

pub use self::{
    book::{BookMove, book_moves},
    collections::Collection,
    error::{DatabaseError, Notice},
    explore::{Exploration, NextMove, Score},
    filter::Filter,
    handle::Database,
    import::{Flaw, Headway, Import, Report},
    moves::{NotAPosition, position_after},
    search::{Listed, Query, Results},
    tables::{CollectionId, GameId, OWN_GAMES},
};
