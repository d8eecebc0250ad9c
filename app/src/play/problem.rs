//! What can go wrong at a table.

use std::io;

use gomoku_engine::ExternalError;
use gomoku_protocol::{
    Event, JoinError, Parting,
    wire::{Fault, Reason},
};
use gomoku_server::{Address, AddressError, DialError, ListenError};

use crate::store::StoreError;

/// Something that went wrong through no fault of the player's last command.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error(transparent)]
    Lan(#[from] LanProblem),
    #[error(transparent)]
    Engine(#[from] ExternalError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("a hosted game is kept for later, or for `resume --bind IP --port N`: {0}")]
    NotReopened(ListenError),
    /// The system would not give the table what it runs on.
    #[error("the game cannot start: {0}; close other programs, and try again")]
    Start(io::Error),
    /// The table's thread panicked, or could not be made.
    #[error("the table failed unexpectedly; an unfinished game can be resumed")]
    Crashed,
}

/// What can go wrong on the network.
#[derive(Debug, thiserror::Error)]
pub enum LanProblem {
    #[error(transparent)]
    Address(#[from] AddressError),
    #[error(transparent)]
    Listen(#[from] ListenError),
    #[error(transparent)]
    Dial(#[from] DialError),
    #[error(transparent)]
    Join(#[from] JoinError),
    /// The other side ended the connection, and did not simply leave.
    #[error(transparent)]
    Told(Reason),
    #[error("the other side sent {0}, and was dropped")]
    Caught(Fault),
    #[error("the guest came back with a different record of the game, and was turned away")]
    LogRejected,
    #[error(
        "what answered at {0} is not this game's host; the seat \
         is kept, so check the address that the host shows"
    )]
    WrongHost(Address),
}

impl LanProblem {
    pub(super) fn behind(event: &Event) -> Option<Self> {
        match *event {
            Event::NotJoined(error) => Some(error.into()),
            Event::LogRejected => Some(Self::LogRejected),
            Event::OtherVersion { host_is_newer } => {
                Some(JoinError::OtherVersion { host_is_newer }.into())
            }
            Event::Disconnected(Parting::Caught(fault)) => Some(Self::Caught(fault)),
            Event::Disconnected(Parting::Told(why)) if why != Reason::Left => Some(Self::Told(why)),
            Event::Connected(_)
            | Event::Game(..)
            | Event::Offered(..)
            | Event::Declined(..)
            | Event::Withdrawn(..)
            | Event::Refused(..)
            | Event::Chat(_)
            | Event::Lost
            | Event::Claimable
            | Event::Restored
            | Event::Disconnected(_)
            | Event::Refreshed
            | Event::AnswerRefused(..)
            | Event::Paused(_)
            | Event::WrongHost
            | Event::Room(_) => None,
        }
    }
}
