//! The next round, from when it is paired until it starts.

use std::{cmp::Reverse, collections::HashMap};

use gomoku_protocol::club::{Number, RoundOff, System};
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use super::{Evening, Seeding};
use crate::{
    members::{NEW_RATING, name_key},
    tournament::{COMPUTER, Lineup, Pairing, Round},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Draft {
    round: Round,
    /// Those for whom it was made. A round robin may have no game for some of them.
    players: Vec<Number>,
    /// The organiser has exchanged players in it.
    is_by_hand: bool,
    /// It has changed by itself since the organiser last asked for it.
    has_changed: bool,
}

impl Evening {
    pub(crate) fn draft(&self) -> Option<&Round> {
        self.draft.as_ref().map(|draft| &draft.round)
    }

    pub(crate) fn discard_draft(&mut self) {
        self.draft = None;
    }

    /// Pairs the next round, if there is a game to play. `ratings` are by the key of a name.
    pub(crate) fn make_draft(&mut self, ratings: &HashMap<String, i32>) {
        if self.tournament.rounds.is_empty() {
            self.tournament.seeding = self.seeds(ratings);
        }
        let lineup = self.lineup();
        let round = self.tournament.pair(&lineup);
        let (players, has_changed) = (lineup.players, self.draft.is_some());
        self.draft = round.map(|round| Draft { round, players, is_by_hand: false, has_changed });
        self.seat_computer();
    }

    /// Keeps the draft true of who has come and gone. Where the organiser has made exchanges, a
    /// Swiss keeps the tables that it can.
    pub(crate) fn update_draft(&mut self, ratings: &HashMap<String, i32>) {
        if self.draft.is_none() {
            return;
        }
        let players = self.lineup().players;
        if let Some(draft) = self.draft.as_mut().filter(|draft| draft.players != players) {
            if !draft.is_by_hand || self.tournament.system != System::Swiss || players.len() < 2 {
                return self.make_draft(ratings);
            }
            draft.round.refit(&players);
            (draft.players, draft.has_changed) = (players, true);
        }
        self.seat_computer();
    }

    /// Pairs the draft again after a corrected result, unless the organiser has made exchanges.
    pub(crate) fn redo_draft(&mut self, ratings: &HashMap<String, i32>) {
        if self.draft.as_ref().is_some_and(|draft| !draft.is_by_hand) {
            self.make_draft(ratings);
        }
    }

    pub(crate) fn note_draft_seen(&mut self) {
        self.draft.iter_mut().for_each(|draft| draft.has_changed = false);
    }

    /// Whether there is a draft, and the organiser has seen it as it is.
    pub(crate) fn is_draft_seen(&self) -> bool {
        self.draft.as_ref().is_some_and(|draft| !draft.has_changed)
    }

    /// Lets two players change places in the draft. Fails with one who is not in it.
    pub(crate) fn exchange(&mut self, players: [Number; 2]) -> Result<(), Number> {
        let draft = self.draft.as_mut().ok_or(players[0])?;
        players.into_iter().find(|one| !draft.players.contains(one)).map_or(Ok(()), Err)?;
        draft.round.exchange(players[0], players[1]);
        (draft.is_by_hand, draft.has_changed) = (true, false);
        // A round robin's whole schedule follows from the seeds.
        let seed = |player| self.tournament.seeding.iter().position(|&seeded| seeded == player);
        if let ([Some(one), Some(other)], []) = (players.map(seed), &self.tournament.rounds[..]) {
            self.tournament.seeding.swap(one, other);
        }
        Ok(())
    }

    /// Makes the draft the latest round.
    pub(crate) fn start_draft(&mut self) {
        let Some(Draft { mut round, .. }) = self.draft.take() else { return };
        let entered = self.entered();
        let system = self.tournament.system;
        for (&number, entrant) in &mut self.entrants {
            match entrant.round_off.take().filter(|_| entered.contains(&number)) {
                Some(RoundOff::HalfPoint) if system == System::Swiss => {
                    round.half_byes.push(number)
                }
                Some(RoundOff::HalfPoint | RoundOff::NoPoint) => round.rounds_off.push(number),
                None => {}
            }
        }
        if system == System::Swiss && self.tournament.planned_rounds.is_none() {
            // The number of rounds is fixed here, or it would move with every latecomer.
            self.has_usual_rounds = true;
            self.tournament.planned_rounds = Some(self.tournament.total_rounds(&entered));
        }
        self.tournament.rounds.push(round);
    }

    pub(super) fn restore_rounds_off(&mut self, round: &Round) {
        let half_byes = round.half_byes.iter().map(|player| (player, RoundOff::HalfPoint));
        let rounds_off = round.rounds_off.iter().map(|player| (player, RoundOff::NoPoint));
        for (&player, kind) in half_byes.chain(rounds_off) {
            self.entrants.entry(player).and_modify(|entrant| entrant.round_off = Some(kind));
        }
    }

    fn lineup(&self) -> Lineup {
        let mut players = self.entered();
        players.retain(|player| self.entrants[player].round_off.is_none());
        let mut without_device = players.clone();
        without_device.retain(|&player| self.token_of(player).is_none());
        Lineup { players, without_device, has_stand_in: self.options.stand_in.is_some() }
    }

    /// Orders the players by name before the lot is drawn, so that who came first plays no part.
    fn seeds(&self, ratings: &HashMap<String, i32>) -> Vec<Number> {
        let key = |player: &Number| name_key(self.name_of(*player));
        let mut players = self.entered();
        players.sort_by_cached_key(key);
        players.shuffle(&mut StdRng::seed_from_u64(self.seed));
        if self.options.seeding == Seeding::Rating {
            let rating = |player: &Number| ratings.get(&key(player)).copied().unwrap_or(NEW_RATING);
            players.sort_by_cached_key(|player| Reverse(rating(player)));
        }
        players
    }

    /// Gives the bye's table to the computer if it stands in. It cannot play on wood, so somebody
    /// without a device has a plain bye.
    fn seat_computer(&mut self) {
        let Some(mut draft) = self.draft.take() else { return };
        let Round { pairings, bye, .. } = &mut draft.round;
        let table = pairings.pop_if(|pairing| pairing.players.contains(&COMPUTER));
        let at_table = table.and_then(|table| table.players.into_iter().max());
        if let Some(player) = bye.take().or(at_table) {
            match self.options.stand_in.and(self.token_of(player)) {
                Some(_) => pairings.push(table.unwrap_or(Pairing::new([player, COMPUTER]))),
                None => *bye = Some(player),
            }
        }
        self.draft = Some(draft);
    }
}
