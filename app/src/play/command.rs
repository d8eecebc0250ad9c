//! What a player can ask of a table.

use gomoku_club::Order;
use gomoku_engine::Strength;
use gomoku_protocol::{Request, club::Ask};
use gomoku_rules::{Answer, Color, Settings};
use gomoku_server::PageUrl;
use serde::{Deserialize, Serialize};

use crate::store::as_text;

/// One that cannot be met comes back as [`News::Refused`](super::News). A page can send only those
/// that have a serialised form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Take the step that the game's prompt asks for.
    Answer(#[serde(with = "as_text")] Answer),
    /// A browser's stopwatch has counted so many milliseconds, and apart from them those of its sleep.
    #[serde(skip)]
    TimeUsed {
        used: u32,
        asleep: u32,
    },
    /// Make or answer an offer, stop, or resign.
    Request(Request),
    /// Pause an offline game, or go on with a paused one.
    #[serde(skip)]
    TogglePause,
    /// Ask the computer again after it failed to move.
    RetryComputer,
    /// Start a new game against the computer at this strength.
    StartAgainst(#[serde(with = "as_text")] Strength),
    /// Take the win against an opponent who has been out of reach too long.
    #[serde(skip)]
    Claim,
    Say(String),
    /// Look for a lost host at this address, as the player typed it.
    #[serde(skip)]
    FindHost(String),
    /// The terms of the games to come: for the host, or offline.
    #[serde(skip)]
    SetSettings(Settings),
    #[serde(skip)]
    Host(HostCommand),
    Club(ClubCommand),
    /// Close the table. A LAN game ends for good; an offline game can be resumed, and so can a
    /// tournament by its organiser.
    #[serde(skip)]
    Leave,
    /// Close the table, and keep a LAN game or a place in a club for Resume.
    #[serde(skip)]
    PutAside,
}

#[derive(Clone, Debug, PartialEq)]
pub enum HostCommand {
    FixColor(Option<Color>),
    AllowWatchers(bool),
    AllowBrowsers(bool),
    SetUrl(Option<PageUrl>),
    SetPasscode(Option<String>),
    RemoveGuest,
    RemoveWatcher(u64),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ClubCommand {
    Ask(Ask),
    /// For the organiser. One that cannot be met comes back as [`News::Objected`](super::News).
    #[serde(skip)]
    Order(Order),
    /// For the organiser: write the cross table and the games as they stand.
    #[serde(skip)]
    SaveResults,
    /// For the organiser: the members have changed on disk.
    ReadMembers,
}
