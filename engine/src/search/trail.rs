//! What the network made of the positions on the way to the current one.

use super::depth::{Depth, PLY};
use crate::score::{MAX_PLY, Score};

/// A position on the way.
#[derive(Clone, Copy)]
struct Waypoint {
    /// For the colour to move. The network is not asked where a four must be blocked.
    value: Option<Score>,
    /// Of the move that is being searched from there.
    reduction: Depth,
}

/// The positions from the root on, by ply. The root's value is not noted.
pub(super) struct Trail([Waypoint; MAX_PLY + 1]);

impl Trail {
    pub(super) const EMPTY: Self = Self([Waypoint { value: None, reduction: 0 }; _]);

    #[inline(always)]
    pub(super) fn enter(&mut self, ply: usize, value: Option<Score>) {
        self.0[ply] = Waypoint { value, reduction: 0 };
    }

    /// Notes how much less deeply the move from `ply` is being searched.
    #[inline(always)]
    pub(super) fn reduce(&mut self, ply: usize, reduction: Depth) {
        self.0[ply].reduction = reduction;
    }

    /// 1 if `value` is better than the mover's a move ago, -1 if it is worse, and otherwise 0.
    #[inline(always)]
    pub(super) fn trend(&self, ply: usize, value: Score) -> i32 {
        self.back(ply, 2)
            .and_then(|waypoint| waypoint.value)
            .map_or(0, |before| (value - before).signum())
    }

    /// Whether the last move was reduced by a ply or more, and yet has raised its mover's value.
    #[inline(always)]
    pub(super) fn is_surprise(&self, ply: usize, value: Score) -> bool {
        self.back(ply, 1).is_some_and(|waypoint| {
            waypoint.reduction >= PLY && waypoint.value.is_some_and(|before| -value > before)
        })
    }

    #[inline(always)]
    fn back(&self, ply: usize, plies: usize) -> Option<Waypoint> {
        Some(self.0[ply.checked_sub(plies)?])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trend_compares_with_the_same_colours_last_value() {
        let mut trail = Trail::EMPTY;
        trail.enter(0, Some(50));
        trail.enter(1, None);
        assert_eq!([80, 50, 20].map(|value| trail.trend(2, value)), [1, 0, -1]);
        assert_eq!([1, 3].map(|ply| trail.trend(ply, 80)), [0, 0]);
    }

    #[test]
    fn only_a_reduced_move_that_gains_is_a_surprise() {
        let mut trail = Trail::EMPTY;
        trail.enter(0, Some(50));
        assert!(!trail.is_surprise(1, -80));
        trail.reduce(0, PLY);
        assert_eq!([-80, -20].map(|value| trail.is_surprise(1, value)), [true, false]);
    }
}
