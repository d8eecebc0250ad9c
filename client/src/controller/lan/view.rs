//! What only a LAN table has to show, and what only a host can command.

use std::{net::SocketAddr, time::Instant};

use gomoku_rules::Color;

#[derive(Clone, Debug)]
pub(crate) struct LanView {
    pub(crate) connection: Connection,
    /// `None` for a guest or watcher.
    pub(crate) hosting: Option<Hosting>,
    pub(crate) watcher_count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Connection {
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
pub(crate) struct Hosting {
    pub(crate) machine: String,
    /// To tell the other player, the likeliest first.
    pub(crate) addresses: Vec<SocketAddr>,
    /// Whether the Join screens of others can list this host.
    pub(crate) announced: bool,
    pub(crate) fixed_color: Option<Color>,
    pub(crate) allow_watchers: bool,
    pub(crate) passcode: Option<String>,
    pub(crate) watchers: Vec<Watcher>,
}

#[derive(Clone, Debug)]
pub(crate) struct Watcher {
    pub(crate) id: u64,
    pub(crate) name: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum HostCommand {
    FixColor(Option<Color>),
    AllowWatchers(bool),
    SetPasscode(Option<String>),
    RemoveGuest,
    RemoveWatcher(u64),
}
