//! What a search learns about the network as it goes: it misjudges the same moves again and again.

use super::{
    depth::{Depth, PLY},
    dials::Dials,
};
use crate::{
    board::{Board, Cell},
    score::Score,
};

const PAIRS: usize = 1 << 13;
/// One tactical surprise should not outweigh the rest.
const MOST_ERROR: Score = 400;

/// Running means of how far searches ended from the network's value.
pub(super) struct Corrections {
    /// By colour: for each last move, and then for a hash of the last two.
    means: [[i16; Cell::COUNT + PAIRS]; 2],
}

impl Corrections {
    pub(super) const NONE: Self = Self { means: [[0; _]; 2] };

    #[inline(always)]
    pub(super) fn of(&self, board: &Board, dials: &Dials) -> Score {
        let means = &self.means[board.to_move() as usize];
        let [one, two] = places(board).map(|place| i32::from(means[place]));
        (one * dials.last_move_correction + two * dials.two_move_correction) / 64
    }

    /// Takes note that a search of `depth` ended `error` above the network's value.
    #[inline(always)]
    pub(super) fn learn(&mut self, board: &Board, dials: &Dials, depth: Depth, error: Score) {
        let share = (dials.correction_rate * (depth + PLY) / PLY).clamp(0, 512);
        for place in places(board) {
            let mean = &mut self.means[board.to_move() as usize][place];
            let gap = error.clamp(-MOST_ERROR, MOST_ERROR) - i32::from(*mean);
            *mean += (gap * share / 1024) as i16;
        }
    }
}

#[inline(always)]
fn places(board: &Board) -> [usize; 2] {
    let [last, before] = board.recent().map(Cell::index);
    let pair = ((last * Cell::COUNT + before) as u32).wrapping_mul(0x9e37_79b1);
    [last, Cell::COUNT + (pair >> (32 - PAIRS.ilog2())) as usize]
}
