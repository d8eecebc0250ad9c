//! The opening book that the explorer shows: the engine's view of the 26 named openings.

use std::sync::atomic::AtomicBool;

use gomoku_engine::coach::{self, Candidate};
use gomoku_rules::{Game, Move, NamedOpening, Point, Rule, Settings};

use crate::{error::Result, openings};

/// How many fourth moves are listed, and how many fifth moves after each.
const MOVES: usize = 3;

/// Print the opening book: the best fourth and fifth moves of each named opening, under Renju
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Nodes spent on each position
    #[arg(long, default_value_t = 200_000)]
    nodes: u64,
}

pub(crate) fn run(&Args { nodes }: &Args) -> Result<()> {
    println!("# The Gomoku engine's own analysis, under Renju on 15x15. It is not opening theory.");
    println!("# Made by `gomoku-lab book --nodes {nodes}`; that is the budget of each position.");
    println!("# MOVES: the best next moves, each with the mover's outlook and its depth.");
    let settings = Settings::default().with_rule(Rule::Renju);
    for opening in NamedOpening::ALL {
        let mut game = Game::new(settings);
        opening.stones(settings.size).into_iter().try_for_each(|point| game.play(point.into()))?;
        println!("\n# {} {}", opening.code(), opening.romaji());
        for fourth in print_best(&game, nodes) {
            let mut game = game.clone();
            game.play(Move::Place(fourth))?;
            print_best(&game, nodes);
        }
    }
    Ok(())
}

/// Prints the line for `game`, and returns its moves.
fn print_best(game: &Game, nodes: u64) -> Vec<Point> {
    let mut best = Vec::new();
    coach::analyze(game, nodes, &AtomicBool::new(false), &mut |analysis| {
        best.clone_from(&analysis.found.candidates);
    });
    best.truncate(MOVES);
    let written = |found: &Candidate| format!("{} {} {}", found.point, found.outlook, found.depth);
    let moves: Vec<_> = best.iter().map(written).collect();
    println!("{}: {}", openings::write(game), moves.join(", "));
    best.iter().map(|candidate| candidate.point).collect()
}
