//! All that a club keeps on disk, apart from its tables' logs.

use std::collections::{BTreeMap, BTreeSet};

use gomoku_protocol::{
    Token, clean_name,
    club::{Part, TableId},
    limits,
};
use serde::{Deserialize, Serialize};

use crate::{
    connections::NewTable,
    tournament::{COMPUTER, Number, Pairing, System, Tournament},
};

/// A round robin of a full room fits, and no round's tables reach the casual ones.
pub const MOST_ROUNDS: u16 = 300;
const TABLES_A_ROUND: u32 = limits::PLAYERS as u32;
const FIRST_CASUAL_TABLE: u32 = 100_000;

/// It holds the players' tokens: keep it private. Add only fields with a default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evening {
    /// The organiser's.
    pub(crate) name: String,
    pub(crate) options: Options,
    pub(crate) tournament: Tournament,
    /// The organiser has ended it early.
    pub(crate) is_ended: bool,
    /// Of a round that was ended without any result, until it gets one.
    #[serde(default)]
    pub(crate) withheld_bye: Option<Number>,
    pub(crate) entrants: BTreeMap<Number, Entrant>,
    pub(crate) last_number: Number,
    /// The organiser's number, if playing.
    pub(crate) organiser: Option<Number>,
    pub(crate) computer_name: String,
    /// In its latest game.
    pub(crate) computer_strength: u8,
    pub(crate) wooden: BTreeSet<TableId>,
    pub(crate) casual: BTreeMap<TableId, [Number; 2]>,
    pub(crate) casual_games: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entrant {
    pub(crate) name: String,
    pub(crate) part: Part,
    /// Somebody without a device has none.
    pub(crate) token: Option<Token>,
}

/// What the organiser may change at any time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// Otherwise whoever joins waits to be admitted.
    pub admits_at_once: bool,
    pub allows_undo: bool,
    pub allows_chat: bool,
    /// The strength of the computer that plays whoever would have the bye.
    pub stand_in: Option<u8>,
}

impl Default for Options {
    fn default() -> Self {
        Self { admits_at_once: true, allows_undo: false, allows_chat: true, stand_in: None }
    }
}

/// Both count from 0.
pub(crate) fn table_id(round: usize, table: usize) -> TableId {
    TableId((round as u32 + 1) * TABLES_A_ROUND + table as u32)
}

impl Evening {
    pub fn new(organiser: &str, computer: &str, system: System, rounds: Option<u16>) -> Self {
        let planned_rounds = rounds.map(|rounds| rounds.clamp(1, MOST_ROUNDS));
        Self {
            name: clean_name(organiser),
            options: Options::default(),
            tournament: Tournament { system, planned_rounds, rounds: Vec::new() },
            is_ended: false,
            withheld_bye: None,
            entrants: BTreeMap::new(),
            last_number: 0,
            organiser: None,
            computer_name: clean_name(computer),
            computer_strength: 1,
            wooden: BTreeSet::new(),
            casual: BTreeMap::new(),
            casual_games: 0,
        }
    }

    pub fn tournament(&self) -> &Tournament {
        &self.tournament
    }

    /// Each game of the tournament with its round and table, both from 1.
    pub fn games(&self) -> impl Iterator<Item = (TableId, [u16; 2], &Pairing)> {
        self.tournament.rounds.iter().enumerate().flat_map(|(round, it)| {
            let place = move |table: usize| [round as u16 + 1, table as u16 + 1];
            let tables = it.pairings.iter().enumerate();
            tables.map(move |(table, pairing)| (table_id(round, table), place(table), pairing))
        })
    }

    /// Every table with a log, those of earlier rounds included.
    pub fn tables(&self) -> Vec<NewTable> {
        let games = self.games().filter(|(id, ..)| !self.wooden.contains(id));
        let counted = games.map(|(id, _, it)| NewTable { id, players: it.players, counts: true });
        let casual =
            self.casual.iter().map(|(&id, &players)| NewTable { id, players, counts: false });
        counted.chain(casual).collect()
    }

    pub(crate) fn pairing_mut(&mut self, TableId(id): TableId) -> Option<&mut Pairing> {
        let round = (id / TABLES_A_ROUND).checked_sub(1)?;
        let round = self.tournament.rounds.get_mut(round as usize)?;
        round.pairings.get_mut((id % TABLES_A_ROUND) as usize)
    }

    pub(crate) fn next_casual_table(&mut self) -> TableId {
        loop {
            // Ids stay below those at which two tables' logs would begin alike.
            self.casual_games = self.casual_games.wrapping_add(1) % 30_000;
            let id = TableId(FIRST_CASUAL_TABLE + u32::from(self.casual_games));
            if !self.casual.contains_key(&id) {
                return id;
            }
        }
    }

    pub(crate) fn casual_table_of(&self, player: Number) -> Option<TableId> {
        self.casual.iter().find(|(_, players)| players.contains(&player)).map(|(&id, _)| id)
    }

    pub(crate) fn token_of(&self, number: Number) -> Option<Token> {
        self.entrants.get(&number)?.token
    }

    pub(crate) fn numbers(&self, parts: &[Part]) -> Vec<Number> {
        let taking_part = self.entrants.iter().filter(|(_, it)| parts.contains(&it.part));
        taking_part.map(|(&number, _)| number).collect()
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.is_ended || self.tournament.is_finished(&self.numbers(&[Part::Entered]))
    }

    /// Whoever is in the standings under `name`.
    pub(crate) fn namesake(&self, name: &str) -> Option<Number> {
        let name = name.to_lowercase();
        let is_it = |it: &Entrant| it.part != Part::Waiting && it.name.to_lowercase() == name;
        self.entrants.iter().find(|(_, it)| is_it(it)).map(|(&number, _)| number)
    }

    /// `name`, with a number after it if somebody has it already.
    pub(crate) fn free_name(&self, name: &str) -> String {
        let stem: String = name.chars().take(limits::NAME_CHARS - " (999)".len()).collect();
        let mut names = [name.to_owned()].into_iter().chain((2..).map(|n| format!("{stem} ({n})")));
        names.find(|name| self.namesake(name).is_none()).unwrap_or_default()
    }

    /// Puts somebody on the list, unless it is full.
    pub(crate) fn list(&mut self, name: String, token: Option<Token>) -> Option<Number> {
        // One row is the computer's.
        (self.entrants.len() + 1 < limits::ROOM_ROWS).then_some(())?;
        let mut numbers = (1..=Number::MAX).map(|step| self.last_number.wrapping_add(step));
        let number = numbers.find(|it| *it != COMPUTER && !self.entrants.contains_key(it))?;
        self.entrants.insert(number, Entrant { name, part: Part::Waiting, token });
        self.last_number = number;
        Some(number)
    }

    pub(crate) fn is_full(&self) -> bool {
        self.numbers(&[Part::Entered]).len() >= limits::PLAYERS
    }
}
