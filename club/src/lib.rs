//! A club: its members, its tournaments, and the room of tables that its organiser hosts. There is
//! no I/O here.

#![allow(missing_docs, reason = "an item has a comment only where its name does not say enough")]

mod connections;
mod evening;
mod host;
mod members;
mod printout;
mod tournament;

pub use connections::NewTable;
pub use evening::{Evening, MOST_ROUNDS, Options, Seeding};
pub use gomoku_protocol::club::{GameResult, Number, RoundOff, System};
pub use host::{ClubHost, GameRecord, Objection, Order, OrganiserView, Unsaved};
pub use members::{
    Assignment, ClassList, ClassListError, MOST_LIST_BYTES, MOST_NAMES, Members, PastEvening,
    TermRow, name_key,
};
pub use printout::{Captions, Printout, Verdict, Word};
pub use tournament::{
    Breach, COMPUTER, Lineup, Pairing, Round, Standing, Tournament, half_points, points,
};
