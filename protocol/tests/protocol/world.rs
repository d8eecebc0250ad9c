//! A host and its visitors, with a network and a clock that the test controls.

use std::{
    collections::VecDeque,
    net::IpAddr,
    time::{Duration, Instant},
};

use gomoku_protocol::{
    Change, Event, Host, HostOptions, PeerId, Presence, Refusal, Request, Round, Session, Side,
    Snapshot, Transmit, Visitor,
    wire::{Hello, Message},
};
use gomoku_rules::{Outcome, Settings};

pub(crate) const ADDRESS: IpAddr = IpAddr::V4(std::net::Ipv4Addr::new(192, 0, 2, 1));
pub(crate) const TOKEN: u128 = 0x0123_4567_89ab_cdef_0123_4567_89ab_cdef;
/// Black wins with one more stone, on `l8`.
pub(crate) const FOUR_IN_A_ROW: &str = "h8 a1 i8 a2 j8 a3 k8 a4";
const REDIAL: Duration = Duration::from_millis(250);

pub(crate) fn seconds(seconds: f64) -> Duration {
    Duration::from_secs_f64(seconds)
}

pub(crate) fn act(action: &str) -> Request {
    Request::Act(action.parse().expect("an action"))
}

/// A program: its session, all that it has reported, and what it has on disk.
pub(crate) struct Node<S> {
    pub(crate) session: S,
    pub(crate) events: Vec<Event>,
    pub(crate) saved: Option<Snapshot>,
}

impl<S: Session> Node<S> {
    fn new(session: S) -> Self {
        Self { session, events: Vec::new(), saved: None }
    }

    fn flush(&mut self, now: Instant) -> Vec<Transmit> {
        let output = self.session.take_output();
        if output.must_save {
            self.saved = self.session.snapshot(now);
        }
        self.events.extend(output.events);
        output.transmits
    }

    pub(crate) fn round(&self) -> Round {
        self.session.view().round.expect("a game")
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.round().game.outcome()
    }

    pub(crate) fn moves(&self) -> String {
        let moves: Vec<String> = self.round().game.moves().map(|(_, at)| at.to_string()).collect();
        moves.join(" ")
    }

    /// The events since the last call, in a few words each.
    pub(crate) fn news(&mut self) -> String {
        let news = self.events.drain(..).filter(|event| *event != Event::Refreshed).map(describe);
        news.collect::<Vec<_>>().join(", ")
    }

    /// What a program that was killed finds on disk.
    fn reload(&self) -> Snapshot {
        let json = serde_json::to_string(self.saved.as_ref().expect("a saved table"));
        serde_json::from_str(&json.expect("it is written")).expect("it is read")
    }
}

pub(crate) fn describe(event: Event) -> String {
    let Event::Game(change, round) = event else { return format!("{event:?}") };
    let ending = round.game.outcome().map(|outcome| format!("{outcome:?}"));
    let words = match change {
        Change::Stepped => round.game.history().last().map(|step| step.answer.to_string()),
        Change::Undone => Some(format!("Undone({})", round.game.history().len())),
        Change::Ended => None,
        change => Some(format!("{change:?}")),
    };
    words.into_iter().chain(ending).collect::<Vec<_>>().join(" ")
}

enum Packet {
    Open,
    Frame(Message),
    End,
}

/// One connection.
struct Wire {
    peer: PeerId,
    visitor: usize,
    /// To the host, and from it.
    lanes: [VecDeque<(Instant, Packet)>; 2],
    /// Whether the host and the visitor still hold their ends.
    held: [bool; 2],
    /// Nothing more gets through, ever.
    is_dead: bool,
}

pub(crate) struct World {
    pub(crate) now: Instant,
    pub(crate) host: Node<Host>,
    /// The guest comes first.
    pub(crate) visitors: Vec<Node<Visitor>>,
    /// One way.
    pub(crate) latency: Duration,
    /// The packets and dials of the `unlucky` visitor are held up.
    pub(crate) is_down: bool,
    /// The visitor whose link fails and whose program is killed: at first, the guest.
    pub(crate) unlucky: usize,
    /// The visitors that speak only version 1. Nothing newer may pass either way.
    pub(crate) outdated: Vec<usize>,
    wires: Vec<Wire>,
    next_peer: u64,
    next_dial: Instant,
}

impl World {
    /// A host on its own.
    pub(crate) fn hosting(configure: impl FnOnce(&mut HostOptions)) -> Self {
        let (now, mut options) = (Instant::now(), HostOptions::default());
        configure(&mut options);
        Self {
            now,
            host: Node::new(Host::new("Ann", options, now)),
            visitors: Vec::new(),
            latency: Duration::ZERO,
            is_down: false,
            unlucky: 0,
            outdated: Vec::new(),
            wires: Vec::new(),
            next_peer: 0,
            next_dial: now,
        }
    }

    /// A host and a guest who have played `moves`, with no news left.
    pub(crate) fn playing(settings: Settings, moves: &str) -> Self {
        let mut world = Self::hosting(|options| options.settings = settings);
        world.arrive(Visitor::guest("Bo", None, TOKEN.into(), world.now));
        world.play(moves);
        world.news();
        world
    }

