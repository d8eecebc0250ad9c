//! How a position stands for one colour.

use std::{cmp::Ordering, fmt, str::FromStr};

use gomoku_rules::Rule;
use serde::{Deserialize, Serialize};

use super::Unreadable;
use crate::score::{self, Score};

/// How a position stands for one colour. The greater is the better.
///
/// As text it is `+3` for a win in 3, `-3` for a loss in 3, or the chance in thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Outlook {
    /// The opponent has a forced win in this many moves.
    Loses(u8),
    /// The expected result in thousandths, a draw counting half.
    Chance(u16),
    /// A forced win in this many moves.
    Wins(u8),
}

impl Outlook {
    const WHOLE: u16 = 1000;
    pub(super) const EVEN: Self = Self::Chance(Self::WHOLE / 2);
    /// Every move that was tried loses, but not every move was tried. No estimate is this low.
    pub(super) const HOPELESS: Self = Self::Chance(0);

    /// The expected result from 0 to 1.
    pub fn chance(self) -> f32 {
        f32::from(self.thousandths()) / f32::from(Self::WHOLE)
    }

    pub(super) fn thousandths(self) -> u16 {
        match self {
            Self::Loses(_) => 0,
            Self::Chance(chance) => chance.min(Self::WHOLE),
            Self::Wins(_) => Self::WHOLE,
        }
    }

    pub(super) fn of(score: Score, rule: Rule) -> Self {
        let moves = |plies: usize| u8::try_from(plies.div_ceil(2)).unwrap_or(u8::MAX);
        match score::plies_to_five(score) {
            Some(plies) if score::is_win(score) => Self::Wins(moves(plies)),
            Some(plies) => Self::Loses(moves(plies)),
            None => {
                let chance = score::win_chance(score, rule) * f32::from(Self::WHOLE);
                Self::Chance((chance.round() as u16).clamp(1, Self::WHOLE - 1))
            }
        }
    }

    /// From the outlook of the colour to move, that of the move which led here.
    pub(super) fn for_last_mover(self) -> Self {
        match self {
            Self::Loses(moves) => Self::Wins(moves.saturating_add(1)),
            Self::Chance(_) => Self::Chance(Self::WHOLE - self.thousandths()),
            Self::Wins(moves) => Self::Loses(moves),
        }
    }

    /// Whether it is a win or a loss, and no estimate.
    pub fn is_proven(self) -> bool {
        !matches!(self, Self::Chance(_))
    }

    /// Whether it is a forced win.
    pub fn is_win(self) -> bool {
        matches!(self, Self::Wins(_))
    }

    /// Whether it is a forced loss.
    pub fn is_loss(self) -> bool {
        matches!(self, Self::Loses(_))
    }

    fn rank(self) -> (u8, u16) {
        match self {
            Self::Loses(moves) => (0, moves.into()),
            Self::Chance(chance) => (1, chance),
            Self::Wins(moves) => (2, (u8::MAX - moves).into()),
        }
    }
}

impl Ord for Outlook {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Outlook {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Outlook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Loses(moves) => write!(f, "-{moves}"),
            Self::Chance(chance) => write!(f, "{chance}"),
            Self::Wins(moves) => write!(f, "+{moves}"),
        }
    }
}

impl FromStr for Outlook {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let outlook = match text.split_at_checked(1) {
            Some(("-", moves)) => moves.parse().ok().map(Self::Loses),
            Some(("+", moves)) => moves.parse().ok().map(Self::Wins),
            _ => text.parse().ok().filter(|&chance| chance <= Self::WHOLE).map(Self::Chance),
        };
        outlook.ok_or(Unreadable)
    }
}
