//! What a search learns about moves as it goes: one that refuted a position often refutes the next.

use super::{
    depth::{Depth, PLY},
    dials::Dials,
};
use crate::{
    board::{Board, Cell},
    network::Ranked,
    score::MAX_PLY,
};

/// History is kept this many times finer than logits, as a power of two.
const FINE: u32 = 5;

pub(super) struct Hunches {
    /// By ply, the last two moves that refuted a position.
    killers: [[Cell; 2]; MAX_PLY + 2],
    /// By colour and the opponent's last move, the move that last refuted it.
    counters: [[Cell; Cell::COUNT]; 2],
    /// By colour and cell, how well a move has done lately.
    history: [[i16; Cell::COUNT]; 2],
}

impl Hunches {
    pub(super) const NONE: Self = Self {
        killers: [[Cell::PASS; 2]; _],
        counters: [[Cell::PASS; _]; 2],
        history: [[0; _]; 2],
    };

    /// Killers from another branch, two plies on, would mislead.
    #[inline(always)]
    pub(super) fn enter(&mut self, board: &Board) {
        self.killers[board.ply() + 2] = [Cell::PASS; 2];
    }

    /// The move that last refuted a position one ply on.
    #[inline(always)]
    pub(super) fn refutation(&self, board: &Board) -> Cell {
        self.killers[board.ply() + 1][0]
    }

    /// What a move's history adds to its logit.
    #[inline(always)]
    pub(super) fn history(&self, board: &Board) -> impl Fn(Cell) -> i32 + use<'_> {
        let history = &self.history[board.to_move() as usize];
        #[inline(always)]
        move |cell| i32::from(history[cell.index()]) >> FINE
    }

    /// Adds to the logits of the killers, the counter and `refutation` among `moves`, which are padded.
    #[inline(always)]
    pub(super) fn favor(
        &self,
        board: &Board,
        dials: &Dials,
        refutation: Cell,
        moves: &mut [Ranked],
    ) {
        let [newer, older] = self.killers[board.ply()];
        let counter = self.counters[board.to_move() as usize][board.recent()[0].index()];
        let favorites = [
            (newer, dials.killer),
            (older, dials.older_killer),
            (counter, dials.counter),
            (refutation, dials.refutation),
        ];
        Ranked::favor(moves, favorites);
    }

    /// Takes note that `best` refuted the position, after `failed` did not.
    #[inline(always)]
    pub(super) fn learn(
        &mut self,
        board: &Board,
        dials: &Dials,
        depth: Depth,
        best: Cell,
        failed: &[Cell],
    ) {
        let (own, killers) = (board.to_move() as usize, &mut self.killers[board.ply()]);
        if killers[0] != best {
            *killers = [best, killers[0]];
        }
        self.counters[own][board.recent()[0].index()] = best;
        let mut pull = |cell: Cell, goal: i32, rate: i32| {
            let history = &mut self.history[own][cell.index()];
            let share = (rate * (depth + PLY) / PLY).clamp(0, 512);
            *history += ((goal - i32::from(*history)) * share / 1024) as i16;
        };
        let full = dials.history << FINE;
        pull(best, full, dials.history_gain);
        failed.iter().for_each(|&cell| pull(cell, -full, dials.history_loss));
    }
}
