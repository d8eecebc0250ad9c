//! The table as one frame sees it.

use std::time::Instant;

use gomoku_app::controller::{GameView, Mode, View, lan::Connection};

use super::feed::Feed;

#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub(super) feed: &'a Feed,
    pub(super) view: &'a View,
    pub(super) game: &'a GameView,
    pub(super) now: Instant,
    /// The player has begun a line of chat.
    pub(super) has_draft: bool,
}

impl Scene<'_> {
    pub(super) fn is_offline(self) -> bool {
        self.view.lan.is_none()
    }

    pub(super) fn is_running(self) -> bool {
        self.game.game.outcome().is_none() && !self.feed.is_closed
    }

    /// Whether there is somebody to play or to ask.
    pub(super) fn has_opponent(self) -> bool {
        let is_linked = self.feed.connection() == Some(Connection::Connected);
        !self.feed.is_closed && self.view.mode != Mode::Watcher && (self.is_offline() || is_linked)
    }

    pub(super) fn claim_from(self) -> Option<Instant> {
        match self.feed.connection()? {
            Connection::Lost { claim_from } => Some(claim_from),
            _ => None,
        }
    }

    pub(super) fn may_act(self) -> bool {
        self.is_running() && self.game.is_own_turn()
    }
}
