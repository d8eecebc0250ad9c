//! What a review takes from the kept analysis, and adds to it.

use gomoku_engine::coach::{Findings, Mirrors, Progress, Topic};
use gomoku_rules::Game;

use super::Kept;

impl Kept {
    /// A review is whole without what is kept, so failures are left for an analysis to tell.
    pub fn for_review(&self) -> impl Fn(&Game) -> Findings {
        |game| self.look_up(&Topic::of(game)).unwrap_or_default().found
    }

    /// Keeps a win that a review has proved. Its estimates are too shallow to be worth keeping.
    pub fn keep_from_review(&self, progress: &Progress) {
        if let Some((game, win)) = progress.win.as_deref() {
            let win = win.clone().upright(&Mirrors::of(game.board()));
            self.keep(&Topic::of(game), &Findings::of_some([win]), 0).ok();
        }
    }
}
