//! One program's part in a table, as a state machine without sockets or a clock.

mod chat;
mod common;
mod door;
mod doorkeeper;
mod gap;
mod host;
mod interface;
mod line;
pub(crate) mod venue;
mod visitor;
mod wires;

pub use host::{Host, HostOptions};
pub use interface::{Output, PeerId, Presence, Session, TableView, Transmit};
pub use visitor::Visitor;
