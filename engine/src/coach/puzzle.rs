//! Find-the-win puzzles: the ones that ship, and judging a move in any won position.

use std::{
    fmt,
    str::FromStr,
    sync::{
        LazyLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use gomoku_rules::{Game, Move, Settings};

use super::{Means, Outlook, Unreadable, appraisal::Appraiser};

const NODES: u64 = 450_000;

/// A position in which the colour to move has a forced win.
///
/// As text it is `RULE SIZE vcf|vct LENGTH MOVE...`, with the moves that lead to it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The position.
    pub game: Game,
    /// The length of the shortest win by threes and fours, which is the puzzle's grade.
    pub moves: u8,
    /// The least that a win of this length needs.
    pub means: Means,
}

impl Puzzle {
    /// A puzzle whose claim the caller has checked.
    pub fn new(game: Game, moves: u8, means: Means) -> Self {
        Self { game, moves, means }
    }

    /// The puzzles that ship with the program, the easiest first.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            include_str!("../../puzzles.txt").lines().filter_map(|line| line.parse().ok()).collect()
        });
        &ALL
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
        let means = if self.means == Means::Fours { "vcf" } else { "vct" };
        write!(f, "{rule} {size} {means} {}", self.moves)?;
        self.game.moves().try_for_each(|(_, played)| write!(f, " {played}"))
    }
}

impl FromStr for Puzzle {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut words = text.split_whitespace();
        let mut read = || {
            let settings = Settings::default().with_rule(words.next()?.parse().ok()?);
            let mut game = Game::new(settings.with_size(words.next()?.parse().ok()?));
            let means = match words.next()? {
                "vcf" => Means::Fours,
                "vct" => Means::ThreesAndFours,
                _ => return None,
            };
            let moves = words.next()?.parse().ok()?;
            words.try_for_each(|word| game.play(word.parse().ok()?).ok())?;
            Some(Self { game, moves, means })
        };
        read().ok_or(Unreadable)
    }
}

/// What the coach says to a move in a won position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It makes five.
    Won,
    /// It still forces the win.
    Right {
        /// The moves that the attacker needs after this one.
        moves_left: u8,
        /// The longest defence, and the win against it. Never empty.
        line: Vec<Move>,
    },
    /// No win can be proved after it.
    Wrong {
        /// The reply that holds, unless the game is over.
        defense: Option<Move>,
    },
}

/// Judges the last move of `game`. Any move after which a win can be proved is right, whether
/// or not it is the quickest or makes a threat.
pub fn judge(game: &Game, stop: &AtomicBool) -> Option<Answer> {
    let appraisal = Appraiser { nodes: NODES, stop }.appraise_for_loss(game);
    let answer = match appraisal.outlook {
        Outlook::Loses(_) if appraisal.line.is_empty() => Answer::Won,
        Outlook::Loses(moves_left) => Answer::Right { moves_left, line: appraisal.line },
        _ => Answer::Wrong { defense: appraisal.line.first().copied() },
    };
    (!stop.load(Relaxed)).then_some(answer)
}

/// A forced win for the colour to move against the longest defence, if one can be proved.
pub fn winning_line(game: &Game, stop: &AtomicBool) -> Option<Vec<Move>> {
    let appraisal = Appraiser { nodes: NODES, stop }.appraise(game);
    (appraisal.outlook.is_win() && !stop.load(Relaxed)).then_some(appraisal.line)
}
