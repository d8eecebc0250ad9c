//! Finding hosts without an address.
//!
//! mDNS says only where a host may be. What it offers, and that it is still alive, a [`Finder`]
//! asks the host itself once a second: mDNS would list a killed one for minutes.

mod announcer;
mod daemon;
mod finder;
mod matchmaker;
mod probe;

pub use announcer::Announcer;
pub use finder::{Finder, Multicast};
pub use matchmaker::Matchmaker;
pub use probe::FoundHost;