    /// A host that only referees, with Bo on the guest's side and then Al on the host's.
    pub(crate) fn refereed(settings: Settings) -> Self {
        let mut world = Self::hosting(|options| options.settings = settings);
        world.host.session = Host::referee(world.host.session.options().clone(), world.now);
        world.arrive(Visitor::guest("Bo", None, TOKEN.into(), world.now));
        world.arrive(Visitor::guest("Al", None, (TOKEN + 1).into(), world.now));
        world
    }

    pub(crate) fn after(moves: &str) -> Self {
        Self::playing(Settings::default(), moves)
    }

    pub(crate) fn guest(&mut self) -> &mut Node<Visitor> {
        &mut self.visitors[0]
    }

    /// The host's news and the guest's.
    pub(crate) fn news(&mut self) -> [String; 2] {
        [self.host.news(), self.guest().news()]
    }

    /// Lets `visitor` dial, and returns its number.
    pub(crate) fn arrive(&mut self, visitor: Visitor) -> usize {
        self.visitors.push(Node::new(visitor));
        self.dial(self.visitors.len() - 1);
        self.settle();
        self.visitors.len() - 1
    }

    /// What somebody new who asks for the seat is told.
    pub(crate) fn newcomer(&mut self) -> String {
        let token = TOKEN + self.visitors.len() as u128;
        let newcomer = self.arrive(Visitor::guest("Cy", None, token.into(), self.now));
        self.visitors[newcomer].news()
    }

    pub(crate) fn session(&mut self, side: Side) -> &mut dyn Session {
        match side {
            Side::Host if self.host.session.view().side.is_some() => &mut self.host.session,
            Side::Host => &mut self.visitors[1].session,
            Side::Guest => &mut self.visitors[0].session,
        }
    }

    /// Makes a request, whose messages stay on the wire.
    pub(crate) fn try_ask(&mut self, side: Side, request: Request) -> Result<(), Refusal> {
        let now = self.now;
        let result = self.session(side).request(request, now);
        self.flush();
        result
    }

    #[track_caller]
    pub(crate) fn ask(&mut self, side: Side, request: Request) {
        assert_eq!(self.try_ask(side, request), Ok(()));
    }

    /// Makes a request, and delivers what comes of it.
    #[track_caller]
    pub(crate) fn tell(&mut self, side: Side, request: Request) {
        self.ask(side, request);
        self.settle();
    }

    /// Has whoever is to act take each of `actions`.
    #[track_caller]
    pub(crate) fn play(&mut self, actions: &str) {
        for action in actions.split_whitespace() {
            self.tell(self.host.round().side_to_act().expect("a running game"), act(action));
        }
    }

    /// Lets a few round trips pass, which without latency take no time.
    pub(crate) fn settle(&mut self) {
        self.advance(self.latency * 8);
    }

    pub(crate) fn advance(&mut self, time: Duration) {
        let end = self.now + time;
        self.flush();
        while let Some(next) = self.next_moment().filter(|&next| next <= end) {
            self.now = self.now.max(next);
            if !self.deliver_one() {
                self.tick();
            }
            self.flush();
        }
        self.now = end;
    }

    /// Destroys the guest's connections with all that is in them. The sides in `told` learn of it.
    pub(crate) fn cut(&mut self, told: &[Side]) {
        for wire in self.wires.iter_mut().filter(|wire| wire.visitor == self.unlucky) {
            (wire.lanes, wire.is_dead) = (Default::default(), true);
            if told.contains(&Side::Host) && std::mem::take(&mut wire.held[0]) {
                self.host.session.closed(wire.peer, self.now);
            }
            if told.contains(&Side::Guest) && std::mem::take(&mut wire.held[1]) {
                self.visitors[self.unlucky].session.closed(wire.peer, self.now);
            }
        }
        self.flush();
    }

    /// Cuts the guest off until [`World::heal`].
    pub(crate) fn partition(&mut self) {
        self.is_down = true;
        self.cut(&Side::ALL);
    }

    pub(crate) fn heal(&mut self) {
        self.is_down = false;
        self.advance(REDIAL);
        self.settle();
    }

    /// Kills the program of `side`, and resumes it from its disk. What it had sent still arrives.
    pub(crate) fn restart(&mut self, side: Side) {
        let (end, arrival) = (usize::from(side == Side::Guest), self.now + self.latency);
        for wire in
            self.wires.iter_mut().filter(|wire| side == Side::Host || wire.visitor == self.unlucky)
        {
            wire.held[end] = false;
            wire.lanes[1 - end].push_back((arrival, Packet::End));
        }
        if side == Side::Host {
            let options = self.host.session.options().clone();
            self.host.session = Host::resume(self.host.reload(), options, self.now);
        } else {
            let visitor = &mut self.visitors[self.unlucky];
            visitor.session = Visitor::resume(visitor.reload(), self.now);
        }
        self.flush();
    }

