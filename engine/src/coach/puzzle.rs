//! Puzzles: the ones that ship, and their form as text.

use std::{fmt, str::FromStr, sync::LazyLock};

use gomoku_rules::{Game, Move, Settings};

use super::{Means, Theme, Unreadable};

const SHIPPED: &str = include_str!("../../puzzles.txt");

/// What a puzzle asks of the colour to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// To win by force.
    Win,
    /// To find the only move that does not lose by force.
    Defend,
}

/// A position in which the colour to move has a forced win, or exactly one defence.
///
/// As text it is `RULE SIZE vcf|vct|defend LENGTH MOVE...`, with the moves that lead to it, and
/// then `/ THEME... / SOLUTION...` where those are known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The position.
    pub game: Game,
    /// The length of the shortest win by threes and fours, which is the puzzle's grade. In a
    /// defence, that of the opponent's threat.
    pub moves: u8,
    /// The least that a win of this length needs. The threat in a defence is one of fours.
    pub means: Means,
    /// What it asks.
    pub goal: Goal,
    /// What it teaches.
    pub themes: Vec<Theme>,
    /// The shortest win against the longest defence, or the one move that defends.
    pub solution: Vec<Move>,
}

impl Puzzle {
    /// A forced win that the caller has checked, without themes or a solution.
    pub fn new(game: Game, moves: u8, means: Means) -> Self {
        Self { game, moves, means, goal: Goal::Win, themes: Vec::new(), solution: Vec::new() }
    }

    /// The puzzles that ship with the program, the lowest rating first.
    pub fn collection() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            let mut puzzles: Vec<Puzzle> = SHIPPED.lines().flat_map(str::parse).collect();
            puzzles.sort_by_cached_key(Puzzle::rating);
            puzzles
        });
        &ALL
    }

    /// A first guess at its difficulty, on the scale of [`Strength::rating`](crate::Strength::rating).
    /// It grows with the length, with each twist, and with the stones to read.
    pub fn rating(&self) -> u16 {
        let (least, per_move) = match (self.goal, self.means) {
            (Goal::Defend, _) => (400, 350),
            (Goal::Win, Means::Fours) => (350, 200),
            (Goal::Win, Means::ThreesAndFours) => (450, 230),
        };
        let is_twist =
            |theme: &&Theme| matches!(theme, Theme::CounterFour | Theme::Trap | Theme::AvoidFoul);
        let twists = self.themes.iter().filter(is_twist).count();
        let length = usize::from(self.moves.saturating_sub(1));
        let rating =
            least + per_move * length + 120 * twists + 4 * self.game.board().stones().count();
        rating.try_into().unwrap_or(u16::MAX)
    }

    /// A name that depends only on the rule and the position, and is the same in every release.
    pub fn id(&self) -> String {
        let game = &self.game;
        let position = format!("{} {} {}", game.settings().rule, game.to_move(), game.board());
        let fnv1a = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        format!("{:016x}", position.bytes().fold(0xcbf2_9ce4_8422_2325, fnv1a))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Settings { rule, size, .. } = self.game.settings();
        let kind = match (self.goal, self.means) {
            (Goal::Defend, _) => "defend",
            (Goal::Win, Means::Fours) => "vcf",
            (Goal::Win, Means::ThreesAndFours) => "vct",
        };
        write!(f, "{rule} {size} {kind} {}", self.moves)?;
        self.game.moves().try_for_each(|(_, played)| write!(f, " {played}"))?;
        if self.themes.is_empty() && self.solution.is_empty() {
            return Ok(());
        }
        f.write_str(" /")?;
        self.themes.iter().try_for_each(|theme| write!(f, " {theme}"))?;
        f.write_str(" /")?;
        self.solution.iter().try_for_each(|played| write!(f, " {played}"))
    }
}

impl FromStr for Puzzle {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let [position, themes, solution] = match text.split('/').collect::<Vec<_>>()[..] {
            [position] => [position, "", ""],
            [position, themes, solution] => [position, themes, solution],
            _ => return Err(Unreadable),
        };
        let mut words = position.split_whitespace();
        let mut read = || {
            let settings = Settings::default().with_rule(words.next()?.parse().ok()?);
            let mut game = Game::new(settings.with_size(words.next()?.parse().ok()?));
            let (goal, means) = match words.next()? {
                "vcf" => (Goal::Win, Means::Fours),
                "vct" => (Goal::Win, Means::ThreesAndFours),
                "defend" => (Goal::Defend, Means::Fours),
                _ => return None,
            };
            let moves = words.next()?.parse().ok()?;
            words.try_for_each(|word| game.play(word.parse().ok()?).ok())?;
            Some(Self {
                game,
                moves,
                means,
                goal,
                themes: list(themes)?,
                solution: list(solution)?,
            })
        };
        read().ok_or(Unreadable)
    }
}

fn list<T: FromStr>(text: &str) -> Option<Vec<T>> {
    text.split_whitespace().map(|word| word.parse().ok()).collect()
}
