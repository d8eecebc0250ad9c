//! Tests of tournaments.

mod class_lists;
mod host;
mod pairing;
mod printouts;
mod referee;
mod round_robin;
mod simulation;
mod standings;
mod term;
