//! What the results of paired games say about the difference in strength.
//!
//! The two games of an opening are one trial, because an uneven opening ties their results.

use std::fmt;

/// By the first player's half points from a pair of games, how many pairs there were.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pairs(pub(crate) [u32; 5]);

/// Standard errors on each side of a 95% interval.
const Z95: f64 = 1.96;

impl Pairs {
    /// The first player's share of the points.
    pub(crate) fn score(&self) -> f64 {
        self.average(|score| score)
    }

    /// The first player's lead in Elo. One imagined even pair keeps a clean sweep finite.
    pub(crate) fn elo(&self) -> f64 {
        let [a, b, c, d, e] = self.0;
        elo_of(Self([a, b, c + 1, d, e]).score())
    }

    /// The log-likelihood ratio of the difference being `high` Elo and not `low`, by the normal
    /// approximation.
    pub(crate) fn log_likelihood_ratio(&self, [low, high]: [f64; 2]) -> f64 {
        let (low, high) = (score_of(low), score_of(high));
        (high - low) * (2.0 * self.score() - low - high) / (2.0 * self.variance_of_score())
    }

    fn count(&self) -> f64 {
        self.0.iter().sum::<u32>().max(1).into()
    }

    fn average(&self, of: impl Fn(f64) -> f64) -> f64 {
        let term =
            |(&pairs, half_points): (&u32, u8)| f64::from(pairs) * of(f64::from(half_points) / 4.0);
        self.0.iter().zip(0..).map(term).sum::<f64>() / self.count()
    }

    /// One imagined pair at each extreme keeps a run of equal results from looking certain.
    fn variance_of_score(&self) -> f64 {
        let [a, b, c, d, e] = self.0;
        let padded = Self([a + 1, b, c, d, e + 1]);
        let mean = padded.score();
        padded.average(|score| (score - mean).powi(2)) / self.count()
    }
}

impl fmt::Display for Pairs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (score, margin) = (self.score(), Z95 * self.variance_of_score().sqrt());
        let [elo, low, high] = [score, score - margin, score + margin].map(elo_of);
        let (score, margin) = (100.0 * score, 100.0 * margin);
        write!(f, "{score:.1}% ± {margin:.1}, {elo:+.0} Elo ({low:+.0} to {high:+.0})")
    }
}

/// The ratio beyond which a sequential test ends, for errors of 5% each way: ln(0.95 / 0.05).
pub(crate) const SPRT_BOUND: f64 = 2.944;

fn score_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

fn elo_of(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_points_in_four_are_191_elo() {
        // With the imagined pairs the variance is 0.0674 a pair, so the error is 1.96 × 0.026.
        assert_eq!(Pairs([0, 0, 50, 0, 50]).to_string(), "75.0% ± 5.1, +191 Elo (+146 to +242)");
    }

    #[test]
    fn the_sequential_test_ends_on_the_right_side_and_only_with_evidence() {
        let ratio = |pairs| Pairs(pairs).log_likelihood_ratio([0.0, 20.0]);
        assert!(ratio([100, 0, 300, 0, 200]) > SPRT_BOUND);
        assert!(ratio([200, 0, 600, 0, 200]) < -SPRT_BOUND);
        assert!(ratio([0, 0, 0, 0, 3]).abs() < SPRT_BOUND);
    }
}
