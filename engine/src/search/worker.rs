//! One thread's state during a search.

use std::sync::Arc;

use super::{budget::Budget, table::Table};
use crate::{
    board::{Board, Cell},
    network::{Evaluator, Network, Ranked},
    score::MAX_PLY,
};

/// A thread's buffers, kept between searches so that none is allocated during one.
pub(super) struct Memory {
    pub(super) evaluator: Evaluator,
    /// The unsearched moves of every node on the way to the current one.
    pub(super) moves: Vec<Ranked>,
    /// By ply, the best line from there.
    pub(super) lines: Vec<Vec<Cell>>,
    /// By ply, the last moves that refuted a position.
    pub(super) killers: [[Cell; 2]; MAX_PLY + 2],
}

impl Memory {
    pub(super) fn new(network: Arc<Network>) -> Self {
        Self {
            evaluator: Evaluator::new(network),
            moves: Vec::with_capacity(MAX_PLY * Cell::COUNT),
            lines: (0..MAX_PLY + 2).map(|_| Vec::with_capacity(MAX_PLY)).collect(),
            killers: [[Cell::PASS; 2]; _],
        }
    }
}

pub(super) struct Worker<'a> {
    pub(super) board: Board,
    pub(super) memory: &'a mut Memory,
    pub(super) table: &'a Table,
    pub(super) budget: Budget<'a>,
}

impl<'a> Worker<'a> {
    pub(super) fn new(
        board: Board,
        memory: &'a mut Memory,
        table: &'a Table,
        budget: Budget<'a>,
    ) -> Self {
        memory.evaluator.follow(&board);
        memory.killers = [[Cell::PASS; 2]; _];
        Self { board, memory, table, budget }
    }

    /// Makes a move, looks at the position, and takes the move back.
    #[inline]
    pub(super) fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.budget.count_node();
        self.board.make(cell);
        let seen = look(self);
        self.board.unmake();
        seen
    }

    /// Makes `cell`, followed by the line of the next ply, the best line of this ply.
    pub(super) fn extend_line(&mut self, cell: Cell) {
        if let [line, rest, ..] = &mut self.memory.lines[self.board.ply()..] {
            line.clear();
            line.push(cell);
            line.extend_from_slice(rest);
        }
    }

    pub(super) fn remember_killer(&mut self, cell: Cell) {
        let killers = &mut self.memory.killers[self.board.ply()];
        if killers[0] != cell {
            *killers = [cell, killers[0]];
        }
    }
}
