//! How well the computer plays, and in what manner.

use std::{fmt, str::FromStr};

/// The [strengths](crate::Strength) that have names.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    /// Makes its five and blocks a four.
    Easy,
    /// Also makes and blocks open threes.
    #[default]
    Medium,
    /// Also makes and prevents forks.
    Hard,
    /// Reads several moves ahead.
    Expert,
    /// The whole engine, for as long as it is given.
    Master,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The level's name on the command line.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// What the computer prefers among moves of about equal worth.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Style {
    /// Building its own lines.
    Attacking,
    /// Whatever is best.
    #[default]
    Balanced,
    /// Blocking the opponent's lines.
    Defensive,
}

impl Style {
    /// Every style, boldest first.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The style's name on the command line.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// Text that names no value of the wanted type. Each variant holds the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnknownName {
    /// Not a [`Level`].
    #[error("{0:?} is not a level: use easy, medium, hard, expert or master")]
    Level(String),
    /// Not a [`Style`].
    #[error("{0:?} is not a style: use attacking, balanced or defensive")]
    Style(String),
    /// Not a [`Strength`](crate::Strength).
    #[error("{0:?} is not a strength: use a number from 1 to 20")]
    Strength(String),
}

macro_rules! named {
    ($($type:ident),+) => {$(
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.name())
            }
        }

        impl FromStr for $type {
            type Err = UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.iter().find(|v| v.name().eq_ignore_ascii_case(text.trim()));
                found.copied().ok_or_else(|| UnknownName::$type(text.to_owned()))
            }
        }
    )+};
}

named!(Level, Style);
