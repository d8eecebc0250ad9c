//! A host and a guest, each with a data folder of its own.

use std::net::SocketAddr;

use crate::program::{Home, Program};

/// Black wins with the last of these.
pub(super) const BLACK_WINS: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

pub(super) struct Pair {
    pub(super) host: Program,
    pub(super) guest: Program,
    /// Where the host listens.
    pub(super) address: SocketAddr,
    pub(super) host_home: Home,
    pub(super) guest_home: Home,
}

/// Starts a host called Ann with these further flags.
pub(super) fn host(home: &Home, flags: &str) -> (Program, SocketAddr) {
    let mut host = home.start(&format!("host --text --bind 127.0.0.1 --port 0 --name Ann {flags}"));
    let address = host.expect("listening").parse().expect("an address");
    (host, address)
}

impl Pair {
    /// Ann hosts with these flags, Bo joins, and both have printed `start`.
    pub(super) fn new(flags: &str) -> Self {
        Self::through(flags, |address| (address, ())).0
    }

    /// Pairs them, with the guest dialling the address that `route` gives for the host's.
    pub(super) fn through<T>(
        flags: &str,
        route: impl FnOnce(SocketAddr) -> (SocketAddr, T),
    ) -> (Self, T) {
        let host_home = Home::new();
        // A relay with the same key is the host to its guest, even after the guest has gone round it.
        let key = format!(r#"{{"version": 1, "secret": {:?}}}"#, super::peer::KEY.0);
        std::fs::write(host_home.path().join("host-key.json"), key).expect("the folder is there");
        Self::seat([host_home, Home::new()], flags, route)
    }

    /// Pairs them, from the host's home and the guest's.
    #[cfg(target_os = "linux")]
    pub(super) fn from_homes(homes: [Home; 2], flags: &str) -> Self {
        Self::seat(homes, flags, |address| (address, ())).0
    }

    fn seat<T>(
        [host_home, guest_home]: [Home; 2],
        flags: &str,
        route: impl FnOnce(SocketAddr) -> (SocketAddr, T),
    ) -> (Self, T) {
        let (mut host, address) = host(&host_home, flags);
        let (dialled, extra) = route(address);
        let mut guest = guest_home.start(&format!("join {dialled} --text --name Bo"));
        host.expect("start");
        guest.expect("start");
        (Self { host, guest, address, host_home, guest_home }, extra)
    }

    /// Plays `points` in turn, the host first, and sees each stone on both sides.
    #[track_caller]
    pub(super) fn play(&mut self, points: &str) {
        take_turns([&mut self.host, &mut self.guest], points);
    }

    /// Plays `points` in turn, the guest first.
    #[track_caller]
    pub(super) fn play_guest_first(&mut self, points: &str) {
        take_turns([&mut self.guest, &mut self.host], points);
    }

    /// Both print a line that begins with `start`, and ends alike.
    #[track_caller]
    pub(super) fn both(&mut self, start: &str) -> String {
        let rest = self.host.expect(start);
        assert_eq!(self.guest.expect(start), rest);
        rest
    }

    /// The moves, on which both agree.
    #[track_caller]
    pub(super) fn position(&mut self) -> String {
        self.host.send("position");
        self.guest.send("position");
        self.both("position")
    }
}

#[track_caller]
pub(super) fn take_turns(mut players: [&mut Program; 2], points: &str) {
    for (turn, point) in points.split(' ').enumerate() {
        players[turn % 2].send(point);
        for player in &mut players {
            let played = player.expect("move");
            assert!(played.ends_with(&format!(" {point}")), "{played} is not {point}");
        }
    }
}

/// The very next lines are these, which are separated by commas.
#[track_caller]
pub(super) fn next_lines(program: &mut Program, expected: &str) {
    for line in expected.split(", ") {
        assert_eq!(program.next_line().as_deref(), Some(line));
    }
}
