//! What a player can ask of a table.

use gomoku_club::Order;
use gomoku_engine::Strength;
use gomoku_protocol::{Request, club::Ask};
use gomoku_rules::{Answer, Color, Settings};

/// One that cannot be met comes back as [`News::Refused`](super::News).
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Take the step that the game's prompt asks for.
    Answer(Answer),
    /// Make or answer an offer, stop, or resign.
    Request(Request),
    /// Pause an offline game, or go on with a paused one.
    TogglePause,
    /// Ask the computer again after it failed to move.
    RetryComputer,
    /// Start a new game against the computer at this strength.
    StartAgainst(Strength),
    /// Take the win against an opponent who has been out of reach too long.
    Claim,
    Say(String),
    /// Look for a lost host at this address, as the player typed it.
    FindHost(String),
    /// The terms of the games to come: for the host, or offline.
    SetSettings(Settings),
    Host(HostCommand),
    Club(ClubCommand),
    /// Close the table. A LAN game ends for good; an offline game can be resumed, and so can a
    /// tournament by its organiser.
    Leave,
}

#[derive(Clone, Debug, PartialEq)]
pub enum HostCommand {
    FixColor(Option<Color>),
    AllowWatchers(bool),
    AllowBrowsers(bool),
    SetPasscode(Option<String>),
    RemoveGuest,
    RemoveWatcher(u64),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ClubCommand {
    Ask(Ask),
    /// For the organiser. One that cannot be met comes back as [`News::Objected`](super::News).
    Order(Order),
    /// For the organiser: write the cross table and the games as they stand.
    SaveResults,
}
