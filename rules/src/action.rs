//! What a player does on a turn, and why it may be refused.

use std::{fmt, str::FromStr};

use crate::{
    Color, Forbidden, ParseError, Point, Size,
    parse::{after_verb, text_by_name},
};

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

/// What a player takes at a chance to swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pick {
    /// This colour.
    Color(Color),
    /// No colour yet: two more stones, after which the other seat picks.
    Two,
}

impl Pick {
    /// Every pick.
    pub const ALL: &[Self] = &[Self::Color(Color::Black), Self::Color(Color::White), Self::Two];

    /// The word that follows `take`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Color(color) => color.name(),
            Self::Two => "two",
        }
    }
}

text_by_name!(Pick);

/// One step of a game: the answer to a [`Prompt`](crate::Prompt).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Answer {
    /// A stone or a pass: `h8`, `pass`.
    Play(Move),
    /// What is taken at a chance to swap: `take black`.
    Take(Pick),
}

impl Answer {
    /// The move that this adds to the game, if it adds one.
    pub const fn played(&self) -> Option<Move> {
        match *self {
            Self::Play(played) => Some(played),
            _ => None,
        }
    }
}

impl From<Move> for Answer {
    fn from(played: Move) -> Self {
        Self::Play(played)
    }
}

impl From<Point> for Answer {
    fn from(point: Point) -> Self {
        Self::Play(point.into())
    }
}

impl From<Pick> for Answer {
    fn from(pick: Pick) -> Self {
        Self::Take(pick)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(played) => played.fmt(f),
            Self::Take(pick) => write!(f, "take {pick}"),
        }
    }
}

impl FromStr for Answer {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some(pick) = after_verb(text, "take") {
            pick.parse().map(Self::Take)
        } else {
            text.parse().map(Self::Play)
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
    /// A choice of colour must come before the next stone.
    #[error("a colour must be chosen first")]
    ChoiceDue,
    /// That choice is not open now.
    #[error("that choice is not open now")]
    NoSuchChoice,
    /// The player's clock ran out before the action.
    #[error("time has run out")]
    OutOfTime,
}
