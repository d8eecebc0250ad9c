//! A time without the other side, from when it was noticed until the logs agree again.

use web_time::Instant;

use crate::limits;

#[derive(Clone, Copy, Debug)]
pub(super) struct Outage {
    pub(super) claim_from: Instant,
    /// The player has been told that the game can be claimed.
    pub(super) is_claim_offered: bool,
}

impl Outage {
    pub(super) fn new(now: Instant) -> Self {
        Self { claim_from: now + limits::GRACE, is_claim_offered: false }
    }
}

/// When a link that closes `now` stopped working.
pub(super) fn down_since(last_heard: Instant, now: Instant) -> Instant {
    if now > last_heard + limits::HICCUP { last_heard } else { now }
}
