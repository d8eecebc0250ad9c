//! The people on an evening's list.

use std::collections::BTreeSet;

use gomoku_protocol::{
    Token,
    club::{Number, Part, RoundOff},
    limits,
};
use serde::{Deserialize, Serialize};

use super::Evening;
use crate::{
    members::{KnownDevice, name_key},
    tournament::{COMPUTER, Round},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entrant {
    pub(crate) name: String,
    pub(crate) part: Part,
    /// Somebody without a device has no token.
    pub(crate) token: Option<Token>,
    /// The name that was typed on that device.
    #[serde(default)]
    pub(crate) typed_name: String,
    /// Somebody who waits may be this other player, on a new device.
    #[serde(default)]
    pub(crate) claims: Option<Number>,
    /// They came under a member's name, or the organiser has said who they are.
    #[serde(default)]
    pub(crate) is_known: bool,
    /// An earlier device has held this place, and may yet wake up and join again.
    #[serde(default)]
    pub(crate) has_old_device: bool,
    /// They will sit out the next round.
    #[serde(default)]
    pub(crate) round_off: Option<RoundOff>,
}

impl Entrant {
    pub(crate) fn new(name: String, part: Part, token: Option<Token>) -> Self {
        let typed_name = name.clone();
        Self {
            name,
            part,
            token,
            typed_name,
            claims: None,
            is_known: false,
            has_old_device: false,
            round_off: None,
        }
    }

    pub(super) fn device(&self) -> Option<KnownDevice> {
        Some(KnownDevice { token: self.token?, typed_name: self.typed_name.clone() })
    }

    /// Whether this player might type `name`, as "Li (2)" would type "Li".
    pub(crate) fn answers_to(&self, name: &str) -> bool {
        let numbered = self.name.strip_suffix(')').and_then(|start| start.rsplit_once(" ("));
        let stem = numbered.filter(|(_, number)| number.parse::<u16>().is_ok());
        let names = [self.name.as_str(), &self.typed_name, stem.map_or("", |(stem, _)| stem)];
        self.part != Part::Waiting && names.map(name_key).contains(&name_key(name))
    }
}

impl Evening {
    /// The name is empty for somebody who is not on the list.
    pub fn name_of(&self, number: Number) -> &str {
        self.entrants.get(&number).map_or("", |entrant| &entrant.name)
    }

    pub(crate) fn token_of(&self, number: Number) -> Option<Token> {
        self.entrants.get(&number)?.token
    }

    pub(crate) fn entered(&self) -> Vec<Number> {
        self.numbers(Part::Entered)
    }

    pub(crate) fn withdrawn(&self) -> Vec<Number> {
        self.numbers(Part::Withdrawn)
    }

    fn numbers(&self, part: Part) -> Vec<Number> {
        let found = self.entrants.iter().filter(|(_, entrant)| entrant.part == part);
        found.map(|(&number, _)| number).collect()
    }

    /// Those whom any round names, and who must therefore stay on the list.
    pub(crate) fn paired(&self) -> BTreeSet<Number> {
        let rounds =
            self.tournament.rounds.iter().chain(self.taken_back.iter().map(|(_, round)| round));
        rounds.flat_map(Round::by_player).map(|own| own.player).collect()
    }

    /// Whoever is in the standings under `name`.
    pub(crate) fn namesake(&self, name: &str) -> Option<Number> {
        let key = name_key(name);
        let is_named =
            |entrant: &Entrant| entrant.part != Part::Waiting && name_key(&entrant.name) == key;
        self.entrants.iter().find(|(_, entrant)| is_named(entrant)).map(|(&number, _)| number)
    }

    /// How many more can be entered.
    pub(crate) fn places_left(&self) -> usize {
        limits::PLAYERS.saturating_sub(self.entered().len())
    }

    /// How many more can be on the list, where those who wait or have left count too.
    pub(crate) fn rows_left(&self) -> usize {
        // One row is the computer's.
        limits::ROOM_ROWS.saturating_sub(self.entrants.len() + 1)
    }

    /// Puts somebody on the list, unless it is full.
    pub(crate) fn list(&mut self, entrant: Entrant) -> Option<Number> {
        let mut numbers = (1..=Number::MAX).map(|step| self.last_number.wrapping_add(step));
        let is_free = |number: &Number| *number != COMPUTER && !self.entrants.contains_key(number);
        let number = numbers.find(is_free).filter(|_| self.rows_left() > 0)?;
        self.entrants.insert(number, entrant);
        self.last_number = number;
        Some(number)
    }
}
