//! What only a LAN table has to show, and what only a host can command.

use std::{net::SocketAddr, time::Instant};

use gomoku_rules::Color;

#[derive(Clone, Debug)]
pub struct LanView {
    pub connection: Connection,
    /// `None` for a guest or watcher.
    pub hosting: Option<Hosting>,
    pub watcher_count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connection {
    /// Quick match is looking for a host.
    Searching,
    Dialing,
    /// The host has no guest.
    Waiting,
    Connected,
    /// The link is down, and the guest is redialling.
    Lost {
        claim_from: Instant,
    },
    /// The table has closed.
    Closed,
}

#[derive(Clone, Debug)]
pub struct Hosting {
    pub machine: String,
    /// To tell the other player, the likeliest first.
    pub addresses: Vec<SocketAddr>,
    /// Whether the Join screens of others can list this host.
    pub announced: bool,
    pub fixed_color: Option<Color>,
    pub allow_watchers: bool,
    pub passcode: Option<String>,
    pub watchers: Vec<Watcher>,
}

#[derive(Clone, Debug)]
pub struct Watcher {
    pub id: u64,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum HostCommand {
    FixColor(Option<Color>),
    AllowWatchers(bool),
    SetPasscode(Option<String>),
    RemoveGuest,
    RemoveWatcher(u64),
}