    /// The connection that the visitor with this number holds.
    pub(crate) fn peer_of(&self, visitor: usize) -> Option<PeerId> {
        self.wires.iter().find(|wire| wire.visitor == visitor && wire.held[1]).map(|wire| wire.peer)
    }

    /// Hands `to` a message as if the other player had sent it.
    pub(crate) fn forge(&mut self, to: Side, message: Message) {
        let (peer, now) = (self.peer_of(0).expect("a connection"), self.now);
        self.session(to).received(peer, Ok(message), now);
        self.settle();
    }

    fn dial(&mut self, visitor: usize) {
        let peer = PeerId(self.next_peer);
        self.next_peer += 1;
        let lanes = [[(self.now + self.latency, Packet::Open)].into(), VecDeque::new()];
        self.wires.push(Wire { peer, visitor, lanes, held: [true; 2], is_dead: false });
        self.visitors[visitor].session.connected(peer, ADDRESS, self.now);
    }

    fn is_blocked(&self, visitor: usize) -> bool {
        self.is_down && visitor == self.unlucky
    }

    fn wants_to_dial(&self, visitor: usize) -> bool {
        let is_lost = matches!(self.visitors[visitor].session.presence(), Presence::Lost { .. });
        is_lost && !self.is_blocked(visitor) && self.peer_of(visitor).is_none()
    }

    /// The wire and lane of the packet that arrives first, and when.
    fn next_packet(&self) -> Option<(Instant, usize, usize)> {
        let mut first = None;
        for (index, wire) in self.wires.iter().enumerate() {
            for lane in 0..2 {
                if let Some(&(arrival, _)) = wire.lanes[lane].front()
                    && !wire.is_dead
                    && !self.is_blocked(wire.visitor)
                    && first.is_none_or(|(earliest, _, _)| arrival < earliest)
                {
                    first = Some((arrival, index, lane));
                }
            }
        }
        first
    }

    fn next_moment(&self) -> Option<Instant> {
        let redial = (0..self.visitors.len()).any(|visitor| self.wants_to_dial(visitor));
        let packet = self.next_packet().map(|(arrival, ..)| arrival);
        let others = [packet, self.host.session.deadline(), redial.then_some(self.next_dial)];
        self.visitors.iter().map(|visitor| visitor.session.deadline()).chain(others).flatten().min()
    }

    fn deliver_one(&mut self) -> bool {
        let Some((_, index, lane)) = self.next_packet().filter(|(at, ..)| *at <= self.now) else {
            return false;
        };
        let wire = &mut self.wires[index];
        let session: &mut dyn Session = if lane == 0 {
            &mut self.host.session
        } else {
            &mut self.visitors[wire.visitor].session
        };
        match wire.lanes[lane].pop_front().filter(|_| wire.held[lane]) {
            Some((_, Packet::Open)) => session.connected(wire.peer, ADDRESS, self.now),
            Some((_, Packet::Frame(message))) => session.received(wire.peer, Ok(message), self.now),
            Some((_, Packet::End)) => {
                wire.held[lane] = false;
                session.closed(wire.peer, self.now);
            }
            None => {}
        }
        true
    }

    fn tick(&mut self) {
        self.host.session.tick(self.now);
        let may_dial = self.next_dial <= self.now;
        for visitor in 0..self.visitors.len() {
            self.visitors[visitor].session.tick(self.now);
            if may_dial && self.wants_to_dial(visitor) {
                self.dial(visitor);
                self.next_dial = self.now + REDIAL;
            }
        }
    }

    /// Saves, and puts what the sessions have to send on the wires.
    pub(crate) fn flush(&mut self) {
        let (now, arrival) = (self.now, self.now + self.latency);
        for node in 0..=self.visitors.len() {
            let (end, transmits) = match node.checked_sub(1) {
                None => (0, self.host.flush(now)),
                Some(visitor) => (1, self.visitors[visitor].flush(now)),
            };
            for transmit in transmits {
                let (peer, mut packet) = match transmit {
                    Transmit::Send(peer, message) => (peer, Packet::Frame(message)),
                    Transmit::Close(peer) => (peer, Packet::End),
                };
                let wire = self.wires.iter_mut().find(|wire| wire.peer == peer && wire.held[end]);
                let wire = wire.expect("a session uses only the connections that it holds");
                match &mut packet {
                    _ if !self.outdated.contains(&wire.visitor) => {}
                    Packet::Frame(Message::Hello(hello)) if end == 1 => hello.newest = 1,
                    // The first release fails to join on a hello that lacks its version.
                    Packet::Frame(Message::Hello(hello @ Hello { oldest: 2.., .. })) => {
                        (hello.oldest, hello.newest) = (u16::MAX, u16::MAX);
                    }
                    Packet::Frame(message) => assert_eq!(message.version(), 1, "{message:?}"),
                    _ => {}
                }
                wire.held[end] = !matches!(packet, Packet::End);
                wire.lanes[1 - end].push_back((arrival, packet));
            }
        }
        self.wires.retain(|wire| wire.held[0] || wire.held[1]);
    }
}
