//! What a problem asks, and what the prover finds in it.

use std::{
    fmt,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use gomoku_engine::coach::{
    self, AnalysisOptions, Assessment, Candidate, Effort, Means, Outlook, Proof, Solution, Topic,
    Turn,
};
use gomoku_rules::{Game, Move};
use serde::{Deserialize, Serialize};

/// For the solver, which finds the shortest win if no quiet move is needed.
const SOLVER_NODES: u64 = 20_000;

/// What a problem asks of the colour to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// A win by fours alone.
    Fours,
    /// Any forced win.
    Threats,
    /// Five in a row with at most this many more stones.
    Within(u8),
    /// A win if there is one, and otherwise a good move.
    Best,
    /// Something that is not set here, such as marking points.
    Other,
}

impl Aim {
    pub(super) fn read(text: &str) -> Self {
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["fours"] => Self::Fours,
            ["threats"] => Self::Threats,
            ["within", stones] => stones.parse().map_or(Self::Other, Self::Within),
            ["best"] => Self::Best,
            _ => Self::Other,
        }
    }
}

impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fours => f.write_str("fours"),
            Self::Threats => f.write_str("threats"),
            Self::Within(stones) => write!(f, "within {stones}"),
            Self::Best => f.write_str("best"),
            Self::Other => f.write_str("other"),
        }
    }
}

/// How hard the prover tries. Every problem of a set has a quick look before any has a deep one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Depth {
    Quick,
    Deep,
}

impl Depth {
    pub const ALL: [Self; 2] = [Self::Quick, Self::Deep];

