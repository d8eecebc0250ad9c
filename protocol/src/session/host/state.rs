//! What a host holds: who fills each side, who watches, and who waits to be admitted.

use std::{collections::BTreeMap, time::Instant};

use gomoku_rules::Settings;

use super::{bans::Bans, guest::Guest};
use crate::{
    entry::Side,
    limits,
    session::{admissions::Admissions, interface::PeerId, peer::Peer, replica::Replica},
    token::Token,
    wire::{message::Message, reason::Reason},
};

/// How a host runs its table. All of it can change at any time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HostOptions {
    /// The settings of the games to come.
    pub settings: Settings,
    /// Who has the first seat in every game. `None` alternates, beginning with the host.
    pub first: Option<Side>,
    /// What a new guest or watcher must know.
    pub passcode: Option<String>,
    /// Whether anybody may watch.
    pub admits_watchers: bool,
    /// Tells this host from any other in a list. Draw it at random.
    pub id: u64,
    /// Whether this host came of a quick match, and would as soon be a guest.
    pub is_quick_match: bool,
}

impl Default for HostOptions {
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            first: None,
            passcode: None,
            admits_watchers: true,
            id: 0,
            is_quick_match: false,
        }
    }
}

impl HostOptions {
    /// Whether one more may watch, beside `watchers`.
    pub fn room_to_watch(&self, watchers: usize) -> Result<(), Reason> {
        match self.admits_watchers {
            true if watchers < limits::WATCHERS => Ok(()),
            true => Err(Reason::TooManyWatchers),
            false => Err(Reason::NoWatching),
        }
    }
}

/// The [`Session`](crate::Session) that runs a table, offline or not.
#[derive(Debug)]
pub struct Host {
    pub(super) replica: Replica,
    pub(super) options: HostOptions,
    /// By side.
    pub(super) players: [Player; 2],
    pub(super) watchers: BTreeMap<PeerId, Watcher>,
    pub(super) admissions: Admissions,
    pub(super) bans: Bans,
    /// What to tell the latest guests that have gone, should they return.
    pub(super) farewells: Vec<(Token, Reason)>,
    /// The length of the log when the game last changed.
    pub(super) last_change: u32,
    /// A guest's time is up, unless its link turns out to be down.
    pub(super) flag_is_in_doubt: bool,
    /// The latest ping's nonce, and when it was sent.
    pub(super) last_ping: (u32, Instant),
    /// When the latest input came.
    pub(super) awake_at: Instant,
    pub(super) is_closed: bool,
    pub(super) reserved: Option<Reserved>,
}

/// What sets a club's table apart. Its seats are its two players' for good.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reserved {
    pub(super) counts: bool,
    /// After a resume, absence does not run the clock until both are back, or until then.
    pub(super) grace_until: Option<Instant>,
}

/// What fills a side.
#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "a table has only two")]
pub(super) enum Player {
    Person,
    Computer,
    /// A guest, once one has sat down.
    Connection(Option<Guest>),
}

#[derive(Debug)]
pub(super) struct Watcher {
    pub(super) name: String,
    pub(super) line: Peer,
}

impl Host {
    pub(super) fn with(players: [Player; 2], options: HostOptions, now: Instant) -> Self {
        let person =
            Side::ALL.into_iter().find(|side| matches!(players[side.index()], Player::Person));
        Self {
            replica: Replica::new(person, Default::default()),
            options,
            players,
            watchers: BTreeMap::new(),
            admissions: Admissions::default(),
            bans: Bans::default(),
            farewells: Vec::new(),
            last_change: 0,
            flag_is_in_doubt: false,
            last_ping: (0, now),
            awake_at: now,
            is_closed: false,
            reserved: None,
        }
    }

    pub(super) fn guest(&self, side: Side) -> Option<&Guest> {
        let Player::Connection(guest) = &self.players[side.index()] else { return None };
        guest.as_ref()
    }

    pub(super) fn guest_mut(&mut self, side: Side) -> Option<&mut Guest> {
        self.players[side.index()].connection()?.as_mut()
    }

    pub(super) fn guests(&self) -> impl Iterator<Item = (Side, &Guest)> {
        Side::ALL.into_iter().filter_map(|side| Some((side, self.guest(side)?)))
    }

    /// The side of the first guest that is `wanted`.
    pub(super) fn side_of(&self, wanted: impl Fn(&Guest) -> bool) -> Option<Side> {
        self.guests().find(|(_, guest)| wanted(guest)).map(|(side, _)| side)
    }

    /// The side that the next guest gets, unless both are filled.
    pub(super) fn empty_side(&self) -> Option<Side> {
        let is_empty = |side: &Side| matches!(self.players[side.index()], Player::Connection(None));
        Side::ALL.into_iter().rfind(is_empty)
    }

    /// Sends to the guests, and then to the watchers.
    pub(super) fn broadcast(&mut self, message: &Message) {
        // A guest that is sending its own end of the log is told what it lacks afterwards.
        let guests = self.players.iter_mut().filter_map(|player| player.connection()?.as_ref());
        let lines = guests.filter(|guest| guest.recalling.is_none()).filter_map(|guest| guest.line);
        for line in lines.chain(self.watchers.values().map(|watcher| watcher.line)) {
            self.replica.send(line.id, message.clone());
        }
    }
}

impl Player {
    pub(super) fn connection(&mut self) -> Option<&mut Option<Guest>> {
        if let Self::Connection(guest) = self { Some(guest) } else { None }
    }
}
