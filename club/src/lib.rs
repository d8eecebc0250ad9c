//! Tournaments for a class or a club, with no I/O.
//!
//! This crate is internal to the program: any release may change any item.

#![allow(missing_docs, reason = "items are public only for the program's own front ends")]

mod cross_table;
mod hall;
mod tournament;

pub use cross_table::{CrossTable, Headings};
pub use hall::{Desk, Hall, MOST_ROUNDS, Objection, Options, Order, Register, Unsaved};
pub use tournament::{
    Breach, COMPUTER, Number, Pairing, Proposal, Round, Standing, System, Tournament,
    UnknownSystem, half_points, points,
};
