//! What the browsers at one web server share.

use std::sync::Arc;

use gomoku_app::play::HostHandle;
use gomoku_server::PageUrl;
use tokio::sync::{Semaphore, watch};

use super::{crowd::Crowd, limits};

pub(crate) struct Shared {
    pub(crate) handle: HostHandle,
    /// This computer's name.
    pub(crate) machine: String,
    /// Each open page subscribes, so that the web server can wait until all have been told goodbye.
    pub(crate) pages: watch::Sender<()>,
    /// The pages that are at no table.
    pub(crate) lobby: Crowd,
    pub(crate) solo_games: Arc<Semaphore>,
    pub(crate) reviews: Arc<Semaphore>,
    pub(crate) judges: Arc<Semaphore>,
}

impl Shared {
    pub(crate) fn new(handle: HostHandle) -> Self {
        Self {
            handle,
            machine: gomoku_server::computer_name(),
            pages: watch::Sender::default(),
            lobby: Crowd::default(),
            solo_games: Semaphore::new(limits::SOLO_GAMES).into(),
            reviews: Semaphore::new(limits::REVIEWS).into(),
            judges: Semaphore::new(limits::JUDGES).into(),
        }
    }

    pub(crate) fn url(&self) -> Option<PageUrl> {
        self.handle.info.borrow().url.clone()
    }

    pub(crate) fn admits_browsers(&self) -> bool {
        self.handle.info.borrow().admits_browsers
    }
}
