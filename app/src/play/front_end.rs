//! The table's end of the line to a front end.

use std::{sync::Arc, thread};

use tokio::sync::mpsc;

use super::{
    command::Command,
    gateway::ServeBrowsers,
    news::{News, Update},
    problem::{LanProblem, Problem},
    view::View,
};

/// Commands come in and updates go out. Dropping it reports the table closed.
pub(super) struct FrontEnd {
    inbox: mpsc::UnboundedReceiver<Command>,
    on_update: Box<dyn Fn(Update) + Send>,
    commands_received: u64,
    pub(super) failure: Option<LanProblem>,
    pub(super) serve_browsers: ServeBrowsers,
}

impl FrontEnd {
    pub(super) fn new(
        inbox: mpsc::UnboundedReceiver<Command>,
        on_update: Box<dyn Fn(Update) + Send>,
    ) -> Self {
        Self { inbox, on_update, commands_received: 0, failure: None, serve_browsers: |_, _| {} }
    }

    /// The next command; safe to cancel. Every command must be followed by [`FrontEnd::publish`].
    pub(super) async fn command(&mut self) -> Command {
        let command = self.inbox.recv().await.unwrap_or(Command::Leave);
        self.commands_received += 1;
        command
    }

    pub(super) fn publish(&self, news: Vec<News>, view: View) {
        let commands_handled = self.commands_received;
        (self.on_update)(Update::Changed { news, view: Box::new(view), commands_handled });
    }
}

impl Drop for FrontEnd {
    fn drop(&mut self) {
        let crash = thread::panicking().then_some(Problem::Crashed);
        let problem = self.failure.take().map(Problem::from).or(crash);
        (self.on_update)(Update::Closed(problem.map(Arc::new)));
    }
}
