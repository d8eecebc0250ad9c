//! Gomoku on a LAN: the sockets around a [`Session`](gomoku_protocol::Session).
//!
//! A [`Driver`] runs a host on a [`Listener`], or a guest or watcher that dials an [`Address`].
//! The [`discovery`] module lets them find each other without one. Any other stream of bytes can
//! stand where TCP does, as a [`Connection`].
//!
//! WebAssembly has no sockets, and gets only the addresses and the errors.

mod address;
#[cfg(not(target_family = "wasm"))]
mod connection;
#[cfg(not(target_family = "wasm"))]
mod dial;
#[cfg(not(target_family = "wasm"))]
pub mod discovery;
#[cfg(not(target_family = "wasm"))]
mod driver;
mod error;
#[cfg(not(target_family = "wasm"))]
mod interfaces;
#[cfg(not(target_family = "wasm"))]
mod listener;
mod page_url;
#[cfg(not(target_family = "wasm"))]
mod ready;
#[cfg(not(target_family = "wasm"))]
mod route;

pub use self::{
    address::{Address, AddressError},
    error::{DialError, ListenError},
    page_url::{PageUrl, PageUrlError},
};
#[cfg(not(target_family = "wasm"))]
pub use self::{
    connection::{Connection, Transport},
    driver::Driver,
    interfaces::{computer_name, reachable_addresses},
    listener::Listener,
    route::Route,
};
