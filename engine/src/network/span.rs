//! The short vectors that the network's first layer is made of.

use gomoku_rules::Color;

use super::{SPAN, STRAND, VIEW};
use crate::vector::Lanes;

/// Both colours' views of a point: the channels that are also pooled along lines, and then the
/// others. Each vector has Black's and then White's.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Views(pub(super) [Lanes; 2]);

impl Views {
    pub(super) const ZERO: Self = Self([[0; VIEW]; 2]);

    /// The same `view` for both colours.
    pub(super) fn alike(view: &Lanes) -> Self {
        let (strand, rest) = view.split_at(STRAND);
        Self([joined(strand, strand), joined(rest, rest)])
    }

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
    pub(super) fn strands(&self) -> &Lanes {
        &self.0[0]
    }
}

/// The two vectors of [`Views`], and then one of strands.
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

    pub(super) fn zip(&self, other: &Self, combine: impl Fn(i16, i16) -> i16 + Copy) -> Self {
        Self([0, 1, 2].map(|part| zip(&self.0[part], &other.0[part], combine)))
    }

    /// In the order of the weights: `color`'s whole view, the other's, and then their strands.
    #[inline(always)]
    pub(super) fn seen_by(&self, color: Color) -> [Lanes; 3] {
        let half = |part: usize, color: Color| &self.0[part][color as usize * STRAND..][..STRAND];
        let view = |color| joined(half(0, color), half(1, color));
        [view(color), view(color.other()), joined(half(2, color), half(2, color.other()))]
    }

    /// The reverse of [`Span::seen_by`].
    #[inline(always)]
    pub(super) fn from_seen(seen: &[i16; SPAN], color: Color) -> Self {
        let (halves, black) = (seen.as_chunks::<STRAND>().0, color as usize);
        let white = 1 - black;
        Self([
            joined(&halves[2 * black], &halves[2 * white]),
            joined(&halves[2 * black + 1], &halves[2 * white + 1]),
            joined(&halves[4 + black], &halves[4 + white]),
        ])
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
