//! Sessions joined in memory, on virtual time.

mod admission;
mod bad_peers;
mod chat;
mod clocks;
mod crossing;
mod framing;
mod lost_links;
mod node;
mod offline;
mod outages;
mod passcodes;
mod resuming;
mod returning;
mod simulation;
mod watching;
mod wire;
mod world;
