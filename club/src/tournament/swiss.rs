//! Swiss pairing as a maximum-weight matching, after Sauer, Cseh and Lenzner (arXiv 2112.10522).
//!
//! In falling order of weight: the rules, a low score for the bye, close scores, pairs who both lack a
//! device, welcome seats.

use super::field::{Field, Pair};
use super::look_ahead;
use super::matching::{self, MAX_WEIGHT};

/// The cost of a broken seat rule. All lesser costs of a whole round stay below it.
const BREACH: i32 = MAX_WEIGHT / 20;
/// Meeting again, or another bye, is worse than two players in the wrong seat.
const REPEAT: i32 = 3 * BREACH;
/// For each half point that the bye's score lies above the lowest.
const BYE: i32 = 256 * GAP;
/// For the square of a table's difference in half points.
const GAP: i32 = 512;
/// For a table at which only one of the two has a device.
const ONE_DEVICE: i32 = 7 * SEAT;
const SEAT: i32 = 16;

/// Enough for one winner and a round more, if that many can be paired.
pub(super) fn usual_rounds(field: &Field, begun: usize) -> usize {
    let knockout = field.len().next_power_of_two().ilog2() as usize;
    (knockout + 1).min(begun + field.rounds_possible())
}

/// The upper half of the seeds meets the lower half, among those with a device and among those
/// without one. The lowest seed of an odd group meets the other group's, or has the bye.
pub(super) fn first_round(field: &Field) -> Vec<Pair> {
    let (mut pairs, mut left_over) = (Vec::new(), Vec::new());
    for lacks_device in [false, true] {
        let seeds = 0..field.players().len();
        let mut group: Vec<_> =
            seeds.filter(|&seed| field.entrants[seed].lacks_device == lacks_device).collect();
        if group.len() % 2 == 1 {
            left_over.extend(group.pop());
        }
        let (upper, lower) = group.split_at(group.len() / 2);
        pairs.extend(upper.iter().zip(lower).map(|(&high, &low)| [high, low]));
    }
    left_over.extend(field.bye());
    pairs.extend(left_over.as_chunks().0);
    // The higher seed begins at every other table.
    pairs.iter_mut().skip(1).step_by(2).for_each(|pair| pair.reverse());
    pairs
}

/// The seated pairs of a round that has `rounds_after` it.
pub(super) fn pair(field: &Field, rounds_after: usize) -> Vec<Pair> {
    let lowest = field.players().iter().map(|player| player.halves).min().unwrap_or(0);
    let cost = |pair| cost(field, pair, lowest);
    // Any two have a positive weight, so nobody is left over.
    let best = matching::heaviest(field.len(), |a, b| Some(MAX_WEIGHT - cost([a, b])));
    let pairs = look_ahead::way_round(field, &best, rounds_after, cost).unwrap_or(best);
    pairs.into_iter().map(|pair| field.seated(pair)).collect()
}

/// What speaks against `pair`, which has its lower index first.
fn cost(field: &Field, pair: Pair, lowest: i32) -> i32 {
    let (breaches, dislike) = field.seat_cost(field.seated(pair));
    let [a, b] = pair.map(|index| &field.entrants[index]);
    let lesser = if field.bye() == Some(pair[1]) {
        // Among equals, not somebody who has only just come, and then the lowest seed.
        let missed = 32 - a.rounds.min(32);
        let seeds_below = (pair[1] - pair[0]).min(15) as i32;
        (a.halves - lowest).min(64) * BYE + (8 * missed + dislike) * SEAT + seeds_below
    } else {
        let gap = (a.halves - b.halves).abs().min(1000);
        let one_device = i32::from(a.lacks_device != b.lacks_device) * ONE_DEVICE;
        (gap * gap * GAP + one_device + dislike * SEAT).min(BREACH / field.len() as i32)
    };
    field.meetings(pair).min(4) * REPEAT + breaches * BREACH + lesser
}
