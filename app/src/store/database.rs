//! The one index of games: the player's own, which stay SGF files, and imported collections.
//! docs/database.md has the design.
//!
//! Every method of [`Database`] blocks, so a window calls it in a [`Task`](crate::task::Task).

mod book;
mod collections;
mod copies;
mod digest;
mod error;
mod explore;
mod file;
mod filter;
mod habits;
mod handle;
mod import;
mod index;
mod inventory;
mod kept;
mod moves;
mod new_game;
mod own;
mod players;
mod restore;
mod search;
mod sql;
mod tables;
#[cfg(test)]
mod tests;

pub(crate) use self::players::folded;
pub use self::{
    book::Book,
    collections::{Collection, Completeness},
    error::{DatabaseError, Notice},
    explore::{Exploration, NextMove, Score},
    filter::{Filter, Scope},
    habits::{Frequency, Habits},
    handle::Database,
    import::{Flaw, Headway, Import, Report},
    kept::{Job, Kept, Known, Place},
    moves::{NotAPosition, position_after, record_of},
    players::Candidates,
    search::{Listed, Order, Query, Results},
    tables::{CollectionId, GameId, OWN_GAMES},
};
