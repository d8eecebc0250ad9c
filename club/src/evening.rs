//! All that a club keeps on disk of an evening in progress, apart from its tables' logs.

mod draft;
mod entrants;
mod tables;

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
};

use gomoku_protocol::{
    clean_name,
    club::{Number, System, TableId},
};
use serde::{Deserialize, Serialize};

pub(crate) use self::entrants::Entrant;
pub use self::tables::MOST_ROUNDS;
use crate::{
    members::{Members, PastEvening},
    tournament::{Round, Standing, Tournament},
};

/// It holds the players' tokens, so it must be kept private. A new field needs a default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Evening {
    /// The organiser's name.
    pub(crate) name: String,
    /// The club's name, which is empty unless there are several.
    #[serde(default)]
    pub club: String,
    /// This is empty unless the organiser has chosen one.
    #[serde(default)]
    pub title: String,
    /// The lot for the first round is drawn from this.
    #[serde(default)]
    pub seed: u64,
    pub(crate) options: Options,
    pub(crate) tournament: Tournament,
    /// The tournament's planned rounds were counted from the field, and not chosen.
    #[serde(default)]
    pub(crate) has_usual_rounds: bool,
    /// The next round, once the organiser has asked to see it.
    #[serde(default)]
    draft: Option<draft::Draft>,
    /// The rounds that were taken back, each with how many rounds had begun before it.
    #[serde(default)]
    taken_back: Vec<(u16, Round)>,
    /// The organiser has ended the tournament early.
    pub(crate) is_ended: bool,
    /// The organiser has paused the round.
    #[serde(default)]
    pub(crate) is_paused: bool,
    /// A stored evening may have the bye of a round that was ended without a result here.
    #[serde(default, skip_serializing)]
    withheld_bye: Option<Number>,
    pub(crate) entrants: BTreeMap<Number, Entrant>,
    last_number: Number,
    /// The organiser's number, if playing.
    pub(crate) organiser: Option<Number>,
    pub(crate) computer_name: String,
    /// The computer's strength in its latest game.
    pub(crate) computer_strength: u8,
    pub(crate) wooden: BTreeSet<TableId>,
    pub(crate) casual: BTreeMap<TableId, [Number; 2]>,
    casual_games: u16,
}

/// What the organiser may change at any time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// Without this, whoever joins waits to be admitted.
    pub admits_at_once: bool,
    pub allows_undo: bool,
    pub allows_chat: bool,
    /// The strength of the computer that plays whoever would have the bye.
    pub stand_in: Option<u8>,
    #[serde(default)]
    pub seeding: Seeding,
}

/// How the players are put in order for the first round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seeding {
    /// The lot decides between equal ratings.
    #[default]
    Rating,
    Lot,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            admits_at_once: true,
            allows_undo: false,
            allows_chat: true,
            stand_in: None,
            seeding: Seeding::default(),
        }
    }
}

impl Evening {
    pub fn new(organiser: &str, computer: &str, system: System, rounds: Option<u16>) -> Self {
        let planned_rounds = rounds.map(|rounds| rounds.clamp(1, MOST_ROUNDS));
        Self {
            name: clean_name(organiser),
            tournament: Tournament { system, planned_rounds, ..Tournament::default() },
            computer_name: clean_name(computer),
            ..Self::default()
        }
    }

    pub fn tournament(&self) -> &Tournament {
        &self.tournament
    }

    /// Brings an evening that was read from disk into the form that the rest relies on.
    pub(crate) fn migrate(&mut self) {
        if let Some(round) = self.tournament.rounds.last_mut() {
            round.bye = round.bye.or(self.withheld_bye.take());
        }
    }

    /// The tournament as it scores. A round that was ended before any result gives no bye away.
    pub(crate) fn counted(&self) -> Cow<'_, Tournament> {
        let mut tournament = Cow::Borrowed(&self.tournament);
        if self.is_ended {
            let Tournament { rounds, planned_rounds, .. } = tournament.to_mut();
            rounds.pop_if(|round| round.is_void());
            *planned_rounds = Some(rounds.len() as u16);
        }
        tournament
    }

    pub(crate) fn standings(&self) -> Vec<Standing> {
        self.counted().standings(&self.entered(), &self.withdrawn())
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.is_ended || self.tournament.is_finished(&self.entered())
    }

    /// What this evening means for the term. The caller fills in its id, title and date.
    pub fn for_term(&self) -> PastEvening {
        let mut standings = self.standings();
        standings.retain(|row| self.tournament.has_had(row.number));
        let rows: BTreeMap<_, u16> = standings.iter().map(|row| row.number).zip(0..).collect();
        let games = self.games().filter_map(|(_, _, pairing)| {
            let [first, second] = pairing.players.map(|player| rows.get(&player).copied());
            let [halves, _] = pairing.result.filter(|result| result.is_played())?.halves();
            Some([first?, second?, halves.into()])
        });
        let player = |row: &Standing| (self.name_of(row.number).to_owned(), row.halves);
        PastEvening {
            club: self.club.clone(),
            players: standings.iter().map(player).collect(),
            games: games.collect(),
            ..PastEvening::default()
        }
    }

    /// Makes everybody who was entered a member, and remembers their devices for next time.
    pub fn enrol_in(&self, members: &mut Members) {
        for number in self.entered().into_iter().chain(self.withdrawn()) {
            let entrant = &self.entrants[&number];
            match entrant.device().filter(|_| self.organiser != Some(number)) {
                Some(device) => members.remember_device(&entrant.name, device),
                None => members.enrol_all([entrant.name.as_str()]),
            }
        }
    }
}
