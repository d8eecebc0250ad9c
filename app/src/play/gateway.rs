//! How browsers reach a host's table: their HTTP goes out to a web server, and the sessions that it
//! runs for them come back in through pipes in memory.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use futures_util::{Stream, stream};
use gomoku_club::Assignment;
use gomoku_protocol::{SecretKey, Session, Snapshot, Token, wire::Reason};
use gomoku_rules::Settings;
use gomoku_server::{Connection, Driver, Listener, PageUrl, Transport};
use tokio::sync::{mpsc, oneshot, watch};
use web_time::Instant;

use super::{
    club::{Boards, FinishedGames},
    host_session::HostSession,
    view::View,
};
use crate::store::Home;

/// How many connections may wait for the web server or the table to look at them. More are cut.
const QUEUE: usize = 256;
const PIPE_BYTES: usize = 16 * 1024;
/// How long the web server has to tell its browsers that the table has closed.
const GOODBYE: Duration = Duration::from_secs(1);

/// The connections to the host's port that speak HTTP, each with its peer's address.
pub type HttpConnections = mpsc::Receiver<(Box<dyn Transport>, IpAddr)>;
/// Starts to serve browsers, without blocking. Called whenever a table begins to host.
pub type ServeBrowsers = fn(HttpConnections, HostHandle);

/// What anybody may know of a table before coming in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HostInfo {
    pub host: String,
    pub settings: Settings,
    pub seat_is_free: bool,
    pub admits_watchers: bool,
    pub admits_browsers: bool,
    pub has_passcode: bool,
    pub is_club: bool,
    /// The club's name, which is empty unless there are several.
    pub club: String,
    pub assignment: Option<Assignment>,
    /// A tournament is under way, and the computer would be a coach in it.
    pub has_tournament: bool,
    /// Where this computer can be reached.
    pub addresses: Vec<SocketAddr>,
    /// Where browsers reach it through a tunnel or a reverse proxy.
    pub url: Option<PageUrl>,
    /// The address to give to a phone.
    pub page: Option<PageUrl>,
}

/// The web server's end. A closing table waits a moment for every copy to be dropped.
#[derive(Clone)]
pub struct HostHandle {
    pub info: watch::Receiver<HostInfo>,
    /// A club's boards, for those who have been let in to watch.
    pub boards: watch::Receiver<Boards>,
    pub finished_games: watch::Receiver<Arc<FinishedGames>>,
    /// Pages know the host by the same key as programs do.
    pub key: SecretKey,
    /// A club's members keep their progress there.
    pub home: Home,
    pipes: mpsc::Sender<Connection>,
    seat_requests: mpsc::Sender<SeatRequest>,
}

/// Somebody asks for the seat that a token holds.
pub(super) struct SeatRequest(Token, oneshot::Sender<Result<Snapshot, Reason>>);

impl SeatRequest {
    pub(super) fn answer(self, host: &dyn HostSession) {
        self.1.send(host.snapshot_for(self.0, Instant::now())).ok();
    }
}

impl HostHandle {
    /// Returns once the table has closed.
    pub async fn closed(&self) {
        self.seat_requests.closed().await;
    }

    /// A connection that the table counts as coming from `address`.
    pub(super) fn connect(&self, address: IpAddr) -> Connection {
        let (near, far) = tokio::io::duplex(PIPE_BYTES);
        self.pipes.try_send(Connection::accepted(far, address, self.key)).ok();
        Connection::dialled(near, address)
    }

    pub(super) async fn seat_of(&self, token: Token) -> Result<Snapshot, Reason> {
        let (reply, replied) = oneshot::channel();
        self.seat_requests.send(SeatRequest(token, reply)).await.ok();
        replied.await.unwrap_or(Err(Reason::Left))
    }
}

/// The table's end.
pub(super) struct Gateway {
    info: watch::Sender<HostInfo>,
    boards: watch::Sender<Boards>,
    finished_games: watch::Sender<Arc<FinishedGames>>,
    pub(super) seat_requests: mpsc::Receiver<SeatRequest>,
    unserved: Option<(HttpConnections, HostHandle)>,
}

impl Gateway {
    /// Also returns the driver that runs `host` for both programs and browsers.
    pub(super) fn open<S: Session>(
        host: S,
        listener: Listener,
        key: SecretKey,
        home: Home,
    ) -> (Self, Driver<S>) {
        let ((pipes, piped), (http, http_connections)) =
            (mpsc::channel(QUEUE), mpsc::channel(QUEUE));
        let ((asks, seat_requests), (info, posted)) =
            (mpsc::channel(QUEUE), watch::channel(HostInfo::default()));
        let connections = stream::select(listener.into_connections(key), received(piped));
        let mut driver = Driver::accepting(host, connections);
        driver.divert_http(move |transport, address| drop(http.try_send((transport, address))));
        let (boards, shown) = watch::channel(Boards::default());
        let finished_games = watch::Sender::default();
        let handle = HostHandle {
            info: posted,
            boards: shown,
            finished_games: finished_games.subscribe(),
            key,
            home,
            pipes,
            seat_requests: asks,
        };
        (
            Self {
                info,
                boards,
                finished_games,
                seat_requests,
                unserved: Some((http_connections, handle)),
            },
            driver,
        )
    }

    /// Keeps the [`HostInfo`] true of `host` and its `view`. The first call starts the web server.
    pub(super) fn post(
        &mut self,
        host: &dyn HostSession,
        view: &View,
        serve_browsers: ServeBrowsers,
    ) {
        let Some(hosting) = view.hosting() else { return };
        let status = host.status(Instant::now());
        let info = HostInfo {
            host: status.name,
            settings: status.rules.try_into().unwrap_or_default(),
            seat_is_free: status.seat_is_free,
            admits_watchers: hosting.allow_watchers,
            admits_browsers: hosting.allow_browsers,
            has_passcode: status.has_passcode,
            is_club: view.club.is_some(),
            club: view.organising().map(|organising| organising.club.clone()).unwrap_or_default(),
            assignment: view.organising().and_then(|organising| organising.assignment.clone()),
            has_tournament: view.club.as_ref().is_some_and(|club| club.room.is_under_way()),
            addresses: hosting.addresses.clone(),
            url: hosting.url.clone(),
            page: hosting.page().and_then(Result::ok),
        };
        if let Some(organising) = view.organising() {
            self.boards.send_replace(Arc::clone(&organising.boards));
            if !Arc::ptr_eq(&self.finished_games.borrow(), &organising.finished_games) {
                self.finished_games.send_replace(Arc::clone(&organising.finished_games));
            }
        }
        if *self.info.borrow() != info {
            self.info.send_replace(info);
        }
        if let Some((http_connections, handle)) = self.unserved.take() {
            serve_browsers(http_connections, handle);
        }
    }

    pub(super) async fn close(self) {
        drop((self.seat_requests, self.unserved));
        tokio::time::timeout(GOODBYE, self.info.closed()).await.ok();
    }
}

fn received<T>(mut items: mpsc::Receiver<T>) -> impl Stream<Item = T> {
    stream::poll_fn(move |context| items.poll_recv(context))
}
