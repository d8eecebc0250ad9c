//! What a player does on a turn, and why it may be refused.

use std::{fmt, str::FromStr};

use crate::{Choice, Forbidden, ParseError, Point, Size};

/// A stone or a pass, written `h8` or `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A stone on this point.
    Place(Point),
    /// No stone.
    Pass,
}

impl Move {
    /// Where the stone goes, unless this is a pass.
    pub const fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) => Some(point),
            Self::Pass => None,
        }
    }
}

impl From<Point> for Move {
    fn from(point: Point) -> Self {
        Self::Place(point)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.trim().eq_ignore_ascii_case("pass") {
            return Ok(Self::Pass);
        }
        text.parse().map(Self::Place)
    }
}

/// One step of a game, written `h8`, `pass` or `take black`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// A stone or a pass.
    Play(Move),
    /// A Swap2 choice.
    Choose(Choice),
}

impl From<Move> for Action {
    fn from(played: Move) -> Self {
        Self::Play(played)
    }
}

impl From<Point> for Action {
    fn from(point: Point) -> Self {
        Self::Play(point.into())
    }
}

impl From<Choice> for Action {
    fn from(choice: Choice) -> Self {
        Self::Choose(choice)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(played) => played.fmt(f),
            Self::Choose(choice) => write!(f, "take {choice}"),
        }
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().split_at_checked(4) {
            Some((verb, choice)) if verb.eq_ignore_ascii_case("take") => {
                choice.trim().parse().map(Self::Choose)
            }
            _ => text.parse().map(Self::Play),
        }
    }
}

/// The rule that an action breaks. The game is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalAction {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The point is not on a board of this size.
    #[error("{0} is off the {1}x{1} board")]
    OffBoard(Point, Size),
    /// The point has a stone.
    #[error("{0} is occupied")]
    Occupied(Point),
    /// Renju forbids the point to Black.
    #[error("{0} is forbidden to Black: {1}")]
    Forbidden(Point, Forbidden),
    /// The rule has no passing, or the opening stones are still being placed.
    #[error("passing is allowed only in Renju, after the opening")]
    CannotPass,
    /// A Swap2 choice must come before the next stone.
    #[error("a colour must be chosen first")]
    ChoiceDue,
    /// That Swap2 choice is not open now.
    #[error("that choice is not open now")]
    NoSuchChoice,
    /// The player's clock ran out before the action.
    #[error("time has run out")]
    OutOfTime,
}
