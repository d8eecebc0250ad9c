//! What kind of table to open.

use std::{net::IpAddr, path::PathBuf, time::Duration};

use gomoku_engine::{Level, Style};
use gomoku_rules::{Color, Game, Seat, Settings};
use serde::{Deserialize, Serialize};

use super::Resumable;
use crate::store::as_text;

pub enum Plan {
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
pub struct HostPlan {
    /// `None` listens on every address, IPv4 and IPv6.
    pub bind: Option<IpAddr>,
    pub port: u16,
    pub name: String,
    pub passcode: Option<String>,
    pub settings: Settings,
    /// The host's colour in every game (Black is the first seat), or `None` to alternate.
    pub fixed_color: Option<Color>,
    pub allow_watchers: bool,
    /// Whether multicast may be used.
    pub discovery: bool,
}

#[derive(Clone, Debug)]
pub struct JoinPlan {
    /// As the player typed it.
    pub address: String,
    pub name: String,
    pub passcode: Option<String>,
    pub watch: bool,
}

#[derive(Clone, Debug)]
pub struct OfflinePlan {
    /// A new game, or one to play on from.
    pub game: Game,
    pub name: String,
    /// `None` for two people at one screen.
    pub computer: Option<Computer>,
}

/// The opponent in a solo game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Computer {
    pub brain: Brain,
    #[serde(with = "as_text")]
    pub seat: Seat,
    #[serde(with = "as_text")]
    pub style: Style,
    /// How long Master or an external engine may think about a move.
    pub move_time: Duration,
    /// Makes play repeatable.
    pub seed: Option<u64>,
}

/// What chooses the computer's moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Brain {
    Level(#[serde(with = "as_text")] Level),
    /// A Gomocup engine.
    External(PathBuf),
}
