//! A table that this program runs for somebody else, who is at a browser.

use std::{
    any::Any,
    net::{IpAddr, SocketAddr},
    time::Instant,
};

use futures_util::{FutureExt, future::BoxFuture, stream};
use gomoku_protocol::{Session, Token, Visitor};
use gomoku_server::Driver;
use tokio::sync::mpsc;

use super::{
    command::Command,
    entrance::Entrance,
    link::{Link, Update},
    open,
    place::Place,
    plan::OfflinePlan,
    problem::{LanProblem, Problem},
    table::Table,
};
use crate::store::{Autosave, Home};

/// Like a [`Controller`](super::Controller), but it saves nothing and runs only while
/// [`Visit::next`] is awaited. Dropping it says no goodbye: to the host, the link is lost.
pub struct Visit {
    commands: mpsc::UnboundedSender<Command>,
    updates: mpsc::UnboundedReceiver<Update>,
    table: Option<BoxFuture<'static, ()>>,
}

impl Visit {
    /// Asks for the seat, which `token` will hold, or without one asks to watch.
    pub fn join(
        entrance: &Entrance,
        address: IpAddr,
        name: &str,
        passcode: Option<&str>,
        token: Option<Token>,
    ) -> Self {
        let visitor = match token {
            Some(token) => Visitor::guest(name, passcode, token, Instant::now()),
            None => Visitor::watcher(name, passcode, Instant::now()),
        };
        Self::enter(entrance, address, visitor)
    }

    /// Takes back the seat that `token` holds.
    pub async fn come_back(
        entrance: &Entrance,
        address: IpAddr,
        token: Token,
    ) -> Result<Self, Problem> {
        let snapshot = entrance.seat_of(token).await.map_err(LanProblem::Told)?;
        Ok(Self::enter(entrance, address, Visitor::resume(snapshot, Instant::now())))
    }

    pub fn offline(plan: OfflinePlan) -> Self {
        Self::run(open::offline(plan, Home::nowhere()))
    }

    pub fn send(&self, command: Command) {
        self.commands.send(command).ok();
    }

    /// Safe to cancel.
    pub async fn next(&mut self) -> Update {
        if let Some(table) = &mut self.table {
            tokio::select! {
                biased;
                Some(update) = self.updates.recv() => return update,
                () = table => self.table = None,
            }
        }
        self.updates.try_recv().unwrap_or(Update::Closed(None))
    }

    fn enter(entrance: &Entrance, address: IpAddr, visitor: Visitor) -> Self {
        let driver = Driver::dialing(visitor, stream::iter([Ok(entrance.connect(address))]));
        let place = Place::Visiting { route: SocketAddr::new(address, 0).into(), discovery: false };
        Self::run(Table::new(driver, place, Autosave::new(Home::nowhere())))
    }

    fn run(table: Table<impl Session + Any + Send>) -> Self {
        let ((commands, inbox), (tell, updates)) =
            (mpsc::unbounded_channel(), mpsc::unbounded_channel());
        let mut link = Link::new(inbox, Box::new(move |update| drop(tell.send(update))));
        let table = async move {
            let failure = table.play(&mut link).await.err();
            link.failure = failure;
            drop(link);
        };
        Self { commands, updates, table: Some(table.boxed()) }
    }
}
