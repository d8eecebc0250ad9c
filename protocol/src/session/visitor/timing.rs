//! A guest's own account of its time, which owes nothing to what the host says.

use std::time::{Duration, Instant};

use crate::limits;

#[derive(Debug)]
pub(super) struct Timing {
    /// When the host was last heard with the logs in agreement. Unknown after a resume.
    last_live: Option<Instant>,
    /// The earliest that the host can have begun the step in progress.
    began: Option<Instant>,
    /// When the player took it, and the time that its clock had used by then.
    taken: Option<(Instant, Duration)>,
}

impl Timing {
    pub(super) fn new(last_live: Option<Instant>) -> Self {
        Self { last_live, began: None, taken: None }
    }

    pub(super) fn note_live(&mut self, now: Instant) {
        self.last_live = Some(now);
    }

    pub(super) fn begin_step(&mut self) {
        (self.began, self.taken) = (self.last_live, None);
    }

    pub(super) fn note_step(&mut self, used: Duration, now: Instant) {
        self.taken.get_or_insert((now, used));
    }

    /// The time that the waiting step took, or zero if that is not known.
    pub(super) fn spent(&self) -> Duration {
        self.taken.map_or(Duration::ZERO, |(_, used)| used)
    }

    /// Whether the player cannot have used up the time that was `left`, even allowing for a slow
    /// link, and for two computers' clocks that differ by a hundredth.
    pub(super) fn has_time(&self, left: Duration, now: Instant) -> bool {
        let until = self.taken.map_or(now, |(at, _)| at);
        let doubt = limits::SILENCE + limits::LAG + left / 100;
        self.began.is_some_and(|began| until.saturating_duration_since(began) + doubt < left)
    }
}
