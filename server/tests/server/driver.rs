//! What the driver promises beyond the session.

use std::{
    io::{ErrorKind, Read, Write},
    net::{Ipv4Addr, SocketAddr, TcpStream},
    time::Instant,
};

use gomoku_protocol::{Host, HostOptions, Presence, Request, Session};
use gomoku_server::{Driver, Listener};

const HELLO: &[u8] = b"\0\0\0\x07\x00GMKU\x01\x01";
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
    driver.session_mut().request(Request::Act("h8".parse().unwrap()), Instant::now()).unwrap();
    let mut saved_moves = None;
    driver.flush(|host, _| {
        guest.set_nonblocking(true).unwrap();
        let mut early = Vec::new();
        assert_eq!(guest.read_to_end(&mut early).unwrap_err().kind(), ErrorKind::WouldBlock);
        assert!(!early.windows(2).any(|bytes| bytes == [7, 7]), "{early:?}");
        saved_moves = host.snapshot(Instant::now()).unwrap().round().map(|r| r.game.steps().len());
    });
    assert_eq!(saved_moves, Some(1));
    guest.set_nonblocking(false).unwrap();
    let mut bytes = std::io::BufReader::new(guest).bytes().map(Result::unwrap);
    let mut previous = 0;
    assert!(bytes.any(|byte| std::mem::replace(&mut previous, byte) == 7 && byte == 7));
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
