//! A hall and its members, on virtual time.

mod organising;
mod outages;
mod playing;
mod world;
