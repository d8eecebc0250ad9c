//! Counts how often a review flags the move that decided a game.

use std::{
    path::PathBuf,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use gomoku_engine::coach::{self, AnalysisOptions, Effort, Topic, Turn};
use gomoku_rules::{Game, Rule, Settings};

use crate::{error::Result, files};

const NODES: u64 = 1_000_000;
/// For a whole proof that a game was lost before the move.
const PROOF_NODES: u64 = 30_000_000;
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
    let (mut decided, mut flagged, mut lost_before) = (0, 0, 0);
    let games = files::read_lines(&args.games, "a game", read)?;
    for ((winner, turns), number) in games.iter().zip(1..).skip(args.skip).take(args.count) {
        let by_loser = turns.iter().enumerate().rev();
        let by_loser = by_loser.filter(|(_, turn)| Some(turn.color().other()) == *winner);
        let mut chances = by_loser.map(|(index, turn)| (index, chance(turn.position())));
        let mut is_lost_after = false;
        let last_hope = chances.find(|&(_, chance)| {
            is_lost_after |= chance == 0.0;
            chance > 0.0
        });
        let Some((index, before)) =
            last_hope.filter(|&(_, chance)| is_lost_after && chance >= FAIR)
        else {
            continue;
        };
        let Some(review) = coach::review(turns, &AtomicBool::new(false), &mut |_| {}) else {
            continue;
        };
        let (turn, found) = &review.moves()[index];
        decided += 1;
        flagged += usize::from(found.verdict.is_fault());
        if !found.verdict.is_fault() {
            println!("game {number}, move {} from {before:.2}: {found}", index + 1);
            lost_before +=
                usize::from(found.before.is_loss() && is_confirmed_lost(turn.position()));
        }
    }
    println!(
        "{flagged} of {decided} deciding moves flagged; {lost_before} of the others came in a lost game"
    );
    Ok(())
}

/// Whether the proof checker confirms that the mover loses against every legal move.
fn is_confirmed_lost(position: &Game) -> bool {
    let (winner, effort) = (position.to_move().other(), Effort::Nodes(PROOF_NODES));
    coach::prove(position, winner, effort, &[], &AtomicBool::new(false)).is_some()
}

/// The mover's chance, which is 0 only if the loss is proven.
fn chance(position: &Game) -> f32 {
    let effort = Some(Effort::Nodes(NODES));
    let options = AnalysisOptions { effort, lines: 1, scans_points: false, ..Default::default() };
    let (is_proven, mut chance) = (AtomicBool::new(false), 0.0);
    coach::analyze_with(&Topic::of(position), &options, &is_proven, &mut |analysis| {
        for best in &analysis.found.candidates {
            chance = best.outlook.chance();
            is_proven.store(best.outlook.is_proven(), Relaxed);
        }
    });
    chance
}
