//! What every session takes and gives.

use std::{net::IpAddr, time::Duration};

use gomoku_rules::{Answer, Settings, Stopwatch};
use web_time::Instant;

use crate::{
    entry::{Offer, Request, Side},
    event::{Event, JoinError, Refusal},
    room::RoomView,
    round::Round,
    snapshot::Snapshot,
    wire::{codec::Secured, message::Message, reason::Fault},
};

/// A connection. Whoever drives a session numbers them upwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PeerId(pub u64);

/// Something to do to a connection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Transmit {
    /// Send this message.
    Send(PeerId, Message),
    /// Deliver what was sent, and close. The session has already forgotten the connection.
    Close(PeerId),
}

/// What has come of a session's input, to be dealt with in the order of the fields.
#[derive(Debug, Default)]
pub struct Output {
    /// The game or the [`Snapshot`] has changed, and must be written before anybody hears of it.
    pub must_save: bool,
    /// For the network.
    pub transmits: Vec<Transmit>,
    /// For the player.
    pub events: Vec<Event>,
}

/// Whether the other side is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// The host has no guest, or the visitor has yet to be admitted.
    Awaited,
    /// It is connected.
    Here,
    /// The link is down.
    Lost {
        /// When a running game can be claimed.
        claim_from: Instant,
    },
    /// The session has ended.
    Closed,
}

/// A table as it stands.
#[derive(Clone, Debug)]
pub struct TableView {
    /// The side that this session plays. A watcher has none, nor has a club's table.
    pub side: Option<Side>,
    /// Whether the other side is there.
    pub presence: Presence,
    /// The game being played, or the latest one.
    pub round: Option<Round>,
    /// The open offers, and who made them.
    pub offers: Vec<(Side, Offer)>,
    /// The settings of the new game that the host offers, if it does.
    pub offered_settings: Option<Settings>,
    /// The first of this side's steps that the host has yet to confirm.
    pub pending_answer: Option<Answer>,
    /// Whether an answer from the host is due.
    pub awaits_host: bool,
    /// The time used on the step in progress.
    pub turn_time: Stopwatch,
    /// The time since the first move.
    pub game_time: Stopwatch,
    /// Whether the game is paused, by its player offline or by a club's organiser.
    pub is_paused: bool,
    /// Whether a player has put the game aside, so that the clocks stand and nobody may claim.
    pub is_aside: bool,
    /// Whether the computer has failed to move, and its clock stands.
    pub is_stalled: bool,
    /// How many are watching.
    pub watchers: usize,
    /// The link that is lost is a player's, and not this visitor's own.
    pub player_is_away: bool,
    /// How many of this side's latest lines of chat wait for the link.
    pub unsent_chat: usize,
    /// By side: what is left of the time that a club's organiser added to the game's own.
    pub extra_time: [Duration; 2],
    /// The club that this side is in.
    pub club: Option<RoomView>,
    pub(super) names: [String; 2],
}

impl TableView {
    /// The name of the player on `side`.
    pub fn name(&self, side: Side) -> &str {
        &self.names[side.index()]
    }
}

/// What a [`Host`](crate::Host) and a [`Visitor`](crate::Visitor) have in common, so that one driver serves both.
///
/// After any call that takes `&mut self`, deal with [`Session::take_output`] and ask for the
/// [`Session::deadline`] again.
pub trait Session {
    /// A connection to or from `address` has opened.
    fn connected(&mut self, peer: PeerId, address: IpAddr, now: Instant);

    /// A connection has opened to an address at which the host has not been before.
    fn connected_elsewhere(&mut self, peer: PeerId, address: IpAddr, now: Instant) {
        self.connected(peer, address, now);
    }

    /// A connection's handshake has ended. Nothing is sent or received on it before that.
    fn secured(&mut self, peer: PeerId, handshake: Result<Secured, JoinError>, now: Instant);

    /// A frame has arrived.
    fn received(&mut self, peer: PeerId, frame: Result<Message, Fault>, now: Instant);

    /// A connection has ended without the session's asking.
    fn closed(&mut self, peer: PeerId, now: Instant);

    /// When [`Session::tick`] next has something to do.
    fn deadline(&self) -> Option<Instant>;

    /// Acts on the timers that are due.
    fn tick(&mut self, now: Instant);

    /// The player wants something entered in the log. A guest's request is checked at once and
    /// then waits for the host, through any outage; it may yet end in [`Event::Refused`].
    fn request(&mut self, request: Request, now: Instant) -> Result<(), Refusal>;

    /// The player answers the game's prompt. A guest's answer waits as a request does, and may
    /// yet end in [`Event::AnswerRefused`].
    fn answer(&mut self, answer: Answer, now: Instant) -> Result<(), Refusal>;

    /// The player says something to the other player. It waits through any outage.
    fn say(&mut self, text: &str, now: Instant) -> Result<(), Refusal>;

    /// The player takes the win against an absent opponent, and so parts from it. The claim is
    /// no entry: it stands in this side's record alone, unless the other side's program accepts it.
    fn claim(&mut self, now: Instant) -> Result<(), Refusal>;

    /// The player leaves, which closes the session, and ends any but an offline game for good.
    fn leave(&mut self, now: Instant);

    /// The player goes, which closes the session. A running game is kept on both sides, with
    /// its clocks standing, and a club keeps the player's place. Otherwise this is to leave.
    fn put_aside(&mut self, now: Instant) {
        self.leave(now);
    }

    /// What has come of the input since the last call.
    fn take_output(&mut self) -> Output;

    /// Whether the other side is there.
    fn presence(&self) -> Presence;

    /// The table as it stands.
    fn view(&self) -> TableView;

    /// What to keep on disk, while there is a game with a connection to resume.
    fn snapshot(&self, now: Instant) -> Option<Snapshot>;
}
