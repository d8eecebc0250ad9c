//! Feeds bytes to the decoder and to the sessions of a host, its guest and a watcher, between
//! honest requests, cuts, restarts and the passing of time.

#![no_main]

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use gomoku_protocol::{
    Event, Host, HostOptions, Offer, PeerId, Request, Session, Snapshot, Transmit, Visitor,
    wire::{Message, Secured},
};
use gomoku_rules::{Move, Opening, Rule, Settings, Size};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&terms, mut input)) = input.split_first() else { return };
    let mut world = World::new(terms);
    while let [operation, argument, rest @ ..] = input {
        input = rest;
        let (visitor, at_host) = (usize::from(operation & 1), operation & 2 != 0);
        match operation >> 2 & 7 {
            0..=2 => {
                let bytes = input.split_off(..usize::from(*argument).min(input.len()));
                world.inject(visitor, at_host, bytes.unwrap_or_default());
            }
            3 | 4 => world.request(at_host, *argument),
            5 => world.now += Duration::from_millis(u64::from(*argument).pow(2)),
            6 => world.dial(visitor, at_host),
            _ => world.restart(at_host),
        }
        // Some operations leave their bytes on the wire, to be crossed or cut by the next.
        world.exchange(operation & 0x80 == 0);
    }
});

struct World {
    now: Instant,
    host: Host,
    /// A guest and a watcher.
    visitors: [Visitor; 2],
    cables: [Cable; 2],
}

/// A visitor's connection.
struct Cable {
    peer: PeerId,
    /// At the visitor's end and at the host's: the messages that have come.
    ends: [VecDeque<Vec<u8>>; 2],
}

impl Cable {
    fn new(peer: u64) -> Self {
        Self { peer: PeerId(peer), ends: Default::default() }
    }
}

impl World {
    fn new(terms: u8) -> Self {
        let (now, mut options) = (Instant::now(), HostOptions::default());
        let opening = [Opening::Free, Opening::Swap2, Opening::Yamaguchi, Opening::Taraguchi10];
        let opening = opening[usize::from(terms >> 6)];
        options.settings = Settings::default()
            .with_size(opening.smallest_board())
            .with_rule(Rule::ALL[usize::from(terms & 3)])
            .with_opening(opening)
            .with_clock("0.1+1".parse().ok().filter(|_| terms & 8 != 0));
        options.passcode = (terms & 16 != 0).then(|| "x".to_owned());
        let visitors =
            [Visitor::guest("G", Some("x"), 0.into(), now), Visitor::watcher("W", Some("x"), now)];
        let cables = [0, 1].map(Cable::new);
        let mut world = Self { now, host: Host::new("H", options, now), visitors, cables };
        for visitor in 0..2 {
            world.open(visitor);
        }
        world.exchange(terms & 32 == 0);
        world
    }

    fn open(&mut self, visitor: usize) {
        let (peer, address) = (self.cables[visitor].peer, [127, 0, 0, 1].into());
        let secured = Secured { host_key: [1; 32], channel: [2; 32] };
        for session in [&mut self.host as &mut dyn Session, &mut self.visitors[visitor]] {
            session.connected(peer, address, self.now);
            session.secured(peer, Ok(secured), self.now);
        }
    }

    fn dial(&mut self, visitor: usize, host_notices: bool) {
        let old = self.cables[visitor].peer;
        self.visitors[visitor].closed(old, self.now);
        if host_notices {
            self.host.closed(old, self.now);
        }
        self.cables[visitor] = Cable::new(old.0 + 2);
        self.open(visitor);
    }

    fn restart(&mut self, is_host: bool) {
        let now = self.now;
        if is_host && let Some(snapshot) = self.host.snapshot(now) {
            self.host = Host::resume(stored(&snapshot), self.host.options().clone(), now);
        } else if let Some(snapshot) = self.visitors[0].snapshot(now) {
            self.visitors[0] = Visitor::resume(stored(&snapshot), now);
        }
    }

    fn inject(&mut self, visitor: usize, at_host: bool, bytes: &[u8]) {
        self.cables[visitor].ends[usize::from(at_host)].push_back(bytes.to_vec());
    }

    fn request(&mut self, is_host: bool, choice: u8) {
        let player: &mut dyn Session = if is_host { &mut self.host } else { &mut self.visitors[0] };
        let request = match choice % 40 {
            0 => Request::Offer(Offer::Start),
            1 => Request::Offer(Offer::Undo),
            2 => Request::Offer(Offer::Draw),
            3 => Request::Accept,
            4 => Request::Decline,
            5 => Request::Withdraw,
            6 => Request::Stop,
            7 => Request::Resign,
            8 => return player.claim(self.now).unwrap_or_default(),
            9..12 => {
                let round = player.view().round;
                let answer =
                    round.and_then(|round| round.game.legal_answer(|n| usize::from(choice) % n));
                answer.and_then(|answer| player.answer(answer, self.now).ok());
                return;
            }
            n => {
                let point = Size::MIN.points().nth(usize::from(n - 12));
                player.answer(point.map_or(Move::Pass, Move::Place).into(), self.now).ok();
                return;
            }
        };
        player.request(request, self.now).ok();
    }

    /// Runs the timers and sends what is due. If `deliver`, goes on until the wires are quiet.
    fn exchange(&mut self, deliver: bool) {
        for _ in 0..100 {
            send(&mut self.host, &mut self.cables, 0, self.now);
            for visitor in &mut self.visitors {
                send(visitor, &mut self.cables, 1, self.now);
            }
            if !deliver || !self.receive() {
                return;
            }
        }
        panic!("the sessions answer each other without end");
    }

    fn receive(&mut self) -> bool {
        let mut any = false;
        for (cable, visitor) in self.cables.iter_mut().zip(&mut self.visitors) {
            let sessions: [&mut dyn Session; 2] = [visitor, &mut self.host];
            for (queue, session) in cable.ends.iter_mut().zip(sessions) {
                while let Some(bytes) = queue.pop_front() {
                    session.received(cable.peer, Message::from_bytes(&bytes), self.now);
                    any = true;
                }
            }
        }
        any
    }
}

/// Checks what `session` puts out, and sends it to the `far` end of its cables.
fn send(session: &mut dyn Session, cables: &mut [Cable; 2], far: usize, now: Instant) {
    session.tick(now);
    assert!(session.deadline().is_none_or(|deadline| deadline > now));
    let output = session.take_output();
    for event in output.events {
        if let Event::Chat(text) | Event::Connected(text) = event {
            assert!(!text.chars().any(char::is_control));
        }
    }
    for transmit in output.transmits {
        if let Transmit::Send(peer, message) = transmit
            && let Some(cable) = cables.iter_mut().find(|cable| cable.peer == peer)
        {
            cable.ends[far].push_back(message.to_bytes());
        }
    }
}

fn stored(snapshot: &Snapshot) -> Snapshot {
    let json = serde_json::to_string(snapshot).expect("it is written");
    let read = serde_json::from_str(&json).expect("it is read");
    assert_eq!(*snapshot, read);
    read
}
