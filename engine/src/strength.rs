//! The twenty strengths, and what each of them sees.

use std::{fmt, str::FromStr};

use crate::{Level, UnknownName, score::Score};

/// How well the computer plays, from 1 to 20. Each step wins two games in three or more against the
/// one below, and the [`Level`]s are five of the steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Strength(u8);

/// The dials of one strength. Chances are percentages, drawn afresh for each move.
#[derive(Clone, Copy)]
pub(crate) struct Skill {
    /// The chance to notice a plain four. A broken, diagonal or distant one must pass more draws.
    pub(crate) fours: u32,
    /// The chance to notice a plain open three.
    pub(crate) threes: u32,
    /// How much whim sways a move that is chosen by eye.
    pub(crate) whim: i32,
    /// The chance to look for forks, and the chance to weigh moves one ply deep.
    pub(crate) forks: u32,
    /// The chance to read ahead.
    pub(crate) reads: u32,
    /// How far it may misjudge what it has read.
    pub(crate) error: Score,
    /// Its nodes, as a percentage of the way from Expert's to Master's by ratio.
    reach: u32,
    rating: u16,
}

/// Measured by `gomoku-lab ladder`; see docs/dev/measurements.md.
#[rustfmt::skip]
const LADDER: [[u16; 8]; Strength::MAX.0 as usize] = [
    // fours, threes, whim, forks, reads, error, reach, rating
    [  90,  50, 640,   0,   0,   0,   0,  400],
    [ 100,  68, 510,   0,   0,   0,   0,  570], // Easy
    [ 100,  84, 440,   0,   0,   0,   0,  700],
    [ 100,  92, 360,   0,   0,   0,   0,  820],
    [ 100,  97, 280,   0,   0,   0,   0,  950],
    [ 100, 100, 200,   0,   0,   0,   0, 1080], // Medium
    [ 100, 100, 200,  25,   0,   0,   0, 1230],
    [ 100, 100, 200,  49,   0,   0,   0, 1390],
    [ 100, 100, 200,  75,   0,   0,   0, 1560],
    [ 100, 100, 200, 100,   0,   0,   0, 1740], // Hard
    [ 100, 100, 200, 100,  43, 300,   0, 1880],
    [ 100, 100, 200, 100,  74, 300,   0, 2030],
    [ 100, 100, 200, 100, 100, 300,   0, 2200], // Expert
    [ 100, 100, 200, 100, 100, 220,   8, 2390],
    [ 100, 100, 200, 100, 100, 155,  18, 2600],
    [ 100, 100, 200, 100, 100, 105,  30, 2840],
    [ 100, 100, 200, 100, 100,  65,  44, 3050],
    [ 100, 100, 200, 100, 100,  35,  60, 3290],
    [ 100, 100, 200, 100, 100,  15,  79, 3460],
    [ 100, 100, 200, 100, 100,   0, 100, 3650], // Master
];

impl Strength {
    /// The weakest, which is below Easy.
    pub const MIN: Self = Self(1);
    /// Master.
    pub const MAX: Self = Self(20);

    /// The strength with this number, if there is one.
    pub const fn new(number: u8) -> Option<Self> {
        if number >= Self::MIN.0 && number <= Self::MAX.0 { Some(Self(number)) } else { None }
    }

    /// Its number.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// Every strength, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (Self::MIN.0..=Self::MAX.0).map(Self)
    }

    /// The highest level that it reaches, or Easy if it reaches none.
    pub fn level(self) -> Level {
        let reached = Level::ALL.iter().rfind(|&&level| Self::from(level) <= self);
        reached.copied().unwrap_or(Level::Easy)
    }

    /// Its rating on the Elo scale, which Glicko-2 shares, from games between the strengths.
    pub fn rating(self) -> u16 {
        self.skill().rating
    }

    /// The strength whose rating is nearest to `rating`.
    pub fn nearest(rating: f64) -> Self {
        let distance = |strength: &Self| (f64::from(strength.rating()) - rating).abs();
        Self::all().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(Self::MIN)
    }

    /// Whether it thinks longer with a longer [move time](crate::PlayerOptions::move_time).
    pub fn uses_move_time(self) -> bool {
        self.skill().reach > 0
    }

    pub(crate) fn skill(self) -> Skill {
        let row = LADDER[usize::from(self.0 - 1)];
        let [fours, threes, whim, forks, reads, error, reach, rating] = row;
        let [fours, threes, forks, reads, reach] =
            [fours, threes, forks, reads, reach].map(u32::from);
        Skill { fours, threes, whim: whim.into(), forks, reads, error: error.into(), reach, rating }
    }
}

impl Skill {
    const EXPERT_NODES: f64 = 800.0;

    /// The nodes for one search, where Master would get `masters`. The steps above Expert share
    /// the way up to Master, so that no move time opens a cliff between two of them.
    pub(crate) fn nodes(self, masters: u64) -> u64 {
        let whole_way = (masters as f64 / Self::EXPERT_NODES).max(1.0);
        (Self::EXPERT_NODES * whole_way.powf(f64::from(self.reach) / 100.0)).round() as u64
    }
}

impl Default for Strength {
    fn default() -> Self {
        Level::default().into()
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Self(match level {
            Level::Easy => 2,
            Level::Medium => 6,
            Level::Hard => 10,
            Level::Expert => 13,
            Level::Master => 20,
        })
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Strength {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let strength = text.trim().parse().ok().and_then(Self::new);
        strength.ok_or_else(|| UnknownName::Strength(text.to_owned()))
    }
}
