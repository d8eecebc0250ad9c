//! What kind of table to open.

use std::{net::IpAddr, path::PathBuf, time::Duration};

use gomoku_engine::{Level, Style};
use gomoku_rules::{Color, Game, Seat, Settings};
use serde::{Deserialize, Serialize};

use super::Resumable;
use crate::store::as_text;

pub(crate) enum Plan {
    Host(HostPlan),
    Join(JoinPlan),
    /// Join a waiting host, or else host like this.
    QuickMatch(HostPlan),
    Offline(Box<OfflinePlan>),
    Resume {
        saved: Box<Resumable>,
        discovery: bool,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct HostPlan {
    /// `None` listens on every address, IPv4 and IPv6.
    pub(crate) bind: Option<IpAddr>,
    pub(crate) port: u16,
    pub(crate) name: String,
    pub(crate) passcode: Option<String>,
    pub(crate) settings: Settings,
    /// The host's colour in every game (Black is the first seat), or `None` to alternate.
    pub(crate) fixed_color: Option<Color>,
    pub(crate) allow_watchers: bool,
    /// Whether multicast may be used.
    pub(crate) discovery: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct JoinPlan {
    /// As the player typed it.
    pub(crate) address: String,
    pub(crate) name: String,
    pub(crate) passcode: Option<String>,
    pub(crate) watch: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct OfflinePlan {
    /// A new game, or one to play on from.
    pub(crate) game: Game,
    pub(crate) name: String,
    /// `None` for two people at one screen.
    pub(crate) computer: Option<Computer>,
}

/// The opponent in a solo game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Computer {
    pub(crate) brain: Brain,
    #[serde(with = "as_text")]
    pub(crate) seat: Seat,
    #[serde(with = "as_text")]
    pub(crate) style: Style,
    /// How long Master or an external engine may think about a move.
    pub(crate) move_time: Duration,
    /// Makes play repeatable.
    pub(crate) seed: Option<u64>,
}

/// What chooses the computer's moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Brain {
    Level(#[serde(with = "as_text")] Level),
    /// A Gomocup engine.
    External(PathBuf),
}
