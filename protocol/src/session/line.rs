//! A connection that has been admitted.

use std::{net::IpAddr, time::Instant};

use super::door::Greeting;
use crate::{limits, rate_limit::RateLimit, session::interface::PeerId, wire::reason::Fault};

#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub(super) peer: PeerId,
    /// Of the protocol. Nothing newer is sent or accepted.
    pub(super) version: u16,
    pub(super) source: IpAddr,
    pub(super) last_heard: Instant,
    pub(super) rate_limit: RateLimit,
}

impl Line {
    pub(super) fn new(peer: PeerId, greeting: Greeting, now: Instant) -> Self {
        let Greeting { version, source, .. } = greeting;
        let rate_limit = RateLimit::new(limits::RECEIVING);
        Self { peer, version, source, last_heard: now, rate_limit }
    }

    pub(super) fn falls_silent(&self) -> Instant {
        self.last_heard + limits::SILENCE
    }

    /// Counts a message against the rate limit.
    pub(super) fn count(&mut self, now: Instant) -> Result<(), Fault> {
        if self.rate_limit.take(now) { Ok(()) } else { Err(Fault::Flooding) }
    }
}
