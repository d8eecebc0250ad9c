//! Feeds a session from connections and the clock, and carries out what it asks.

use std::{
    collections::HashMap,
    future::poll_fn,
    net::IpAddr,
    pin::Pin,
    task::{Context, Poll, Waker, ready},
    time::Instant,
};

use futures_util::{FutureExt, Stream, StreamExt};
use gomoku_protocol::{
    Event, Host, PeerId, Presence, SecretKey, Session, Transmit, Visitor, wire::Incoming,
};
use tokio::{task::JoinSet, time::Sleep};

use crate::{
    address::Address,
    connection::{Connection, Transport},
    error::DialError,
    listener::Listener,
    ready::ReadyQueue,
    route::Route,
};

/// The most connections that may be closing gracefully. Any more are cut.
const CLOSING: usize = 64;

/// Runs a host, a guest or a watcher, on the calling task of a tokio runtime.
///
/// Call [`Driver::wait`] or give the session a request, then [`Driver::flush`], and so on until
/// the session is [`Presence::Closed`]; then [`Driver::close`].
pub struct Driver<S> {
    session: S,
    new_connections: Pin<Box<dyn Stream<Item = Result<Connection, DialError>> + Send>>,
    /// A visitor has one connection at a time.
    is_visitor: bool,
    /// Each has a waker that queues it to be polled.
    connections: HashMap<PeerId, (Connection, Waker)>,
    next_peer: u64,
    ready_sources: ReadyQueue,
    /// A connection has opened since the runtime last looked at its sockets.
    must_yield: bool,
    alarm: Pin<Box<Sleep>>,
    closing: JoinSet<()>,
    on_http: Option<Box<HttpHandler>>,
}

type HttpHandler = dyn FnMut(Box<dyn Transport>, IpAddr) + Send;

enum Input {
    Opened(Result<Box<Connection>, DialError>),
    Incoming(PeerId, Incoming),
    Ended(PeerId),
    Http(PeerId),
    Alarm,
}

impl Driver<Host> {
    /// Hosts on `listener`, and is known to visitors by `key`.
    pub fn host(session: Host, listener: Listener, key: SecretKey) -> Self {
        Self::accepting(session, listener.into_connections(key))
    }
}

impl Driver<Visitor> {
    /// Dials `address`, and again whenever the link is lost.
    pub fn dial(session: Visitor, address: Address) -> Self {
        Self::follow(session, address.into())
    }

    /// Dials along a `route` that may change, and again whenever the link is lost.
    pub fn follow(session: Visitor, route: Route) -> Self {
        let is_joining = session.presence() == Presence::Awaited;
        Self::dialing(session, route.connections(is_joining))
    }

    /// Takes the next of `connections` whenever it has none.
    pub fn dialing(
        session: Visitor,
        connections: impl Stream<Item = Result<Connection, DialError>> + Send + 'static,
    ) -> Self {
        Self::new(session, connections, true)
    }
}

impl<S: Session> Driver<S> {
    /// Takes each of `connections` as it comes. An offline table has none.
    pub fn accepting(
        session: S,
        connections: impl Stream<Item = Connection> + Send + 'static,
    ) -> Self {
        Self::new(session, connections.map(Ok), false)
    }

    /// Gives `handler` each connection that starts with a letter, unread, and its peer's address.
    /// Until its first byte, a connection is held to the session's limits on strangers.
    pub fn divert_http(
        &mut self,
        handler: impl FnMut(Box<dyn Transport>, IpAddr) + Send + 'static,
    ) {
        self.on_http = Some(Box::new(handler));
    }

    fn new(
        session: S,
        new_connections: impl Stream<Item = Result<Connection, DialError>> + Send + 'static,
        is_visitor: bool,
    ) -> Self {
        let ready_sources = ReadyQueue::default();
        ready_sources.push(None);
        Self {
            session,
            new_connections: Box::pin(new_connections.fuse()),
            is_visitor,
            connections: HashMap::new(),
            next_peer: 0,
            ready_sources,
            must_yield: false,
            alarm: Box::pin(tokio::time::sleep_until(Instant::now().into())),
            closing: JoinSet::new(),
            on_http: None,
        }
    }

    /// The session.
    pub fn session(&self) -> &S {
        &self.session
    }

    /// The session, for the player's requests.
    pub fn session_mut(&mut self) -> &mut S {
        &mut self.session
    }

