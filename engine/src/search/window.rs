//! The alpha-beta window.

use super::table::Bound;
use crate::score::{INFINITY, Score};

/// The scores that matter to the parent: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: Score,
    pub(super) beta: Score,
    /// Whether the score is expected to reach `beta`.
    pub(super) expects_cut: bool,
}

impl Window {
    pub(super) const FULL: Self = Self::new(-INFINITY, INFINITY);

    pub(super) const fn new(alpha: Score, beta: Score) -> Self {
        Self { alpha, beta, expects_cut: false }
    }

    /// Asks only whether the score is above `alpha`, and expects that it is not.
    pub(super) const fn narrowed(self) -> Self {
        Self::new(self.alpha, self.alpha + 1)
    }

    /// As the opponent sees it.
    pub(super) const fn flipped(self) -> Self {
        Self {
            expects_cut: !self.is_open() && !self.expects_cut,
            ..Self::new(-self.beta, -self.alpha)
        }
    }

    /// Whether the node may be on the principal variation.
    pub(super) const fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }

    pub(super) const fn bound_of(self, score: Score) -> Bound {
        match score {
            _ if score >= self.beta => Bound::AtLeast,
            _ if score > self.alpha => Bound::Exact,
            _ => Bound::AtMost,
        }
    }
}
