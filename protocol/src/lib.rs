//! Gomoku's table, the [`Session`]s that run and follow it, and the messages between them.
//!
//! A [`Host`] runs a table, whose two sides are each filled by a person here, the computer or a
//! connection. The table is an append-only log in the order that the host gives it. Every
//! [`Visitor`] replays the log through the rules, so each finds the result itself. A session has
//! no sockets and no clock: messages, requests and the time go in; messages, events and the next
//! deadline come out. `docs/dev/protocol.md` describes the wire.

mod clock;
pub mod club;
mod entry;
mod event;
pub mod hosting;
pub mod limits;
mod log;
mod passcode;
mod rate_limit;
mod room;
mod round;
mod session;
mod snapshot;
mod table;
mod text;
mod token;
pub mod wire;

pub use clock::ClockMode;
pub use entry::{Offer, Request, Side};
pub use event::{Change, Event, JoinError, Parting, Refusal};
pub use gomoku_channel::{HostKey, SecretKey};
pub use round::{Round, Score};
pub use session::{
    Host, HostOptions, Output, PeerId, Presence, Session, TableView, Transmit, Visitor,
};
pub use snapshot::Snapshot;
pub use text::clean_name;
pub use token::Token;
