//! The solver's short look beside an analysis. In Renju an idle-looking three may prepare a forbidden
//! block, and pruning can hide such a win for long. Under the other rules the search is quicker.

use std::sync::atomic::AtomicBool;

use gomoku_rules::Color;
use web_time::Instant;

use super::{
    Means,
    prover::{Finding, Prover},
};
use crate::{
    board::{Board, Cell},
    score,
    search::{Limits, Variation},
};

const MOST_NODES: u64 = 20_000;
/// It gets this fraction of the search's nodes, or of its time.
const SHARE: u32 = 16;

/// A win by threes and fours for the colour to move, if a small part of `limits` finds one.
pub(super) fn scout(board: &Board, limits: Limits, stop: &AtomicBool) -> Option<Variation> {
    if !board.rule().restricts(Color::Black) {
        return None;
    }
    let nodes = limits.nodes.map_or(MOST_NODES, |nodes| MOST_NODES.min(nodes / u64::from(SHARE)));
    let (board, now) = (&mut board.fork(), Instant::now());
    let mut prover = Prover::new(board.to_move(), Means::ThreesAndFours, nodes, stop);
    prover.deadline = limits.deadline.map(|end| now + end.saturating_duration_since(now) / SHARE);
    let Finding::Win(_) = prover.find(board) else { return None };
    let (length, _) = prover.shorten(board);
    let moves: Vec<_> = prover.main_line(board).into_iter().map(Cell::from).collect();
    let score = score::win_in(2 * usize::from(length) - 1);
    (!moves.is_empty()).then_some(Variation { score, moves })
}
