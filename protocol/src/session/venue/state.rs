//! What a venue holds.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    sync::Arc,
    time::Instant,
};

use crate::{
    event::Event,
    rate_limit::RateLimit,
    room::Room,
    session::{
        admissions::Admissions,
        host::{Host, HostOptions},
        interface::PeerId,
        outbox::Outbox,
        peer::Peer,
    },
    token::Token,
    wire::{
        club::{Ask, Number, Place, Row, TableId},
        message::{Attempt, Message},
    },
};

/// So many rows with the longest names fit a frame.
const ROWS_PER_FRAME: usize = 24;

#[derive(Debug)]
pub struct Venue {
    /// Its passcode, its id, and whether somebody may come only to watch.
    pub options: HostOptions,
    pub(super) room: Arc<Room>,
    /// Everybody with a program, connected or not.
    pub(super) holders: BTreeMap<Number, Holder>,
    pub(super) attendees: BTreeMap<PeerId, Attendee>,
    pub(super) tables: BTreeMap<TableId, Table>,
    /// When each table is next due.
    pub(super) alarms: BTreeSet<(Instant, TableId)>,
    pub(super) admissions: Admissions,
    pub(super) outbox: Outbox,
    pub(super) events: Vec<Event>,
    pub(super) calls: VecDeque<Call>,
    pub(super) last_beat: Instant,
    pub(super) is_closed: bool,
}

#[derive(Debug)]
pub(super) struct Holder {
    pub(super) token: Token,
    pub(super) attempt: Attempt,
    pub(super) peer: Option<PeerId>,
    /// The table that it plays at, until it goes back to the room.
    pub(super) seat: Option<TableId>,
}

/// A connection that has been admitted.
#[derive(Debug)]
pub(super) struct Attendee {
    pub(super) line: Peer,
    pub(super) place: Place,
    /// How many places it has yet to confirm. Until it has, what it says is about another table.
    pub(super) unconfirmed: u32,
    pub(super) asks: RateLimit,
}

#[derive(Debug)]
pub(super) struct Table {
    pub(super) host: Host,
    /// By side.
    pub(super) players: [Number; 2],
    pub(super) counts: bool,
    pub(super) due: Option<Instant>,
}

/// Something for the venue's owner to deal with.
#[derive(Debug)]
pub enum Call {
    /// To be let in, or turned away.
    Newcomer(Newcomer),
    /// Somebody's link has come or gone.
    Link,
    /// This player has left on purpose, and so resigned any game that counts.
    Left(Number),
    /// A challenge or its answer, or the wish to leave a casual table.
    Asked(Number, Ask),
    /// Something has happened at this table.
    Table { id: TableId, must_save: bool },
}

/// Somebody who wants to play, and has given any passcode.
#[derive(Debug)]
pub struct Newcomer {
    pub name: String,
    pub token: Token,
    pub(super) line: Peer,
}

impl Venue {
    pub fn new(options: HostOptions, room: Room, now: Instant) -> Self {
        Self {
            options,
            room: room.into(),
            holders: BTreeMap::new(),
            attendees: BTreeMap::new(),
            tables: BTreeMap::new(),
            alarms: BTreeSet::new(),
            admissions: Admissions::default(),
            outbox: Outbox::default(),
            events: Vec::new(),
            calls: VecDeque::new(),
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
