//! Every way in which a join or a host can fail says what to try.

use std::{
    io::{self, Write},
    net::{SocketAddr, TcpListener, TcpStream},
    thread,
};

use super::pair::{Pair, host};
use crate::program::Home;

/// What a join with `arguments` says as it fails.
#[track_caller]
fn refusal(arguments: &str) -> String {
    let exit = Home::new().start(&format!("join {arguments} --text")).wait();
    assert!(!exit.success && exit.lines.is_empty(), "{exit:?}");
    exit.stderr
}

/// Something that is no Gomoku host: it does `serve` to one connection, and waits for its end.
fn impostor(serve: fn(&TcpStream) -> io::Result<()>) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").expect("a free port");
    let address = listener.local_addr().expect("it is bound");
    thread::spawn(move || {
        let (mut stream, _) = listener.accept()?;
        serve(&stream)?;
        io::copy(&mut stream, &mut io::sink())
    });
    address
}

#[test]
fn a_third_player_is_told_that_the_table_is_full() {
    let mut pair = Pair::new("");
    assert!(refusal(&pair.address.to_string()).contains("the table is full"));
    pair.play("h8 i9");
}

#[test]
fn a_taken_port_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let exit = Home::new().start(&format!("host --text --bind 127.0.0.1 --port {port}")).wait();
    assert!(!exit.success && exit.stderr.contains(&format!("port {port} is already in use")));
}

#[test]
fn a_closed_port_refuses() {
    // The near end of a connection has a port that nothing listens on, and no other test gets.
    let occupant = TcpStream::connect(impostor(|_| Ok(()))).unwrap();
    let said = refusal(&occupant.local_addr().unwrap().to_string());
    assert!(said.contains("connection refused") && said.contains("firewall"), "{said}");
}

#[test]
fn silence_is_no_answer() {
    let said = refusal(&impostor(|_| Ok(())).to_string());
    assert!(said.contains("no answer") && said.contains("firewall"), "{said}");
}

#[test]
fn other_programs_are_not_gomoku_hosts() {
    let web = impostor(|mut stream| stream.write_all(b"HTTP/1.1 400 Bad Request\r\n\r\n"));
    let echo = impostor(|stream| io::copy(&mut &*stream, &mut &*stream).map(drop));
    let rude = impostor(|stream| stream.shutdown(std::net::Shutdown::Write));
    for address in [web, echo, rude] {
        assert!(refusal(&address.to_string()).contains("not a Gomoku host"));
    }
}

#[test]
fn a_newer_host_asks_for_an_update() {
    let newer = impostor(|mut stream| stream.write_all(b"\0\0\0\x07\0GMKU\x63\x64"));
    assert!(refusal(&newer.to_string()).contains("a newer version of Gomoku"));
}

#[test]
fn a_mistyped_address_is_quoted() {
    assert!(refusal("127.0.0.256").contains("\"127.0.0.256\" is not an address"));
    assert!(refusal("127.0.0.1:70000").contains("\"70000\" is not a port"));
}

#[test]
fn an_address_from_a_chinese_keyboard_is_understood() {
    let (host_home, guest_home) = (Home::new(), Home::new());
    let (_host, address) = host(&host_home, "");
    let mut join = guest_home.command("join --text");
    join.arg(format!(" １２７。0．0. 1：{}\u{3000}", address.port()));
    assert_eq!(crate::program::Program::spawn(&mut join).expect("connected"), "Ann");
}

#[test]
fn an_address_that_no_browser_could_open_is_refused() {
    for (url, cause) in
        [("example.org", "write it as in"), ("http://example.org:6666", "refuse port 6666")]
    {
        let exit =
            Home::new().run(&format!("host --text --port 0 --bind 127.0.0.1 --url {url}"), "");
        assert!(!exit.success && exit.stderr.contains(cause), "{}", exit.stderr);
    }
}

#[test]
fn a_passcode_guards_the_seat_and_the_watching() {
    let home = Home::new();
    let (mut host, address) = host(&home, "--passcode 芝麻");
    assert!(refusal(&address.to_string()).contains("needs a passcode"));
    assert!(refusal(&format!("{address} --watch")).contains("needs a passcode"));
    assert!(refusal(&format!("{address} --passcode 麻")).contains("wrong passcode"));
    let _guest = home.start(&format!("join {address} --text --name Bo --passcode 芝麻"));
    assert_eq!(host.next_line().unwrap(), "connected Bo");
}

#[test]
fn lines_sent_while_dialling_wait_for_the_game() {
    let home = Home::new();
    let (_host, address) = host(&home, "");
    let exit = home.run(&format!("join {address} --text"), "resign");
    assert_eq!(exit.lines, ["connected Ann", "start white", "over black resign"]);
}
