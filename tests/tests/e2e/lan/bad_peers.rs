//! Peers that are not this program, written byte by byte from `docs/dev/protocol.md`.

use std::{
    io::Write,
    net::{SocketAddr, TcpListener, TcpStream},
};

use super::{
    pair::{BLACK_WINS, host, next_lines, take_turns},
    peer::Peer,
};
use crate::program::{Home, Program};

fn send(peer: &Peer, message: &[u8]) {
    peer.send(message).expect("it is open");
}

/// Skips to the next message of this `kind`, and returns its fields.
fn receive(peer: &Peer, kind: u8) -> Vec<u8> {
    loop {
        let message = peer.receive().expect("it is open");
        if message[0] == kind {
            return message[1..].to_vec();
        }
    }
}

fn sit(address: SocketAddr, name: &[u8]) -> Peer {
    let peer = Peer::dial(address).expect("the host listens");
    send(&peer, &[b"\x00\x01", &[name.len() as u8][..], name, b"sixteen byte key"].concat());
    peer
}

#[test]
fn a_guest_that_breaks_the_protocol_gets_the_reason_and_the_game_stays_on_show() {
    let home = Home::new();
    let (mut host, address) = host(&home, "");
    let on_h8_again = b"\x06\x02\x01\x02h8\x00";
    for (bytes, fault) in [(&on_h8_again[..], 0), (b"\x7f", 1)] {
        let guest = sit(address, b"Eve");
        host.expect("start");
        host.ask("h8", "move");
        send(&guest, bytes);
        assert_eq!(receive(&guest, 1), [1, fault]);
        next_lines(&mut host, "disconnected");
        assert_eq!(host.ask("position", "position"), "h8");
    }
    let said = host.finish().stderr;
    for fault in ["an illegal move", "bytes that do not decode"] {
        assert!(said.contains(fault), "{said}");
    }
}

#[test]
fn a_host_that_plays_out_of_turn_gets_the_reason() {
    let (home, listener) = (Home::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let mut guest = home.start(&format!("join {} --text", listener.local_addr().unwrap()));
    let host = Peer::accept(listener.accept().unwrap().0).unwrap();
    for body in [
        &b"\x03\x03Eve\x01\x00\x00\x00\xcb\xf2\x9c\xe4\x84\x22\x23\x25"[..],
        b"\x07\x00\x00\x0f\x00\x00\x00\x00\x00\x00",
        b"\x06\x01\x00\x02h8\x00",
        b"\x06\x02\x00\x02i8\x00",
    ] {
        send(&host, body);
    }
    assert_eq!(receive(&host, 1), [1, 0]);
    let exit = guest.wait();
    assert_eq!(exit.lines, ["connected Eve", "start white", "move black h8", "disconnected"]);
    assert!(!exit.success && exit.stderr.contains("an illegal move"));
}

#[test]
fn a_name_or_a_message_cannot_forge_a_line() {
    let home = Home::new();
    let (mut host, address) = host(&home, "");
    let guest = sit(address, b"Eve\nstopped\x1b]0;");
    send(&guest, b"\x12\x01\x00\x0cx\r\nlost\x07\xc2\x9b\x00y");
    next_lines(&mut host, "connected Eve stopped]0;, start black, chat x  losty");
}

/// Connections that say nothing, speak HTTP, or stop partway through a hello.
fn strangers(address: SocketAddr, count: usize) -> Vec<TcpStream> {
    let openings = [&b""[..], b"", b"GET / HTTP/1.1\r\n", b"\0\0\0\x07\0GM"];
    let stranger = |opening| {
        let mut stream = TcpStream::connect(address).expect("the host listens");
        // The host may already have pushed it out.
        stream.write_all(opening).ok();
        stream
    };
    openings.into_iter().cycle().take(count).map(stranger).collect()
}

/// Plays a game to its end at a besieged host, and calls `measure` while all are still there.
fn play_in_a_crowd(watchers: usize, idlers: usize, measure: impl FnOnce(&Program)) {
    let (host_home, other_home) = (Home::new(), Home::new());
    let (mut host, address) = host(&host_home, "");
    let join = |flag| {
        let mut visitor = other_home.start(&format!("join {address} --text {flag}"));
        visitor.expect("connected");
        visitor
    };
    let mut watchers: Vec<Program> = (0..watchers).map(|_| join("--watch")).collect();
    let _crowd = strangers(address, idlers);
    let mut guest = join("--name Bo");
    next_lines(&mut host, "connected Bo, start black");
    take_turns([&mut host, &mut guest], BLACK_WINS);
    for onlooker in watchers.iter_mut().chain([&mut guest]) {
        assert_eq!(onlooker.expect("over"), "black five");
    }
    measure(&host);
}

#[test]
fn hundreds_of_strangers_keep_no_guest_out() {
    play_in_a_crowd(2, 400, |_| {});
}

#[test]
#[ignore = "a benchmark"]
#[cfg(target_os = "linux")]
fn benchmark_the_memory_of_a_crowded_host() {
    // Three strangers in four stay idle.
    play_in_a_crowd(32, 800, |host| {
        let status = std::fs::read_to_string(format!("/proc/{}/status", host.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        println!("peak resident memory with 32 watchers and 600 idle strangers: {}", peak.trim());
    });
}
