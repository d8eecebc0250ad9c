//! What the opponent threatens, and every way to meet it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use gomoku_rules::{Color, Forbidden, Game, Move, Point};

use super::{
    forcing::{Means, after},
    fours::{Fours, Hunches},
    prover::{ANY_LENGTH, Finding, Prover},
};
use crate::board::{Board, Cell, Threat};

/// For finding a threat of a win by threes and fours, and again after each reply.
const NODES: u64 = 30_000;

/// The win that the opponent would have after a pass.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Menace {
    /// What it is made of.
    pub means: Means,
    /// The opponent's move, and the play from there to the five.
    pub line: Vec<Move>,
    /// The stones after which no such win is found. They may still lose in another way.
    pub defenses: Vec<Point>,
    /// The fours that put it off, and after whose block it stands again.
    pub delays: Vec<Point>,
}

/// The threat by `means` against the colour to move, if one is found and that colour has no five.
pub fn menace(game: &Game, means: Means, stop: &AtomicBool) -> Option<Menace> {
    let (board, own) = (&mut Board::of(game), game.to_move());
    if game.outcome().is_some() || board.can_make(own, Threat::Five) {
        return None;
    }
    let mut prover = Prover::new(own.other(), means, u64::MAX, stop);
    let line = after(board, Cell::PASS, |board| {
        let is_won =
            matches!(prover.with_at_most(NODES, |prover| prover.find(board)), Finding::Win(_));
        is_won.then(|| {
            prover.with_at_most(NODES, |prover| {
                prover.shorten(board);
                prover.main_line(board)
            })
        })
    })?;
    let (mut fours, mut hunches) = (Fours::new(own.other(), stop), Hunches::new());
    let threatened = after(board, Cell::PASS, |board| board.hash());
    let mut is_lost = |board: &mut Board| {
        // The threat's own attacks mostly still win. Where they do not, they only mislead.
        let tries = [(Some(board.hash() ^ threatened), NODES / 4), (None, NODES)];
        let by_threes = |(to_similar, nodes)| {
            prover.to_similar = to_similar;
            matches!(
                prover.with_at_most(nodes, |prover| prover.prove(board, ANY_LENGTH)),
                Finding::Win(_)
            )
        };
        (means == Means::ThreesAndFours && tries.into_iter().any(by_threes))
            || fours.length(board, &mut hunches).is_some()
    };
    let (mut defenses, mut delays) = (Vec::new(), Vec::new());
    for reply in board.legal_among(board.vacant()) {
        let is_four = board.threat(reply, own) >= Threat::Four;
        after(board, reply, |board| {
            if is_lost(board) {
                return;
            }
            let stands_again = is_four
                && board.blocks().into_iter().any(|block| {
                    after(board, block, |board| after(board, Cell::PASS, &mut is_lost))
                });
            if stands_again { &mut delays } else { &mut defenses }.extend(reply.point());
        });
    }
    (!stop.load(Relaxed)).then_some(Menace { means, line, defenses, delays })
}

/// The point along `line` at which Black would have to block a four and may not, and why.
pub fn trap(game: &Game, line: &[Move]) -> Option<(Point, Forbidden)> {
    let (rule, mut board) = (game.settings().rule, game.board().clone());
    let colors = [game.to_move(), game.to_move().other()].into_iter().cycle();
    let mut moves = line.iter().zip(colors).peekable();
    loop {
        let is_blacks_turn = moves.peek().is_none_or(|&(_, color)| color == Color::Black);
        let is_five = |&point: &Point| rule.wins(&board, point, Color::White);
        let fives: Vec<_> = board.vacant_points().filter(is_five).collect();
        if let [five] = fives[..]
            && is_blacks_turn
            && let Some(why) = rule.forbidden(&board, five, Color::Black)
        {
            return Some((five, why));
        }
        let (played, color) = moves.next()?;
        played.point().into_iter().for_each(|point| board.set(point, Some(color)));
    }
}
