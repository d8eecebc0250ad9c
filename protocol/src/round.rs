//! One game at a table, and the score.

use gomoku_rules::{Game, IllegalAction, Outcome, Seat};
use serde::{Deserialize, Serialize};

use crate::entry::{Side, Terms};

/// The games that a host and a guest have played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// Won by the host.
    pub host: u32,
    /// Won by the guest.
    pub guest: u32,
    /// Drawn.
    pub draws: u32,
    /// Ended without a result.
    pub stopped: u32,
}

impl Score {
    /// The games that `side` has won.
    pub fn wins(self, side: Side) -> u32 {
        [self.host, self.guest][side.index()]
    }
}

/// One game at a table, with who sits where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// The game.
    pub game: Game,
    /// Who has the first seat.
    pub first: Side,
    /// Who ended the game without a result, by Stop or by leaving.
    pub stopped_by: Option<Side>,
    /// The games before this one.
    pub(crate) earlier: Score,
}

impl Round {
    /// A game that follows those of `earlier`, with `first` in the first seat.
    pub fn new(game: Game, first: Side, earlier: Score) -> Self {
        Self { game, first, stopped_by: None, earlier }
    }

    /// The seat of `side` in this game.
    pub fn seat(&self, side: Side) -> Seat {
        if side == self.first { Seat::First } else { Seat::Second }
    }

    /// The side in `seat`.
    pub fn side(&self, seat: Seat) -> Side {
        if seat == Seat::First { self.first } else { self.first.other() }
    }

    /// The side that must act next, until the game ends.
    pub fn side_to_act(&self) -> Option<Side> {
        self.game.seat_to_act().map(|seat| self.side(seat))
    }

    /// Whether the game has yet to end.
    pub fn is_running(&self) -> bool {
        self.game.outcome().is_none()
    }

    /// The score, with this game once it has ended.
    pub fn score(&self) -> Score {
        let mut score = self.earlier;
        let count = match self.game.outcome() {
            Some(Outcome::Won(seat, _)) if self.side(seat) == Side::Host => &mut score.host,
            Some(Outcome::Won(..)) => &mut score.guest,
            Some(Outcome::Drawn(_)) => &mut score.draws,
            Some(Outcome::Stopped) => &mut score.stopped,
            None => return score,
        };
        *count = count.saturating_add(1);
        score
    }

    pub(crate) fn terms(&self) -> Terms {
        Terms { settings: self.game.settings(), first: self.first }
    }

    pub(crate) fn stop(&mut self, by: Option<Side>) -> Result<(), IllegalAction> {
        self.game.stop()?;
        self.stopped_by = by;
        Ok(())
    }
}
