//! Wins by fours in many positions that differ by a stone, where one line mostly serves for all.

use std::sync::atomic::AtomicBool;

use gomoku_rules::Color;

use super::{
    forcing::{self, Means, Moves, Standing, after},
    prover::{ANY_LENGTH, Finding, Prover},
};
use crate::board::{Board, Cell};

/// A win by fours that takes more nodes than this to find counts as none.
const NODES: u64 = 20_000;
const NODES_TO_SHORTEN: u64 = 500;

/// The attacker's stones of wins that have been found nearby, the likeliest to work again first.
pub(super) type Hunches = Vec<Vec<Cell>>;

pub(super) struct Fours<'a> {
    pub(super) prover: Prover<'a>,
}

impl<'a> Fours<'a> {
    pub(super) fn new(attacker: Color, stop: &'a AtomicBool) -> Self {
        Self { prover: Prover::new(attacker, Means::Fours, u64::MAX, stop) }
    }

    /// Whether the attacker, who is to move, wins by fours.
    pub(super) fn exists(&mut self, board: &mut Board) -> bool {
        let finding = self.prover.with_at_most(NODES, |prover| prover.prove(board, ANY_LENGTH));
        matches!(finding, Finding::Win(_))
    }

    /// The length of such a win. One that is new joins the `hunches`.
    pub(super) fn length(&mut self, board: &mut Board, hunches: &mut Hunches) -> Option<Moves> {
        self.prover.nodes += 1;
        if let Some(moves) = hunches.iter().find_map(|line| wins_along(board, line)) {
            return Some(moves);
        }
        if !self.exists(board) {
            return None;
        }
        let (moves, _) = self.prover.with_at_most(NODES_TO_SHORTEN, |prover| prover.shorten(board));
        let line = self.prover.with_at_most(0, |prover| prover.main_line(board));
        hunches.push(line.into_iter().step_by(2).map(Cell::from).collect());
        Some(moves)
    }
}

/// The length of the win, if the fours of `line` still make one.
fn wins_along(board: &mut Board, line: &[Cell]) -> Option<Moves> {
    let (&four, rest) = match forcing::attacks(board, Means::Fours) {
        Standing::Won(moves) => return Some(moves),
        Standing::Open(fours) => line.split_first().filter(|(four, _)| fours.contains(**four))?,
        Standing::Failed => return None,
    };
    after(board, four, |board| match forcing::defenses(board, Means::Fours) {
        Standing::Won(moves) => Some(moves + 1),
        Standing::Open(blocks) => blocks.into_iter().try_fold(0, |longest, block| {
            Some(longest.max(after(board, block, |board| wins_along(board, rest))? + 1))
        }),
        Standing::Failed => None,
    })
}
