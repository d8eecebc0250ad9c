//! One program's part in a table, as a state machine without sockets or a clock.

pub(crate) mod admissions;
pub(crate) mod bans;
mod chat;
pub(crate) mod club_table;
mod host;
mod interface;
mod outage;
pub(crate) mod outbox;
pub(crate) mod peer;
mod referee;
pub(crate) mod replica;
mod visitor;

pub use host::{Host, HostOptions};
pub use interface::{Output, PeerId, Presence, Session, TableView, Transmit};
pub use visitor::Visitor;
