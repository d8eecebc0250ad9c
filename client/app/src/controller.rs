//! Turns a player's commands into events, for every mode. The window and text mode sit on it.
//!
//! Each table runs on a thread of its own, so that the network, the clocks and the computer go on
//! while the window is hidden.

mod command;
mod event;
pub mod lan;
mod link;
mod offline;
mod plan;
mod problem;
mod resume;
mod view;

use std::{io, thread};

use tokio::sync::mpsc;

pub use command::{Command, Offer};
pub use event::{Event, Viewer};
use link::Link;
pub use link::Update;
pub use plan::{Brain, Computer, HostPlan, JoinPlan, OfflinePlan, Plan};
pub use problem::{Problem, Refusal};
pub use resume::Resumable;
use resume::ResumeState;
pub use view::{GameView, Mode, Name, OpenOffer, Score, View};

use crate::store::Home;

/// One table, from sitting down to leaving. Dropping it leaves, and waits for the goodbye.
pub struct Controller {
    commands: mpsc::UnboundedSender<Command>,
    thread: Option<thread::JoinHandle<()>>,
}

impl Controller {
    /// Sits down as `plan` says. `on_update` is called on the table's thread, and must not block.
    pub fn open(
        plan: Plan,
        home: Home,
        on_update: impl Fn(Update) + Send + 'static,
    ) -> io::Result<Self> {
        let (commands, inbox) = mpsc::unbounded_channel();
        let link = Link::new(inbox, Box::new(on_update));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let thread = thread::Builder::new().name("table".into()).spawn(move || {
            runtime.block_on(run(plan, home, link));
            // A name lookup cannot be cancelled, and must not keep the player waiting.
            runtime.shutdown_background();
        })?;
        Ok(Self { commands, thread: Some(thread) })
    }

    /// Passes on a command. One that comes after the table has closed is dropped.
    pub fn send(&self, command: Command) {
        self.commands.send(command).ok();
    }
}

impl Drop for Controller {
    fn drop(&mut self) {
        self.send(Command::Leave);
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

async fn run(plan: Plan, home: Home, link: Link) {
    match plan {
        Plan::Host(plan) => lan::host(plan, home, link).await,
        Plan::Join(plan) => lan::join(plan, home, link).await,
        Plan::QuickMatch(plan) => lan::quick_match(plan, home, link).await,
        Plan::Offline(plan) => offline::play(*plan, home, link).await,
        Plan::Resume { saved, discovery } => saved.run(discovery, link).await,
    }
}
