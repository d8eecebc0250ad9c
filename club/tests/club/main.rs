//! Tests of tournaments.

mod cross_table;
mod host;
mod pairing;
mod referee;
mod round_robin;
mod simulation;
mod standings;
