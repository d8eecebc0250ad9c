//! A table on a thread of its own.

use std::{io, sync::mpsc::channel};

use tokio::sync::mpsc;

use super::{
    Command, LanProblem, Plan, ServeBrowsers, Update, front_end, joining, open, quick_match,
};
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
