//! What the player who hosts chooses about the table.

use gomoku_rules::Settings;

use crate::{entry::Side, limits, wire::reason::Reason};

/// How a host runs its table. All of it can change at any time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HostOptions {
    /// The settings of the games to come.
    pub settings: Settings,
    /// Who has the first seat in every game. `None` begins with the host, and alternates
    /// unless the settings are uneven.
    pub first: Option<Side>,
    /// What a new guest or watcher must know.
    pub passcode: Option<String>,
    /// Whether anybody may watch.
    pub admits_watchers: bool,
    /// Tells this host from any other in a list. Draw it at random.
    pub id: u64,
    /// Whether this host came of a quick match, and would as soon be a guest.
    pub is_quick_match: bool,
}

impl Default for HostOptions {
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            first: None,
            passcode: None,
            admits_watchers: true,
            id: 0,
            is_quick_match: false,
        }
    }
}

impl HostOptions {
    /// Whether one more may watch, beside `watchers`.
    pub fn room_to_watch(&self, watchers: usize) -> Result<(), Reason> {
        match self.admits_watchers {
            true if watchers < limits::WATCHERS => Ok(()),
            true => Err(Reason::TooManyWatchers),
            false => Err(Reason::NoWatching),
        }
    }
}
