//! The games of a match, a line each:
//! `NUMBER HALF_POINTS REASON TIMES TIMES MOVE...`, the first player's figures first. Times are
//! `MOVES/TOTAL_MS/SLOWEST_MS`.

use std::{collections::BTreeMap, fmt, ops::Add, time::Duration};

use super::statistics::Pairs;

/// The reasons that are no fault of either player.
const FAIR_ENDS: [&str; 4] = ["five", "full", "passes", "length"];

/// The time that a player took over some moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Times {
    moves: u32,
    total: Duration,
    slowest: Duration,
}

impl Times {
    pub(super) fn of_move(time: Duration) -> Self {
        Self { moves: 1, total: time, slowest: time }
    }

    fn parse(text: &str) -> Option<Self> {
        let mut numbers = text.split('/').map(|number| number.parse::<u32>().ok());
        let moves = numbers.next()??;
        let mut time = || Some(Duration::from_millis(numbers.next()??.into()));
        Some(Self { moves, total: time()?, slowest: time()? })
    }
}

impl Add for Times {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (moves, total) = (self.moves.saturating_add(other.moves), self.total + other.total);
        Self { moves, total, slowest: self.slowest.max(other.slowest) }
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}", self.moves, self.total.as_millis(), self.slowest.as_millis())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameResult {
    /// Games 2n and 2n + 1 share an opening. The first player is Black in the even one.
    pub(crate) number: usize,
    pub(crate) half_points: usize,
    pub(crate) reason: String,
    pub(crate) times: [Times; 2],
    pub(crate) moves: String,
}

impl GameResult {
    pub(crate) fn parse(line: &str) -> Option<Self> {
        let mut words = line.splitn(6, ' ');
        Some(Self {
            number: words.next()?.parse().ok()?,
            half_points: words.next()?.parse().ok().filter(|&half_points| half_points <= 2)?,
            reason: words.next()?.to_owned(),
            times: [Times::parse(words.next()?)?, Times::parse(words.next()?)?],
            moves: words.next().unwrap_or_default().to_owned(),
        })
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { number, half_points, reason, times: [first, second], moves } = self;
        write!(f, "{number} {half_points} {reason} {first} {second} {moves}")
    }
}

/// Finished games by number.
#[derive(Default)]
pub(crate) struct Results(pub(crate) BTreeMap<usize, GameResult>);

impl Results {
    pub(crate) fn add(&mut self, result: GameResult) {
        self.0.insert(result.number, result);
    }

    /// The openings that have been played with both colours.
    pub(crate) fn pairs(&self) -> Pairs {
        let mut pairs = Pairs::default();
        for first in self.0.values().filter(|game| game.number.is_multiple_of(2)) {
            if let Some(second) = self.0.get(&(first.number + 1)) {
                pairs.0[first.half_points + second.half_points] += 1;
            }
        }
        pairs
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let games = || self.0.values();
        let [losses, draws, wins] =
            [0, 1, 2].map(|n| games().filter(|game| game.half_points == n).count());
        let faults = || games().filter(|game| !FAIR_ENDS.contains(&game.reason.as_str()));
        let [own, other] = [0, 2].map(|n| faults().filter(|game| game.half_points == n).count());
        let [first, second] =
            [0, 1].map(|n| games().fold(Times::default(), |sum, game| sum + game.times[n]));
        write!(f, "+{wins} ={draws} -{losses}, {}; ", self.pairs())?;
        write!(f, "forfeits {own} and {other}; ")?;
        let [a, b] = [first, second].map(|times| (times.total / times.moves.max(1)).as_millis());
        let [c, d] = [first, second].map(|times| times.slowest.as_millis());
        write!(f, "mean moves {a} and {b} ms, slowest {c} and {d} ms")
    }
}
