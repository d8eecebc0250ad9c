//! The page for browsers: as a host serves it, and as a site that needs no server.
//!
//! Either way, Rust sends the page what to draw, already in words, and the page knows no rule.
//! `docs/dev/page.md` has the whole picture.
//!
//! This crate is internal to the program: any release may change any item, and any message between
//! the page and its host.

#![cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a host uses some parts"))]

mod changes;
#[cfg(not(target_family = "wasm"))]
mod host;
mod labels;
mod learning;
mod markup;
mod messages;
mod qr;
mod review;
mod scene;
mod screen;
mod site;
mod solo;
mod thinking;

#[cfg(not(target_family = "wasm"))]
pub use host::serve;
pub use qr::QrCode;
pub use site::Core;
