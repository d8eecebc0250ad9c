//! What the search leaves out, and how deeply it looks at the rest.
//!
//! Depths are in `PLY` and policy logits in `Ranked::NAT`, both 64 to the unit. The numbers
//! work together, so test a change to one with a match.

use super::{
    depth::{Depth, PLY},
    table::{Bound, Entry},
    window::Window,
};
use crate::{
    board::{Board, Cell, Threat},
    network::Ranked,
    score::{self, MAX_GUESS, Score},
};

/// A move to search.
#[derive(Clone, Copy)]
pub(super) struct Pick {
    pub(super) cell: Cell,
    /// How far its policy logit is below the likeliest move's.
    pub(super) doubt: i32,
}

/// An amount that grows with the depth that is left.
struct Margin {
    base: i32,
    per_ply: i32,
}

impl Margin {
    const fn at(&self, depth: Depth) -> i32 {
        self.base + self.per_ply * depth / PLY
    }
}

/// What the two killer moves of a ply gain in the policy.
pub(super) const KILLER_BONUSES: [i32; 2] = [64, 32];
/// The fours that a leaf may try.
pub(super) const LEAF_FOURS: i32 = 24;

const FOUR_COST: Depth = 40;
const DEFENSE_COST: Depth = 32;
/// The depth that a node loses when no earlier search found it a move.
const UNGUIDED_COST: Depth = 32;

const HOPELESS: Margin = Margin { base: 120, per_ply: 110 };
const SAFE_LEAD: Margin = Margin { base: 20, per_ply: 70 };
const LEAD_UNDER_THREAT: Score = 100;

const MOST_DOUBT: Margin = Margin { base: 110, per_ply: 28 };
const MOST_DOUBT_AT_ROOT: Margin = Margin { base: 200, per_ply: 40 };
/// In quarters of a move.
const MOST_MOVES: Margin = Margin { base: 12, per_ply: 8 };
const MOST_MOVES_WHEN_LOST: Margin = Margin { base: 6, per_ply: 4 };

const REDUCTION_PER_NAT: Depth = 36;
/// For each doubling of the move's number, times each doubling of the depth.
const REDUCTION_FOR_LATENESS: Depth = 12;
const REDUCTION_SPARED_ON_MAIN_LINE: Depth = 48;

/// A node that is about to be searched.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub(super) window: Window,
    pub(super) depth: Depth,
}

impl Outlook {
    /// Whether `estimate` is so low that only a win by fours is worth looking for.
    pub(super) fn is_hopeless(self, estimate: Score) -> bool {
        let Self { window, depth } = self;
        !window.is_open()
            && window.alpha < MAX_GUESS
            && estimate + HOPELESS.at(depth) <= window.alpha
    }

    /// A score of at least `beta`, if `estimate` is so high that it needs no search.
    pub(super) fn safe_lead(self, board: &Board, estimate: Score) -> Option<Score> {
        let Self { window, depth } = self;
        let is_threatened = board.can_make(board.to_move().other(), Threat::OpenFour);
        let score = estimate - SAFE_LEAD.at(depth) - Score::from(is_threatened) * LEAD_UNDER_THREAT;
        (!window.is_open() && window.beta > -MAX_GUESS && score >= window.beta).then_some(score)
    }

    /// Searches a deep node less deeply while no move is known for it.
    pub(super) fn unguided(self) -> Self {
        if self.depth < 4 * PLY { self } else { Self { depth: self.depth - UNGUIDED_COST, ..self } }
    }

    /// Whether `pick` and all after it can be left out, when `searched` moves scored `best`.
    pub(super) fn is_too_late(
        self,
        pick: Pick,
        searched: i32,
        best: Score,
        defending: bool,
    ) -> bool {
        let Self { window, depth } = self;
        if searched == 0 {
            false
        } else if best <= -MAX_GUESS {
            let wants_proof = defending || window.alpha <= -MAX_GUESS;
            !wants_proof && searched >= MOST_MOVES_WHEN_LOST.at(depth)
        } else {
            let depth = if window.is_open() { depth + PLY } else { depth };
            pick.doubt > MOST_DOUBT.at(depth) || searched >= MOST_MOVES.at(depth) / 4
        }
    }

    pub(super) fn is_unlikely_at_root(self, pick: Pick) -> bool {
        pick.doubt > MOST_DOUBT_AT_ROOT.at(self.depth)
    }

    /// How much less deeply `pick` is searched at first, after `searched` other moves.
    pub(super) fn reduction(self, pick: Pick, searched: i32) -> Depth {
        let half_doublings = |count: i32| (count + 1).pow(2).ilog2() as i32;
        let lateness = half_doublings(searched) * half_doublings(self.depth / PLY);
        let spared = Depth::from(self.window.is_open()) * REDUCTION_SPARED_ON_MAIN_LINE;
        (pick.doubt * REDUCTION_PER_NAT / Ranked::NAT + lateness * REDUCTION_FOR_LATENESS / 4
            - spared)
            .max(0)
    }

    /// The depth that is left after `cell`. Forcing play has few branches, so it costs less.
    pub(super) fn depth_after(self, board: &Board, cell: Cell, defending: bool) -> Depth {
        if board.threat(cell, board.to_move()) >= Threat::Four {
            self.depth - FOUR_COST
        } else if defending {
            self.depth - DEFENSE_COST
        } else {
            self.depth - PLY
        }
    }
}

/// The network's guess, corrected by what an earlier search found.
pub(super) fn estimate(guess: Score, known: Option<Entry>) -> Score {
    match known {
        Some(known) if !score::is_proven(known.score) => match known.bound {
            Bound::AtMost => guess.min(known.score),
            Bound::AtLeast => guess.max(known.score),
            Bound::Exact => known.score,
        },
        _ => guess,
    }
}
