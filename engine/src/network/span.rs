//! The short vectors that the network's first layer is made of.

use gomoku_rules::Color;

use super::{STRAND, VIEW};
use crate::vector::Lanes;

/// Two views of a point: Black's, then White's.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Views(pub(super) [Lanes; 2]);

impl Views {
    pub(super) const ZERO: Self = Self([[0; VIEW]; 2]);

    #[inline(always)]
    pub(super) fn zip(&self, other: &Self, combine: impl Fn(i16, i16) -> i16 + Copy) -> Self {
        Self([zip(&self.0[0], &other.0[0], combine), zip(&self.0[1], &other.0[1], combine)])
    }

    /// How much more the positive parts are than those of `old`.
    #[inline(always)]
    pub(super) fn gain_over(&self, old: &Self) -> Self {
        self.zip(old, gain)
    }

    /// The strand of each view, side by side.
    #[inline(always)]
    pub(super) fn strands(&self) -> Lanes {
        joined(&self.0[0][..STRAND], &self.0[1][..STRAND])
    }
}

/// Both views and then both strands: Black's first on the board, and the mover's in a head.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Span(pub(super) [Lanes; 3]);

impl Span {
    pub(super) const ZERO: Self = Self([[0; VIEW]; 3]);

    #[inline(always)]
    pub(super) fn views(&self) -> Views {
        Views([self.0[0], self.0[1]])
    }

    #[inline(always)]
    pub(super) fn strands(&self) -> &Lanes {
        &self.0[2]
    }

    #[inline(always)]
    pub(super) fn seen_by(self, color: Color) -> Self {
        let Self([black, white, strands]) = self;
        match color {
            Color::Black => self,
            Color::White => Self([white, black, joined(&strands[STRAND..], &strands[..STRAND])]),
        }
    }
}

#[inline(always)]
pub(super) fn zip(a: &Lanes, b: &Lanes, combine: impl Fn(i16, i16) -> i16) -> Lanes {
    let mut result = [0; VIEW];
    for lane in 0..VIEW {
        result[lane] = combine(a[lane], b[lane]);
    }
    result
}

/// How much more the positive part of `new` is than that of `old`.
#[inline(always)]
pub(super) fn gain(new: i16, old: i16) -> i16 {
    new.max(0).wrapping_sub(old.max(0))
}

#[inline(always)]
pub(super) fn shifted(mut lanes: Lanes, bits: u32) -> Lanes {
    lanes.iter_mut().for_each(|lane| *lane >>= bits);
    lanes
}

#[inline(always)]
fn joined(first: &[i16], second: &[i16]) -> Lanes {
    let mut both = [0; VIEW];
    both[..STRAND].copy_from_slice(first);
    both[STRAND..].copy_from_slice(second);
    both
}
