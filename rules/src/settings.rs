//! What players agree on before a game.

use crate::{Fouls, Handicap, IllegalAction, Opening, Rule, Size, TimeControl};

/// The terms of a game. The default is 15×15, freestyle, a free opening and no clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Settings {
    /// The board's size.
    pub size: Size,
    /// What wins and what is forbidden.
    pub rule: Rule,
    /// How the game begins.
    pub opening: Opening,
    /// Each seat's time, if it is limited.
    pub clock: Option<TimeControl>,
    /// What a forbidden move does, under a rule that has them.
    pub fouls: Fouls,
    /// The stones that the first seat begins with.
    pub handicap: Handicap,
}

impl Settings {
    /// These settings on another board.
    #[must_use]
    pub const fn with_size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    /// These settings under another rule.
    #[must_use]
    pub const fn with_rule(self, rule: Rule) -> Self {
        Self { rule, ..self }
    }

    /// These settings with another opening.
    #[must_use]
    pub const fn with_opening(self, opening: Opening) -> Self {
        Self { opening, ..self }
    }

    /// These settings with another clock, or none.
    #[must_use]
    pub const fn with_clock(self, clock: Option<TimeControl>) -> Self {
        Self { clock, ..self }
    }

    /// These settings with another treatment of forbidden moves.
    #[must_use]
    pub const fn with_fouls(self, fouls: Fouls) -> Self {
        Self { fouls, ..self }
    }

    /// These settings with another handicap.
    #[must_use]
    pub const fn with_handicap(self, handicap: Handicap) -> Self {
        Self { handicap, ..self }
    }

    /// Whether the seats play on different terms, which are meant for two particular people.
    pub fn is_uneven(self) -> bool {
        self.handicap != Handicap::NONE || self.clock.is_some_and(TimeControl::is_uneven)
    }

    /// Whether a game can be played on these terms. If not, it refuses every step.
    pub fn check(self) -> Result<(), IllegalAction> {
        if self.size < self.opening.smallest_board() {
            return Err(IllegalAction::BoardTooSmall(self.opening, self.size));
        }
        if self.handicap != Handicap::NONE && self.opening != Opening::Free {
            return Err(IllegalAction::HandicapWithOpening);
        }
        Ok(())
    }
}
