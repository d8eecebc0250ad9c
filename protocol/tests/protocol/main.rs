//! Sessions joined in memory, on virtual time.

mod admission;
mod bad_peers;
mod clocks;
mod crossing;
mod gaps;
mod offline;
mod referee;
mod resuming;
mod simulation;
mod versions;
mod watching;
mod wire;
mod world;
