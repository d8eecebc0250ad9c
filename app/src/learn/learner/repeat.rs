//! When a failed exercise comes back.

use jiff::ZonedDateTime;
use serde::{Deserialize, Serialize};

use crate::learn::drill::Exercise;

/// The days until a repeat: after a failure, and after each success since.
const INTERVALS: [i64; 5] = [1, 3, 7, 16, 35];

/// The local date, in days since 1970.
pub fn today() -> i64 {
    let now = ZonedDateTime::now();
    (now.timestamp().as_second() + i64::from(now.offset().seconds())).div_euclid(24 * 60 * 60)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Repeat {
    pub(super) due: i64,
    pub(super) successes: usize,
    /// The exercise, unless it ships, so that it outlives its game or its set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) sgf: Option<String>,
}

impl Repeat {
    pub(super) fn after_failure(exercise: &Exercise, today: i64) -> Self {
        Self { due: today + INTERVALS[0], successes: 0, sgf: exercise.to_sgf() }
    }

    /// `None` once it is learnt. A success before it is due changes nothing.
    pub(super) fn after_success(self, today: i64) -> Option<Self> {
        if self.due > today {
            return Some(self);
        }
        let successes = self.successes.saturating_add(1);
        Some(Self { due: today + INTERVALS.get(successes)?, successes, ..self })
    }
}
