//! A club and its members, on virtual time.

mod clocks;
mod drafts;
mod members;
mod organising;
mod outages;
mod pauses;
mod playing;
mod recovery;
mod traffic;
pub(crate) mod world;
