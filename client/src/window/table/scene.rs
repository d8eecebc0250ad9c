//! The table as one frame sees it.

use std::time::Instant;

use gomoku_app::{
    controller::{Connection, GameView, View},
    learner::Rating,
};

use super::feed::Feed;

#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub(super) feed: &'a Feed,
    pub(super) view: &'a View,
    pub(super) game: &'a GameView,
    pub(super) now: Instant,
    /// The player has begun a line of chat.
    pub(super) has_draft: bool,
    pub(super) rating: &'a Rating,
    /// What the finished game did to it, if the game counted.
    pub(super) rating_change: Option<i32>,
    pub(super) follows_rating: bool,
}

impl Scene<'_> {
    pub(super) fn is_offline(self) -> bool {
        self.view.lan.is_none()
    }

    pub(super) fn is_running(self) -> bool {
        self.game.game.outcome().is_none() && !self.feed.is_closed
    }

    pub(super) fn claim_from(self) -> Option<Instant> {
        match self.feed.connection()? {
            Connection::Lost { claim_from } => Some(claim_from),
            _ => None,
        }
    }
}
