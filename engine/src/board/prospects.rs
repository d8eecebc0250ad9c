//! What each colour would make on every vacant point.

use gomoku_rules::Color;

use super::{
    Cell, CellSet, Threat,
    tables::{Cross, Crosses, Tables},
};
use crate::vector::Kernels;

/// Threats lie a byte to a cell, so that a question about the whole board is a few vector
/// instructions. That is quicker than keeping the answers up to date.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Prospects {
    /// By colour.
    threats: [[u8; Cell::COUNT]; 2],
    crosses: [Crosses; Cell::COUNT],
}

impl Prospects {
    pub(super) const NONE: Self =
        Self { threats: [[0; Cell::COUNT]; 2], crosses: [Crosses::NONE; Cell::COUNT] };

    #[inline(always)]
    pub(super) fn crosses(&self, cell: Cell) -> Crosses {
        self.crosses[cell.index()]
    }

    #[inline(always)]
    pub(super) fn cross(&self, cell: Cell, color: Color) -> Cross {
        self.crosses(cell).of(color)
    }

    #[inline(always)]
    pub(super) fn threat(&self, cell: Cell, color: Color) -> Threat {
        Threat::from_bits(self.threats[color as usize][cell.index()])
    }

    #[inline(always)]
    pub(super) fn set(&mut self, cell: Cell, crosses: Crosses, tables: &Tables) {
        self.crosses[cell.index()] = crosses;
        for color in Color::ALL {
            self.threats[color as usize][cell.index()] =
                tables.threat(color, crosses.of(color)) as u8;
        }
    }

    /// The greatest threat that `color` can make anywhere.
    #[inline(always)]
    pub(super) fn greatest(&self, color: Color) -> Threat {
        Threat::from_bits(self.threats[color as usize].iter().fold(0, |most, &next| most.max(next)))
    }

    /// The points where `color` makes `least`, which is above `None`, or a greater threat.
    #[inline(always)]
    pub(super) fn reaching(&self, kernels: impl Kernels, color: Color, least: Threat) -> CellSet {
        let mut words = [0; _];
        for (word, bytes) in words.iter_mut().zip(self.threats[color as usize].as_chunks().0) {
            *word = kernels.above(bytes, least as u8 - 1);
        }
        CellSet::from_words(words)
    }
}
