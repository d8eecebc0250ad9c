//! Maximum-weight matching.

use mwmatching::{Matching, SENTINEL};

/// The solver adds up to four weights in an `i32`.
pub(super) const MAX_WEIGHT: i32 = i32::MAX / 5;

/// The disjoint pairs among `0..count` of the greatest total weight. `weight` gets the lower index
/// first, and gives from 1 to [`MAX_WEIGHT`], or `None` for two that cannot be paired.
pub(super) fn heaviest(
    count: usize,
    weight: impl Fn(usize, usize) -> Option<i32>,
) -> Vec<[usize; 2]> {
    let edges = (0..count)
        .flat_map(|a| (a + 1..count).map(move |b| (a, b)))
        .filter_map(|(a, b)| Some((a, b, weight(a, b)?)))
        .collect();
    let mates = Matching::new(edges).solve().into_iter().enumerate();
    mates.filter(|&(a, b)| b != SENTINEL && a < b).map(|(a, b)| [a, b]).collect()
}
