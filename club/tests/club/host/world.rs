//! A club, its disk, its members, and a queue in each direction between them.

use std::{
    collections::{BTreeMap, VecDeque},
    net::Ipv4Addr,
    time::{Duration, Instant},
};

use gomoku_club::{ClubHost, Evening, Number, Options, Order, System};
use gomoku_protocol::{
    Event, HostOptions, PeerId, Presence, Refusal, Request, Session, Snapshot, TableView, Transmit,
    Visitor,
    club::{Ask, Room, TableId},
    wire::{Fault, Message, Secured},
};
use gomoku_rules::{Game, Settings};

const STEP: Duration = Duration::from_millis(100);

#[derive(Clone, Default)]
pub(crate) struct Disk {
    evening: String,
    own: Option<Snapshot>,
    pub(crate) tables: BTreeMap<TableId, String>,
}

pub(crate) struct Member {
    pub(crate) visitor: Visitor,
    pub(crate) events: Vec<Event>,
    /// How many bytes the club has sent it.
    pub(crate) bytes_received: usize,
    saved: Option<Snapshot>,
    /// It dials whenever it has no link.
    pub(crate) is_in_range: bool,
    peer: Option<PeerId>,
    up: VecDeque<Transmit>,
    down: VecDeque<Transmit>,
}

pub(crate) struct World {
    pub(crate) club: ClubHost,
    pub(crate) members: Vec<Member>,
    pub(crate) now: Instant,
    pub(crate) disk: Disk,
    peers: u64,
}

impl World {
    /// With `players` members, whose numbers are their indexes plus one.
    pub(crate) fn new(players: usize, rounds: u16, settings: Settings) -> Self {
        Self::open(Evening::new("Ann", "Computer", System::Swiss, Some(rounds)), players, settings)
    }

    /// An empty room, whose lot is drawn from `seed`.
    pub(crate) fn seeded(seed: u64) -> Self {
        let mut evening = Evening::new("Ann", "Computer", System::Swiss, None);
        evening.seed = seed;
        Self::open(evening, 0, Settings::default())
    }

    fn open(evening: Evening, players: usize, settings: Settings) -> Self {
        let (options, now) = (HostOptions { settings, ..HostOptions::default() }, Instant::now());
        let club = ClubHost::open(evening, BTreeMap::new(), None, options, now);
        let mut world = Self { club, members: Vec::new(), now, disk: Disk::default(), peers: 0 };
        for number in 1..=players {
            world.join(&format!("P{number}"));
        }
        world
    }

    /// In its first round.
    pub(crate) fn playing(players: usize, settings: Settings) -> Self {
        let mut world = Self::new(players, 3, settings);
        world.order(Order::NextRound { anyway: false });
        world
    }

    /// Returns the member's index.
    pub(crate) fn join(&mut self, name: &str) -> usize {
        self.enter(Visitor::guest(name, None, self.token(self.members.len()), self.now))
    }

    pub(crate) fn token(&self, member: usize) -> gomoku_protocol::Token {
        (member as u128 + 1).into()
    }

    pub(crate) fn enter(&mut self, visitor: Visitor) -> usize {
        let (events, saved, up, down) = Default::default();
        self.members.push(Member {
            visitor,
            events,
            bytes_received: 0,
            saved,
            is_in_range: true,
            peer: None,
            up,
            down,
        });
        self.settle();
        self.members.len() - 1
    }

    pub(crate) fn room(&self) -> &Room {
        self.club.room()
    }

    pub(crate) fn view(&self, member: usize) -> TableView {
        self.members[member].visitor.view()
    }

    pub(crate) fn game(&self, member: usize) -> Game {
        self.view(member).round.expect("a game").game
    }

    pub(crate) fn number(&self, member: usize) -> Option<Number> {
        self.view(member).club?.place.you
    }

    /// The members at a table of the latest round, by seat.
    pub(crate) fn at(&self, table: u16) -> [usize; 2] {
        let pair = self.room().tables.values().find(|pair| pair.number == table).expect("a table");
        pair.players.map(|number| usize::from(number) - 1)
    }

    /// The number of a table's result: up to 2, the first seat's half points.
    pub(crate) fn result(&self, table: u16) -> Option<u8> {
        self.room().tables.values().find(|pair| pair.number == table)?.result.map(u8::from)
    }

    #[track_caller]
    pub(crate) fn order(&mut self, order: Order) {
        self.club.obey(order, self.now).expect("an order that can be met");
        self.settle();
    }

    pub(crate) fn configure(&mut self, change: impl FnOnce(&mut Options)) {
        let mut options = self.club.organiser_view().options;
        change(&mut options);
        self.order(Order::Configure(options));
    }

    pub(crate) fn act(
        &mut self,
        member: usize,
        act: impl FnOnce(&mut Visitor, Instant) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let done = act(&mut self.members[member].visitor, self.now);
        self.settle();
        done
    }

    pub(crate) fn request(&mut self, member: usize, request: Request) -> Result<(), Refusal> {
        self.act(member, |visitor, now| visitor.request(request, now))
    }

    pub(crate) fn ask(&mut self, member: usize, ask: Ask) -> Result<(), Refusal> {
        self.act(member, |visitor, now| visitor.ask(ask, now))?;
        self.pass(STEP);
        Ok(())
    }

