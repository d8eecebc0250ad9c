//! Plays a proven line on to its five, since the search cuts it short.

use std::{iter, sync::atomic::AtomicBool};

use gomoku_rules::Move;

use super::{
    Means,
    forcing::Moves,
    prover::{ANY_LENGTH, Finding, Prover},
};
use crate::{
    board::{Board, Cell, Threat},
    score,
    search::{Limits, Request, Searcher, Variation},
};

/// For playing a line on by one move, which the search's table mostly remembers.
pub(super) const NODES_PER_PLY: u64 = 2_000;
/// For finding the winner's move again where it does not.
const MOST_NODES: u64 = 512_000;

/// The moves of `line`. A proven one ends early rather than go on by a move that may not win.
pub(super) fn whole_line(
    board: &Board,
    line: &Variation,
    searcher: &mut Searcher,
    stop: &AtomicBool,
) -> Vec<Move> {
    let Some(plies) = score::plies_to_five(line.score) else {
        return line.moves.iter().map(|cell| cell.to_move()).collect();
    };
    let winner = if score::is_win(line.score) { board.to_move() } else { board.to_move().other() };
    let (mut board, mut moves) = (board.fork(), Vec::new());
    let mut known = line.moves.iter().copied();
    let mut prover = Prover::new(winner, Means::ThreesAndFours, u64::MAX, stop);
    while moves.len() < plies {
        let (is_winner, left) = (board.to_move() == winner, plies - moves.len());
        let next = known.next().or_else(|| next_move(&board, is_winner, left, searcher, stop));
        let Some(next) = next else { break };
        moves.push(next.to_move());
        if next == Cell::PASS || board.threat(next, board.to_move()) == Threat::Five {
            break;
        }
        board.make(next);
        let winners_moves =
            Moves::try_from((plies - moves.len()).div_ceil(2)).unwrap_or(ANY_LENGTH);
        let rest = prover.with_at_most(NODES_PER_PLY, |prover| {
            let is_won = matches!(prover.prove(&mut board, winners_moves), Finding::Win(_));
            is_won.then(|| prover.main_line(&mut board))
        });
        if let Some(rest) = rest {
            return [moves, rest].concat();
        }
    }
    moves
}

/// The next move of a win that ends within `plies`, unless the winner's is not found again.
fn next_move(
    board: &Board,
    is_winner: bool,
    plies: usize,
    searcher: &mut Searcher,
    stop: &AtomicBool,
) -> Option<Cell> {
    let is_quick = |score| score >= score::win_in(plies);
    let budgets = iter::successors(Some(NODES_PER_PLY), |nodes| Some(4 * nodes));
    budgets.take_while(|&nodes| nodes <= MOST_NODES).find_map(|nodes| {
        let stop_when_plain = !is_winner;
        let request = Request { stop_when_plain, ..Request::new(Limits::nodes(nodes)) };
        let report = searcher.search(board, &request, stop, &mut |_| {});
        (!is_winner || is_quick(report.score())).then(|| report.best())
    })
}
