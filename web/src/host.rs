//! The HTTP and WebSocket server. For each socket it runs an ordinary guest, watcher or solo session.

mod browser;
mod crowd;
mod ending;
mod files;
mod guard;
mod hall;
mod limits;
mod member;
mod proxy;
mod routes;
mod server;
mod session;
mod shared;
mod socket;
mod tournament;
mod working;

pub use server::serve;
