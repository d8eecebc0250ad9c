//! What the browsers at one door share.

use std::sync::Arc;

use gomoku_app::play::Entrance;
use tokio::sync::{Semaphore, watch};

use crate::{crowd::Crowd, limits};

pub(crate) struct House {
    pub(crate) entrance: Entrance,
    /// This computer's name.
    pub(crate) machine: String,
    /// Each open page subscribes, so that the door can wait until all have been told goodbye.
    pub(crate) pages: watch::Sender<()>,
    /// The pages that are at no table.
    pub(crate) lobby: Crowd,
    pub(crate) solo_games: Arc<Semaphore>,
    pub(crate) reviews: Arc<Semaphore>,
}

impl House {
    pub(crate) fn new(entrance: Entrance) -> Self {
        Self {
            entrance,
            machine: gomoku_server::machine_name(),
            pages: watch::Sender::default(),
            lobby: Crowd::default(),
            solo_games: Semaphore::new(limits::SOLO_GAMES).into(),
            reviews: Semaphore::new(limits::REVIEWS).into(),
        }
    }

    pub(crate) fn admits_browsers(&self) -> bool {
        self.entrance.poster.borrow().admits_browsers
    }
}
