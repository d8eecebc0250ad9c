//! Why a connection ends.

use serde::{Deserialize, Serialize};

/// Why the sender of a [`Disconnect`](super::Message::Disconnect) ends the connection. The text
/// is for the player who receives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Reason {
    /// The sender leaves.
    #[error("the other player left")]
    Left,
    /// The receiver broke the protocol.
    #[error("the other side hung up because it received {0}; check that both games are up to date")]
    Fault(Fault),
    /// The seat is taken.
    #[error("the table is full; watch the game, or try again later")]
    Full,
    /// The host wants a passcode.
    #[error("this table needs a passcode; ask the host for it")]
    PasscodeNeeded,
    /// The host wants another passcode.
    #[error("wrong passcode; ask the host for the right one")]
    WrongPasscode,
    /// Too many passcodes from this address are waiting to be checked.
    #[error("too many wrong passcodes came from this computer; try again in a few seconds")]
    TooManyGuesses,
    /// The host has turned watching off.
    #[error("the host has turned watching off")]
    NoWatching,
    /// No place is left for a watcher.
    #[error("the table has as many watchers as it can take; try again later")]
    TooManyWatchers,
    /// The token holds no seat here.
    #[error("the host no longer has this game; join again for a new one")]
    UnknownSeat,
    /// The host claimed the game during an outage.
    #[error("the other player claimed the game while the connection was down")]
    Claimed,
    /// The host removed the receiver.
    #[error("the host removed you from the table")]
    Removed,
    /// A later connection showed the same token.
    #[error("the game was resumed in another copy of the program")]
    Replaced,
    /// The club has [`PLAYERS`](crate::limits::PLAYERS) already.
    #[error("the room is full: a club takes {} players", crate::limits::PLAYERS)]
    RoomFull,
    /// The sender keeps the game, to go on with it later.
    #[error("the other player has put the game aside; it goes on once both have chosen Resume")]
    Aside,
    /// The host claimed the game, and the receiver's knock has accepted that.
    #[error("the other player claimed the game while this program was not running")]
    Forfeited,
}

/// A way to break the protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Fault {
    /// An entry that the rules forbid.
    #[error("an illegal move")]
    IllegalMove,
    /// A frame that is no message.
    #[error("bytes that do not decode")]
    Garbled,
    /// A message that the sender may not send, or not now.
    #[error("an unexpected message")]
    Unexpected,
    /// Over the rate limit.
    #[error("too many messages")]
    Flooding,
    /// A log that does not go on from the receiver's, or has entries that the receiver did not make.
    #[error("a different record of the game")]
    LogsDiffer,
    /// A timeout of a player who had time left.
    #[error("a loss on time before the time was up")]
    EarlyTimeout,
}