    /// Waits for one thing to happen, and tells the session. Safe to cancel.
    ///
    /// # Errors
    ///
    /// A visitor's first dial failed. Later ones are repeated without end.
    pub async fn wait(&mut self) -> Result<(), DialError> {
        if self.must_yield {
            // Lets a new connection be heard before a crowd behind it can push it out.
            tokio::task::yield_now().await;
            self.must_yield = false;
        }
        let deadline = self.session.deadline();
        // Most deadlines only recede, and waking early is cheaper than moving the alarm each time.
        if let Some(deadline) = deadline.map(Into::into)
            && (self.alarm.is_elapsed() || deadline < self.alarm.deadline())
        {
            self.alarm.as_mut().reset(deadline);
        }
        let input = poll_fn(|context| self.poll_input(context, deadline.is_some())).await;
        let now = Instant::now();
        match input {
            Input::Opened(connection) => self.adopt(*connection?, now),
            Input::Incoming(peer, Incoming::Handshake(result)) => {
                self.session.secured(peer, result, now)
            }
            Input::Incoming(peer, Incoming::Frame(frame)) => {
                self.session.received(peer, frame, now)
            }
            Input::Ended(peer) | Input::Http(peer) => {
                let unread = self.remove(peer).filter(|_| matches!(input, Input::Http(_)));
                if let Some((connection, handler)) = unread.zip(self.on_http.as_mut()) {
                    let address = connection.address;
                    handler(connection.into_transport(), address);
                }
                self.session.closed(peer, now);
            }
            Input::Alarm => {}
        }
        self.session.tick(now);
        Ok(())
    }

    /// Sends what the session has to send, and returns what it has to report. If there is
    /// something to write first, `save` is called before a byte leaves.
    pub fn flush(&mut self, save: impl FnOnce(&S, &[Event])) -> Vec<Event> {
        let output = self.session.take_output();
        if output.must_save {
            save(&self.session, &output.events);
        }
        self.send(output.transmits);
        output.events
    }

    /// Carries out the `transmits` of the session's output, once that has been saved.
    pub fn send(&mut self, transmits: Vec<Transmit>) {
        let mut transmits = transmits.into_iter().peekable();
        while let Some(transmit) = transmits.next() {
            match transmit {
                Transmit::Send(peer, message) => {
                    let more = matches!(transmits.peek(), Some(Transmit::Send(p, _)) if *p == peer);
                    let Some((connection, waker)) = self.connections.get_mut(&peer) else {
                        continue;
                    };
                    connection.queue(&message);
                    // A peer that does not read wakes nobody, and must still be given up.
                    if !more && !connection.send_queued(&mut Context::from_waker(waker)) {
                        self.ready_sources.push(Some(peer));
                    }
                }
                Transmit::Close(peer) => self.hang_up(peer),
            }
        }
    }

    /// Stops listening or dialling, and waits a moment for the last frames to be delivered.
    pub async fn close(self) {
        drop((self.new_connections, self.connections));
        self.closing.join_all().await;
    }

    fn poll_input(&mut self, context: &mut Context<'_>, has_deadline: bool) -> Poll<Input> {
        for _ in 0..self.ready_sources.count() {
            let input = match self.ready_sources.next() {
                Some(Some(peer)) => self.poll_connection(peer),
                Some(None) | None => self.poll_new_connection(),
            };
            if input.is_ready() {
                return input;
            }
        }
        self.ready_sources.listen(context.waker());
        if has_deadline {
            self.alarm.poll_unpin(context).map(|()| Input::Alarm)
        } else {
            Poll::Pending
        }
    }

    fn poll_connection(&mut self, peer: PeerId) -> Poll<Input> {
        let Some((connection, waker)) = self.connections.get_mut(&peer) else {
            return Poll::Pending;
        };
        let context = &mut Context::from_waker(waker);
        if self.on_http.is_some()
            && connection.is_unread
            && ready!(connection.poll_is_http(context))
        {
            return Poll::Ready(Input::Http(peer));
        }
        let incoming = ready!(connection.poll_incoming(context));
        self.ready_sources.push(Some(peer));
        Poll::Ready(incoming.map_or(Input::Ended(peer), |incoming| Input::Incoming(peer, incoming)))
    }

    fn poll_new_connection(&mut self) -> Poll<Input> {
        if self.is_visitor && !self.connections.is_empty() {
            return Poll::Pending;
        }
        let waker = self.ready_sources.waker(None);
        match ready!(self.new_connections.poll_next_unpin(&mut Context::from_waker(&waker))) {
            Some(opened) => {
                // The new one is heard before the next is let in.
                self.ready_sources.push(Some(PeerId(self.next_peer)));
                self.ready_sources.push(None);
                Poll::Ready(Input::Opened(opened.map(Box::new)))
            }
            None => Poll::Pending,
        }
    }

    fn adopt(&mut self, connection: Connection, now: Instant) {
        let (peer, address) = (PeerId(self.next_peer), connection.address);
        self.next_peer += 1;
        self.must_yield = true;
        let tell = if connection.is_elsewhere { S::connected_elsewhere } else { S::connected };
        self.connections.insert(peer, (connection, self.ready_sources.waker(Some(peer))));
        tell(&mut self.session, peer, address, now);
    }

    fn hang_up(&mut self, peer: PeerId) {
        while self.closing.try_join_next().is_some() {}
        let may_linger =
            self.closing.len() < CLOSING || self.session.presence() == Presence::Closed;
        if let Some(connection) = self.remove(peer).filter(|_| may_linger) {
            self.closing.spawn(connection.close());
        }
    }

    fn remove(&mut self, peer: PeerId) -> Option<Connection> {
        if self.is_visitor {
            self.ready_sources.push(None);
        }
        self.connections.remove(&peer).map(|(connection, _)| connection)
    }
}
