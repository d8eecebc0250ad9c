//! Why a command was refused, and what can go wrong at a table.

use gomoku_engine::ExternalError;
use gomoku_rules::IllegalAction;

use super::lan::LanProblem;
use crate::store::StoreError;

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] IllegalAction),
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("no game is running")]
    NoGame,
    #[error("there is no move to take back")]
    NothingToUndo,
    #[error("there is no such offer")]
    NoOffer,
    #[error("an offer is already open")]
    OfferOpen,
    #[error("the game is paused")]
    Paused,
    #[error("the computer plays every game out")]
    ComputerPlaysOn,
    #[error("that needs a LAN game")]
    OnlyOnLan,
    #[error("that is not possible in a LAN game")]
    OnlyOffline,
    #[error("only the host can do that")]
    OnlyHost,
    #[error("watchers cannot change the game")]
    Watching,
    #[error("the other player is not connected")]
    NotConnected,
    #[error("something else happened first")]
    Overtaken,
    #[error("a win can be claimed only after the other player has been away for 60 seconds")]
    CannotClaim,
    #[error("the message is empty")]
    ChatEmpty,
    #[error("the message is too long")]
    ChatTooLong,
    #[error("too many messages; wait a moment")]
    TooFast,
}

/// Something that went wrong through no fault of the player's last command.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error(transparent)]
    Lan(#[from] LanProblem),
    #[error(transparent)]
    Engine(#[from] ExternalError),
    #[error(transparent)]
    Store(#[from] StoreError),
}
