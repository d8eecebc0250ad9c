//! Gomoku on a LAN: the sockets around a [`Session`](gomoku_protocol::Session).
//!
//! A [`Driver`] runs a host on a [`Listener`], or a guest or watcher that dials an [`Address`].
//! The [`discovery`] module lets them find each other without one. Any other stream of bytes can
//! stand where TCP does, as a [`Connection`].

mod address;
mod connection;
mod dial;
pub mod discovery;
mod driver;
mod interfaces;
mod listener;
mod page_url;
mod ready;
mod route;

pub use address::{Address, AddressError};
pub use connection::{Connection, Transport};
pub use dial::DialError;
pub use driver::Driver;
pub use interfaces::{computer_name, reachable_addresses};
pub use listener::{ListenError, Listener};
pub use page_url::{PageUrl, PageUrlError};
pub use route::Route;
