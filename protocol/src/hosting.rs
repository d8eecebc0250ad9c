//! The parts of a [`Host`](crate::Host) that a host of many tables needs too.

pub use crate::{
    rate_limit::RateLimit,
    session::{
        admissions::{Admissions, Arrival, Wants},
        bans::Bans,
        club_table::ClubTable,
        outbox::Outbox,
        peer::Peer,
        replica::earliest,
    },
    text::clean_passcode,
};
