//! The table as one frame sees it.

use std::time::Instant;

use gomoku_app::{
    learn::learner::Rating,
    play::{Connection, GameView, View, room::Ask},
};

use super::{
    feed::Feed,
    intent::{Intent, Page},
};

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

    /// What leads from a club's table to its room. A game of one's own goes on meanwhile.
    pub(super) fn to_room(self) -> Option<Intent> {
        let club = self.view.club.as_ref()?;
        let is_own_game = club.place.side.is_some() && self.game.game.outcome().is_none();
        let is_connected = self.feed.connection().is_some();
        Some(if is_connected && !is_own_game {
            Ask::Return.into()
        } else {
            Intent::Turn(Page::Room)
        })
    }

    pub(super) fn claim_from(self) -> Option<Instant> {
        match self.feed.connection()? {
            Connection::Lost { claim_from } => Some(claim_from),
            _ => None,
        }
    }
}
