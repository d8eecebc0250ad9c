//! The time of the step in progress, which stands still in a gap or a pause.

use std::time::{Duration, Instant};

use gomoku_rules::Stopwatch;

use crate::{
    event::Change,
    wire::{
        club::Allowance,
        message::{ClockReading, duration, millis},
    },
};

/// Every side runs one. The host's decides, and corrects the others after a gap.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TurnClock {
    pub(crate) turn: Stopwatch,
    is_playing: bool,
    /// Neither end can tell whose fault a gap is, so neither is charged for any of it.
    in_gap: bool,
    /// In a tournament, being there is the player's business.
    pub(crate) runs_in_gap: bool,
    /// By side: what is left of the time that an organiser added. The log does not show its use.
    pub(crate) extra: [Duration; 2],
    pub(crate) is_paused: bool,
    /// The computer has failed to move.
    pub(crate) is_stalled: bool,
}

impl TurnClock {
    pub(crate) fn follow(&mut self, change: Change, is_playing: bool, now: Instant) {
        (self.is_playing, self.is_paused, self.is_stalled) = (is_playing, false, false);
        if change != Change::Ended {
            self.turn = Stopwatch::default();
        }
        self.update(now);
    }

    /// `since` may lie in the past: a silent link is noticed late, and that time is given back.
    pub(crate) fn set_gap(&mut self, in_gap: bool, since: Instant) {
        self.in_gap = in_gap;
        self.update(since);
    }

    /// Uncounts an outage that began at `since` and is over already.
    pub(crate) fn give_back(&mut self, since: Instant, now: Instant) {
        self.turn.set_running(false, since);
        self.update(now);
    }

    pub(crate) fn update(&mut self, now: Instant) {
        let stands = (self.in_gap && !self.runs_in_gap) || self.is_paused || self.is_stalled;
        self.turn.set_running(self.is_playing && !stands, now);
    }

    pub(crate) fn reading(&self, now: Instant) -> ClockReading {
        let turn_millis = millis(self.turn.elapsed(now));
        ClockReading { turn_millis, in_gap: self.in_gap }
    }

    pub(crate) fn allowance(&self) -> Allowance {
        Allowance { extra_millis: self.extra.map(millis), runs_in_gap: self.runs_in_gap }
    }

    pub(crate) fn allow(&mut self, allowance: Allowance) {
        (self.extra, self.runs_in_gap) =
            (allowance.extra_millis.map(duration), allowance.runs_in_gap);
    }

    pub(crate) fn set(&mut self, reading: ClockReading, is_playing: bool, now: Instant) {
        self.turn = Stopwatch::stopped_at(duration(reading.turn_millis));
        self.is_playing = is_playing;
        self.set_gap(reading.in_gap, now);
    }
}
