//! A token bucket.

use web_time::Instant;

use crate::limits::Rate;

/// Allows a burst of messages, and then a steady rate.
#[derive(Clone, Copy, Debug)]
pub struct RateLimit {
    rate: Rate,
    full_at: Option<Instant>,
}

impl RateLimit {
    /// A limit with its whole burst left.
    pub fn new(rate: Rate) -> Self {
        Self { rate, full_at: None }
    }

    /// Spends one message, unless none is left.
    pub fn take(&mut self, now: Instant) -> bool {
        let full_at = self.full_at.map_or(now, |full_at| full_at.max(now)) + self.rate.interval;
        let allowed = full_at <= now + self.rate.interval * self.rate.burst;
        if allowed {
            self.full_at = Some(full_at);
        }
        allowed
    }

    pub(crate) fn refund(&mut self, messages: u32) {
        self.full_at = self.full_at.and_then(|at| at.checked_sub(self.rate.interval * messages));
    }
}
