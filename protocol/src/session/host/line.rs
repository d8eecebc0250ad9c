//! A connection that has been admitted.

use std::time::Instant;

use crate::{PeerId, allowance::Allowance, limits, wire::Fault};

#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub(super) peer: PeerId,
    pub(super) last_heard: Instant,
    pub(super) allowance: Allowance,
}

impl Line {
    pub(super) fn new(peer: PeerId, now: Instant) -> Self {
        Self { peer, last_heard: now, allowance: Allowance::new(limits::RECEIVING) }
    }

    pub(super) fn falls_silent(&self) -> Instant {
        self.last_heard + limits::SILENCE
    }

    /// Counts a message against the rate limit.
    pub(super) fn count(&mut self, now: Instant) -> Result<(), Fault> {
        if self.allowance.take(now) { Ok(()) } else { Err(Fault::Flooding) }
    }
}
