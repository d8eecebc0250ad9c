//! Constants for each cell: hash keys and neighbourhoods.

use gomoku_rules::{Color, Rule, Size};

use super::cell::{Cell, CellSet, STRIDE};

/// Flips with every move.
pub(super) const TURN: u64 = scramble(1 << 20);

/// The hash of an empty board.
pub(super) fn start(rule: Rule, size: Size, to_move: Color) -> u64 {
    let terms = scramble(2 << 20 | (rule as u64) << 8 | u64::from(size.get()));
    if to_move == Color::Black { terms } else { terms ^ TURN }
}

pub(super) const fn stone(cell: Cell, color: Color) -> u64 {
    scramble(2 * cell.index() as u64 + color as u64)
}

/// The cells within two steps of `cell`, or three along a line, on the largest board.
pub(super) fn neighbors(cell: Cell) -> CellSet {
    static NEIGHBORS: [CellSet; Cell::COUNT] = {
        let mut sets = [CellSet::EMPTY; Cell::COUNT];
        let mut n = 0;
        while n < STRIDE * STRIDE * 49 {
            let (cell, x, y) = (Cell::from_index(n / 49), n % 7, n / 7 % 7);
            let (column, row) =
                ((cell.column() + x).wrapping_sub(3), (cell.row() + y).wrapping_sub(3));
            let (across, up) = (x.abs_diff(3), y.abs_diff(3));
            let near = (across < 3 && up < 3) || across == 0 || up == 0 || across == up;
            if near && column < STRIDE && row < STRIDE {
                sets[cell.index()].insert(Cell::from_index(row * STRIDE + column));
            }
            n += 1;
        }
        sets
    };
    NEIGHBORS[cell.index()]
}

/// The SplitMix64 finaliser: distinct inputs give distinct, well-mixed outputs.
const fn scramble(seed: u64) -> u64 {
    let mut bits = (seed + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
