//! What a puzzle teaches.

use super::{Means, Puzzle, Shape};

use std::{fmt, str::FromStr};

use super::Unreadable;

/// What a puzzle teaches.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// A win in one.
    Five,
    /// The win ends in an open four, with no fork before it.
    OpenFour,
    /// It is decided by a four-three.
    FourThree,
    /// It is decided by a double three.
    DoubleThree,
    /// It is decided by a double four.
    DoubleFour,
    /// A win by fours, in four moves or more.
    Fours,
    /// A win that needs threes.
    Threes,
    /// The longest defence makes fours of its own.
    CounterFour,
    /// A four must be blocked.
    BlockFour,
    /// An open three must be blocked, and on the right point.
    BlockThree,
    /// A four-three, a double four or a run of fours must be stopped.
    StopFours,
    /// White wins because Black's block is forbidden.
    Trap,
    /// Black must pass over a forbidden point that would win, or get out of a trap.
    AvoidFoul,
}

impl Theme {
    /// Every theme.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// A word for it that is the same in every release.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Theme {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL.iter().copied().find(|theme| theme.name() == text).ok_or(Unreadable)
    }
}

impl Puzzle {
    /// The themes of a win that `blow` decides: that shape, and the means.
    pub fn themes_of_win(&self, blow: Option<Shape>) -> Vec<Theme> {
        let blow = match blow {
            Some(Shape::DoubleThree) => Some(Theme::DoubleThree),
            Some(Shape::FourThree) => Some(Theme::FourThree),
            Some(Shape::DoubleFour) => Some(Theme::DoubleFour),
            Some(Shape::OpenFour) => Some(Theme::OpenFour),
            _ => (self.moves == 1).then_some(Theme::Five),
        };
        let means = match self.means {
            Means::Fours => (self.moves >= 4).then_some(Theme::Fours),
            Means::ThreesAndFours => Some(Theme::Threes),
        };
        blow.into_iter().chain(means).collect()
    }
}
