//! What kind of table to open.

use std::time::Duration;

use gomoku_club::System;
use gomoku_protocol::{Host, Round, Score, Side};
use gomoku_rules::Game;
use web_time::Instant;

use super::{computer::Computer, hosting::HostPlan};
use crate::locale::Language;

pub enum Plan {
    Host(HostPlan),
    Club(ClubPlan),
    Join(JoinPlan),
    /// Join a waiting host, or else host like this.
    QuickMatch(HostPlan),
    Offline(Box<OfflinePlan>),
    #[cfg(not(target_family = "wasm"))]
    Resume {
        saved: Box<super::Resumable>,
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

    /// The table, with the `score` of earlier games and the time `used` on the step in progress.
    pub(super) fn host(&self, score: Score, used: Duration, now: Instant) -> Host {
        let round = Round::new(self.game.clone(), Side::Host, score);
        let computers_side = self.computer.as_ref().map(|computer| round.side(computer.seat));
        Host::offline(round, computers_side, used, now)
    }
}
