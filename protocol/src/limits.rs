//! Every limit and delay of the protocol. `docs/lan.md` states them for players.

use std::time::Duration;

/// The TCP port that a host listens on unless told otherwise.
pub const DEFAULT_PORT: u16 = 10000;

/// The most bytes in a message.
pub const FRAME_BYTES: usize = 4096;
/// The most characters in a name.
pub const NAME_CHARS: usize = 32;
/// The longest title of a club's evening, in characters.
pub const TITLE_CHARS: usize = 80;
/// The most characters in a chat message.
pub const CHAT_CHARS: usize = 500;
/// The most characters of a passcode that count.
pub const PASSCODE_CHARS: usize = 256;
/// The most watchers at a table.
pub const WATCHERS: usize = 32;
/// The most players in a club's tournament at a time.
pub const PLAYERS: usize = 256;
/// The most people on a club's list, with those who wait or have withdrawn.
pub const ROOM_ROWS: usize = 2 * PLAYERS;
/// The most connections that have yet to be admitted. One more pushes an old one out.
pub const STRANGERS: usize = 128;
/// The most requests that a guest can have waiting for the host.
pub const PENDING_REQUESTS: usize = 16;
/// A game whose log has this many entries takes no offer but that of a new game.
pub const ENTRIES_PER_GAME: u32 = 4096;
/// After this many more, an offer stays open until it is accepted.
pub(crate) const SPARE_ENTRIES: u32 = 256;
/// The most lines of chat that are kept until the other player has them.
pub(crate) const WAITING_CHAT: usize = 100;

/// How often the host pings everybody.
pub const HEARTBEAT: Duration = Duration::from_secs(1);
/// A link or a program that is silent for longer than this has missed a heartbeat.
pub(crate) const HICCUP: Duration = Duration::from_millis(1500);
/// A link that is silent for this long is lost.
pub const SILENCE: Duration = Duration::from_secs(4);
/// How long a join may take, so that its failure is on screen within five seconds.
pub const ANSWER: Duration = Duration::from_millis(4500);
/// How often a join dials again when its connection ends before the host's answer.
pub(crate) const JOIN_REDIALS: u8 = 3;
/// How long a new connection has to say what it wants.
pub const INTRODUCTION: Duration = Duration::from_secs(5);
/// How long a player is left alone before a claim.
pub const GRACE: Duration = Duration::from_secs(60);
/// How far a guest's stopwatch is believed when it shows less than the host has counted with the
/// link up. What is used of this comes back at [`SILENCE`] a step, which covers any lag.
pub(crate) const CREDIT: Duration = Duration::from_secs(60);
/// The host sends its clock again when a guest's stopwatch differs from it by more than this.
pub(crate) const DRIFT: Duration = Duration::from_millis(250);
/// How long a wrong passcode holds up its answer, and the next guess from the same address.
pub const WRONG_GUESS: Duration = Duration::from_secs(1);
/// A guess that would have to wait longer than this for its turn is turned away unread.
pub const GUESS_QUEUE: Duration = Duration::from_secs(2);
/// While this many addresses are held up for wrong passcodes, nobody's is checked.
pub const GUESSERS: usize = 32;
/// How long somebody who was removed is kept out.
pub(crate) const BAN: Duration = Duration::from_secs(600);

/// A number of messages that may come at once, and how often one more may follow.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub(crate) burst: u32,
    pub(crate) interval: Duration,
}

/// What a player may send in chat, and apart from that in unanswered offers.
pub(crate) const SENDING: Rate = Rate { burst: 100, interval: Duration::from_millis(100) };
/// What a peer may send, moves aside, before it is dropped. Far above [`SENDING`], since a
/// stalled network delivers in bursts.
pub(crate) const RECEIVING: Rate = Rate { burst: 1000, interval: Duration::from_millis(10) };
/// What a member may ask of its club. Each can make the club send a whole game, or tell everybody.
pub(crate) const ASKING: Rate = Rate { burst: 20, interval: Duration::from_millis(250) };
/// What a club takes from a member. It is above what a member sends, to allow for a burst.
pub const BEING_ASKED: Rate = Rate { burst: 60, ..ASKING };
