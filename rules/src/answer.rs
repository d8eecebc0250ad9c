//! What a player does on a turn.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    Color, ParseError, Point,
    parse::{after_verb, text_by_name},
};

/// A stone or a pass, written `h8` or `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Pick {
    /// This colour.
    Color(Color),
    /// No colour yet: two more stones, after which the other seat picks.
    Two,
    /// Stay Black, and propose ten fifth moves.
    Ten,
}

impl Pick {
    /// Every pick.
    pub const ALL: &[Self] =
        &[Self::Color(Color::Black), Self::Color(Color::White), Self::Two, Self::Ten];

    /// The word that follows `take`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Color(color) => color.name(),
            Self::Two => "two",
            Self::Ten => "ten",
        }
    }
}

text_by_name!(Pick);

/// One step of a game: the answer to a [`Prompt`](crate::Prompt).
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Answer {
    /// A stone or a pass: `h8`, `pass`.
    Play(Move),
    /// What is taken at a chance to swap: `take black`.
    Take(Pick),
    /// How many moves are to be proposed: `declare 2`.
    Declare(u16),
    /// Moves for the other seat to choose from: `propose g7 j9`.
    Propose(Vec<Point>),
    /// The proposal that is played: `keep g7`.
    Keep(Point),
}

impl Answer {
    /// The move that this adds to the game, if it adds one.
    pub const fn played(&self) -> Option<Move> {
        match *self {
            Self::Play(played) => Some(played),
            Self::Keep(point) => Some(Move::Place(point)),
            Self::Take(_) | Self::Declare(_) | Self::Propose(_) => None,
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
            Self::Declare(number) => write!(f, "declare {number}"),
            Self::Propose(points) => {
                f.write_str("propose")?;
                points.iter().try_for_each(|point| write!(f, " {point}"))
            }
            Self::Keep(point) => write!(f, "keep {point}"),
        }
    }
}

impl FromStr for Answer {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some(pick) = after_verb(text, "take") {
            pick.parse().map(Self::Take)
        } else if let Some(number) = after_verb(text, "declare") {
            number.parse().map(Self::Declare).map_err(|_| ParseError::Number(number.to_owned()))
        } else if let Some(points) = after_verb(text, "propose") {
            points.split_whitespace().map(str::parse).collect::<Result<_, _>>().map(Self::Propose)
        } else if let Some(point) = after_verb(text, "keep") {
            point.parse().map(Self::Keep)
        } else {
            text.parse().map(Self::Play)
        }
    }
}
