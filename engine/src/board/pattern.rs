//! What a stone on a vacant point would make: along one line, and along all four together.

use gomoku_rules::{Color, Rule};

/// What a new stone makes along one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pattern {
    None,
    /// One more stone makes an open three.
    OpenTwo,
    /// One more stone makes a four.
    Three,
    /// One more stone makes an open four. Broken threes count.
    OpenThree,
    /// One more stone makes five, and one reply can stop it.
    Four,
    /// One more stone makes five, and no reply can stop it.
    OpenFour,
    Five,
    /// An overline or two fours on one line, for Black in Renju.
    Foul,
}

impl Pattern {
    pub(crate) const ALL: [Self; 8] = [
        Self::None,
        Self::OpenTwo,
        Self::Three,
        Self::OpenThree,
        Self::Four,
        Self::OpenFour,
        Self::Five,
        Self::Foul,
    ];

    pub(super) const fn from_bits(bits: u16) -> Self {
        Self::ALL[bits as usize % 8]
    }
}

/// The best that a new stone makes, over its four lines.
///
/// For Black in Renju an overline or double four is `None`, and a double three is `OpenThree`.
/// Any threat below `Five` can still be forbidden: ask [`Board::is_forbidden`].
///
/// [`Board::is_forbidden`]: super::Board::is_forbidden
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
    None,
    OpenThree,
    DoubleThree,
    Four,
    /// A four, with a three or an open two on another line to follow it up.
    FourPlus,
    FourThree,
    /// An open four or two fours: a win, unless the opponent has a five to make.
    OpenFour,
    Five,
}

impl Threat {
    pub(crate) const COUNT: usize = 8;

    /// A match, unlike a table, compiles to nothing.
    #[inline(always)]
    pub(super) const fn from_bits(bits: u8) -> Self {
        match bits % 8 {
            0 => Self::None,
            1 => Self::OpenThree,
            2 => Self::DoubleThree,
            3 => Self::Four,
            4 => Self::FourPlus,
            5 => Self::FourThree,
            6 => Self::OpenFour,
            _ => Self::Five,
        }
    }

    pub(super) fn of(lines: [Pattern; 4], restricted: bool) -> Self {
        let count = |pattern| lines.iter().filter(|&&line| line == pattern).count();
        let fours = count(Pattern::Four) + count(Pattern::OpenFour);
        let threes = count(Pattern::OpenThree);
        match fours {
            _ if count(Pattern::Five) > 0 => Self::Five,
            _ if restricted && is_plain_foul(lines) => Self::None,
            2.. => Self::OpenFour,
            1 if count(Pattern::OpenFour) > 0 => Self::OpenFour,
            1 if threes > 0 => Self::FourThree,
            1 if count(Pattern::Three) + count(Pattern::OpenTwo) > 0 => Self::FourPlus,
            1 => Self::Four,
            0 if threes > 1 && !restricted => Self::DoubleThree,
            0 if threes > 0 => Self::OpenThree,
            0 => Self::None,
        }
    }
}

/// Whether the lines make an overline or a double four.
pub(super) fn is_plain_foul(lines: [Pattern; 4]) -> bool {
    let fours = lines.iter().filter(|line| matches!(line, Pattern::Four | Pattern::OpenFour));
    lines.contains(&Pattern::Foul) || fours.count() > 1
}

/// How far along a line the rules can look from a new stone.
pub(super) const REACH: usize = 5;

/// One side of a point, as one colour sees it: the points up to the first that it cannot use.
///
/// From the lowest bit: a bit for each point, nearest first and set for an own stone; then a 1
/// as an end mark. `CAPPED` says that an opposing stone ends it, where the rule cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Arm(pub(super) u8);

impl Arm {
    pub(super) const COUNT: usize = 128;
    const CAPPED: u8 = 64;

    pub(super) const fn new(length: usize, stones: u8, capped: bool) -> Self {
        Self(1 << length | stones & ((1 << length) - 1) | if capped { Self::CAPPED } else { 0 })
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    pub(super) const fn length(self) -> usize {
        (self.0 % Self::CAPPED).ilog2() as usize
    }

    pub(super) const fn stones(self) -> u8 {
        self.0 & ((1 << self.length()) - 1)
    }

    /// The number of own stones in an unbroken row from the point.
    const fn run(self) -> usize {
        self.stones().trailing_ones() as usize
    }

    const fn run_is_capped(self) -> bool {
        self.0 & Self::CAPPED != 0 && self.run() == self.length()
    }

    fn vacancies(self) -> impl Iterator<Item = usize> {
        (0..self.length()).filter(move |&at| self.0 >> at & 1 == 0)
    }
}

/// The one classifier from which every table is generated.
pub(super) struct Classifier {
    rule: Rule,
    color: Color,
    known: Vec<Option<Pattern>>,
}

impl Classifier {
    pub(super) fn new(rule: Rule, color: Color) -> Self {
        Self { rule, color, known: vec![None; Arm::COUNT * Arm::COUNT] }
    }

    /// What a stone between two arms makes.
    pub(super) fn classify(&mut self, arms: [Arm; 2]) -> Pattern {
        let index = arms[0].index() * Arm::COUNT + arms[1].index();
        let pattern = self.known[index].unwrap_or_else(|| self.work_out(arms));
        self.known[index] = Some(pattern);
        pattern
    }

    fn work_out(&mut self, arms: [Arm; 2]) -> Pattern {
        let restricted = self.rule.restricts(self.color);
        if self.is_five(arms) {
            return Pattern::Five;
        }
        if restricted && run(arms) > 5 {
            return Pattern::Foul;
        }
        if self.is_four(arms) {
            return match replies(arms).all(|blocked| self.is_four(blocked)) {
                false => Pattern::Four,
                true if restricted && run(arms) != 4 => Pattern::Foul,
                true => Pattern::OpenFour,
            };
        }
        let one_stone_before = |next| match next {
            Pattern::OpenFour => Pattern::OpenThree,
            Pattern::Four => Pattern::Three,
            Pattern::OpenThree => Pattern::OpenTwo,
            _ => Pattern::None,
        };
        let options = extensions(arms).map(|next| one_stone_before(self.classify(next)));
        options.max().unwrap_or(Pattern::None)
    }

    fn is_five(&self, arms: [Arm; 2]) -> bool {
        let long_enough = run(arms) == 5 || (run(arms) > 5 && self.rule.overline_wins(self.color));
        long_enough && (self.rule.blocked_five_wins() || !arms.into_iter().all(Arm::run_is_capped))
    }

    fn is_four(&self, arms: [Arm; 2]) -> bool {
        extensions(arms).any(|next| self.is_five(next))
    }
}

fn run(arms: [Arm; 2]) -> usize {
    arms[0].run() + 1 + arms[1].run()
}

/// The line after each further own stone.
fn extensions(arms: [Arm; 2]) -> impl Iterator<Item = [Arm; 2]> {
    variations(arms, |arm, at| Arm(arm.0 | 1 << at))
}

/// The line after each opposing stone.
fn replies(arms: [Arm; 2]) -> impl Iterator<Item = [Arm; 2]> {
    variations(arms, |arm, at| Arm::new(at, arm.stones(), true))
}

fn variations(
    [behind, ahead]: [Arm; 2],
    change: impl Fn(Arm, usize) -> Arm + Copy,
) -> impl Iterator<Item = [Arm; 2]> {
    let first = behind.vacancies().map(move |at| [change(behind, at), ahead]);
    first.chain(ahead.vacancies().map(move |at| [behind, change(ahead, at)]))
}
