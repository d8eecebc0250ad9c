//! When a failed exercise comes back.

use gomoku_engine::coach::Turn;
use jiff::ZonedDateTime;
use serde::{Deserialize, Serialize};

use crate::learn::{drill::Exercise, position};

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
    successes: usize,
    /// For a mistake of the player's own: the move's number, the move and its assessment.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    own: Option<(usize, String, String)>,
}

impl Repeat {
    /// What it is filed under: a puzzle's id, or a mistake's position.
    pub(super) fn key(exercise: &Exercise) -> Option<String> {
        match exercise {
            Exercise::Step(_) | Exercise::Opening(_) => None,
            Exercise::Puzzle(puzzle) => Some(puzzle.id()),
            Exercise::Retry(..) => Some(position::write(exercise.position())),
        }
    }

    pub(super) fn after_failure(exercise: &Exercise, today: i64) -> Self {
        let own = match exercise {
            Exercise::Retry(number, reviewed) => {
                Some((*number, reviewed.0.played().to_string(), reviewed.1.to_string()))
            }
            Exercise::Step(_) | Exercise::Puzzle(_) | Exercise::Opening(_) => None,
        };
        Self { due: today + INTERVALS[0], successes: 0, own }
    }

    /// `None` once it is learnt. A success before it is due changes nothing.
    pub(super) fn after_success(self, today: i64) -> Option<Self> {
        if self.due > today {
            return Some(self);
        }
        let successes = self.successes.saturating_add(1);
        Some(Self { due: today + INTERVALS.get(successes)?, successes, ..self })
    }

    pub(super) fn own_mistake(&self, key: &str) -> Option<Exercise> {
        let (number, played, assessment) = self.own.as_ref()?;
        let (game, played) = (position::read(key)?, played.parse().ok()?);
        game.allows(&gomoku_rules::Answer::Play(played)).ok()?;
        let turn = Turn::new(game.settings().rule, game.board().clone(), game.to_move(), played);
        Some(Exercise::Retry(*number, Box::new((turn, assessment.parse().ok()?))))
    }
}
