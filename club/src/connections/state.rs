//! What is kept of each device, connection and table.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    sync::Arc,
};

use gomoku_protocol::{
    ClockMode, Event, HostOptions, PeerId, Token,
    club::{Ask, Number, Place, Room, Row, TableId},
    hosting::{Admissions, Bans, ClubTable, Outbox, Peer, RateLimit},
    wire::{Attempt, Message, Reason},
};
use web_time::Instant;

/// So many rows with the longest names, a title and a position fit a frame.
const ROWS_PER_FRAME: usize = 20;

#[derive(Debug)]
pub(crate) struct Connections {
    pub(crate) options: HostOptions,
    pub(super) room: Arc<Room>,
    /// Each player's device is here, connected or not.
    pub(super) devices: BTreeMap<Number, Device>,
    pub(super) admitted: BTreeMap<PeerId, Connection>,
    pub(super) tables: BTreeMap<TableId, OpenTable>,
    /// When each table is next due.
    pub(super) alarms: BTreeSet<(Instant, TableId)>,
    /// How the clocks run at the tables that count.
    pub(super) clocks: ClockMode,
    pub(super) admissions: Admissions,
    pub(super) bans: Bans,
    /// The devices that have lost their place, and what each is told when it comes back.
    pub(super) farewells: VecDeque<(Token, Reason)>,
    pub(super) outbox: Outbox,
    pub(super) events: Vec<Event>,
    pub(super) reports: VecDeque<Report>,
    pub(super) last_beat: Instant,
    pub(super) is_closed: bool,
}

#[derive(Debug)]
pub(super) struct Device {
    pub(super) token: Token,
    pub(super) attempt: Attempt,
    pub(super) peer: Option<PeerId>,
    /// The table that it plays at, until it goes back to the room.
    pub(super) seat: Option<TableId>,
    /// It is away, and did not say goodbye.
    pub(super) loss: Option<Loss>,
}

/// The times of a link that was lost.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Loss {
    pub(crate) last_heard: Instant,
    pub(crate) noticed: Instant,
}

/// A connection that has been admitted.
#[derive(Debug)]
pub(super) struct Connection {
    pub(super) peer: Peer,
    pub(super) place: Place,
    /// Somebody who only watches has no number, and is known by this name.
    pub(super) watcher_name: Option<String>,
    /// How many places it has yet to confirm. Until it has, what it says is about another table.
    pub(super) unconfirmed: u32,
    pub(super) asks: RateLimit,
}

#[derive(Debug)]
pub(super) struct OpenTable {
    pub(super) host: ClubTable,
    /// The players are in the order of their sides.
    pub(super) players: [Number; 2],
    pub(super) counts: bool,
    pub(super) due: Option<Instant>,
}

/// Something for the club to deal with.
#[derive(Debug)]
pub(crate) enum Report {
    /// Somebody waits to be let in or turned away.
    Newcomer(Newcomer),
    /// Somebody's link has come or gone.
    LinkChanged,
    /// This player has left on purpose, and so resigned any game that counts.
    Left(Number),
    /// This player makes or answers a challenge, or wants to leave a casual table.
    Asked(Number, Ask),
    /// Something has happened at this table.
    Table { id: TableId, must_save: bool },
}

/// Somebody who wants to play, and has given any passcode.
#[derive(Debug)]
pub(crate) struct Newcomer {
    pub(crate) name: String,
    pub(crate) token: Token,
    pub(super) peer: Peer,
}

impl Connections {
    pub(crate) fn new(options: HostOptions, room: Room, now: Instant) -> Self {
        Self {
            options,
            room: room.into(),
            devices: BTreeMap::new(),
            admitted: BTreeMap::new(),
            tables: BTreeMap::new(),
            alarms: BTreeSet::new(),
            clocks: ClockMode::Running,
            admissions: Admissions::default(),
            bans: Bans::default(),
            farewells: VecDeque::new(),
            outbox: Outbox::default(),
            events: Vec::new(),
            reports: VecDeque::new(),
            last_beat: now,
            is_closed: false,
        }
    }

    pub(super) fn send_rows(&mut self, peer: PeerId, rows: &[Row]) {
        let mut chunks = rows.chunks(ROWS_PER_FRAME).peekable();
        while let Some(chunk) = chunks.next() {
            self.outbox.send(peer, Message::Room(chunk.into(), chunks.peek().is_none()));
        }
    }
}
