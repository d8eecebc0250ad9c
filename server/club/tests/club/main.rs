//! Tests of tournaments.

mod cross_table;
mod evening;
mod pairing;
mod referee;
mod round_robin;
mod standings;
