//! A host and its visitors, with a network and a clock that the test controls.

use std::{
    collections::VecDeque,
    net::IpAddr,
    time::{Duration, Instant},
};

use gomoku_protocol::{
    Host, HostOptions, PeerId, Presence, Refusal, Request, Session, Side, Transmit, Visitor,
    wire::{Message, Secured},
};
use gomoku_rules::{Answer, Settings};

use crate::node::Node;

pub(crate) const ADDRESS: IpAddr = IpAddr::V4(std::net::Ipv4Addr::new(192, 0, 2, 1));
pub(crate) const TOKEN: u128 = 0x0123_4567_89ab_cdef_0123_4567_89ab_cdef;
/// Black wins with one more stone, on `l8`.
pub(crate) const FOUR_IN_A_ROW: &str = "h8 a1 i8 a2 j8 a3 k8 a4";
pub(crate) const SECURED: Secured = Secured { host_key: [1; 32], channel: [2; 32] };
const REDIAL: Duration = Duration::from_millis(250);

pub(crate) fn seconds(seconds: f64) -> Duration {
    Duration::from_secs_f64(seconds)
}

/// What a player does.
#[derive(Clone, Debug)]
pub(crate) enum Input {
    Answer(Answer),
    Request(Request),
}

impl From<Request> for Input {
    fn from(request: Request) -> Self {
        Self::Request(request)
    }
}

impl Input {
    pub(crate) fn give(self, session: &mut dyn Session, now: Instant) -> Result<(), Refusal> {
        match self {
            Self::Answer(answer) => session.answer(answer, now),
            Self::Request(request) => session.request(request, now),
        }
    }
}

pub(crate) fn act(answer: &str) -> Input {
    Input::Answer(answer.parse().expect("an answer"))
}

enum Packet {
    /// The visitor's handshake.
    Open,
    /// The host's.
    Secured(Secured),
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

impl Wire {
    fn ends(&self) -> [Program; 2] {
        [Program::Host, Program::Visitor(self.visitor)]
    }
}

/// One of the world's programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Program {
    Host,
    Visitor(usize),
}

pub(crate) struct World {
    pub(crate) now: Instant,
    pub(crate) host: Node<Host>,
    pub(crate) visitors: Vec<Node<Visitor>>,
    /// The guest's number.
    pub(crate) first_guest: usize,
    /// One way.
    pub(crate) latency: Duration,
    /// The packets and dials of the `unlucky` visitor are held up.
    pub(crate) is_down: bool,
    /// The visitor whose link fails and whose program is killed: at first, the guest.
    pub(crate) unlucky: usize,
    /// Everybody's packets and dials are held up.
    pub(crate) host_is_unplugged: bool,
    /// Visitors dial an address at which the host has not been before.
    pub(crate) dials_elsewhere: bool,
    /// What the next handshake comes to.
    pub(crate) secured: Secured,
    /// All that visitors have sent, once this is `Some`.
    pub(crate) tap: Option<Vec<Message>>,
    /// The program that does not run, and since when. Its packets wait for it.
    sleeper: Option<(Program, Instant)>,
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
            first_guest: 0,
            latency: Duration::ZERO,
            is_down: false,
            unlucky: 0,
            host_is_unplugged: false,
            dials_elsewhere: false,
            secured: SECURED,
            tap: None,
            sleeper: None,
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

    pub(crate) fn after(moves: &str) -> Self {
        Self::playing(Settings::default(), moves)
    }

