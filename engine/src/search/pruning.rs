//! What the search leaves out, and how deeply it looks at the rest.

use super::{
    depth::{Depth, PLY},
    dials::Dials,
    window::Window,
};
use crate::{
    board::{Cell, Threat},
    network::{Guess, Ranked},
    score::{MAX_GUESS, Score},
};

/// A move to search.
#[derive(Clone, Copy)]
pub(super) struct Pick {
    pub(super) cell: Cell,
    /// How far its policy logit is below the likeliest move's.
    pub(super) doubt: i32,
}

/// What a position deserves, going by its estimate alone.
pub(super) enum Effort {
    /// It is so good that this score will do.
    None(Score),
    /// Only a win by fours is worth looking for.
    Leaf,
    Search(Depth),
}

/// A node that is about to be searched.
#[derive(Clone, Copy)]
pub(super) struct Outlook<'a> {
    pub(super) dials: &'a Dials,
    pub(super) window: Window,
    pub(super) depth: Depth,
    /// Whether the opponent threatens an open four.
    pub(super) is_defending: bool,
    /// The estimate of the position.
    pub(super) value: Score,
    /// See [`Trail::trend`](super::trail::Trail::trend).
    pub(super) trend: i32,
    /// Whether an earlier search found its exact score.
    pub(super) was_exact: bool,
}

impl<'a> Outlook<'a> {
    /// The root has no move before it, and its moves are not left out by its value.
    pub(super) fn at_root(
        dials: &'a Dials,
        window: Window,
        depth: Depth,
        is_defending: bool,
    ) -> Self {
        Self { dials, window, depth, is_defending, value: 0, trend: 0, was_exact: false }
    }

    /// The further `guess` is outside the window, the less deeply the position is searched. It rests
    /// on a search of `known_depth`.
    #[inline(always)]
    pub(super) fn effort(
        self,
        Guess { value, upside, downside }: Guess,
        known_depth: Depth,
    ) -> Effort {
        let Self { dials, window, depth, is_defending, .. } = self;
        if depth <= 0 || depth <= dials.calm_depth - (upside + downside) * dials.calm_sides / 64 {
            return Effort::Leaf;
        }
        let discounted = |discount: i32, gap: Score, margin: Score| {
            Effort::Search(depth - depth * (discount.min(63) * gap / margin) / 64)
        };
        let unseen = (depth - known_depth * dials.trust / 64).max(0);
        if window.is_open() {
            Effort::Search(depth)
        } else if value >= window.beta && window.beta > -MAX_GUESS {
            let margin = grown(dials.lead, dials.lead_per_ply, unseen)
                + downside * grown(dials.lead_downside, dials.lead_downside_per_ply, unseen) / 64
                + Score::from(is_defending) * dials.lead_under_threat
                - self.trend * dials.lead_trend;
            let margin = margin.max(1);
            match value - window.beta {
                lead if lead >= margin => Effort::None(value - margin),
                lead => discounted(dials.lead_discount, lead, margin),
            }
        } else if value <= window.alpha && window.alpha < MAX_GUESS {
            let margin = grown(dials.hopeless, dials.hopeless_per_ply, unseen)
                + upside * grown(dials.hopeless_upside, dials.hopeless_upside_per_ply, unseen) / 64;
            match window.alpha - value {
                deficit if deficit >= margin => Effort::Leaf,
                deficit => discounted(dials.deficit_discount, deficit, margin),
            }
        } else {
            Effort::Search(depth)
        }
    }

    /// Searches a deep node less deeply while no move is known for it.
    #[inline(always)]
    pub(super) fn unguided(self) -> Self {
        let cost = if self.depth < 4 * PLY { 0 } else { self.dials.unguided_cost };
        Self { depth: self.depth - cost, ..self }
    }

    /// Whether the moves after `searched` others, which scored `best`, can all be left out.
    #[inline(always)]
    pub(super) fn has_seen_enough(self, searched: i32, best: Score) -> bool {
        let Self { dials, window, depth, is_defending, .. } = self;
        let most = if best > -MAX_GUESS {
            grown(dials.most_moves, dials.most_moves_per_ply, self.patience())
        } else if is_defending || window.alpha <= -MAX_GUESS {
            // Only every move can prove the loss.
            return false;
        } else {
            grown(dials.most_moves_when_lost, dials.most_moves_when_lost_per_ply, depth)
        };
        searched >= (most / 4).max(1)
    }

    /// Whether `pick`, and so all after it, can be left out once a move has scored `best`.
    #[inline(always)]
    pub(super) fn is_unlikely(self, pick: Pick, best: Score) -> bool {
        let most = grown(self.dials.most_doubt, self.dials.most_doubt_per_ply, self.patience());
        best > -MAX_GUESS && pick.doubt > most + self.trouble(best) * self.dials.trouble_doubt / 64
    }

    /// How far `best` is below the estimate. The further it is, the more unlikely moves are tried.
    #[inline(always)]
    fn trouble(self, best: Score) -> Score {
        (self.value - best).clamp(-300, 500)
    }

    pub(super) fn is_unlikely_at_root(self, pick: Pick) -> bool {
        pick.doubt > grown(self.dials.root_doubt, self.dials.root_doubt_per_ply, self.depth)
    }

    #[inline(always)]
    fn patience(self) -> Depth {
        self.depth
            + Depth::from(self.window.is_open()) * self.dials.patience_on_main_line
            + Depth::from(self.is_defending) * self.dials.patience_in_defense
    }

    /// How much less deeply `pick`, which makes `threat`, is searched at first, after `searched`
    /// other moves.
    #[inline(always)]
    pub(super) fn reduction(self, pick: Pick, threat: Threat, searched: i32) -> Depth {
        let Self { dials, window, depth, is_defending, .. } = self;
        let half_doublings = |count: i32| (count + 1).pow(2).ilog2() as i32;
        let height = half_doublings(depth.max(0) / PLY);
        let per_nat = dials.doubt_reduction + height * dials.deep_doubt_reduction / 2;
        let reduction = pick.doubt * per_nat / Ranked::NAT
            + half_doublings(searched) * height * dials.late_reduction / 4
            + Depth::from(window.expects_cut) * dials.cut_reduction
            - self.trend * dials.spared_for_trend
            - Depth::from(self.was_exact) * dials.spared_when_exact
            - Depth::from(window.is_open()) * dials.spared_on_main_line
            - Depth::from(is_defending) * dials.spared_in_defense
            - Depth::from(threat > Threat::None) * dials.spared_for_threat;
        reduction.max(0)
    }

    /// The depth that is left after a move that makes `threat`. Forcing play has few branches, so
    /// it costs less.
    #[inline(always)]
    pub(super) fn depth_after(self, threat: Threat, breadth: u8) -> Depth {
        let dials = self.dials;
        let cost = match (threat >= Threat::Four, self.is_defending) {
            (true, true) => dials.delay_cost,
            (true, false) => dials.four_cost,
            (false, true) => dials.defense_cost,
            (false, false) if threat == Threat::None => dials.quiet_cost,
            (false, false) => dials.three_cost,
        };
        self.depth - (cost + Depth::from(breadth) * dials.breadth_cost / 4).max(1)
    }
}

#[inline(always)]
const fn grown(base: i32, per_ply: i32, depth: Depth) -> i32 {
    base + per_ply * depth / PLY
}
