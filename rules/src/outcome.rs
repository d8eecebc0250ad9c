//! How a game ends.

use crate::{Seat, parse::variant_names};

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

    /// Whether the last move itself ended the game.
    pub(crate) const fn is_on_board(self) -> bool {
        match self {
            Self::Won(_, Win::Five | Win::Foul) | Self::Drawn(Draw::Full | Draw::Passes) => true,
            Self::Won(
                _,
                Win::Resignation | Win::Time | Win::Claim | Win::Forfeit | Win::Ruling,
            )
            | Self::Drawn(Draw::Agreed | Draw::Ruling)
            | Self::Stopped => false,
        }
    }
}

/// Why a seat won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Win {
    /// It made a winning row.
    Five,
    /// The other seat resigned.
    #[strum(serialize = "resign")]
    Resignation,
    /// The other seat's clock ran out.
    Time,
    /// It claimed the game while the other seat was out of reach. Nobody has confirmed this.
    Claim,
    /// The other seat played a forbidden point, in a game where that loses.
    Foul,
    /// A tournament's organiser said so.
    Ruling,
    /// It claimed the game, and the other seat's program has accepted that.
    Forfeit,
}

variant_names!(Win);

/// Why a game was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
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

variant_names!(Draw);