    pub(crate) fn guest(&mut self) -> &mut Node<Visitor> {
        &mut self.visitors[self.first_guest]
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

    /// Where the player on `side` sits.
    pub(crate) fn program(&self, side: Side) -> Program {
        match side {
            Side::Host => Program::Host,
            Side::Guest => Program::Visitor(self.first_guest),
        }
    }

    /// A program's session, and the time by its clock.
    pub(crate) fn at(&mut self, program: Program) -> (&mut dyn Session, Instant) {
        match program {
            Program::Host => (&mut self.host.session, self.now - self.host.behind),
            Program::Visitor(number) => {
                let visitor = &mut self.visitors[number];
                (&mut visitor.session, self.now - visitor.behind)
            }
        }
    }

    pub(crate) fn player(&mut self, side: Side) -> (&mut dyn Session, Instant) {
        self.at(self.program(side))
    }

    pub(crate) fn session(&mut self, side: Side) -> &mut dyn Session {
        self.player(side).0
    }

    /// Stops `program` until [`World::wake`].
    pub(crate) fn suspend(&mut self, program: Program) {
        self.sleeper = Some((program, self.now));
    }

    /// A stalled program's clock has run on. That of a sleeping computer may have stood.
    pub(crate) fn wake(&mut self, clock_stood: bool) {
        match self.sleeper.take().filter(|_| clock_stood) {
            Some((Program::Host, since)) => self.host.behind += self.now - since,
            Some((Program::Visitor(number), since)) => {
                self.visitors[number].behind += self.now - since
            }
            None => {}
        }
    }

    pub(crate) fn is_awake(&self, program: Program) -> bool {
        self.sleeper.is_none_or(|(sleeper, _)| sleeper != program)
    }

    /// Makes a request, whose messages stay on the wire.
    pub(crate) fn try_ask(&mut self, side: Side, request: impl Into<Input>) -> Result<(), Refusal> {
        let (session, now) = self.player(side);
        let result = request.into().give(session, now);
        self.flush();
        result
    }

    #[track_caller]
    pub(crate) fn ask(&mut self, side: Side, request: impl Into<Input>) {
        assert_eq!(self.try_ask(side, request), Ok(()));
    }

    /// Makes a request, and delivers what comes of it.
    #[track_caller]
    pub(crate) fn tell(&mut self, side: Side, request: impl Into<Input>) {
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
                self.host.session.closed(wire.peer, self.now - self.host.behind);
            }
            if told.contains(&Side::Guest) && std::mem::take(&mut wire.held[1]) {
                let visitor = &mut self.visitors[self.unlucky];
                visitor.session.closed(wire.peer, self.now - visitor.behind);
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
            self.host.session =
                Host::resume(self.host.reload(), options, self.now - self.host.behind);
        } else {
            let visitor = &mut self.visitors[self.unlucky];
            visitor.session = Visitor::resume(visitor.reload(), self.now - visitor.behind);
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
        let dials_elsewhere = self.dials_elsewhere;
        match self.at(Program::Visitor(visitor)) {
            (session, now) if dials_elsewhere => session.connected_elsewhere(peer, ADDRESS, now),
            (session, now) => session.connected(peer, ADDRESS, now),
        }
    }

    fn is_blocked(&self, visitor: usize) -> bool {
        self.host_is_unplugged || self.is_down && visitor == self.unlucky
    }

    fn wants_to_dial(&self, visitor: usize) -> bool {
        let is_lost = matches!(self.visitors[visitor].session.presence(), Presence::Lost { .. });
        is_lost
            && self.is_awake(Program::Visitor(visitor))
            && !self.is_blocked(visitor)
            && self.peer_of(visitor).is_none()
    }

    /// The wire and lane of the packet that arrives first, and when.
    fn next_packet(&self) -> Option<(Instant, usize, usize)> {
        let mut first = None;
        for (index, wire) in self.wires.iter().enumerate() {
            for lane in 0..2 {
                if let Some(&(arrival, _)) = wire.lanes[lane].front()
                    && !wire.is_dead
                    && self.is_awake(wire.ends()[lane])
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
        let host = self.host.deadline().filter(|_| self.is_awake(Program::Host));
        let visitors = self.visitors.iter().enumerate().map(|(number, visitor)| {
            visitor.deadline().filter(|_| self.is_awake(Program::Visitor(number)))
        });
        visitors.chain([packet, host, redial.then_some(self.next_dial)]).flatten().min()
    }

    fn deliver_one(&mut self) -> bool {
        let Some((_, index, lane)) = self.next_packet().filter(|(at, ..)| *at <= self.now) else {
            return false;
        };
        let wire = &mut self.wires[index];
        let packet = wire.lanes[lane].pop_front().filter(|_| wire.held[lane]);
        wire.held[lane] &= !matches!(packet, Some((_, Packet::End)));
        let (peer, receiver, secured) = (wire.peer, wire.ends()[lane], self.secured);
        if matches!(packet, Some((_, Packet::Open))) {
            wire.lanes[1].push_back((self.now + self.latency, Packet::Secured(secured)));
        }
        let (session, now) = self.at(receiver);
        match packet {
            Some((_, Packet::Open)) => {
                session.connected(peer, ADDRESS, now);
                session.secured(peer, Ok(secured), now);
            }
            Some((_, Packet::Secured(secured))) => session.secured(peer, Ok(secured), now),
            Some((_, Packet::Frame(message))) => session.received(peer, Ok(message), now),
            Some((_, Packet::End)) => session.closed(peer, now),
            None => {}
        }
        true
    }

    fn tick(&mut self) {
        let may_dial = self.next_dial <= self.now;
        for program in
            [Program::Host].into_iter().chain((0..self.visitors.len()).map(Program::Visitor))
        {
            if self.is_awake(program) {
                let (session, now) = self.at(program);
                session.tick(now);
            }
            if let Program::Visitor(visitor) = program
                && may_dial
                && self.wants_to_dial(visitor)
            {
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
                let (peer, packet) = match transmit {
                    Transmit::Send(peer, message) => (peer, Packet::Frame(message)),
                    Transmit::Close(peer) => (peer, Packet::End),
                };
                let wire = self.wires.iter_mut().find(|wire| wire.peer == peer && wire.held[end]);
                let wire = wire.expect("a session uses only the connections that it holds");
                if let (Some(tap), Packet::Frame(message), 1) = (&mut self.tap, &packet, end) {
                    tap.push(message.clone());
                }
                wire.held[end] = !matches!(packet, Packet::End);
                wire.lanes[1 - end].push_back((arrival, packet));
            }
        }
        self.wires.retain(|wire| wire.held[0] || wire.held[1]);
    }
}
