//! What a review takes from the kept analysis.

use gomoku_engine::coach::{Findings, Topic};
use gomoku_rules::Game;

use super::Kept;

impl Kept {
    /// A review is whole without what is kept, so failures are left for an analysis to tell.
    pub fn for_review(&self) -> impl Fn(&Game) -> Findings {
        |game| self.look_up(&Topic::of(game)).unwrap_or_default().found
    }
}
