//! Turns a player's commands into news and views, for every mode. Every front end sits on it.
//!
//! Each table runs on a thread of its own, so that the network, the clocks and the computer go on
//! while the window is hidden.

mod brain;
mod club;
mod command;
mod computer;
mod entrance;
mod game_view;
mod hosting;
mod hosts;
mod joining;
mod json;
mod link;
mod mode;
mod open;
pub mod opening;
mod place;
mod plan;
pub mod plans;
pub mod presets;
mod problem;
mod quick_match;
mod resume;
mod saving;
mod table;
#[cfg(test)]
mod tests;
mod view;
mod visit;
pub mod words;

use std::{io, sync::mpsc::channel};

pub use brain::Brain;
pub use club::{Boards, CROSS_TABLE_PAGE, ClubView, Desk};
pub use command::{ClubCommand, Command, HostCommand};
pub use computer::Computer;
pub(crate) use computer::Engine;
pub use entrance::{Arrivals, Door, Entrance, Poster};
pub use game_view::{GameView, Name, Viewer};
pub use gomoku_protocol::{Change, Event, Offer, Refusal, Request, Round, Score, club as room};
pub use hosting::{HostPlan, Hosting, Watcher};
pub use link::{News, Update};
pub use mode::Mode;
pub use plan::{ClubPlan, JoinPlan, OfflinePlan, Plan};
pub use problem::{LanProblem, Problem};
pub use resume::{Relocation, Resumable};
use tokio::sync::mpsc;
pub use view::{Connection, LanView, May, OpenOffer, View};
pub use visit::Visit;

use crate::{
    store::Home,
    task::{self, Task},
};

/// One table, from sitting down to leaving. Dropping it leaves without waiting: this thread's later
/// tables and tasks, and [`task::finish`], wait for the goodbye.
pub struct Controller {
    commands: mpsc::UnboundedSender<Command>,
    wait_for_end: Option<Box<dyn FnOnce() + Send>>,
}

impl Controller {
    /// Sits down as `plan` says. If the table hosts, `door` serves its browsers. `on_update` is
    /// called on the table's thread, and must not block.
    pub fn open(
        plan: Plan,
        home: Home,
        door: Door,
        on_update: impl Fn(Update) + Send + 'static,
    ) -> io::Result<Self> {
        let ((commands, inbox), (is_open, ended)) = (mpsc::unbounded_channel(), channel::<()>());
        let mut link = link::Link::new(inbox, Box::new(on_update));
        link.door = door;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        Task::<()>::start(move |_| {
            link.failure = runtime.block_on(run(plan, home, &mut link)).err();
            // A name lookup cannot be cancelled, and must not keep the player waiting.
            runtime.shutdown_background();
            task::finish();
            drop((link, is_open));
            None
        });
        Ok(Self { commands, wait_for_end: Some(Box::new(move || _ = ended.recv())) })
    }

    /// Passes on a command. One that comes after the table has closed is dropped.
    pub fn send(&self, command: Command) {
        self.commands.send(command).ok();
    }
}

impl Drop for Controller {
    fn drop(&mut self) {
        self.send(Command::Leave);
        self.wait_for_end.take().map(Task::in_turn);
    }
}

async fn run(plan: Plan, home: Home, link: &mut link::Link) -> Result<(), LanProblem> {
    match plan {
        Plan::Host(plan) => open::host(plan, home).await?.play(link).await,
        Plan::Club(plan) => open::club(plan, home).await?.play(link).await,
        Plan::Join(plan) => joining::play(plan, home, link).await,
        Plan::QuickMatch(plan) => quick_match::play(plan, home, link).await,
        Plan::Offline(plan) => open::offline(*plan, home).play(link).await,
        Plan::Resume { saved, discovery } => open::resume(*saved, discovery, link).await,
    }
}
