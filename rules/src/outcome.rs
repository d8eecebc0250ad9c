//! How a game ends.

use crate::Seat;

/// The end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This seat won.
    Won(Seat, Win),
    /// Neither seat won.
    Drawn(Draw),
    /// The game was ended without a result.
    Stopped,
}

impl Outcome {
    /// The seat that won, if one did.
    pub const fn winner(self) -> Option<Seat> {
        match self {
            Self::Won(seat, _) => Some(seat),
            Self::Drawn(_) | Self::Stopped => None,
        }
    }
}

/// Why a seat won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Win {
    /// It made a winning row.
    Five,
    /// The other seat resigned.
    Resignation,
    /// The other seat's clock ran out.
    Time,
    /// It claimed the game while the other seat was out of reach. Nobody has confirmed this.
    Claim,
    /// The other seat played a forbidden point, in a game where that loses.
    Foul,
    /// A tournament's organiser said so.
    Ruling,
}

impl Win {
    /// Every way to win.
    pub const ALL: &[Self] =
        &[Self::Five, Self::Resignation, Self::Time, Self::Claim, Self::Foul, Self::Ruling];

    /// The reason as one word.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Five => "five",
            Self::Resignation => "resign",
            Self::Time => "time",
            Self::Claim => "claim",
            Self::Foul => "foul",
            Self::Ruling => "ruling",
        }
    }
}

/// Why a game was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    /// No point is left.
    Full,
    /// Both players passed, one after the other.
    Passes,
    /// The players agreed.
    Agreed,
    /// A tournament's organiser said so.
    Ruling,
}

impl Draw {
    /// Every way to draw.
    pub const ALL: &[Self] = &[Self::Full, Self::Passes, Self::Agreed, Self::Ruling];

    /// The reason as one word.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Passes => "passes",
            Self::Agreed => "agreed",
            Self::Ruling => "ruling",
        }
    }
}
