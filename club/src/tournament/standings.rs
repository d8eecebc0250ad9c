//! Scores, tie-breaks and ranks.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::round::{COMPUTER, Number, Round};
use super::system::System;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub rank: u16,
    pub number: Number,
    /// The score, in half points.
    pub halves: u16,
    /// Buchholz, or in a round robin Sonneborn-Berger, in quarter points.
    pub tie_break_quarters: u32,
}

/// Quarter points as a decimal number, such as `0`, `2.5` or `1.25`.
pub fn points(quarters: u32) -> String {
    format!("{}{}", quarters / 4, ["", ".25", ".5", ".75"][quarters as usize % 4])
}

/// The same for half points.
pub fn half_points(halves: impl Into<u32>) -> String {
    points(2 * halves.into())
}

pub(super) fn of(system: System, rounds: &[Round], everybody: &[Number]) -> Vec<Standing> {
    let results =
        || rounds.iter().flat_map(Round::games).filter_map(|game| Some((game, game.halves?)));
    let mut scores = HashMap::<Number, u16>::new();
    for (game, halves) in results() {
        let score = scores.entry(game.player).or_default();
        *score = score.saturating_add(halves.into());
    }
    let score = |number| scores.get(&number).copied().unwrap_or(0);
    let mut tie_breaks = HashMap::<Number, u32>::new();
    for (game, halves) in results() {
        let share = match system {
            System::Swiss => 2,
            System::RoundRobin => u32::from(halves),
        };
        let sum = tie_breaks.entry(game.player).or_default();
        *sum = sum.saturating_add(share * u32::from(score(game.opponent)));
    }
    let numbers: BTreeSet<_> = everybody.iter().copied().filter(|&n| n != COMPUTER).collect();
    let standing = |number| Standing {
        rank: 0,
        number,
        halves: score(number),
        tie_break_quarters: tie_breaks.get(&number).copied().unwrap_or(0),
    };
    let mut standings: Vec<_> = numbers.into_iter().map(standing).collect();
    let figures = |standing: &Standing| Reverse((standing.halves, standing.tie_break_quarters));
    standings.sort_by_key(figures);
    let mut above = 0;
    for equals in standings.chunk_by_mut(|a, b| figures(a) == figures(b)) {
        let rank = above + 1;
        for standing in equals {
            standing.rank = rank;
            above += 1;
        }
    }
    standings
}
