//! The table's end of the line to a front end.

use std::{net::SocketAddr, path::PathBuf, sync::Arc, thread};

use gomoku_club::{Objection, Order};
use gomoku_protocol::{Event, Refusal};
use gomoku_rules::Prompt;
use tokio::sync::mpsc;

use super::{
    command::Command,
    gateway::ServeBrowsers,
    problem::{LanProblem, Problem},
    view::View,
};

#[derive(Debug)]
pub enum Update {
    Changed {
        news: Vec<News>,
        /// The table after that news.
        view: Box<View>,
        /// How many commands the table has dealt with so far.
        commands_handled: u64,
    },
    /// The table is gone, for this reason if it is a bad one. Always the last update.
    Closed(Option<Arc<Problem>>),
}

/// Something to tell the player once. It comes from confirmed, saved state only.
#[derive(Clone, Debug)]
pub enum News {
    /// An event that concerns the viewer: another side's offer, say, but not its own.
    Table(Event),
    /// The viewer must answer with something other than a stone.
    Prompt(Prompt),
    /// The host waits for a guest.
    Listening(SocketAddr),
    /// The command changed nothing.
    Refused(Command, Refusal),
    /// The organiser's order changed nothing.
    Objected(Order, Objection),
    /// The organiser has asked for the draft of the next round, or has changed it.
    Drafted,
    /// A club's cross table and games are in this folder.
    Results(PathBuf),
    /// Something went wrong, and the table stays open.
    Warning(Arc<Problem>),
}

impl News {
    pub fn event(&self) -> Option<&Event> {
        if let Self::Table(event) = self { Some(event) } else { None }
    }

    pub(super) fn warning(problem: impl Into<Problem>) -> Self {
        Self::Warning(Arc::new(problem.into()))
    }
}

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