    pub(super) fn nodes(self) -> u64 {
        match self {
            Self::Quick => 60_000,
            Self::Deep => 3_000_000,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    /// A win in this many moves, with the line against the longest defence.
    Win(Means, u8, Vec<Move>),
    /// What the coach thinks of the move with this number. Move 0 is a pass that nobody played.
    Move(usize, Move, Assessment),
    /// The game is over already.
    Over,
    /// Every run of fours fails.
    NoFours,
    /// It is the opponent who wins by force.
    Lost,
    /// Nothing was settled in this many nodes.
    Unproved(u64),
}

impl Finding {
    /// `None` once `stop` is set.
    pub(super) fn of(game: &Game, aim: Aim, depth: Depth, stop: &AtomicBool) -> Option<Self> {
        let (nodes, unproved) = (depth.nodes(), Self::Unproved(depth.nodes()));
        let finding = match aim {
            _ if is_over(game) => Self::Over,
            Aim::Other => unproved,
            Aim::Fours => match coach::solve(game, Means::Fours, Effort::Nodes(nodes), stop) {
                Solution::Win(proof) => Self::win(game, Means::Fours, &proof),
                Solution::NoneExists => Self::NoFours,
                Solution::NoneFound => unproved,
            },
            Aim::Threats => any_win(game, nodes, stop)
                .or_else(|| (depth == Depth::Deep).then(|| searched(game, 0, nodes, stop))?)
                .unwrap_or(unproved),
            Aim::Within(stones) => solved(game, stop)
                .filter(|win| matches!(win, &Self::Win(_, moves, _) if moves <= stones))
                .or_else(|| searched(game, stones, nodes, stop))
                .unwrap_or(unproved),
            Aim::Best => any_win(game, nodes, stop)
                .or_else(|| (depth == Depth::Deep).then(|| good_move(game, stop))?)
                .unwrap_or(unproved),
        };
        let finding = if finding.fits(game) { finding } else { Self::Unproved(nodes) };
        (!stop.load(Relaxed)).then_some(finding)
    }

    fn win(game: &Game, means: Means, proof: &Proof) -> Self {
        Self::Win(means, proof.moves().try_into().unwrap_or(u8::MAX), proof.line(game))
    }

    /// Whether its moves can be played in `game`, and its win ends in one. A file may say anything.
    pub(super) fn fits(&self, game: &Game) -> bool {
        let mut end = game.clone();
        let mut plays =
            |line: &[Move]| !line.is_empty() && line.iter().all(|&played| end.play(played).is_ok());
        match self {
            Self::Win(_, _, line) => {
                plays(line) && end.outcome().and_then(|end| end.winner()) == game.seat_to_act()
            }
            Self::Move(_, played, assessment) => {
                played.point().is_none_or(|point| game.board().is_vacant(point))
                    && plays(&assessment.better[..assessment.better.len().min(1)])
            }
            Self::Over | Self::NoFours | Self::Lost | Self::Unproved(_) => true,
        }
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        Some(match text.splitn(4, ' ').collect::<Vec<_>>()[..] {
            ["win", by, moves, line] => {
                let line = line.split_whitespace().map(|played| played.parse().ok());
                let means = if by == "fours" { Means::Fours } else { Means::ThreesAndFours };
                Self::Win(means, moves.parse().ok()?, line.collect::<Option<_>>()?)
            }
            ["move", number, played, assessment] => {
                Self::Move(number.parse().ok()?, played.parse().ok()?, assessment.parse().ok()?)
            }
            ["over"] => Self::Over,
            ["no-fours"] => Self::NoFours,
            ["lost"] => Self::Lost,
            ["unproved", nodes] => Self::Unproved(nodes.parse().ok()?),
            _ => return None,
        })
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(means, moves, line) => {
                let by = if *means == Means::Fours { "fours" } else { "threats" };
                write!(f, "win {by} {moves}")?;
                line.iter().try_for_each(|played| write!(f, " {played}"))
            }
            Self::Move(number, played, assessment) => {
                write!(f, "move {number} {played} {assessment}")
            }
            Self::Over => f.write_str("over"),
            Self::NoFours => f.write_str("no-fours"),
            Self::Lost => f.write_str("lost"),
            Self::Unproved(nodes) => write!(f, "unproved {nodes}"),
        }
    }
}

/// A position that was set up may hold a five, of which its game knows nothing.
fn is_over(game: &Game) -> bool {
    let completes_five = |(point, color)| {
        let mut board = game.board().clone();
        board.set(point, None);
        let mut before = Game::from_position(game.settings(), board, color);
        before.play(point.into()).is_ok() && !before.winning_lines().is_empty()
    };
    game.outcome().is_some() || game.board().stones().any(completes_five)
}

/// The shortest win by threes and fours, if that is quickly found.
fn solved(game: &Game, stop: &AtomicBool) -> Option<Finding> {
    let solve = |means| match coach::solve(game, means, Effort::Nodes(SOLVER_NODES), stop) {
        Solution::Win(proof) => Some(proof),
        Solution::NoneExists | Solution::NoneFound => None,
    };
    let proof = solve(Means::ThreesAndFours)?;
    Some(match solve(Means::Fours).filter(|fours| fours.moves() <= proof.moves()) {
        Some(fours) => Finding::win(game, Means::Fours, &fours),
        None => Finding::win(game, Means::ThreesAndFours, &proof),
    })
}

fn any_win(game: &Game, nodes: u64, stop: &AtomicBool) -> Option<Finding> {
    let proof = || coach::prove(game, game.to_move(), Effort::Nodes(nodes), &[], stop);
    solved(game, stop).or_else(|| Some(Finding::win(game, Means::ThreesAndFours, &proof()?)))
}

/// The search's best move. Unlike the solver, it looks for the shortest win among quiet moves too.
pub(super) fn best_move(game: &Game, nodes: u64, stop: &AtomicBool) -> Option<Candidate> {
    let mut best = None;
    let options = AnalysisOptions {
        effort: Some(Effort::Nodes(nodes)),
        lines: 1,
        megabytes: 4,
        scans_points: false,
        ..AnalysisOptions::default()
    };
    coach::analyze_with(&Topic::of(game), &options, stop, &mut |analysis| {
        best = analysis.found.candidates.first().cloned();
    });
    best
}

/// What the search settles: a win in `within` moves at most, or a loss.
fn searched(game: &Game, within: u8, nodes: u64, stop: &AtomicBool) -> Option<Finding> {
    let best = best_move(game, nodes / 3, stop)?;
    match best.outlook {
        Outlook::Wins(moves) => {
            (moves <= within).then_some(Finding::Win(Means::ThreesAndFours, moves, best.line))
        }
        Outlook::Loses(_) => Some(Finding::Lost),
        Outlook::Chance(_) => None,
    }
}

/// A move is held against the standard that a review sets for a pass.
fn good_move(game: &Game, stop: &AtomicBool) -> Option<Finding> {
    let pass = Turn::new(game.settings().rule, game.board().clone(), game.to_move(), Move::Pass);
    let (_, assessment) = coach::review(&[pass], stop, &mut |_| {})?.moves().first()?.clone();
    Some(match assessment.before {
        Outlook::Loses(_) => Finding::Lost,
        Outlook::Chance(_) | Outlook::Wins(_) => Finding::Move(0, Move::Pass, assessment),
    })
}
