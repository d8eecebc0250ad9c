//! The table as one frame sees it.

use std::time::Instant;

use gomoku_app::play::{GameView, View};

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
