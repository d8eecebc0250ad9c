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
    pub(crate) const FEATURES: usize = 1024;
    /// A feature is two arms of this length.
    const ARM: usize = 4;
    const ARMS: usize = 2 << Self::ARM;

    pub(crate) const fn feature(self) -> usize {
        (self.0 >> 3) as usize % Self::FEATURES
    }

    fn new(arms: [Arm; 2], pattern: Pattern, freestyle: &mut Classifier) -> Self {
        let arms = arms.map(|arm| Arm::new(arm.length().min(Self::ARM), arm.stones(), false));
        let [a, b] = arms.map(Arm::index);
        let has_room = arms[0].length() + arms[1].length() >= 4;
        // Where the rule changes the pattern the stones would mislead, so only the pattern is told.
        let feature = if has_room && freestyle.classify(arms) == pattern {
            a.min(b) * Self::ARMS + a.max(b)
        } else {
            pattern as usize
        };
        Self((feature as u16) << 3 | pattern as u16)
    }

    /// For each feature its pattern, and the own stones in each row of five that has room.
    pub(crate) fn describe_features() -> impl Iterator<Item = (Pattern, Vec<u32>)> {
        let mut freestyle = Classifier::new(Rule::Freestyle, Color::Black);
        (0..Self::FEATURES).map(move |feature| {
            let arms = [feature / Self::ARMS, feature % Self::ARMS].map(|arm| Arm(arm as u8));
            if arms.contains(&Arm(0)) {
                return (Pattern::from_bits(feature as u16), Vec::new());
            }
            let stones = |arm: Arm, length: usize| {
                (length <= arm.length())
                    .then(|| Arm::new(length, arm.0, false).stones().count_ones())
            };
            let rows = (0..=4).filter_map(|n| Some(stones(arms[0], n)? + stones(arms[1], 4 - n)?));
            (freestyle.classify(arms), rows.collect())
        })
    }
}

/// The patterns of a point's four lines, three bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cross(u16);

impl Cross {
    pub(super) const NONE: Self = Self(0);
    const COUNT: usize = 1 << 12;

    pub(super) fn patterns(self) -> [Pattern; 4] {
        array::from_fn(|line| Pattern::from_bits(self.0 >> (3 * line)))
    }

    pub(super) const fn with(self, line: usize, shape: Shape) -> Self {
        Self(self.0 & !(7 << (3 * line)) | (shape.0 & 7) << (3 * line))
    }
}

/// Everything that the board looks up under one rule.
pub(super) struct Tables {
    /// How many points along a line a new stone can affect.
    pub(super) reach: usize,
    /// By side, the side's points, and colour.
    arms: [[[Arm; 2]; Window::SIDES]; 2],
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

    /// The shape for each colour.
    #[inline]
    pub(super) fn shapes(&self, window: Window) -> [Shape; 2] {
        let (behind, ahead) = (self.arms[0][window.behind()], self.arms[1][window.ahead()]);
        [0, 1].map(|color| self.shapes[color][behind[color].index()][ahead[color].index()])
    }

    #[inline]
    pub(super) fn threat(&self, color: usize, cross: Cross) -> Threat {
        self.threats[color][usize::from(cross.0) % Cross::COUNT]
    }

    fn generate(rule: Rule) -> Self {
        let looks_past_five = Color::ALL.iter().any(|&color| !rule.overline_wins(color));
        let reach = if looks_past_five { REACH } else { REACH - 1 };
        let arms = [true, false].map(|behind| {
            array::from_fn(|side| Color::ALL.map(|color| arm(rule, color, reach, side, behind)))
        });
        let mut in_use: Vec<Arm> = arms[0].iter().map(|by_color| by_color[0]).collect();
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
