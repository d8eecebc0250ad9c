//! A club and its members, on virtual time.

mod clocks;
mod organising;
mod outages;
mod playing;
mod world;
