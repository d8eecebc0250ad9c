//! The time of the step in progress, which stands still in a gap or a pause.

use std::time::{Duration, Instant};

use gomoku_rules::Stopwatch;

use crate::{
    event::Change,
    limits,
    wire::message::{ClockReading, millis},
};

/// Every side runs one. The host's decides, and corrects the others after a gap.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TurnClock {
    pub(crate) turn: Stopwatch,
    /// How long the link has been down during this game.
    gaps: Stopwatch,
    is_playing: bool,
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
        if change == Change::Started {
            let in_gap = self.gaps.is_running();
            self.gaps = Stopwatch::default();
            self.gaps.set_running(in_gap, now);
        }
        self.update(now);
    }

    /// `since` may lie in the past: a silent link is noticed late, and that time is given back.
    pub(crate) fn set_gap(&mut self, in_gap: bool, since: Instant) {
        self.gaps.set_running(in_gap, since);
        self.update(since);
    }

    /// When the clock starts again although the link is down.
    pub(crate) fn grace_ends(&self) -> Option<Instant> {
        self.gaps.reaches(limits::GRACE).filter(|_| self.is_playing && !self.turn.is_running())
    }

    pub(crate) fn update(&mut self, now: Instant) {
        let in_grace = self.gaps.is_running() && self.gaps.elapsed(now) < limits::GRACE;
        let stands = in_grace || self.is_paused || self.is_stalled;
        self.turn.set_running(self.is_playing && !stands, now);
    }

    pub(crate) fn reading(&self, now: Instant) -> ClockReading {
        ClockReading {
            turn_millis: millis(self.turn.elapsed(now)),
            gap_millis: millis(self.gaps.elapsed(now)),
            in_gap: self.gaps.is_running(),
        }
    }

    pub(crate) fn set(&mut self, reading: ClockReading, is_playing: bool, now: Instant) {
        let at = |millis: u32| Stopwatch::stopped_at(Duration::from_millis(millis.into()));
        (self.turn, self.gaps) = (at(reading.turn_millis), at(reading.gap_millis));
        self.is_playing = is_playing;
        self.set_gap(reading.in_gap, now);
    }
}
