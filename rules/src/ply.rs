//! One entry of a game's history.

use std::time::Duration;

use crate::{Answer, Color, Seat, procedure::Procedure};

/// A step that was taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ply {
    /// What was done.
    pub answer: Answer,
    /// Who did it.
    pub seat: Seat,
    /// The colour whose stone was due.
    pub color: Color,
    /// How long it took.
    pub spent: Duration,
    /// The seat's clock afterwards, in a game that has clocks.
    pub time_left: Option<Duration>,
    pub(crate) before: Procedure,
}

impl Ply {
    /// Whether this was a step of the opening procedure.
    pub fn is_opening(&self) -> bool {
        !self.before.is_over()
    }

    /// Whether this was an ordinary move: see [`Game::is_free_play`](crate::Game::is_free_play).
    pub fn is_free_play(&self) -> bool {
        self.before.is_free_play()
    }
}
