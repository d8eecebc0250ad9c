//! What the study board says of analysis, proofs and threats.

use std::{path::Path, time::Duration};

use gomoku_engine::coach::{Aim, Menace};
use gomoku_rules::{Color, Point};

use crate::{
    learn::words::{self, color, line, means},
    store::database::{DatabaseError, Frequency, Habits},
    tr,
};

pub fn not_kept(error: &DatabaseError) -> String {
    tr!("kept-failed", reason = words::database_error(error))
}

pub fn salvaged(damaged: &Path) -> String {
    tr!("kept-salvaged", path = damaged.display().to_string())
}

/// The heading of an analysis, and what its values mean if that needs saying.
pub fn aim(aim: Aim, to_move: Color) -> (String, Option<String>) {
    let best = tr!("analysis-best", color = color(to_move));
    match aim {
        Aim::Strongest => (best, None),
        Aim::Proposals(count) => (best, Some(tr!("analysis-proposals", count = count))),
        Aim::Steps => (best, Some(tr!("analysis-steps"))),
        Aim::Even | Aim::EvenPair => {
            (tr!("analysis-evenest"), Some(tr!("analysis-even-about", color = color(to_move))))
        }
    }
}

pub(crate) fn proved(winner: Color, moves: u8) -> String {
    tr!("prove-comment", color = color(winner), moves = moves)
}

/// What is threatened against `defender`, and a sentence on each kind of reply.
pub fn menace(menace: &Menace, defender: Color) -> (String, Vec<String>) {
    let (color, moves) = (color(defender.other()), menace.line.len().div_ceil(2));
    let title = tr!("threat-of", color = color, moves = moves, means = means(menace.means));
    let defenses = match &menace.defenses[..] {
        [] => tr!("threat-no-defense"),
        defenses => tr!("threat-defenses", points = stones(defenses)),
    };
    let delays =
        (!menace.delays.is_empty()).then(|| tr!("threat-delays", points = stones(&menace.delays)));
    (title, [line(&menace.line), defenses].into_iter().chain(delays).collect())
}

pub fn stones(points: &[Point]) -> String {
    points.iter().map(Point::to_string).collect::<Vec<_>>().join(", ")
}

pub fn time_left(time: Duration) -> String {
    let minutes = time.as_secs().div_ceil(60);
    tr!("queue-left", hours = minutes / 60, minutes = minutes % 60)
}

/// A sentence on each thing that `name` is known to do here.
pub fn habits(habits: &Habits, name: &str) -> Vec<String> {
    let Habits { swaps, swaps_here, tens, offers, laid } = habits;
    let stone =
        |(point, Frequency { times, of }): (&Point, &Frequency)| format!("{point} {times}/{of}");
    let mut stones: Vec<_> = laid.iter().collect();
    stones.sort_by_key(|(_, frequency)| std::cmp::Reverse((frequency.times, frequency.of)));
    let offered = offers.iter().take(MOST_LISTED).map(|(point, times)| format!("{point} ×{times}"));
    let stones = stones.into_iter().take(MOST_LISTED).map(stone);
    let [stones, offered] =
        [stones.collect::<Vec<_>>(), offered.collect()].map(|all| all.join(", "));
    let sentences = [
        (!laid.is_empty()).then(|| tr!("habit-laid", name = name, stones = stones)),
        (swaps_here.of > 0)
            .then(|| tr!("habit-swaps-here", times = swaps_here.times, of = swaps_here.of)),
        (*tens > 0).then(|| tr!("habit-tens", times = *tens, of = swaps_here.of)),
        (!offers.is_empty()).then(|| tr!("habit-offers", moves = offered)),
        (swaps.of > 0).then(|| tr!("habit-swaps", times = swaps.times, of = swaps.of)),
    ];
    sentences.into_iter().flatten().collect()
}

/// How many stones, or offers, a sentence on habits names.
const MOST_LISTED: usize = 14;
