//! Look-up tables for each rule, generated on first use.

use std::{array, collections::HashMap, sync::OnceLock};

use gomoku_rules::{Color, Rule};

use super::{
    lines::{self, Window},
    pattern::{Arm, Classifier, Pattern, REACH, Threat},
};

/// One line through a vacant point, as one colour sees it: its [`Pattern`], and a feature that
/// tells the network where the stones are. Mirror images have the same feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shape(u16);

impl Shape {
    pub(crate) const FEATURES: usize = 512;
    /// A feature is two arms of this length.
    const ARM: usize = 4;
    const ARMS: u8 = 2 << Self::ARM;

    pub(crate) const fn feature(self) -> usize {
        (self.0 >> 3) as usize
    }

    fn new(arms: [Arm; 2], pattern: Pattern, freestyle: &mut Classifier) -> Self {
        let arms = arms.map(|arm| Arm::new(arm.length().min(Self::ARM), arm.stones(), false));
        let [a, b] = arms.map(|arm| arm.index() - 1);
        let has_room = arms[0].length() + arms[1].length() >= 4;
        // Where the rule changes the pattern the stones would mislead, so only the pattern is told.
        let feature = if has_room && freestyle.classify(arms) == pattern {
            Pattern::ALL.len() + a.max(b) * (a.max(b) + 1) / 2 + a.min(b)
        } else {
            pattern as usize
        };
        Self((feature as u16) << 3 | pattern as u16)
    }

    /// For each feature its pattern, and the own stones in each row of five that has room.
    pub(crate) fn describe_features() -> impl Iterator<Item = (Pattern, Vec<u32>)> {
        let mut freestyle = Classifier::new(Rule::Freestyle, Color::Black);
        let pairs = (1..Self::ARMS).flat_map(|a| (1..=a).map(move |b| [Arm(a), Arm(b)]));
        let by_stones = pairs.map(move |arms| {
            let stones = |arm: Arm, length: usize| {
                (length <= arm.length())
                    .then(|| Arm::new(length, arm.0, false).stones().count_ones())
            };
            let rows = (0..=4).filter_map(|n| Some(stones(arms[0], n)? + stones(arms[1], 4 - n)?));
            (freestyle.classify(arms), rows.collect())
        });
        Pattern::ALL.into_iter().map(|pattern| (pattern, Vec::new())).chain(by_stones)
    }
}

/// One line's [`Shape`] for each colour: their patterns, and the number of the pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shapes(u32);

impl Shapes {
    pub(super) const NONE: Self = Self(0);

    fn new(number: usize, [black, white]: [Shape; 2]) -> Self {
        Self(u32::from(black.0 % 8) | u32::from(white.0 % 8) << 16 | (number as u32) << 19)
    }

    /// Every pair that can arise under `rule`, in the order of their numbers.
    pub(crate) fn all(rule: Rule) -> &'static [[Shape; 2]] {
        &Tables::of(rule).pairs
    }

    #[inline(always)]
    pub(crate) const fn number(self) -> usize {
        (self.0 >> 19) as usize
    }
}

/// The patterns of a point's four lines, three bits each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cross(u16);

impl Cross {
    const COUNT: usize = 1 << 12;

    pub(super) fn patterns(self) -> [Pattern; 4] {
        array::from_fn(|line| Pattern::from_bits(self.0 >> (3 * line)))
    }
}

/// A point's [`Cross`] for each colour, in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Crosses(u32);

impl Crosses {
    pub(super) const NONE: Self = Self(0);

    #[inline(always)]
    pub(super) const fn of(self, color: Color) -> Cross {
        Cross((self.0 >> (16 * color as u32)) as u16)
    }

    #[inline(always)]
    pub(super) const fn with(self, line: usize, shapes: Shapes) -> Self {
        const PATTERNS: u32 = 7 << 16 | 7;
        Self(self.0 & !(PATTERNS << (3 * line)) | (shapes.0 & PATTERNS) << (3 * line))
    }
}

