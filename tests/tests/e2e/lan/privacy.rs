//! What somebody who listens on the network, or stands in the middle, can learn.

use std::{
    fs,
    io::{self, Read, Write},
    net::{Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread,
};

use super::{
    pair::{BLACK_WINS, host, take_turns},
    relay::Relay,
};
use crate::program::Home;

/// Passes connections on to `host`. Returns the address to dial, and every byte that has passed.
fn capture(host: SocketAddr) -> (SocketAddr, Arc<Mutex<Vec<u8>>>) {
    let listener = TcpListener::bind("127.0.0.1:0").expect("a free port");
    let result = (listener.local_addr().expect("it is bound"), Arc::<Mutex<Vec<u8>>>::default());
    let captured = Arc::clone(&result.1);
    thread::spawn(move || {
        for guest in listener.incoming().flatten() {
            let ends = Arc::new([guest, TcpStream::connect(host).expect("the host listens")]);
            for from in 0..2 {
                let (ends, captured) = (Arc::clone(&ends), Arc::clone(&captured));
                thread::spawn(move || -> io::Result<()> {
                    let mut bytes = [0; 4096];
                    while let Ok(count @ 1..) = (&ends[from]).read(&mut bytes) {
                        captured.lock().expect("no thread panics").extend(&bytes[..count]);
                        (&ends[1 - from]).write_all(&bytes[..count])?;
                    }
                    ends[1 - from].shutdown(Shutdown::Write)
                });
            }
        }
    });
    result
}

/// The token in the one resume file of `home`.
fn token(home: &Home) -> [u8; 16] {
    let files = fs::read_dir(home.path().join("resume")).expect("a game is going on").flatten();
    let text: String = files.filter_map(|file| fs::read_to_string(file.path()).ok()).collect();
    let (_, rest) = text.split_once("\"token\"").expect("it has a token");
    let digits = rest.split('"').nth(1).expect("it is text");
    u128::from_str_radix(digits, 16).expect("it is a number").to_be_bytes()
}

#[test]
fn a_capture_of_a_whole_game_holds_no_name_chat_passcode_or_token() {
    let (host_home, guest_home, watcher_home) = (Home::new(), Home::new(), Home::new());
    let (mut host, address) = host(&host_home, "--passcode open-sesame");
    let (address, captured) = capture(address);
    let join = format!("join {address} --text --passcode open-sesame --name Bartholomew");
    let mut guest = guest_home.start(&join);
    guest.expect("start");
    let mut watcher = watcher_home.start(&format!("{join} --watch"));
    watcher.expect("connected");
    let token = token(&guest_home);
    // A guest that returns shows its token again.
    guest.kill();
    let mut guest = guest_home.start("resume --text");
    guest.expect("restored");
    guest.send("say meet me at the gate");
    assert_eq!(host.expect("chat"), "meet me at the gate");
    take_turns([&mut host, &mut guest], BLACK_WINS);
    assert_eq!(watcher.expect("over"), "black five");

    let captured = captured.lock().unwrap();
    let count = |secret: &[u8]| captured.windows(secret.len()).filter(|at| *at == secret).count();
    assert!(count(b"GMKU") >= 6);
    assert_eq!([&b"open-sesame"[..], b"Bartholomew", b"at the gate", &token].map(count), [0; 4]);
}

#[test]
fn somebody_in_the_middle_gets_nobody_past_a_passcode() {
    let (host_home, guest_home) = (Home::new(), Home::new());
    let (_host, address) = host(&host_home, "--passcode sesame");
    let (address, _relay) = Relay::to(address);
    let exit = guest_home.start(&format!("join {address} --text --passcode sesame")).wait();
    assert!(exit.lines.is_empty() && exit.stderr.contains("wrong passcode"), "{}", exit.stderr);
}
