//! Turns a player's commands into news and views, for every mode. Every front end sits on it.
//!
//! Each table runs on a thread of its own, so that the network, the clocks and the computer go on
//! while the window is hidden.

mod browser_controller;
mod club;
mod command;
mod computer;
mod engine_choice;
mod front_end;
mod game_view;
mod gateway;
mod host_session;
mod hosting;
mod joining;
mod mode;
mod open;
pub mod opening;
pub mod panel;
mod plan;
pub mod plans;
pub mod presets;
mod problem;
mod quick_match;
mod resume;
mod role;
mod runner;
mod saving;
#[cfg(test)]
mod tests;
mod view;
pub mod words;

use std::{io, sync::mpsc::channel};

pub use browser_controller::BrowserController;
pub use club::{Boards, ClubView, FinishedGames, OrganiserView, print_term};
pub use command::{ClubCommand, Command, HostCommand};
pub use computer::Computer;
pub(crate) use computer::Engine;
pub use engine_choice::EngineChoice;
pub use front_end::{News, Update};
pub use game_view::{GameView, Name, Viewer};
pub use gateway::{HostHandle, HostInfo, HttpConnections, ServeBrowsers};
pub use gomoku_protocol::{Change, Event, Offer, Refusal, Request, Round, Score, club as room};
pub use hosting::{HostPlan, Hosting, Watcher};
pub use mode::Mode;
pub use plan::{ClubPlan, JoinPlan, OfflinePlan, Plan};
pub use problem::{LanProblem, Problem};
pub use resume::{Relocation, Resumable};
use tokio::sync::mpsc;
pub use view::{Connection, LanView, May, OpenOffer, View};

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
    /// Sits down as `plan` says. If the table hosts, `serve_browsers` serves its browsers. `on_update` is
    /// called on the table's thread, and must not block.
    pub fn open(
        plan: Plan,
        home: Home,
        serve_browsers: ServeBrowsers,
        on_update: impl Fn(Update) + Send + 'static,
    ) -> io::Result<Self> {
        let ((commands, inbox), (is_open, ended)) = (mpsc::unbounded_channel(), channel::<()>());
        let mut front_end = front_end::FrontEnd::new(inbox, Box::new(on_update));
        front_end.serve_browsers = serve_browsers;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        Task::<()>::start(move |_| {
            front_end.failure = runtime.block_on(run(plan, home, &mut front_end)).err();
            // A name lookup cannot be cancelled, and must not keep the player waiting.
            runtime.shutdown_background();
            task::finish();
            drop((front_end, is_open));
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

async fn run(
    plan: Plan,
    home: Home,
    front_end: &mut front_end::FrontEnd,
) -> Result<(), LanProblem> {
    match plan {
        Plan::Host(plan) => open::host(plan, home).await?.play(front_end).await,
        Plan::Club(plan) => open::club(plan, home).await?.play(front_end).await,
        Plan::Join(plan) => joining::play(plan, home, front_end).await,
        Plan::QuickMatch(plan) => quick_match::play(plan, home, front_end).await,
        Plan::Offline(plan) => open::offline(*plan, home).play(front_end).await,
        Plan::Resume { saved, discovery } => open::resume(*saved, discovery, front_end).await,
    }
}
