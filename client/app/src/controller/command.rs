//! What a player can ask of a table.

use gomoku_rules::{Action, Settings};

use super::lan::HostCommand;

/// A player's request. One that cannot be met comes back as [`Event::Refused`](super::Event).
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Place a stone, pass, or make a Swap2 choice.
    Act(Action),
    /// Ask for a new game, an undo or a draw. Offline, the first two need no consent.
    Offer(Offer),
    Accept,
    Decline,
    Withdraw,
    Stop,
    Resign,
    /// Pause an offline game, or go on with a paused one.
    TogglePause,
    /// Ask the computer again after it failed to move.
    RetryComputer,
    /// Take the win against an opponent who has been out of reach too long.
    Claim,
    Say(String),
    /// The terms of the games to come: for the host, or offline.
    SetSettings(Settings),
    Host(HostCommand),
    /// Close the table. A LAN game ends for good; an offline game can be resumed.
    Leave,
}

/// Something that one player proposes to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Start,
    Undo,
    Draw,
}

impl Offer {
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Undo => "undo",
            Self::Draw => "draw",
        }
    }
}