    /// The first of `players` begins.
    #[track_caller]
    pub(crate) fn play(&mut self, players: [usize; 2], moves: &str) {
        for (point, member) in moves.split(' ').zip(players.into_iter().cycle()) {
            let answer = point.parse().expect("a point");
            self.act(member, |visitor, now| visitor.answer(answer, now)).expect("a legal move");
        }
    }

    /// A frame that the member's own session would not send.
    pub(crate) fn forge(&mut self, member: usize, frame: Result<Message, Fault>) {
        self.club.received(self.members[member].peer.expect("a link"), frame, self.now);
        self.settle();
    }

    /// Whatever is on its way is lost.
    pub(crate) fn cut(&mut self, member: usize) {
        self.collect();
        let member = &mut self.members[member];
        (member.up, member.down) = Default::default();
        if let Some(peer) = member.peer.take() {
            member.visitor.closed(peer, self.now);
            self.club.closed(peer, self.now);
        }
    }

    /// The member's program starts again from what it saved.
    pub(crate) fn kill_member(&mut self, member: usize) {
        self.cut(member);
        let member = &mut self.members[member];
        member.visitor = Visitor::resume(member.saved.clone().expect("a saved place"), self.now);
    }

    /// The organiser's program starts again. With `midway`, it had written the tables and not yet the evening.
    pub(crate) fn kill_host(&mut self, midway: bool) {
        if midway {
            self.club.take_output();
            self.save_tables();
        }
        let read = |(&id, table): (_, &String)| (id, serde_json::from_str(table).expect("a table"));
        let (tables, own) = (self.disk.tables.iter().map(read).collect(), self.disk.own.clone());
        let evening = serde_json::from_str(&self.disk.evening).expect("a evening");
        self.club = ClubHost::open(evening, tables, own, self.club.options().clone(), self.now);
        for member in &mut self.members {
            (member.up, member.down) = Default::default();
            member.peer.take().inspect(|&peer| member.visitor.closed(peer, self.now));
        }
    }

    pub(crate) fn pass(&mut self, time: Duration) {
        let end = self.now + time;
        while self.now < end {
            self.now = end.min(self.now + STEP);
            self.club.tick(self.now);
            self.members.iter_mut().for_each(|member| member.visitor.tick(self.now));
            self.settle();
        }
    }

    /// Delivers everything.
    pub(crate) fn settle(&mut self) {
        for _ in 0..10_000 {
            let mut is_busy = false;
            for member in 0..self.members.len() {
                is_busy |= self.carry(member, true) | self.carry(member, false);
            }
            if !is_busy
                && self.members.iter().all(|member| member.up.is_empty() && member.down.is_empty())
            {
                return;
            }
        }
        panic!("the messages never end");
    }

    /// Delivers one message, or dials. Says whether it did either.
    pub(crate) fn carry(&mut self, index: usize, to_host: bool) -> bool {
        self.collect_from(index);
        let (member, now) = (&mut self.members[index], self.now);
        let Some(peer) = member.peer else {
            if !member.is_in_range || member.visitor.presence() == Presence::Closed {
                return false;
            }
            self.peers += 1;
            let (peer, address) =
                (PeerId(self.peers), Ipv4Addr::from_bits(index as u32 + 1).into());
            member.peer = Some(peer);
            member.visitor.connected(peer, address, now);
            self.club.connected(peer, address, now);
            let secured = Secured { host_key: [1; 32], channel: [2; 32] };
            member.visitor.secured(peer, Ok(secured), now);
            self.club.secured(peer, Ok(secured), now);
            return true;
        };
        let (queue, session): (_, &mut dyn Session) = match to_host {
            true => (&mut member.up, &mut self.club),
            false => (&mut member.down, &mut member.visitor),
        };
        match queue.pop_front() {
            Some(Transmit::Send(_, message)) => session.received(peer, Ok(message), now),
            Some(Transmit::Close(_)) => self.cut(index),
            None => return false,
        }
        true
    }

    fn collect(&mut self) {
        (0..self.members.len()).for_each(|member| self.collect_from(member));
    }

    /// Saves, and only then sends, as the program does.
    fn collect_from(&mut self, index: usize) {
        let output = self.club.take_output();
        self.save_tables();
        if self.club.to_save().evening {
            self.disk.evening = serde_json::to_string(self.club.evening()).expect("plain data");
            self.disk.own = self.club.snapshot(self.now);
        }
        for transmit in output.transmits {
            let (Transmit::Send(peer, _) | Transmit::Close(peer)) = transmit;
            let member = self.members.iter_mut().find(|member| member.peer == Some(peer));
            let Some(member) = member else { continue };
            if let Transmit::Send(_, message) = &transmit {
                member.bytes_received += message.to_bytes().len();
            }
            member.down.push_back(transmit);
        }
        let member = &mut self.members[index];
        let output = member.visitor.take_output();
        if output.must_save {
            member.saved = member.visitor.snapshot(self.now);
        }
        member.events.extend(output.events);
        member.up.extend(output.transmits.into_iter().filter(|_| member.peer.is_some()));
    }

    fn save_tables(&mut self) {
        for &id in &self.club.to_save().tables {
            match self.club.table_snapshot(id, self.now) {
                Some(table) => {
                    self.disk.tables.insert(id, serde_json::to_string(&table).expect("plain data"))
                }
                None => self.disk.tables.remove(&id),
            };
        }
    }
}
