//! A table as it stands: all that the window needs to draw it.

use std::{
    fmt,
    path::PathBuf,
    time::{Duration, Instant},
};

use gomoku_engine::Level;
use gomoku_rules::{Action, Game, Outcome, Seat, Settings, Stopwatch};
use serde::{Deserialize, Serialize};

use super::{Offer, Viewer, lan::LanView};

#[derive(Clone, Debug)]
pub struct View {
    pub mode: Mode,
    /// The game being played, or the latest one.
    pub game: Option<GameView>,
    /// The terms of the next game.
    pub next_settings: Settings,
    pub offers: Vec<OpenOffer>,
    /// An answer is on its way that needs no person: the computer's move, the host's
    /// confirmation, or the result of dialling.
    pub busy: bool,
    /// The computer failed to move, and waits for [`RetryComputer`](super::Command).
    pub computer_stalled: bool,
    /// `None` in the offline modes.
    pub lan: Option<LanView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Host,
    Guest,
    Watcher,
    Solo,
    Local,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenOffer {
    pub offer: Offer,
    /// The viewer made it and may withdraw it. Otherwise the viewer may accept or decline it.
    pub is_own: bool,
}

#[derive(Clone, Debug)]
pub struct GameView {
    /// Confirmed steps only.
    pub game: Game,
    pub viewer: Viewer,
    /// By [`Seat::index`].
    pub names: [Name; 2],
    /// The games at this table so far, this one included once it has ended.
    pub score: Score,
    /// The viewer's action that the host has yet to confirm.
    pub pending: Option<Action>,
    /// The time used on the step in progress.
    pub turn_time: Stopwatch,
    /// The time since the first move.
    pub game_time: Stopwatch,
    /// The board must be hidden.
    pub paused: bool,
    /// Who stopped a LAN game.
    pub stopped_by: Option<Seat>,
    /// Where the game is saved, once it is.
    pub record: Option<PathBuf>,
}

impl GameView {
    /// Whether the viewer may act now.
    pub fn is_own_turn(&self) -> bool {
        let is_free = self.pending.is_none() && !self.paused;
        is_free && self.game.seat_to_act().is_some_and(|seat| self.viewer.plays(seat))
    }

    /// What the clock of `seat` shows at `now`, if there are clocks.
    pub fn clock(&self, seat: Seat, now: Instant) -> Option<Duration> {
        let is_acting = self.game.seat_to_act() == Some(seat);
        let used = if is_acting { self.turn_time.elapsed(now) } else { Duration::ZERO };
        Some(self.game.time_left(seat)?.saturating_sub(used))
    }
}

/// What to call a player. The window translates all but [`Name::Given`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Name {
    Given(String),
    Computer(Level),
    /// One of two people at one screen.
    Unnamed(Seat),
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Given(name) => f.write_str(name),
            Self::Computer(level) => write!(f, "Computer ({level})"),
            Self::Unnamed(seat) => write!(f, "Player {}", seat.index() + 1),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// By the players' seats in the current game.
    pub wins: [u32; 2],
    pub draws: u32,
    pub stopped: u32,
}

impl Score {
    /// This score with one more game, if that has ended.
    pub(super) fn with(mut self, outcome: Option<Outcome>) -> Self {
        let count = match outcome {
            Some(Outcome::Won(seat, _)) => &mut self.wins[seat.index()],
            Some(Outcome::Drawn(_)) => &mut self.draws,
            Some(Outcome::Stopped) => &mut self.stopped,
            None => return self,
        };
        *count = count.saturating_add(1);
        self
    }
}
