//! What kind of table to open.

use gomoku_club::System;
use gomoku_rules::Game;

use super::{computer::Computer, hosting::HostPlan, resume::Resumable};
use crate::locale::Language;

pub enum Plan {
    Host(HostPlan),
    Club(ClubPlan),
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
pub struct ClubPlan {
    pub host: HostPlan,
    pub system: System,
    /// `None` is the usual number for the field.
    pub rounds: Option<u16>,
    /// The club's name, which is empty unless there are several.
    pub club: String,
    /// If this is empty, the evening is named after its organiser.
    pub title: String,
    /// The lot for the first round is drawn from this, or else by chance.
    pub seed: Option<u64>,
    /// The language of the cross table.
    pub language: Language,
}

#[derive(Clone, Debug)]
pub struct JoinPlan {
    /// The host's address, as the player typed it.
    pub address: String,
    pub name: String,
    pub passcode: Option<String>,
    pub watch: bool,
    /// Whether multicast may be used to find the host again.
    pub discovery: bool,
}

#[derive(Clone, Debug)]
pub struct OfflinePlan {
    /// A new game, or one to play on from.
    pub game: Game,
    pub name: String,
    /// There is none when two people share a screen.
    pub computer: Option<Computer>,
    /// The names of those two, by seat. Either may be blank.
    pub pair: [String; 2],
}

impl OfflinePlan {
    pub fn new(game: Game, name: String, computer: Option<Computer>) -> Self {
        Self { game, name, computer, pair: Default::default() }
    }
}
