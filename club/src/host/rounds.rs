//! The games that count: starting a round, and its results.

use std::time::{Duration, Instant};

use gomoku_protocol::{
    Side, Snapshot,
    club::{Part, Ruling, TableId},
};
use gomoku_rules::{Outcome, Seat};

use super::{order::Objection, state::ClubHost};
use crate::{
    connections::NewTable,
    evening::{MOST_ROUNDS, table_id},
    tournament::{COMPUTER, Number, Pairing, Proposal, Round, System},
};

impl ClubHost {
    pub(super) fn start_round(&mut self, anyway: bool, now: Instant) -> Result<(), Objection> {
        let (players, stand_in) =
            (self.evening.numbers(&[Part::Entered]), self.evening.options.stand_in);
        let index = self.evening.tournament.rounds.len();
        if self.evening.is_finished() || index >= MOST_ROUNDS.into() {
            return Err(Objection::Finished);
        }
        self.check_results_are_in()?;
        let Proposal { round, breaches } =
            self.propose(&players, stand_in.is_some()).ok_or(Objection::TooFewPlayers)?;
        if !breaches.is_empty() && !anyway {
            return Err(Objection::Breaches(breaches));
        }
        if let Some(strength) =
            stand_in.filter(|_| round.pairings.iter().any(|it| it.players.contains(&COMPUTER)))
        {
            self.evening.computer_strength = strength;
            self.enter_computer(now);
        }
        let counted = self.connections.room().tables.iter().filter(|(_, pair)| pair.counts);
        let earlier_tables: Vec<_> = counted.map(|(&id, _)| id).collect();
        let tournament = &mut self.evening.tournament;
        if tournament.system == System::Swiss {
            // Or it would move with every latecomer.
            tournament.planned_rounds = Some(tournament.total_rounds(&players));
        }
        tournament.rounds.push(round.clone());
        round
            .pairings
            .iter()
            .flat_map(|it| it.players)
            .for_each(|it| self.stop_casual_play(it, now));
        // Players hear of the round before they are taken to their tables.
        let tables =
            round.pairings.iter().enumerate().map(|(table, it)| (table_id(index, table), it));
        let wooden = tables.clone().filter(|(_, it)| !self.have_devices(it)).map(|(id, _)| id);
        self.evening.wooden.extend(wooden.collect::<Vec<_>>());
        self.note_change();
        self.refresh(now);
        for player in self.evening.entrants.keys().copied().collect::<Vec<_>>() {
            let is_seated =
                self.connections.room().busy_at(player).is_some_and(|(_, it)| !it.is_wooden);
            if !is_seated {
                self.connections.seat(player, None, now);
            }
        }
        for (id, &Pairing { players, .. }) in tables {
            if !self.evening.wooden.contains(&id) {
                self.open_table(NewTable { id, players, counts: true }, now);
            }
        }
        // Or a projector would show an old board for the rest of the evening.
        earlier_tables.into_iter().for_each(|id| self.connections.clear_table(id, now));
        Ok(())
    }

    /// The computer cannot play on wood, so somebody without a device has a plain bye.
    fn propose(&self, players: &[Number], has_stand_in: bool) -> Option<Proposal> {
        let proposal = self.evening.tournament.pair(players, has_stand_in)?;
        let is_unplayable = |Pairing { players, .. }: &Pairing| {
            let lacks_device = |&it: &Number| it != COMPUTER && self.evening.token_of(it).is_none();
            players.contains(&COMPUTER) && players.iter().any(lacks_device)
        };
        if proposal.round.pairings.iter().any(is_unplayable) {
            return self.evening.tournament.pair(players, false);
        }
        Some(proposal)
    }

    pub(super) fn open_table(&mut self, table: NewTable, now: Instant) {
        self.connections.open_table(table, self.connections.options.settings, now);
    }

    /// Brings a table back, whichever of it and the evening was written last.
    pub(super) fn reopen(&mut self, table: NewTable, saved: Option<Snapshot>, now: Instant) {
        let result = self.evening.pairing_mut(table.id).and_then(|pairing| pairing.halves);
        let is_due = result.is_none() && !(table.counts && self.evening.is_ended);
        match saved {
            Some(saved) => self.connections.resume_table(table, saved, now),
            None if is_due => return self.open_table(table, now),
            None => return,
        }
        if !is_due {
            return self.connections.rule(table.id, result.map_or(Ruling::Void, ruling), now);
        }
        table
            .players
            .into_iter()
            .for_each(|player| self.connections.seat(player, Some(table.id), now));
        self.note_result(table.id);
    }

