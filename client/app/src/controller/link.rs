//! The table's end of the line to the window or text mode.

use std::sync::Arc;

use tokio::sync::mpsc;

use super::{Command, Event, Problem, View};

/// News from a table.
#[derive(Debug)]
pub enum Update {
    Changed {
        events: Vec<Event>,
        /// The table after those events.
        view: Box<View>,
        /// How many commands the table has dealt with so far.
        commands_handled: u64,
    },
    /// The table is gone, for this reason if it is a bad one. Always the last update.
    Closed(Option<Arc<Problem>>),
}

/// Commands come in and updates go out. Dropping it reports the table closed.
pub(super) struct Link {
    inbox: mpsc::UnboundedReceiver<Command>,
    on_update: Box<dyn Fn(Update) + Send>,
    commands_received: u64,
    failure: Option<Arc<Problem>>,
}

impl Link {
    pub(super) fn new(
        inbox: mpsc::UnboundedReceiver<Command>,
        on_update: Box<dyn Fn(Update) + Send>,
    ) -> Self {
        Self { inbox, on_update, commands_received: 0, failure: None }
    }

    /// The next command; safe to cancel. Every command must be followed by [`Link::publish`].
    pub(super) async fn command(&mut self) -> Command {
        let command = self.inbox.recv().await.unwrap_or(Command::Leave);
        self.commands_received += 1;
        command
    }

    pub(super) fn publish(&self, events: Vec<Event>, view: View) {
        let commands_handled = self.commands_received;
        (self.on_update)(Update::Changed { events, view: Box::new(view), commands_handled });
    }

    /// Closes the table because of `problem`.
    pub(super) fn fail(mut self, problem: impl Into<Problem>) {
        self.failure = Some(Arc::new(problem.into()));
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        (self.on_update)(Update::Closed(self.failure.take()));
    }
}
