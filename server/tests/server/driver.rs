//! What the driver promises beyond the session.

use std::{
    io::{ErrorKind, Read, Write},
    net::{Ipv4Addr, SocketAddr, TcpStream},
    time::Instant,
};

use futures_util::{Stream, stream};
use gomoku_protocol::{Event, Host, HostOptions, Presence, Request, Session, Visitor};
use gomoku_server::{Connection, Driver, Listener};
use tokio::{
    io::{AsyncReadExt, duplex},
    sync::mpsc,
};

const HELLO: &[u8] = b"\0\0\0\x07\x00GMKU\x03\x03";
const SIT: &[u8] = b"\0\0\0\x14\x02\x01\x00\x00sixteen byte key";

fn host() -> (Driver<Host>, SocketAddr) {
    let listener = Listener::bind(Some(Ipv4Addr::LOCALHOST.into()), 0).expect("a free port");
    let (address, host) =
        (listener.address(), Host::new("Ann", HostOptions::default(), Instant::now()));
    (Driver::host(host, listener), address)
}

/// A host, and the socket of its guest.
async fn seated() -> (Driver<Host>, TcpStream) {
    let (mut driver, address) = host();
    let mut guest = TcpStream::connect(address).expect("the host listens");
    guest.write_all(&[HELLO, SIT].concat()).expect("it is open");
    while driver.session().presence() != Presence::Here {
        driver.wait().await.expect("a host does not dial");
        driver.flush(|_, _| {});
    }
    (driver, guest)
}

#[tokio::test]
async fn a_move_is_saved_before_a_byte_of_it_leaves() {
    let (mut driver, mut guest) = seated().await;
    driver.session_mut().answer("h8".parse().unwrap(), Instant::now()).unwrap();
    let mut saved_moves = None;
    driver.flush(|host, _| {
        guest.set_nonblocking(true).unwrap();
        let mut early = Vec::new();
        assert_eq!(guest.read_to_end(&mut early).unwrap_err().kind(), ErrorKind::WouldBlock);
        assert!(!early.windows(2).any(|bytes| bytes == b"h8"), "{early:?}");
        saved_moves =
            host.snapshot(Instant::now()).unwrap().round().map(|r| r.game.history().len());
    });
    assert_eq!(saved_moves, Some(1));
    guest.set_nonblocking(false).unwrap();
    let mut bytes = std::io::BufReader::new(guest).bytes().map(Result::unwrap);
    let mut previous = 0;
    assert!(bytes.any(|byte| std::mem::replace(&mut previous, byte) == b'h' && byte == b'8'));
}

#[tokio::test]
async fn the_goodbye_arrives_although_the_peer_was_still_talking() {
    let (mut driver, mut guest) = seated().await;
    guest.write_all(&b"\0\0\0\x02\x12\x01".repeat(500)).unwrap();
    driver.session_mut().leave(Instant::now());
    driver.flush(|_, _| {});
    driver.close().await;
    let mut heard = Vec::new();
    guest.read_to_end(&mut heard).expect("no reset");
    assert!(heard.ends_with(b"\0\0\0\x02\x01\x00"));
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
    let ((door, queue), now) = (mpsc::unbounded_channel(), Instant::now());
    let mut host =
        Driver::accepting(Host::new("Ann", HostOptions::default(), now), arrivals(queue));
    let dials = stream::repeat_with(move || {
        let ends = <[_; 2]>::from(duplex(3));
        let [near, far] = ends.map(|end| Connection::new(end, Ipv4Addr::LOCALHOST.into()));
        assert!(door.send(far).is_ok());
        Ok(near)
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
