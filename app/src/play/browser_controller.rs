//! A table that this program runs for somebody else, who is at a browser.

use std::{
    net::{IpAddr, SocketAddr},
    time::Duration,
};

use futures_util::{FutureExt, future::BoxFuture, stream};
use gomoku_protocol::{Token, Visitor};
use gomoku_server::Driver;
use tokio::sync::mpsc;
use web_time::Instant;

use super::{
    command::Command,
    front_end::FrontEnd,
    gateway::HostHandle,
    news::Update,
    open,
    plan::OfflinePlan,
    problem::{LanProblem, Problem},
    role::Role,
    runner::Runner,
};
use crate::store::{Autosave, Home};

/// A browser hears of a change in a club's room this much later than the one before it.
const ROOM_TURN: Duration = Duration::from_millis(2);

/// Like a [`Controller`](super::Controller), but it saves nothing and runs only while
/// [`BrowserController::next`] is awaited. Dropping it says no goodbye: to the host, the front_end is lost.
pub struct BrowserController {
    commands: mpsc::UnboundedSender<Command>,
    updates: mpsc::UnboundedReceiver<Update>,
    table: Option<BoxFuture<'static, ()>>,
}

impl BrowserController {
    /// Asks for the seat, which `token` will hold, or without one asks to watch.
    pub fn join(
        handle: &HostHandle,
        address: IpAddr,
        name: &str,
        passcode: Option<&str>,
        token: Option<Token>,
    ) -> Self {
        let visitor = match token {
            Some(token) => Visitor::guest(name, passcode, token, Instant::now()),
            None => Visitor::watcher(name, passcode, Instant::now()),
        };
        Self::enter(handle, address, visitor)
    }

    /// Takes back the seat that `token` holds.
    pub async fn come_back(
        handle: &HostHandle,
        address: IpAddr,
        token: Token,
    ) -> Result<Self, Problem> {
        let snapshot = handle.seat_of(token).await.map_err(LanProblem::Told)?;
        Ok(Self::enter(handle, address, Visitor::resume(snapshot, Instant::now())))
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

    fn enter(handle: &HostHandle, address: IpAddr, visitor: Visitor) -> Self {
        let visitor = visitor.taking_turns(ROOM_TURN);
        let driver = Driver::dialing(visitor, stream::iter([Ok(handle.connect(address))]));
        let route = SocketAddr::new(address, 0).into();
        let role = Role::Visiting { driver, route, discovery: false };
        Self::run(Runner::new(role, Autosave::new(Home::nowhere())))
    }

    fn run(table: Runner) -> Self {
        let ((commands, inbox), (tell, updates)) =
            (mpsc::unbounded_channel(), mpsc::unbounded_channel());
        let mut front_end = FrontEnd::new(inbox, Box::new(move |update| drop(tell.send(update))));
        let table = async move {
            let failure = table.play(&mut front_end).await.err();
            front_end.failure = failure;
            drop(front_end);
        };
        Self { commands, updates, table: Some(table.boxed()) }
    }
}

#[cfg(test)]
mod tests {
    use std::{net::Ipv4Addr, sync::Mutex};

    use gomoku_protocol::wire::Reason;
    use gomoku_rules::Color;

    use super::*;
    use crate::{
        play::{Connection, Controller, HostCommand, HostPlan, Plan, View, plans::Network},
        store::Preferences,
        task::tests::wait_for,
    };

    const PHONE: IpAddr = IpAddr::V4(Ipv4Addr::new(10, 0, 0, 2));

    async fn until(
        controller: &mut BrowserController,
        wanted: impl Fn(&View) -> bool,
    ) -> Result<(), Reason> {
        loop {
            match controller.next().await {
                Update::Changed { view, .. } if wanted(&view) => return Ok(()),
                Update::Changed { .. } => {}
                Update::Closed(problem) => return Err(told(&problem.unwrap())),
            }
        }
    }

    fn told(problem: &Problem) -> Reason {
        let Problem::Lan(LanProblem::Told(why)) = problem else { panic!("{problem}") };
        *why
    }

    fn is_live_after(moves: usize) -> impl Fn(&View) -> bool {
        move |view| {
            view.lan.as_ref().is_some_and(|lan| lan.connection == Connection::Connected)
                && view.game.as_ref().is_some_and(|shown| shown.game.moves().count() == moves)
        }
    }

    #[tokio::test]
    async fn a_token_alone_takes_the_seat_back_until_its_holder_is_removed() {
        static HANDLE: Mutex<Option<HostHandle>> = Mutex::new(None);
        let network = Network { discovery: false, bind: Some(Ipv4Addr::LOCALHOST.into()) };
        let usual = Preferences::default().host_plan(network);
        let plan = Plan::Host(HostPlan { port: 0, fixed_color: Some(Color::White), ..usual });
        let serve_browsers = |_, handle| *HANDLE.lock().unwrap() = Some(handle);
        let host = Controller::open(plan, Home::nowhere(), serve_browsers, drop).unwrap();
        let (handle, token) = (wait_for(|| HANDLE.lock().unwrap().take()), Token::from(7));

        let mut first = BrowserController::join(&handle, PHONE, "Bo", None, Some(token));
        until(&mut first, is_live_after(0)).await.unwrap();
        first.send(Command::Answer("h8".parse().unwrap()));
        until(&mut first, is_live_after(1)).await.unwrap();
        let mut second = BrowserController::come_back(&handle, PHONE, token).await.unwrap();
        until(&mut second, is_live_after(1)).await.unwrap();
        assert_eq!(until(&mut first, |_| false).await, Err(Reason::Replaced));

        host.send(Command::Host(HostCommand::RemoveGuest));
        assert_eq!(until(&mut second, |_| false).await, Err(Reason::Removed));
        for (token, why) in [(token, Reason::Removed), (Token::from(8), Reason::UnknownSeat)] {
            let refusal = BrowserController::come_back(&handle, PHONE, token).await.err();
            assert_eq!(refusal.as_ref().map(told), Some(why));
        }
    }
}
