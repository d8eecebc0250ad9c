//! A fixed amount of search, to measure speed by and to tell whether the search has changed.

use std::{
    io::{self, Write},
    sync::atomic::AtomicBool,
};

use gomoku_rules::{Game, Rule, Settings};
use web_time::Instant;

use crate::{
    board::Board,
    lab::Weights,
    search::{Limits, Request, Searcher},
};

const DEPTH: u32 = 17;
const TABLE_BYTES: usize = 1 << 23;

/// Early middle games.
const POSITIONS: [(Rule, &str); 8] = [
    (Rule::Freestyle, "b12 a11 f15 g14 a10 a14 b13 b10"),
    (Rule::Freestyle, "i9 e12 i14 g14 d11 e11 e10 f9 f10 d10"),
    (Rule::Freestyle, "n5 n6 n7 m6 k4 o7 o5 k5 l6 j7 l4 j4 j5 i6"),
    (Rule::Freestyle, "i7 n3 o7 n1 m1 k3 k5 l4 l3 n5 n4 j4 i4 i6 h6 j8"),
    (Rule::Freestyle, "a1 b2 b4 c1 a3 e7 d4 e4 e6 f5 g6 f6 g5 f7 f8 g7 d7 h8"),
    (Rule::Standard, "n2 o2 m4 l4 n4 l1 o1 l5 j5 l3 l2 j3"),
    (Rule::Renju, "o15 m15 l14 l11 k11 k12 j12 k10 l10 i13"),
    (Rule::Caro, "h9 n9 n12 n15 l13 l11 n13 k11 j11 k12 m10 l10"),
];

/// Searches each position to a fixed depth. The signature is the number of nodes, which is the
/// same on every machine.
pub fn bench(weights: &Weights, output: &mut impl Write) -> io::Result<()> {
    let mut searcher = Searcher::with_weights(weights.clone(), TABLE_BYTES);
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
