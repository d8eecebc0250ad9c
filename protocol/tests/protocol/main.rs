//! Sessions joined in memory, on virtual time.

mod admission;
mod bad_peers;
mod clocks;
mod crossing;
mod gaps;
mod resuming;
mod simulation;
mod watching;
mod wire;
mod world;
