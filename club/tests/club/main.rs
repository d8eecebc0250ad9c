//! Tests of tournaments.

mod cross_table;
mod evening;
mod hall;
mod pairing;
mod referee;
mod round_robin;
mod standings;
