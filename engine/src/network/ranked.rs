//! Moves with their policy logits.

use std::hint::black_box;

use super::scale;
use crate::board::Cell;

/// A move and its policy logit, in one number that sorts by the logit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ranked(i32);

impl Ranked {
    /// One unit of natural logarithm.
    pub(crate) const NAT: i32 = 1 << scale::LOGIT;
    /// As many as the widest vector holds.
    pub(crate) const LANES: usize = 16;
    /// Below and above every move.
    pub(crate) const MIN: Self = Self::new(Cell::PASS, i32::MIN / 2 / Cell::COUNT as i32);
    pub(crate) const MAX: Self = Self(i32::MAX / 2);

    pub(crate) const fn new(cell: Cell, logit: i32) -> Self {
        Self(logit * Cell::COUNT as i32 + cell.index() as i32)
    }

    pub(crate) const fn plus(self, logit: i32) -> Self {
        Self(self.0 + logit * Cell::COUNT as i32)
    }

    /// `moves`, which are padded, a vector at a time.
    #[inline(always)]
    pub(crate) fn vectors(moves: &[Self]) -> impl Iterator<Item = &[Self; Self::LANES]> {
        // Unless they are hidden from it, the compiler gathers one lane from many vectors instead.
        moves.as_chunks().0.iter().map(black_box)
    }

    /// The greatest of `moves`, which are padded, that is below `limit`; or else [`Self::MIN`].
    #[inline(always)]
    pub(crate) fn best_below(moves: &[Self], limit: Self) -> Self {
        let mut best = [Self::MIN.0; Self::LANES];
        for moves in Self::vectors(moves) {
            for (best, ranked) in best.iter_mut().zip(moves) {
                *best = (*best).max(if ranked.0 < limit.0 { ranked.0 } else { Self::MIN.0 });
            }
        }
        Self(best.into_iter().fold(Self::MIN.0, i32::max))
    }

    /// Adds each bonus to the logit of its cell among `moves`, which are padded. A pass gets none.
    #[inline(always)]
    pub(crate) fn favor<const N: usize>(moves: &mut [Self], bonuses: [(Cell, i32); N]) {
        const CELLS: i32 = Cell::COUNT as i32;
        let bonuses = bonuses.map(|(cell, bonus)| {
            (cell.index() as i32, i32::from(cell != Cell::PASS) * bonus * CELLS)
        });
        for moves in moves.as_chunks_mut::<{ Self::LANES }>().0.iter_mut().map(black_box) {
            for ranked in moves {
                let own = ranked.0 & (CELLS - 1);
                for (cell, bonus) in bonuses {
                    ranked.0 += if own == cell { bonus } else { 0 };
                }
            }
        }
    }

    pub(crate) const fn cell(self) -> Cell {
        Cell::from_index(self.0 as usize)
    }

    pub(crate) const fn logit(self) -> i32 {
        self.0 >> Cell::COUNT.ilog2()
    }
}
