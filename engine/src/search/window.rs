//! The alpha-beta window.

use super::table::Bound;
use crate::score::{INFINITY, Score};

/// The scores that matter to the parent: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: Score,
    pub(super) beta: Score,
}

impl Window {
    pub(super) const FULL: Self = Self { alpha: -INFINITY, beta: INFINITY };

    /// Asks only whether the score is above `alpha`.
    pub(super) const fn narrowed(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }

    pub(super) const fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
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
