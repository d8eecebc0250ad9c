//! Gives each of an evening's games a table id that no other game has had.

use gomoku_protocol::{
    club::{Number, TableId},
    limits,
};

use super::Evening;
use crate::{
    connections::NewTable,
    tournament::{Pairing, Round},
};

/// A round robin of a full room fits.
pub const MOST_ROUNDS: u16 = 300;
const TABLES_A_ROUND: u32 = limits::PLAYERS as u32;
const FIRST_CASUAL_TABLE: u32 = 100_000;

/// The tables of the round that began after `serial` others, with their numbers.
fn tables_of(serial: u16, round: &Round) -> impl Iterator<Item = (TableId, u16, &Pairing)> {
    let first = (u32::from(serial) + 1) * TABLES_A_ROUND;
    let tables = round.pairings.iter().zip(0..);
    tables.map(move |(pairing, index)| (TableId(first + u32::from(index)), index + 1, pairing))
}

impl Evening {
    /// Each game of the tournament with its round and table, both from 1.
    pub fn games(&self) -> impl Iterator<Item = (TableId, [u16; 2], &Pairing)> {
        let rounds = self.serials().zip(&self.tournament.rounds).zip(1..);
        rounds.flat_map(|((serial, round), number)| {
            tables_of(serial, round).map(move |(id, table, pairing)| (id, [number, table], pairing))
        })
    }

    /// Each game of the latest round, with its table's number.
    pub(crate) fn latest_games(&self) -> impl Iterator<Item = (TableId, u16, &Pairing)> {
        let latest = self.serials().zip(&self.tournament.rounds).last();
        latest.into_iter().flat_map(|(serial, round)| tables_of(serial, round))
    }

    /// Each game of the rounds that were taken back.
    pub(crate) fn games_taken_back(&self) -> impl Iterator<Item = (TableId, &Pairing)> {
        let games = self.taken_back.iter().flat_map(|(serial, round)| tables_of(*serial, round));
        games.map(|(id, _, pairing)| (id, pairing))
    }

    /// Every table with a log, those of earlier rounds included.
    pub fn tables(&self) -> Vec<NewTable> {
        let games = self.games().map(|(id, _, pairing)| (id, pairing));
        let games =
            games.chain(self.games_taken_back()).filter(|(id, _)| !self.wooden.contains(id));
        let counted = games.map(|(id, game)| NewTable { id, players: game.players, counts: true });
        let casual =
            self.casual.iter().map(|(&id, &players)| NewTable { id, players, counts: false });
        counted.chain(casual).collect()
    }

    /// The game at table `id`, if it is one of the tournament's.
    pub(crate) fn pairing_mut(&mut self, TableId(id): TableId) -> Option<&mut Pairing> {
        let wanted = (id / TABLES_A_ROUND).checked_sub(1)?;
        let mut serials = self.serials().take(self.tournament.rounds.len());
        let index = serials.position(|serial| u32::from(serial) == wanted)?;
        drop(serials);
        self.tournament.rounds[index].pairings.get_mut((id % TABLES_A_ROUND) as usize)
    }

    /// Whether another round may begin, and its tables would stay below the casual ones.
    pub(crate) fn has_ids_for_a_round(&self) -> bool {
        let (counted, taken_back) = (self.tournament.rounds.len(), self.taken_back.len());
        counted < MOST_ROUNDS.into()
            && (counted + taken_back + 2) as u32 * TABLES_A_ROUND <= FIRST_CASUAL_TABLE
    }

    /// Takes the latest round out of the tournament. Those who sat it out will sit out the next.
    pub(crate) fn take_back(&mut self) {
        let serial = self.serials().take(self.tournament.rounds.len()).last();
        if let Some((serial, round)) = serial.zip(self.tournament.rounds.pop()) {
            self.restore_rounds_off(&round);
            self.taken_back.push((serial, round));
        }
        if self.tournament.rounds.is_empty() && self.has_usual_rounds {
            self.tournament.planned_rounds = None;
        }
        (self.draft, self.is_ended) = (None, false);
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

    /// For each round that counts, how many had begun before it.
    fn serials(&self) -> impl Iterator<Item = u16> {
        (0..u16::MAX).filter(|serial| self.taken_back.iter().all(|(gone, _)| gone != serial))
    }
}
