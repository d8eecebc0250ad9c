//! How much of a move's usual time a search should take, by how settled its choice is.

use crate::{board::Cell, score::Score};

/// The share for a choice that nothing speaks against. An iteration that has begun is finished,
/// which adds about a third.
const SETTLED: f32 = 0.35;
/// Added for a change of mind in the last iteration. Earlier ones count half as much each.
const PER_CHANGE: f32 = 0.7;
/// Added if all nodes went to the other moves.
const PER_RIVALRY: f32 = 0.9;
/// Added for a fall in the score, up to `GREAT_FALL`.
const PER_FALL: f32 = 0.7;
const GREAT_FALL: f32 = 100.0;

/// What the iterations so far have chosen.
#[derive(Default)]
pub(super) struct Settling {
    /// The last choice, and a running mean of the scores.
    last: Option<(Cell, f32)>,
    changes: f32,
}

impl Settling {
    /// The share of the usual time after which no iteration should begin, now that one has chosen
    /// `best`. `effort` is the share of all nodes that went to it.
    pub(super) fn share_after(&mut self, best: Cell, score: Score, effort: f32) -> f32 {
        let score = score as f32;
        let (before, mean) = self.last.unwrap_or((best, score));
        self.last = Some((best, mean.midpoint(score)));
        self.changes = self.changes / 2.0 + f32::from(best != before);
        let fall = ((mean - score) / GREAT_FALL).clamp(0.0, 1.0);
        SETTLED + PER_CHANGE * self.changes + PER_RIVALRY * (1.0 - effort) + PER_FALL * fall
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn share(iterations: &[(usize, Score, f32)]) -> f32 {
        let mut settling = Settling::default();
        let shares = iterations.iter().map(|&(best, score, effort)| {
            settling.share_after(Cell::from_index(best), score, effort)
        });
        shares.fold(0.0, |_, last| last)
    }

    #[test]
    fn each_kind_of_doubt_earns_time_and_a_change_of_mind_fades() {
        let steady = (1, 50, 0.9);
        let settled = share(&[steady; 3]);
        assert!(settled < 0.5);
        assert_eq!(share(&[steady, steady, (1, 300, 0.9)]), settled);
        for doubt in [(2, 50, 0.9), (1, -100, 0.9), (1, 50, 0.2)] {
            assert!(share(&[steady, steady, doubt]) > 1.0, "{doubt:?}");
        }
        let changed_long_ago = share(&[(2, 50, 0.9), steady, steady, steady, steady]);
        assert!((settled..0.6).contains(&changed_long_ago));
    }
}
