//! A time without the other side, from when it was noticed until the logs agree again.

use std::{mem, time::Instant};

use crate::{event::Event, limits};

#[derive(Clone, Copy, Debug)]
pub(super) struct Outage {
    pub(super) claim_from: Instant,
    /// How far the wait for a claim has been counted. `None` once it is over.
    counted_to: Option<Instant>,
}

impl Outage {
    pub(super) fn new(now: Instant) -> Self {
        Self { claim_from: now + limits::GRACE, counted_to: Some(now) }
    }

    pub(super) fn next_count(self) -> Option<Instant> {
        Some(self.claim_from.min(self.counted_to? + limits::HEARTBEAT))
    }

    /// Counts the wait on. A program that was asleep was not left alone: that time is added.
    pub(super) fn count(&mut self, now: Instant) -> Option<Event> {
        let step = now.saturating_duration_since(mem::replace(self.counted_to.as_mut()?, now));
        if step > limits::HICCUP {
            self.claim_from += step;
            return Some(Event::Refreshed);
        }
        self.counted_to.take_if(|_| now >= self.claim_from).map(|_| Event::Claimable)
    }
}

/// When a link that closes `now` stopped working.
pub(super) fn down_since(last_heard: Instant, now: Instant) -> Instant {
    if now > last_heard + limits::HICCUP { last_heard } else { now }
}
