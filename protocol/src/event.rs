//! What a session reports.

use gomoku_rules::{Answer, IllegalAction};

use crate::{
    entry::{Offer, Request, Side},
    room::RoomChange,
    round::Round,
    wire::reason::{Fault, Reason},
};

/// Something that has happened. Changes to a game come from confirmed entries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Paired with the player of this name, or admitted to watch that host.
    Connected(String),
    /// The join failed, and the session is closed.
    NotJoined(JoinError),
    /// The game changed, and this is how it stood afterwards.
    Game(Change, Box<Round>),
    /// This side made an offer.
    Offered(Side, Offer),
    /// This side's offer was turned down, in words or by a move.
    Declined(Side, Offer),
    /// This side's offer is gone without an answer.
    Withdrawn(Side, Offer),
    /// A request that was waiting for the host came to nothing.
    Refused(Request, Refusal),
    /// The other player said this. It is one line, without control characters.
    Chat(String),
    /// The link dropped: this session's own, or that of a player whom it follows through the host.
    Lost,
    /// The link has been down long enough to claim the game.
    Claimable,
    /// The link is back, and both logs agree.
    Restored,
    /// The guest came back with another log and was turned away. Its seat is still held.
    LogRejected,
    /// The other side has gone. A host waits for a new guest; any other session is closed.
    Disconnected(Parting),
    /// Nothing to tell, but the [`TableView`](crate::TableView) differs: clocks, names or watchers.
    Refreshed,
    /// A step that was waiting for the host came to nothing.
    AnswerRefused(Answer, Refusal),
    /// An offline game was paused, or goes on.
    Paused(bool),
    /// The lost host answers again, but in another version. The game goes on once both agree.
    OtherVersion {
        /// Which of the two needs an update.
        host_is_newer: bool,
    },
    /// What answered at a new address did not show itself to be this table's host.
    WrongHost,
    /// Something has happened in a club's room.
    Room(RoomChange),
}

impl Event {
    pub(crate) fn game(change: Change, round: &Round) -> Self {
        Self::Game(change, Box::new(round.clone()))
    }
}

/// A change to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// It began.
    Started,
    /// A step was taken, which may have ended it.
    Stepped,
    /// Steps were taken back, or an ending was.
    Undone,
    /// It ended other than by a step.
    Ended,
}

/// Why two sides parted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    /// This side left, claimed the game or removed its guest.
    Chosen,
    /// The other side ended it, and said why.
    Told(Reason),
    /// The other side broke the protocol, and was dropped.
    Caught(Fault),
}

/// Why a host did not admit this side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JoinError {
    /// Nothing came back in time.
    #[error(
        "no answer within 5 seconds; check the address, that both computers are on the same \
         network, and that the host's firewall lets Gomoku in"
    )]
    NoAnswer,
    /// Something else listens there.
    #[error(
        "what answered is not a Gomoku host; check the address and the port against the ones \
         that the host shows"
    )]
    NotGomoku,
    /// The two programs have no version of the protocol in common.
    #[error(
        "the host runs {} version of Gomoku; update the game on {}",
        if *host_is_newer { "a newer" } else { "an older" },
        if *host_is_newer { "this computer" } else { "the host" }
    )]
    OtherVersion {
        /// Which of the two needs an update.
        host_is_newer: bool,
    },
    /// The host said no.
    #[error(transparent)]
    Refused(Reason),
}

/// Why a request changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The rules forbid it.
    #[error(transparent)]
    Illegal(#[from] IllegalAction),
    /// The other side is to act.
    #[error("it is not your turn")]
    NotYourTurn,
    /// No game has begun.
    #[error("no game is running")]
    NoGame,
    /// The player has taken no step in this game.
    #[error("there is no move to take back")]
    NothingToUndo,
    /// There is nothing to accept, decline or withdraw.
    #[error("there is no such offer")]
    NoOffer,
    /// The player has made that offer already.
    #[error("an offer is already open")]
    OfferOpen,
    /// Only players can do that.
    #[error("watchers cannot change the game")]
    Watching,
    /// There is no other player, or it cannot be reached.
    #[error("the other player is not connected")]
    NotConnected,
    /// The host entered something else first, which changed what the request meant.
    #[error("something else happened first")]
    Overtaken,
    /// The link is up, or has not been down for long enough.
    #[error("a win can be claimed only after the other player has been away for 60 seconds")]
    CannotClaim,
    /// Nothing printable was said.
    #[error("the message is empty")]
    ChatEmpty,
    /// Over [`CHAT_CHARS`](crate::limits::CHAT_CHARS).
    #[error("the message is too long")]
    ChatTooLong,
    /// Over the limit on chat or offers.
    #[error("too many messages; wait a moment")]
    TooFast,
    /// No step is taken or taken back during a pause.
    #[error("the game is paused")]
    Paused,
    /// The table is offline.
    #[error("that needs a LAN game")]
    OnlyOnLan,
    /// The table is not offline.
    #[error("that is not possible in a LAN game")]
    OnlyOffline,
    /// Another program runs the table.
    #[error("only the host can do that")]
    OnlyHost,
    /// The game's log is at [`ENTRIES_PER_GAME`](crate::limits::ENTRIES_PER_GAME).
    #[error("this game has had too many offers; start a new one, or if that fails, join again")]
    LogFull,
    /// The player has not lost a host.
    #[error("that is for finding the host again after the connection was lost")]
    HostNotLost,
    /// The game is part of a tournament.
    #[error("a tournament game is played to its end; only the organiser can end it otherwise")]
    GameCounts,
    /// The organiser allows no undo.
    #[error("the organiser allows no undo in the tournament")]
    UndoOff,
    /// The organiser allows no chat.
    #[error("the organiser has turned chat off")]
    ChatOff,
    /// The table is not in a club.
    #[error("that needs a club")]
    OnlyInClub,
    /// Nobody claims a game in a club.
    #[error("in a club, ask the organiser")]
    AskOrganiser,
    /// The member has a game to play.
    #[error("finish your own game first")]
    Playing,
    /// One of the two is playing, away, or not in the tournament.
    #[error("that needs two players who are here, admitted and not playing")]
    NotFree,
    /// There is no such table, or it is wooden.
    #[error("there is no such table to watch")]
    NoTable,
}
