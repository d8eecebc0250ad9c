//! The page that a host serves to browsers, and its HTTP and WebSocket door.
//!
//! For each WebSocket the door runs an ordinary guest, watcher or solo session, and sends the page
//! what to draw, already in words. The page knows no rule. `docs/browser.md` has the whole picture.
//!
//! This crate is internal to the program: any release may change any item, and any message between
//! the page and its host.

mod browser;
mod crowd;
mod door;
mod ending;
mod files;
mod guard;
mod hall;
mod house;
mod labels;
mod limits;
mod messages;
mod qr;
mod review;
mod routes;
mod scene;
mod sitting;
mod solo;

pub use door::door;
pub use qr::{QrCode, page_address};
