//! Finds puzzles in self-play games.

use std::{collections::HashMap, ops::RangeInclusive, path::PathBuf};

use gomoku_engine::{
    coach::{self, Means, Proof, Puzzle, RowKind, Shape, Solution},
    lab,
};
use gomoku_rules::{Game, Rule};

use super::confirm::{self, solve};
use crate::{error::Result, record::Record};

/// A puzzle's shortest win is found and shown to be the shortest within this many nodes, so that
/// judging a move is quick.
const NODES: u64 = 60_000;
const GRADES: RangeInclusive<u8> = 2..=9;
/// A board with more stones is tiring to read.
const MOST_STONES: usize = 48;

/// Print graded puzzles from self-play games, at most one from each game
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files of self-play games
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Puzzles of each grade under each rule. Freestyle gets twice as many
    #[arg(long, default_value_t = 10)]
    each: usize,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut found: HashMap<(Rule, u8), Vec<Puzzle>> = HashMap::new();
    for record in Record::read_all(&args.games)? {
        let rule = record.settings.rule;
        let quota = args.each * if rule == Rule::Freestyle { 2 } else { 1 };
        let count = |grade| found.get(&(rule, grade)).map_or(0, Vec::len);
        let wanted: Vec<u8> = GRADES.filter(|&grade| count(grade) < quota).collect();
        if let Some(puzzle) = mine(&record, &wanted) {
            let shelf = found.entry((rule, puzzle.moves)).or_default();
            if shelf.iter().all(|other| other.id() != puzzle.id()) {
                shelf.push(puzzle);
            }
        }
    }
    let mut puzzles: Vec<Puzzle> = found.into_values().flatten().collect();
    puzzles.sort_by_cached_key(|puzzle| {
        (puzzle.moves, puzzle.means != Means::Fours, puzzle.game.history().len(), puzzle.id())
    });
    puzzles.iter().for_each(|puzzle| println!("{puzzle}"));
    Ok(())
}

/// The hardest puzzle of a wanted grade on the way to the game's first forced win.
fn mine(record: &Record, wanted: &[u8]) -> Option<Puzzle> {
    wanted.first()?;
    let is_won = |score: i32| score > 0 && lab::plies_to_five(score).is_some();
    let won =
        record.verdicts.iter().position(|seen| seen.is_some_and(|seen| is_won(seen.score)))?;
    let mut game = Game::new(record.settings);
    // The search may have seen the win a move late.
    record.moves[..won.saturating_sub(2)].iter().try_for_each(|&played| game.play(played)).ok()?;
    let proof = shortest(&game, Means::ThreesAndFours).or_else(|| {
        record.moves[game.history().len()..won]
            .iter()
            .try_for_each(|&played| game.play(played))
            .ok()?;
        shortest(&game, Means::ThreesAndFours)
    })?;
    let mut line = proof.line(&game).into_iter();
    while game.history().len() <= MOST_STONES {
        let (_, at_most) = proof.attack(&game)?;
        if wanted.iter().any(|&grade| usize::from(grade) == at_most)
            && let Some(puzzle) = puzzle(&game).filter(|puzzle| wanted.contains(&puzzle.moves))
        {
            return Some(puzzle);
        }
        game.play(line.next()?).and(game.play(line.next()?)).ok()?;
    }
    None
}

fn puzzle(game: &Game) -> Option<Puzzle> {
    let proof = shortest(game, Means::ThreesAndFours)?;
    let (first, moves) = proof.attack(game)?;
    let by_fours = shortest(game, Means::Fours).is_some_and(|fours| fours.moves() == moves);
    let means = if by_fours { Means::Fours } else { Means::ThreesAndFours };
    let rows = coach::rows(game);
    // A forced first move asks nothing, and nor does three in a row with both ends open.
    let is_forced = rows.iter().any(|row| row.kind == RowKind::Four);
    let is_obvious = Shape::made_by(game, game.to_move(), first) == Some(Shape::OpenFour)
        && rows.iter().any(|row| row.color == game.to_move() && row.points.len() > 1);
    let puzzle = Puzzle::new(game.clone(), u8::try_from(moves).ok()?, means);
    (!is_forced && !is_obvious && confirm::puzzle(&puzzle).is_ok()).then_some(puzzle)
}

fn shortest(game: &Game, means: Means) -> Option<Proof> {
    match solve(game, means, NODES) {
        Solution::Win(proof) if proof.is_shortest() => Some(proof),
        _ => None,
    }
}
