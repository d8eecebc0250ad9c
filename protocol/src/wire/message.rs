//! The messages. Their encoding is positional, so a change to them is a new version.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    club::{Ask, Place, Row},
    reason::Reason,
    rules::Rules,
};
use crate::{
    clock::ClockMode,
    entry::{Ruling, Side},
    round::Score,
    token::Token,
};

/// One frame.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    /// A visitor's first message: what it wants.
    Knock(Knock),
    /// The last frame: the sender leaves, or turns the receiver away.
    Disconnect(Reason),
    /// The host wants a passcode, and begins the exchange that shows it without sending it.
    AskPasscode(Vec<u8>),
    /// The host admits a visitor, or tells a watcher that the players have changed.
    Welcome(Welcome),
    /// The answer to [`Knock::Look`].
    Status(Status),
    /// The host has sent every entry that was missing. The guest repeats it if its log agrees.
    Ready(Mark),
    /// Entry: a step as text mode spells it, and the milliseconds that it took.
    Move(Stamp, String, u32),
    /// Entry: asks for a new game, or agrees to one. The first entry starts one by itself.
    Start(Stamp, Terms),
    /// Entry: ends the game without a result.
    Stop(Stamp),
    /// Entry: gives the game up.
    Resign(Stamp),
    /// Entry: the clock of the seat to act has run out.
    Timeout(Stamp),
    /// Entry: asks to keep only this many steps, or agrees to that.
    Undo(Stamp, u16),
    /// Entry: offers a draw, or agrees to one.
    Draw(Stamp),
    /// Entry: turns down the other side's offer.
    Decline(Stamp),
    /// Entry: takes back one's own offer.
    Withdraw(Stamp),
    /// The host's clock.
    Clock(ClockReading),
    /// The host's heartbeat, with the number of watchers.
    Ping(u8),
    /// A visitor's answer to a ping. A guest also sends it when its turn begins, when its
    /// time is up, and when the game ends.
    Pong {
        /// How many entries the visitor holds.
        entries: u32,
        /// Its stopwatch for the step in progress, if that step is its own.
        turn_millis: u32,
    },
    /// A line of chat: its number, whether it was sent before, and its text.
    Said(u32, bool, String),
    /// The line with this number has arrived.
    Heard(u32),
    /// The visitor's answer to [`Message::AskPasscode`], and its confirmation.
    Passcode(Vec<u8>, [u8; 16]),
    /// The host's confirmation: it has the same passcode.
    PasscodeRight([u8; 16]),
    /// Entry: the club ends the game, or takes an ending back.
    Ruling(Stamp, Ruling),
    /// What has changed in a club's room, and whether that is all for now.
    Room(Vec<Row>, bool),
    /// Where a club's member is from now on.
    Place(Place),
    /// The member has had one more [`Message::Place`].
    Placed,
    /// What a member wants of its club.
    Ask(Ask),
}

/// What a visitor wants of a host.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Knock {
    /// Its [`Status`], and nothing more.
    Look,
    /// The seat.
    Sit {
        /// The player's name.
        name: String,
        /// Will hold the seat.
        token: Token,
    },
    /// To watch.
    Watch {
        /// The watcher's name.
        name: String,
        /// The watcher's log, if it was here before.
        mark: Option<Mark>,
    },
    /// The seat back.
    Return {
        /// The token that holds it.
        token: Token,
        /// The guest's log.
        mark: Mark,
        /// Keeps a knock that was long on its way from displacing a later one.
        attempt: Attempt,
    },
    /// Its [`Status`], if it knows this token.
    Seek(Token),
}

/// Orders a guest's connections.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Attempt {
    /// How often the guest's program has resumed this table.
    pub run: u32,
    /// How often it has connected in this run.
    pub dial: u32,
    /// Whether it accepts a claim, since its program stopped without a word and has only now resumed.
    pub was_down: bool,
}

/// Who is at the table, and how long the host's log is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Welcome {
    /// The host's name.
    pub host: String,
    /// The guest's name. Only a watcher can find the seat empty.
    pub guest: Option<String>,
    /// Tells a watcher to begin a new log here.
    pub origin: Option<Origin>,
    /// The host's log.
    pub mark: Mark,
}

/// What a list of hosts shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    /// The random number in the host's announcement.
    pub id: u64,
    /// The host's name.
    pub name: String,
    /// The rules in force.
    pub rules: Rules,
    /// Whether a guest can sit down.
    pub seat_is_free: bool,
    /// Whether one more can watch.
    pub admits_watchers: bool,
    /// Whether both need a passcode.
    pub has_passcode: bool,
    /// Whether the host came of a quick match, and would as soon be a guest.
    pub is_quick_match: bool,
    /// Whether it is a club, and not one table.
    pub is_club: bool,
}

/// Identifies a log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    /// The number of entries.
    pub length: u32,
    /// A hash of the entries of the latest game.
    pub digest: [u8; 8],
}

/// The point in a log just before a game starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// The number of entries so far.
    pub length: u32,
    /// The games so far.
    pub score: Score,
}

/// An entry's place in the log, and its author.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    /// How many entries come before it.
    pub after: u32,
    /// Who did it.
    pub by: Side,
}

/// What a game is played under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The rules.
    pub rules: Rules,
    /// Who has the first seat.
    pub first: Side,
}

/// The host's clock at the moment of sending.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClockReading {
    /// The time used on the step in progress.
    pub turn_millis: u32,
    /// Whether the clocks may run.
    pub mode: ClockMode,
    /// By [`Side`]: whether that player is out of the host's reach.
    pub away: [bool; 2],
    /// Whether the clock also runs for a player who is away or asleep, as in a tournament.
    pub is_strict: bool,
    /// By [`Side`]: what is left of the time that an organiser added. It is used up first.
    pub extra_millis: [u32; 2],
}

pub(crate) fn millis(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}

pub(crate) fn duration(millis: u32) -> Duration {
    Duration::from_millis(millis.into())
}
