//! A fixed amount of search, to measure speed by and to tell whether the search has changed.

use std::{
    io::{self, Write},
    sync::{Arc, atomic::AtomicBool},
    time::Instant,
};

use gomoku_rules::{Game, Rule, Settings};

use crate::{
    board::Board,
    lab::Weights,
    search::{Limits, Request, Searcher},
};

const DEPTH: u32 = 16;
const TABLE_BYTES: usize = 1 << 23;

/// From the engine's own games.
const POSITIONS: [(Rule, &str); 1] = [(Rule::Freestyle, "f3 i8 e4 g8")];

/// Searches each position to a fixed depth. The signature is the number of nodes, which is the
/// same on every machine.
pub fn bench(weights: &Weights, output: &mut impl Write) -> io::Result<()> {
    let mut searcher = Searcher::with_network(Arc::clone(&weights.0), TABLE_BYTES);
    let limits = Limits { depth: Some(DEPTH), ..Limits::default() };
    let (start, mut nodes) = (Instant::now(), 0);
    for (rule, moves) in POSITIONS {
        let mut game = Game::new(Settings::default().with_rule(rule));
        for played in moves.split(' ') {
            game.play(played.parse().map_err(io::Error::other)?).map_err(io::Error::other)?;
        }
        let (board, stop) = (Board::of(&game), AtomicBool::new(false));
        let report = searcher.search(&board, &Request::new(limits), &stop, &mut |_| {});
        let (best, score) = (report.best().to_move().to_string(), report.score());
        writeln!(output, "{rule:<9} {best:<3} score {score:>6} {:>8} nodes", report.nodes)?;
        nodes += report.nodes;
    }
    writeln!(output, "nodes/s {:.0}", nodes as f64 / start.elapsed().as_secs_f64())?;
    writeln!(output, "signature {nodes}")
}
