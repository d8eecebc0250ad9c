//! Hands out a node's moves, likeliest first, generating no more than are asked for.

use super::{
    pruning::{KILLER_BONUSES, Pick},
    worker::Worker,
};
use crate::{
    board::{Cell, CellSet},
    network::Ranked,
};

enum Stage {
    Remembered,
    Rank,
    Ranked,
    /// Moves far from every stone. They are reached only to prove a loss.
    Remote(CellSet),
}

pub(super) struct Picker {
    stage: Stage,
    remembered: Cell,
    /// The only moves that might hold, if the opponent threatens an open four.
    defenses: Option<CellSet>,
    /// Where this node's moves begin in the worker's list.
    start: usize,
    top_logit: i32,
}

impl Picker {
    /// The doubt of a move that the policy was not asked about.
    const REMOTE_DOUBT: i32 = 16 * Ranked::NAT;

    pub(super) fn new(worker: &Worker<'_>, remembered: Cell, defenses: Option<CellSet>) -> Self {
        let start = worker.memory.moves.len();
        Self { stage: Stage::Remembered, remembered, defenses, start, top_logit: i32::MIN }
    }

    /// The next legal move.
    #[inline]
    pub(super) fn next(&mut self, worker: &mut Worker<'_>) -> Option<Pick> {
        loop {
            let pick = self.next_vacant(worker)?;
            if !worker.board.is_forbidden(pick.cell, worker.board.to_move()) {
                return Some(pick);
            }
        }
    }

    /// Gives the node's part of the worker's list back.
    pub(super) fn finish(self, worker: &mut Worker<'_>) {
        worker.memory.moves.truncate(self.start);
    }

    #[inline]
    fn next_vacant(&mut self, worker: &mut Worker<'_>) -> Option<Pick> {
        loop {
            match &mut self.stage {
                Stage::Remembered => {
                    self.stage = Stage::Rank;
                    if worker.board.is_vacant(self.remembered) {
                        return Some(Pick { cell: self.remembered, doubt: 0 });
                    }
                }
                Stage::Rank => self.rank(worker),
                Stage::Ranked => match self.take_likeliest(&mut worker.memory.moves) {
                    Some(pick) if pick.cell == self.remembered => {}
                    Some(pick) => return Some(pick),
                    None if self.defenses.is_some() => return None,
                    None => self.stage = Stage::Remote(self.remote_moves(worker)),
                },
                Stage::Remote(cells) => {
                    let cell = cells.into_iter().next()?;
                    cells.remove(cell);
                    return Some(Pick { cell, doubt: Self::REMOTE_DOUBT });
                }
            }
        }
    }

    fn rank(&mut self, worker: &mut Worker<'_>) {
        let (board, memory) = (&worker.board, &mut *worker.memory);
        let cells = self.defenses.unwrap_or_else(|| board.near_stones());
        memory.evaluator.rank(board, cells, &mut memory.moves);
        let [newer, older] = memory.killers[board.ply()];
        let bonuses = KILLER_BONUSES;
        for ranked in &mut memory.moves[self.start..] {
            let cell = ranked.cell();
            let bonus =
                i32::from(cell == newer) * bonuses[0] + i32::from(cell == older) * bonuses[1];
            *ranked = Ranked::new(cell, ranked.logit() + bonus);
        }
        self.stage = Stage::Ranked;
    }

    /// Most nodes look at a few moves, so selecting beats sorting.
    fn take_likeliest(&mut self, moves: &mut Vec<Ranked>) -> Option<Pick> {
        let own = &moves[self.start..];
        let best = own.iter().copied().max()?;
        let index = own.iter().position(|&ranked| ranked == best)?;
        moves.swap_remove(self.start + index);
        self.top_logit = self.top_logit.max(best.logit());
        Some(Pick { cell: best.cell(), doubt: self.top_logit - best.logit() })
    }

    fn remote_moves(&self, worker: &Worker<'_>) -> CellSet {
        let mut cells = worker.board.vacant() - worker.board.near_stones();
        cells.remove(self.remembered);
        if worker.board.rule().allows_pass() {
            cells.insert(Cell::PASS);
        }
        cells
    }
}
