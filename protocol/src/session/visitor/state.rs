//! What a guest or a watcher holds.

use std::time::Duration;

use gomoku_channel::HostKey;
use web_time::Instant;

use super::pending::Pending;
use crate::{
    event::JoinError,
    passcode::Confirmation,
    rate_limit::RateLimit,
    room::{Room, RoomView},
    session::{chat::Chat, interface::PeerId, replica::Replica},
    token::Token,
    wire::{
        codec::Secured,
        message::{Attempt, Message},
    },
};

/// The [`Session`](crate::Session) of a guest or a watcher. It wants one connection at a time;
/// whoever drives it dials again whenever it has none, until it is closed.
#[derive(Debug)]
pub struct Visitor {
    pub(super) replica: Replica,
    pub(super) name: String,
    pub(super) passcode: Option<String>,
    /// A watcher has none.
    pub(super) token: Option<Token>,
    pub(super) attempt: Attempt,
    pub(super) admission: Admission,
    pub(super) link: Option<Link>,
    pub(super) pending: Pending,
    /// A guest that was resumed may have asked for more than it had saved.
    pub(super) may_have_forgotten: bool,
    /// The player stopped the game during an outage, and has been told so ahead of the host.
    pub(super) stopped_early: bool,
    /// Whether both sides are filled, so that there is a log to follow.
    pub(super) seat_is_taken: bool,
    pub(super) watchers: u8,
    /// The player has been told that the lost host runs another version.
    pub(super) told_of_version: bool,
    /// From the first meeting. A host with any other key is told nothing.
    pub(super) host_key: Option<HostKey>,
    /// How often the passcode has been asked for since a host last showed that it has it too.
    pub(super) unconfirmed_passcodes: u8,
    /// The host has yet to show that it has the passcode, and may not admit this visitor before.
    pub(super) must_be_asked: bool,
    /// This visitor's own link has been lost, and the logs have not agreed since.
    pub(super) is_cut_off: bool,
    /// The player's time is up, and the host has been told or will be on the next link.
    pub(super) has_reported_flag: bool,
    pub(super) last_heartbeat: Instant,
    pub(super) chat: Chat,
    pub(super) chat_heard: RateLimit,
    /// Once the host has turned out to be a club.
    pub(super) member: Option<Member>,
    /// How much later it follows a club's room than the member before it.
    pub(super) room_turn: Duration,
    /// The news of the room that waits for that turn, with its link, and when the turn comes.
    pub(super) held: Option<(Vec<(PeerId, Message)>, Instant)>,
}

#[derive(Debug)]
pub(super) struct Member {
    pub(super) view: RoomView,
    /// The room while its changes are coming in.
    pub(super) draft: Option<Room>,
    /// Until then, the room has only its organiser's name.
    pub(super) knows_room: bool,
    /// The session has closed, but its token may be good another time.
    pub(super) keeps_place: bool,
    pub(super) asks: RateLimit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Admission {
    Joining {
        until: Instant,
        /// How many connections have ended before the host's answer.
        cuts: u8,
        /// What to tell the player if no answer ever comes.
        suspicion: JoinError,
    },
    Admitted,
    Closed,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub(super) peer: PeerId,
    pub(super) stage: Stage,
    pub(super) last_heard: Instant,
    /// It leads to an address at which the host has not been before.
    pub(super) is_elsewhere: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    AwaitingHandshake,
    AwaitingWelcome(Secured),
    /// The host has asked for the passcode, and is to give this confirmation.
    AwaitingVerdict(Secured, Confirmation),
    CatchingUp,
    Live,
}