/// Everything that the board looks up under one rule.
pub(super) struct Tables {
    /// How many points along a line a new stone can affect.
    pub(super) reach: usize,
    /// By side and the side's points: their share of an index into `shapes`.
    sides: [[u16; Window::SIDES]; 2],
    shapes: Box<[Shapes; Self::SHAPES]>,
    /// By [`Shapes::number`].
    pairs: Vec<[Shape; 2]>,
    /// By colour.
    threats: [[Threat; Cross::COUNT]; 2],
}

impl Tables {
    /// Room for two sides under Caro, which tells the most of them apart.
    const SHAPES: usize = 1 << 15;

    pub(super) fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<Box<Tables>>; Rule::ALL.len()] = [const { OnceLock::new() }; _];
        TABLES[rule as usize].get_or_init(|| Box::new(Self::generate(rule)))
    }

    #[inline(always)]
    pub(super) fn shapes(&self, window: Window) -> Shapes {
        let index = self.sides[0][window.behind()] + self.sides[1][window.ahead()];
        self.shapes[usize::from(index) % Self::SHAPES]
    }

    #[inline(always)]
    pub(super) fn threat(&self, color: Color, cross: Cross) -> Threat {
        self.threats[color as usize][usize::from(cross.0) % Cross::COUNT]
    }

    fn generate(rule: Rule) -> Self {
        let looks_past_five = Color::ALL.iter().any(|&color| !rule.overline_wins(color));
        let reach = if looks_past_five { REACH } else { REACH - 1 };
        let arms = |side, behind| Color::ALL.map(|color| arm(rule, color, reach, side, behind));
        let mut kinds: Vec<_> = (0..Window::SIDES).map(|side| arms(side, true)).collect();
        kinds.sort_unstable();
        kinds.dedup();
        assert!(kinds.len().pow(2) <= Self::SHAPES);
        let sides = [(true, kinds.len()), (false, 1)].map(|(behind, stride)| {
            let kind = |own| kinds.partition_point(|&kind| kind < own);
            array::from_fn(|side| (kind(arms(side, behind)) * stride) as u16)
        });

        let mut freestyle = Classifier::new(Rule::Freestyle, Color::Black);
        let mut classifiers = Color::ALL.map(|color| Classifier::new(rule, color));
        let mut shapes = Box::new([Shapes::NONE; Self::SHAPES]);
        let (mut pairs, mut known) = (Vec::new(), HashMap::new());
        for (row, a) in kinds.iter().enumerate() {
            for (column, b) in kinds[..=row].iter().enumerate() {
                let pair = [0, 1].map(|color| {
                    let arms = [a[color], b[color]];
                    Shape::new(arms, classifiers[color].classify(arms), &mut freestyle)
                });
                let both = *known.entry(pair).or_insert_with(|| {
                    pairs.push(pair);
                    Shapes::new(pairs.len() - 1, pair)
                });
                shapes[row * kinds.len() + column] = both;
                shapes[column * kinds.len() + row] = both;
            }
        }
        let threats = Color::ALL.map(|color| {
            array::from_fn(|bits| Threat::of(Cross(bits as u16).patterns(), rule.restricts(color)))
        });
        Self { reach, sides, shapes, pairs, threats }
    }
}

fn arm(rule: Rule, color: Color, reach: usize, side: usize, behind: bool) -> Arm {
    let mut stones = 0;
    for distance in 0..reach {
        let place = if behind { REACH - 1 - distance } else { distance };
        match (side >> (2 * place) & 3) as u64 {
            lines::VACANT => {}
            code if code == lines::stone(color) => stones |= 1 << distance,
            code => {
                let capped = code != lines::EDGE && !rule.blocked_five_wins();
                return Arm::new(distance, stones, capped);
            }
        }
    }
    Arm::new(reach, stones, false)
}
