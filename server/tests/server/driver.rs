//! What the driver promises beyond the session.

use std::{
    io::{ErrorKind, Read, Write},
    net::{Ipv4Addr, SocketAddr, TcpStream},
    time::Instant,
};

use bytes::BytesMut;
use futures_util::{Stream, stream};
use gomoku_protocol::{
    Event, Host, HostOptions, Presence, Request, SecretKey, Session, Visitor,
    wire::{Codec, Incoming, Knock, Message, Reason},
};
use gomoku_server::{Connection, Driver, Listener};
use tokio::{
    io::{AsyncReadExt, duplex},
    sync::mpsc,
};
use tokio_util::codec::Decoder;

const KEY: SecretKey = SecretKey([7; 32]);

fn host() -> (Driver<Host>, SocketAddr) {
    let listener = Listener::bind(Some(Ipv4Addr::LOCALHOST.into()), 0).expect("a free port");
    let (address, host) =
        (listener.address(), Host::new("Ann", HostOptions::default(), Instant::now()));
    (Driver::host(host, listener, KEY), address)
}

/// A guest that reads only when the test says so.
struct Guest {
    socket: TcpStream,
    codec: Codec,
    unread: BytesMut,
}

impl Guest {
    fn send(&mut self, messages: impl IntoIterator<Item = Message>) {
        messages.into_iter().for_each(|message| self.codec.send(&message));
        self.socket.write_all(&self.codec.take_outgoing()).expect("it is open");
    }

    /// Waits for the next thing that the host has sent. Fails if the connection was reset.
    fn next(&mut self) -> std::io::Result<Option<Incoming>> {
        let mut bytes = [0; 512];
        loop {
            if let Some(incoming) = self.codec.decode(&mut self.unread)? {
                return Ok(Some(incoming));
            }
            match self.socket.read(&mut bytes)? {
                0 => return Ok(None),
                count => self.unread.extend_from_slice(&bytes[..count]),
            }
        }
    }
}

fn is_move(incoming: &Option<Incoming>) -> bool {
    matches!(incoming, Some(Incoming::Frame(Ok(Message::Move(..)))))
}

async fn seated() -> (Driver<Host>, Guest) {
    let (mut driver, address) = host();
    let joining = std::thread::spawn(move || {
        let socket = TcpStream::connect(address).expect("the host listens");
        let mut guest = Guest { socket, codec: Codec::visitor(), unread: BytesMut::new() };
        guest.send([]);
        guest.next().expect("a handshake");
        guest.send([Message::Knock(Knock::Sit { name: String::new(), token: 7.into() })]);
        guest
    });
    while driver.session().presence() != Presence::Here {
        driver.wait().await.expect("a host does not dial");
        driver.flush(|_, _| {});
    }
    (driver, joining.join().expect("it has knocked"))
}

#[tokio::test]
async fn a_move_is_saved_before_a_byte_of_it_leaves() {
    let (mut driver, mut guest) = seated().await;
    driver.session_mut().answer("h8".parse().unwrap(), Instant::now()).unwrap();
    let mut saved_moves = None;
    driver.flush(|host, _| {
        guest.socket.set_nonblocking(true).unwrap();
        let early = std::iter::repeat_with(|| guest.next())
            .find(|read| read.as_ref().map_or(true, is_move));
        assert_eq!(early.unwrap().unwrap_err().kind(), ErrorKind::WouldBlock);
        saved_moves =
            host.snapshot(Instant::now()).unwrap().round().map(|r| r.game.history().len());
    });
    assert_eq!(saved_moves, Some(1));
    guest.socket.set_nonblocking(false).unwrap();
    assert!(is_move(&guest.next().unwrap()));
}

#[tokio::test]
async fn the_goodbye_arrives_although_the_peer_was_still_talking() {
    let (mut driver, mut guest) = seated().await;
    guest.send(vec![Message::Heard(1); 500]);
    driver.session_mut().leave(Instant::now());
    driver.flush(|_, _| {});
    driver.close().await;
    let last = std::iter::from_fn(|| guest.next().expect("no reset")).last();
    assert_eq!(last, Some(Incoming::Frame(Ok(Message::Disconnect(Reason::Left)))));
}

/// Runs both until one of them reports an event that is `wanted`.
async fn run_until(
    host: &mut Driver<Host>,
    guest: &mut Driver<Visitor>,
    wanted: fn(&Event) -> bool,
) {
    while ![host.flush(|_, _| {}), guest.flush(|_, _| {})].concat().iter().any(wanted) {
        tokio::select! {
            waited = host.wait() => waited.expect("a host does not dial"),
            waited = guest.wait() => waited.expect("a link in memory is always made"),
        }
    }
}

fn arrivals(mut queue: mpsc::UnboundedReceiver<Connection>) -> impl Stream<Item = Connection> {
    stream::poll_fn(move |context| queue.poll_recv(context))
}

#[tokio::test]
async fn a_link_in_memory_stands_where_tcp_does_even_if_it_holds_a_few_bytes() {
    let ((sender, queue), now) = (mpsc::unbounded_channel(), Instant::now());
    let mut host =
        Driver::accepting(Host::new("Ann", HostOptions::default(), now), arrivals(queue));
    let dials = stream::repeat_with(move || {
        let ((near, far), address) = (duplex(3), Ipv4Addr::LOCALHOST.into());
        assert!(sender.send(Connection::accepted(far, address, KEY)).is_ok());
        Ok(Connection::dialled(near, address))
    });
    let mut guest = Driver::dialing(Visitor::guest("Bo", None, 7.into(), now), dials);
    while guest.session().view().awaits_host {
        run_until(&mut host, &mut guest, |_| true).await;
    }
    guest.session_mut().request(Request::Resign, Instant::now()).unwrap();
    while guest.session().view().awaits_host {
        run_until(&mut host, &mut guest, |_| true).await;
    }
    assert_eq!(guest.session().view().round.unwrap().score().host, 1);
    assert_eq!(guest.session().view().round, host.session().view().round);
}

#[tokio::test]
async fn http_is_handed_over_whole_and_a_guest_on_the_same_port_is_not() {
    let ((mut host, address), (divert, mut diverted)) = (host(), mpsc::unbounded_channel());
    host.divert_http(move |transport, _| assert!(divert.send(transport).is_ok()));
    TcpStream::connect(address).unwrap().write_all(b"GET / HTTP/1.1").unwrap();
    let mut guest =
        Driver::dial(Visitor::guest("Bo", None, 7.into(), Instant::now()), address.into());
    run_until(&mut host, &mut guest, |event| *event == Event::Connected("Ann".into())).await;
    let mut request = String::new();
    diverted.try_recv().unwrap().read_to_string(&mut request).await.unwrap();
    assert_eq!((request.as_str(), diverted.len()), ("GET / HTTP/1.1", 0));
}
