//! What players agree on before a game.

use crate::{Opening, Rule, Size, TimeControl};

/// The terms of a game. The default is 15×15, freestyle, a free opening and no clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Settings {
    /// The board's size.
    pub size: Size,
    /// What wins and what is forbidden.
    pub rule: Rule,
    /// How the game begins.
    pub opening: Opening,
    /// Each seat's time, if it is limited.
    pub clock: Option<TimeControl>,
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
}
