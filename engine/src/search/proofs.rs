//! Results that were proven before the search began, which it takes on trust.

use std::collections::HashMap;

use crate::{board::Board, score::Score};

#[derive(Clone, Default)]
pub(crate) struct Proofs {
    /// By the hash of a position, its score with the plies counted from that position.
    scores: HashMap<u64, Score>,
    /// No position with more stones is among them, so most nodes need no look-up.
    most_stones: usize,
}

impl Proofs {
    pub(crate) fn insert(&mut self, board: &Board, score: Score) {
        self.scores.insert(board.hash(), score);
        self.most_stones = self.most_stones.max(board.stones());
    }

    /// The score of `board`, with the plies counted from the root.
    #[inline(always)]
    pub(super) fn get(&self, board: &Board) -> Option<Score> {
        if board.stones() > self.most_stones { None } else { self.look_up(board) }
    }

    #[cold]
    fn look_up(&self, board: &Board) -> Option<Score> {
        self.scores.get(&board.hash()).map(|score| score - score.signum() * board.ply() as Score)
    }
}
