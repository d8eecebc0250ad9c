//! Follows every board of a club, for a page that shows the hall view.

use std::{sync::Arc, time::Duration};

use gomoku_app::play::{Boards, GameView, HostHandle, HostInfo};
use tokio::{
    sync::watch,
    time::{Instant, sleep_until},
};

use super::limits;
use crate::scene::HallSight;

pub(crate) struct HallFeed {
    boards: watch::Receiver<Boards>,
    info: watch::Receiver<HostInfo>,
    next_look: Instant,
}

impl HallFeed {
    pub(crate) fn new(handle: &HostHandle) -> Self {
        let (boards, info) = (handle.boards.clone(), handle.info.clone());
        Self { boards, info, next_look: Instant::now() }
    }

    /// `None` once the club has closed. Safe to cancel.
    pub(crate) async fn changed(&mut self) -> Option<()> {
        sleep_until(self.next_look).await;
        // Running clocks change with no word from the club.
        let is_timed = |game: &Arc<GameView>| {
            game.turn_time.is_running() && game.game.settings().clock.is_some()
        };
        let has_clocks = self.boards.borrow().values().any(is_timed);
        tokio::select! {
            changed = self.boards.changed() => changed.ok()?,
            () = sleep_until(self.next_look + Duration::from_secs(1) - limits::HALL_PACE), if has_clocks => {}
        }
        self.next_look = Instant::now() + limits::HALL_PACE;
        Some(())
    }

    pub(crate) fn sight(&self) -> HallSight {
        let address = self.info.borrow().page.as_ref().map(ToString::to_string);
        HallSight { boards: self.boards.borrow().clone(), address }
    }
}
