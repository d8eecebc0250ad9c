//! A Glicko-2 rating, on the scale of the computer's strengths.

use gomoku_engine::Strength;
use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

/// How far the rating of a strength or of a puzzle may be off.
const OPPONENTS_DEVIATION: f64 = 80.0;
const SETTLED_DEVIATION: f64 = 130.0;
const LEAST_DEVIATION: f64 = 30.0;
/// After so many rises or falls in a row the rating is plainly off, and is at least this unsure.
/// Glicko-2 alone grows surer with each of them, and leaves a strong newcomer far behind.
const RUN: usize = 7;
const RUN_DEVIATION: f64 = 120.0;
const REMEMBERED: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rating {
    value: f64,
    deviation: f64,
    volatility: f64,
    /// The results that it rests on.
    pub count: u32,
    /// Its latest values, the oldest first.
    pub history: Vec<i32>,
}

impl Default for Rating {
    /// Between Easy and Medium, and very unsure.
    fn default() -> Self {
        Self { value: 800.0, deviation: 350.0, volatility: 0.06, count: 0, history: Vec::new() }
    }
}

impl Rating {
    pub fn get(&self) -> i32 {
        self.value.round() as i32
    }

    pub fn is_provisional(&self) -> bool {
        self.deviation > SETTLED_DEVIATION
    }

    /// The strength that makes an even game.
    pub fn strength(&self) -> Strength {
        Strength::nearest(self.value)
    }

    fn is_on_a_run(&self) -> bool {
        self.history.last_chunk::<{ RUN + 1 }>().is_some_and(|values| {
            values.is_sorted_by(|a, b| a < b) || values.is_sorted_by(|a, b| a > b)
        })
    }

    pub(super) fn add(&mut self, opponent: u16, outcome: Outcomes) {
        let least_deviation = if self.is_on_a_run() { RUN_DEVIATION } else { LEAST_DEVIATION };
        // The bounds also keep an edited file from sending the formula's search astray.
        let own = Glicko2Rating {
            rating: self.value.clamp(0.0, 4000.0),
            deviation: self.deviation.clamp(least_deviation, 350.0),
            volatility: self.volatility.clamp(0.01, 0.2),
        };
        let other =
            Glicko2Rating { rating: opponent.into(), deviation: OPPONENTS_DEVIATION, ..own };
        let (new, _) = glicko2(&own, &other, &outcome, &Glicko2Config::new());
        (self.value, self.deviation, self.volatility) =
            (new.rating.max(0.0), new.deviation, new.volatility);
        self.count = self.count.saturating_add(1);
        self.history.push(self.get());
        self.history.drain(..self.history.len().saturating_sub(REMEMBERED));
    }
}
