//! Gomoku's wire messages, and the [`Session`] that host, guest and watcher all run.
//!
//! A table is an append-only log in the order that the host gives it. Every side replays the log
//! through the rules, so each finds the result itself. A session has no sockets and no clock:
//! messages, requests and the time go in; messages, events and the next deadline come out.
//! `docs/protocol.md` describes the wire.

mod allowance;
mod clock;
mod entry;
mod event;
pub mod limits;
mod log;
mod session;
mod snapshot;
mod table;
mod text;
mod token;
pub mod wire;

pub use entry::{Offer, Request, Side};
pub use event::{Change, Event, JoinError, Parting, Refusal};
pub use session::{
    Host, HostOptions, Output, PeerId, Presence, Session, TableView, Transmit, Visitor,
};
pub use snapshot::Snapshot;
pub use table::{Round, Score};
pub use text::clean_name;
pub use token::Token;
