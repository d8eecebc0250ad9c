//! Counts how often a review flags the move that decided a game.

use std::{
    path::PathBuf,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use gomoku_engine::coach::{self, AnalysisOptions, Candidate, Effort, Topic, Turn};
use gomoku_rules::{Game, Rule, Settings};

use crate::{error::Result, files};

const NODES: u64 = 1_000_000;
/// With a smaller chance before it, a move only ended a game that was lost by degrees.
const FAIR: f32 = 0.2;

/// Count the moves that decided real games, by a search of a million nodes, which a review flags
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Renju games on 15×15, a line each: the winner's colour, and then the moves
    games: PathBuf,
    /// How many games to pass over first
    #[arg(long, default_value_t = 0)]
    skip: usize,
    /// How many games to take
    #[arg(long, default_value_t = 100)]
    count: usize,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let read = |line: &str| {
        let mut game = Game::new(Settings::default().with_rule(Rule::Renju));
        // Some records go on past the end, or past a foul.
        let moves = line.split_whitespace().skip(1).map_while(|word| word.parse().ok());
        moves.into_iter().try_for_each(|played| game.play(played)).ok();
        Some((line.split(' ').next()?.parse().ok(), Turn::all_of(&game)))
    };
    let (mut decided, mut flagged, mut unforeseen) = (0, 0, 0);
    let games = files::read_lines(&args.games, "a game", read)?;
    for ((winner, turns), number) in games.iter().zip(1..).skip(args.skip).take(args.count) {
        let by_loser = turns.iter().enumerate().rev();
        let by_loser = by_loser.filter(|(_, turn)| Some(turn.color().other()) == *winner);
        let mut choices =
            by_loser.filter_map(|(index, turn)| Some((index, best(turn.position())?)));
        let mut is_lost_after = false;
        let last_hope = choices.find(|(_, best)| {
            is_lost_after |= best.outlook.chance() == 0.0;
            best.outlook.chance() > 0.0
        });
        let Some((index, best)) =
            last_hope.filter(|(_, best)| is_lost_after && best.outlook.chance() >= FAIR)
        else {
            continue;
        };
        // The search's own choice decided nothing: the search saw the loss too late.
        if turns[index].played() == best.point.into() {
            unforeseen += 1;
            continue;
        }
        let Some(review) = coach::review(turns, &AtomicBool::new(false), &mut |_| {}) else {
            continue;
        };
        let (_, found) = &review.moves()[index];
        decided += 1;
        flagged += usize::from(found.verdict.is_fault());
        if !found.verdict.is_fault() {
            println!("game {number}, move {} from {}: {found}", index + 1, best.outlook);
        }
    }
    println!(
        "{flagged} of {decided} deciding moves flagged; in {unforeseen} more games the search chose the losing move too"
    );
    Ok(())
}

/// The search's choice, unless no stone is legal.
fn best(position: &Game) -> Option<Candidate> {
    let effort = Some(Effort::Nodes(NODES));
    let options = AnalysisOptions { effort, lines: 1, scans_points: false, ..Default::default() };
    let (is_proven, mut best) = (AtomicBool::new(false), None);
    coach::analyze_with(&Topic::of(position), &options, &is_proven, &mut |analysis| {
        best = analysis.found.candidates.first().cloned();
        is_proven.store(best.as_ref().is_some_and(|best| best.outlook.is_proven()), Relaxed);
    });
    best
}
