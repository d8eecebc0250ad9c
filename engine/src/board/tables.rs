//! Look-up tables for each rule, generated on first use.

use std::{array, sync::OnceLock};

use gomoku_rules::{Color, Rule};

use super::{
    lines::{self, Window},
    pattern::{Arm, Classifier, Pattern, REACH, Threat},
};

/// One line through a vacant point, as one colour sees it: its [`Pattern`], and a feature that
/// tells the network where the stones are. Mirror images have the same feature.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shape(u16);

impl Shape {
    pub(crate) const FEATURES: usize = 512;
    /// A feature is two arms of this length.
    const ARM: usize = 4;
    const ARMS: u8 = 2 << Self::ARM;

    pub(crate) const fn feature(self) -> usize {
        (self.0 >> 3) as usize % Self::FEATURES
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

/// One line's [`Shape`] for each colour, in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shapes(u32);

impl Shapes {
    pub(super) const NONE: Self = Self(0);

    #[inline(always)]
    pub(crate) const fn of(self, color: Color) -> Shape {
        Shape((self.0 >> (16 * color as u32)) as u16)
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
    /// By side and the side's points: each colour's arm, as its share of an index into `shapes`.
    arms: [[u32; Window::SIDES]; 2],
    /// By colour and the two arms.
    shapes: [[[Shape; Arm::COUNT]; Arm::COUNT]; 2],
    /// By colour.
    threats: [[Threat; Cross::COUNT]; 2],
}

impl Tables {
    pub(super) fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<Box<Tables>>; Rule::ALL.len()] = [const { OnceLock::new() }; _];
        TABLES[rule as usize].get_or_init(|| Box::new(Self::generate(rule)))
    }

    #[inline(always)]
    pub(super) fn shapes(&self, window: Window) -> Shapes {
        let indices = self.arms[0][window.behind()] | self.arms[1][window.ahead()];
        let shapes = self.shapes.as_flattened().as_flattened();
        let shape = |index: u32| u32::from(shapes[index as usize % shapes.len()].0);
        Shapes(shape(indices) | shape(indices >> 16) << 16)
    }

    #[inline(always)]
    pub(super) fn threat(&self, color: Color, cross: Cross) -> Threat {
        self.threats[color as usize][usize::from(cross.0) % Cross::COUNT]
    }

    fn generate(rule: Rule) -> Self {
        let looks_past_five = Color::ALL.iter().any(|&color| !rule.overline_wins(color));
        let reach = if looks_past_five { REACH } else { REACH - 1 };
        let arms = [true, false].map(|behind| {
            array::from_fn(|side| {
                let share = |color| {
                    let arm = arm(rule, color, reach, side, behind).index();
                    if behind { (color as usize * Arm::COUNT + arm) * Arm::COUNT } else { arm }
                };
                (share(Color::Black) | share(Color::White) << 16) as u32
            })
        });
        let mut in_use: Vec<Arm> =
            (0..Window::SIDES).map(|side| arm(rule, Color::Black, reach, side, true)).collect();
        in_use.sort_unstable_by_key(|arm| arm.0);
        in_use.dedup();

        let mut freestyle = Classifier::new(Rule::Freestyle, Color::Black);
        let shapes = Color::ALL.map(|color| {
            let mut classifier = Classifier::new(rule, color);
            let mut shapes = [[Shape::default(); Arm::COUNT]; Arm::COUNT];
            for (&a, &b) in in_use.iter().flat_map(|a| in_use.iter().map(move |b| (a, b))) {
                let pattern = classifier.classify([a, b]);
                shapes[a.index()][b.index()] = Shape::new([a, b], pattern, &mut freestyle);
            }
            shapes
        });
        let threats = Color::ALL.map(|color| {
            array::from_fn(|bits| Threat::of(Cross(bits as u16).patterns(), rule.restricts(color)))
        });
        Self { reach, arms, shapes, threats }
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
