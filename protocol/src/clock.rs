//! The time of the step in progress.
//!
//! The program of the player to act times the step, from when it has the position until the player
//! moves. Every other program only follows that stopwatch, as well as the link allows.

use std::time::Duration;

use gomoku_rules::Stopwatch;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::{
    entry::Side,
    wire::message::{ClockReading, duration, millis},
};

/// Whether a table's clocks may run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClockMode {
    /// The player to act is timed.
    #[default]
    Running,
    /// Nobody is timed, and steps may still be taken.
    Standing,
    /// Nobody is timed, and no step is taken or taken back.
    Paused,
    /// A player has put the game aside. Nobody is timed or may claim until both are back.
    Aside,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TurnClock {
    /// The time used on the step in progress.
    pub(crate) turn: Stopwatch,
    /// The part of it during which the player to act was in reach.
    pub(crate) in_reach: Stopwatch,
    pub(crate) mode: ClockMode,
    /// By side: this program cannot hear from that player now.
    pub(crate) away: [bool; 2],
    /// In a tournament, a player's absence or sleep does not stop the clock.
    pub(crate) is_strict: bool,
    /// By side: what is left of the time that an organiser added. The log does not show its use.
    pub(crate) extra: [Duration; 2],
    /// The player here has moved, and waits for the host to confirm it.
    pub(crate) has_moved: bool,
    /// The computer has failed to move.
    pub(crate) is_stalled: bool,
}

impl TurnClock {
    /// Runs or stands from `at` on, with `actor` to act and the player here on side `own`. A silent
    /// link is noticed late, so `at` may lie in the past; the time since is then given back.
    pub(crate) fn update(&mut self, actor: Option<Side>, own: Option<Side>, at: Instant) {
        let is_timed = self.mode == ClockMode::Running && !self.is_stalled && !self.has_moved;
        let actor = actor.filter(|_| is_timed);
        let is_in_reach = actor.is_some_and(|side| Some(side) == own || !self.away[side.index()]);
        self.turn.set_running(is_in_reach || (actor.is_some() && self.is_strict), at);
        self.in_reach.set_running(is_in_reach, at);
    }

    /// Stops at `at`, until the next [`TurnClock::update`].
    pub(crate) fn stop(&mut self, at: Instant) {
        self.update(None, None, at);
    }

    pub(crate) fn reading(&self, now: Instant) -> ClockReading {
        ClockReading {
            turn_millis: millis(self.turn.elapsed(now)),
            mode: self.mode,
            away: self.away,
            is_strict: self.is_strict,
            extra_millis: self.extra.map(millis),
        }
    }
}

impl From<ClockReading> for TurnClock {
    fn from(reading: ClockReading) -> Self {
        let ClockReading { turn_millis, mode, away, is_strict, extra_millis } = reading;
        let (turn, extra) =
            (Stopwatch::stopped_at(duration(turn_millis)), extra_millis.map(duration));
        Self { turn, mode, away, is_strict, extra, ..Self::default() }
    }
}
