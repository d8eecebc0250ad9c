//! Has the proof checker confirm puzzles, and the solver's answers.

use std::{
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
};

use gomoku_engine::coach::{self, Effort, Means, Proof, Puzzle, Solution};
use gomoku_rules::{Board, Color, Game, Rule, Settings, Size};

use super::checker::{self, Claim, Refutation};
use crate::{
    error::{Error, Result},
    files,
};

const NODES: u64 = 2_000_000;

/// Check forced wins against every defence, by the rules alone: by default, the shipped puzzles
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file of puzzles, as `mine` prints them
    #[arg(long, conflicts_with = "vcf")]
    puzzles: Option<PathBuf>,
    /// A file of 15×15 Renju positions, stones alternating from Black, where the side to move wins by fours
    #[arg(long)]
    vcf: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Doubt {
    #[error("the solver finds no win")]
    Unsolved,
    #[error("{0}")]
    Refuted(Refutation),
    #[error("the shortest win is not known to be one in {0}")]
    Grade(u8),
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let findings = match (&args.puzzles, &args.vcf) {
        (_, Some(path)) => wins_by_fours(path)?,
        (Some(path), _) => files::read_lines(path, "a puzzle", |line| line.parse().ok())?
            .iter()
            .map(puzzle)
            .collect(),
        (None, None) => Puzzle::all().iter().map(puzzle).collect(),
    };
    for (finding, number) in findings.iter().zip(1..) {
        if let Err(doubt) = finding {
            println!("{number}: {doubt}");
        }
    }
    let confirmed: Vec<&Proof> = findings.iter().flatten().collect();
    println!(
        "{} of {} confirmed; {} shown to be the shortest; the longest takes {} moves",
        confirmed.len(),
        findings.len(),
        confirmed.iter().filter(|proof| proof.is_shortest()).count(),
        confirmed.iter().map(|proof| proof.moves()).max().unwrap_or(0),
    );
    match findings.len() - confirmed.len() {
        0 => Ok(()),
        doubtful => Err(Error::Unconfirmed(doubtful)),
    }
}

type Finding = std::result::Result<Proof, Doubt>;

pub(super) fn wins_by_fours(path: &Path) -> Result<Vec<Finding>> {
    // The stones are set up, since their order may pass through forbidden moves.
    let games = files::read_lines(path, "a list of points", |line| {
        let (mut board, mut color) = (Board::new(Size::default()), Color::Black);
        for word in line.split_whitespace() {
            board.set(word.parse().ok().filter(|&point| board.is_vacant(point))?, Some(color));
            color = color.other();
        }
        Some(Game::from_position(Settings::default().with_rule(Rule::Renju), board, color))
    })?;
    Ok(games.iter().map(|game| win(game, Means::Fours, NODES)).collect())
}

pub(super) fn puzzle(puzzle: &Puzzle) -> Finding {
    let proof = win(&puzzle.game, puzzle.means, NODES)?;
    let is_graded_right = proof.is_shortest() && proof.moves() == usize::from(puzzle.moves);
    if is_graded_right { Ok(proof) } else { Err(Doubt::Grade(puzzle.moves)) }
}

/// The solver's win, once the checker has confirmed it.
pub(super) fn win(game: &Game, means: Means, nodes: u64) -> Finding {
    let Solution::Win(proof) = solve(game, means, nodes) else { return Err(Doubt::Unsolved) };
    check(game, means, &proof).map_err(Doubt::Refuted)?;
    Ok(proof)
}

pub(super) fn solve(game: &Game, means: Means, nodes: u64) -> Solution {
    coach::solve(game, means, Effort::Nodes(nodes), &AtomicBool::new(false))
}

pub(super) fn check(
    game: &Game,
    means: Means,
    proof: &Proof,
) -> std::result::Result<(), Refutation> {
    let claim = Claim { moves: proof.moves(), by_fours: means == Means::Fours };
    checker::check(game, claim, |game| Some(proof.attack(game)?.0))
}
