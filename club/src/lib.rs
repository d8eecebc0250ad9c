//! Tournaments for a class or a club, with no I/O.
//!
//! This crate is internal to the program: any release may change any item.

#![allow(missing_docs, reason = "items are public only for the program's own front ends")]

mod connections;
mod cross_table;
mod evening;
mod host;
mod tournament;

pub use connections::NewTable;
pub use cross_table::{CrossTable, Headings};
pub use evening::{Evening, MOST_ROUNDS, Options};
pub use host::{ClubHost, Objection, Order, OrganiserView, Unsaved};
pub use tournament::{
    Breach, COMPUTER, Number, Pairing, Proposal, Round, Standing, System, Tournament,
    UnknownSystem, half_points, points,
};
