//! The page that a host serves to browsers, and its HTTP and WebSocket server.
//!
//! For each WebSocket the web server runs an ordinary guest, watcher or solo session, and sends the page
//! what to draw, already in words. The page knows no rule. `docs/dev/page.md` has the whole picture.
//!
//! This crate is internal to the program: any release may change any item, and any message between
//! the page and its host.

mod browser;
mod changes;
mod crowd;
mod ending;
mod files;
mod guard;
mod hall;
mod labels;
mod limits;
mod messages;
mod proxy;
mod qr;
mod review;
mod routes;
mod scene;
mod server;
mod session;
mod shared;
mod socket;
mod solo;
mod tournament;

pub use qr::QrCode;
pub use server::serve;
