//! What a game may ask of a player.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Pick, Point, Size};

/// What a game wants next from the seat to act. An [`Answer`](crate::Answer) gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Prompt {
    /// The opening is over: a stone anywhere, or a pass where the rule has one.
    Move,
    /// A stone of the opening, of the colour to move.
    Stone {
        /// Where it may go.
        zone: Zone,
        /// Which of the stones that this seat lays in a row, from 1.
        number: u8,
        /// How many it lays in a row.
        of: u8,
    },
    /// One of these.
    Choice(&'static [Pick]),
    /// How many moves Black will have to propose.
    Number {
        /// The largest number that the rule allows and that can surely be met. The least is 1.
        most: u16,
    },
    /// Moves on vacant points, no two of them symmetrical.
    Proposals {
        /// Exactly how many.
        count: u16,
    },
    /// One of [`Game::proposals`](crate::Game::proposals).
    Keep,
}

impl Prompt {
    /// Whether an [`Answer::Play`](crate::Answer::Play) is due.
    pub const fn wants_stone(self) -> bool {
        matches!(self, Self::Move | Self::Stone { .. })
    }
}

/// Where a stone of the opening may go. Squares lie around [`Size::center`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Zone {
    /// The whole board.
    Anywhere,
    /// Inside the square with this many lines a side. 1 is the centre itself.
    Within(u8),
    /// Outside the square with this many lines a side.
    Outside(u8),
}

impl Zone {
    /// Whether `point` is in this zone of a board of `size`.
    pub fn contains(self, size: Size, point: Point) -> bool {
        let center = size.center();
        let distance =
            point.column().abs_diff(center.column()).max(point.row().abs_diff(center.row()));
        size.contains(point)
            && match self {
                Self::Anywhere => true,
                Self::Within(side) => distance <= side / 2,
                Self::Outside(side) => distance > side / 2,
            }
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Anywhere => f.write_str("anywhere"),
            Self::Within(1) => f.write_str("on the centre"),
            Self::Within(side) => write!(f, "inside the central {side}x{side} square"),
            Self::Outside(side) => write!(f, "outside the central {side}x{side} square"),
        }
    }
}