    /// Takes the result from a table's game, unless the organiser has set one.
    pub(super) fn note_result(&mut self, id: TableId) {
        let halves = match self.connections.round_at(id).and_then(|round| round.game.outcome()) {
            Some(Outcome::Won(Seat::First, _)) => 2,
            Some(Outcome::Won(Seat::Second, _)) => 0,
            Some(Outcome::Drawn(_)) => 1,
            Some(Outcome::Stopped) | None => return,
        };
        if let Some(pairing) = self.evening.pairing_mut(id).filter(|it| it.halves.is_none()) {
            pairing.halves = Some(halves);
            self.note_change();
        }
    }

    pub(super) fn set_result(&mut self, id: TableId, halves: u8, now: Instant) {
        self.evening.pairing_mut(id).into_iter().for_each(|it| it.halves = Some(halves));
        self.connections.rule(id, ruling(halves), now);
        if let Some(round) = self.evening.tournament.rounds.last_mut().filter(|it| !is_void(it)) {
            round.bye = round.bye.or(self.evening.withheld_bye.take());
        }
    }

    pub(super) fn add_time(
        &mut self,
        table: u16,
        seat: Option<Seat>,
        time: Duration,
        now: Instant,
    ) -> Result<(), Objection> {
        let (id, _) = self.table_in(self.connections.room().heading.round, table)?;
        let round = self
            .connections
            .round_at(id)
            .filter(|it| it.is_running() && it.game.settings().clock.is_some());
        let side =
            round.map(|round| seat.map(|seat| round.side(seat))).ok_or(Objection::NoClock)?;
        for side in Side::ALL.into_iter().filter(|&it| side.is_none_or(|side| side == it)) {
            self.connections.add_time(id, side, time, now);
        }
        Ok(())
    }

    pub(super) fn use_wood(
        &mut self,
        table: u16,
        is_wooden: bool,
        now: Instant,
    ) -> Result<(), Objection> {
        let (id, pairing) = self.table_in(self.connections.room().heading.round, table)?;
        if pairing.halves.is_some() || self.evening.is_ended {
            return Err(Objection::HasResult);
        }
        if is_wooden {
            self.evening.wooden.insert(id);
            self.connections.close_table(id, now);
        } else if !self.have_devices(&pairing) {
            return Err(Objection::NoDevice);
        } else if self.evening.wooden.remove(&id) {
            self.open_table(NewTable { id, players: pairing.players, counts: true }, now);
        }
        Ok(())
    }

    /// More rounds take up a tournament that has ended.
    pub(super) fn plan_rounds(&mut self, rounds: Option<u16>) -> Result<(), Objection> {
        if self.evening.is_ended {
            self.check_results_are_in()?;
        }
        (self.evening.tournament.planned_rounds, self.evening.is_ended) = (rounds, false);
        Ok(())
    }

    pub(super) fn end(&mut self, now: Instant) {
        self.evening.is_ended = true;
        if let Some(round) = self.evening.tournament.rounds.last_mut().filter(|it| is_void(it)) {
            self.evening.withheld_bye = round.bye.take().or(self.evening.withheld_bye);
        }
        for table in self.evening.tables().into_iter().filter(|table| table.counts) {
            self.connections.rule(table.id, Ruling::Void, now);
        }
    }

    pub(super) fn has_rounds_left(&self) -> bool {
        let heading = &self.connections.room().heading;
        heading.round < heading.rounds
    }

    pub(super) fn table_in(&self, round: u16, table: u16) -> Result<(TableId, Pairing), Objection> {
        let found = self.evening.games().find(|(_, place, _)| *place == [round, table]);
        found.map(|(id, _, pairing)| (id, *pairing)).ok_or(Objection::NoTable)
    }

    fn have_devices(&self, pairing: &Pairing) -> bool {
        pairing.players.iter().all(|&player| self.evening.token_of(player).is_some())
    }

    fn check_results_are_in(&self) -> Result<(), Objection> {
        let missing = self.evening.games().filter(|(.., pairing)| pairing.halves.is_none());
        let tables: Vec<_> = missing.map(|(_, [_, table], _)| table).collect();
        if tables.is_empty() { Ok(()) } else { Err(Objection::ResultsMissing(tables)) }
    }
}

/// A round in which nobody could earn a point gives none away.
fn is_void(round: &Round) -> bool {
    round.pairings.iter().all(|pairing| pairing.halves.is_none())
}

fn ruling(halves: u8) -> Ruling {
    match halves {
        0 => Ruling::Won(Side::Guest),
        1 => Ruling::Drawn,
        _ => Ruling::Won(Side::Host),
    }
}
