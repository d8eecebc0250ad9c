//! What is shown of a hall: the room that every member has, and the organiser's desk.

use std::{
    collections::BTreeMap,
    mem,
    sync::Arc,
    time::{Duration, Instant},
};

use gomoku_protocol::{
    Event, Presence, TableView,
    club::{Device, Heading, Pair, Part, Person, Room, TableId},
};

use super::{
    register::{Entrant, Options},
    state::{Hall, Tally},
};
use crate::tournament::{Number, System, Tournament};

/// So that the cost of a move or a flickering link does not grow with the room.
const REFRESH: Duration = Duration::from_millis(100);

/// What the organiser sees, beside the room.
#[derive(Clone, Debug)]
pub struct Desk {
    pub options: Options,
    pub tournament: Arc<Tournament>,
    /// The room's tables, but for the wooden ones.
    pub boards: BTreeMap<TableId, Arc<TableView>>,
}

impl Hall {
    pub fn desk(&self) -> Desk {
        Desk {
            options: self.register.options,
            tournament: self
                .tally
                .as_ref()
                .map(|it| Arc::clone(&it.tournament))
                .unwrap_or_default(),
            boards: self.boards.clone(),
        }
    }

    pub(super) fn refresh_due(&self) -> Option<Instant> {
        let is_stale = self.room_is_stale || !self.stale_boards.is_empty();
        match self.tally {
            _ if self.venue.presence() == Presence::Closed => None,
            None => Some(self.refreshed_at),
            Some(_) => is_stale.then_some(self.refreshed_at + REFRESH),
        }
    }

    pub(super) fn refresh(&mut self, now: Instant) {
        if mem::take(&mut self.room_is_stale) || self.tally.is_none() {
            let is_here = |player| self.venue.is_here(player);
            self.challenges.retain(|&from, to| is_here(from) && is_here(*to));
            let tally = self.tally.take().unwrap_or_else(|| self.count());
            self.venue.publish(self.room(&tally));
            self.tally = Some(tally);
        }
        let (stale, mut before) = (mem::take(&mut self.stale_boards), mem::take(&mut self.boards));
        let board = |&id| {
            let kept = before.remove(&id).filter(|_| !stale.contains(&id));
            Some((id, kept.or_else(|| self.venue.table_view(id).map(Arc::new))?))
        };
        let is_on_screen = |id: &&TableId| !self.register.wooden.contains(id);
        self.boards =
            self.venue.room().tables.keys().filter(is_on_screen).filter_map(board).collect();
        self.output.events.push(Event::Refreshed);
        self.refreshed_at = now;
    }

    fn count(&self) -> Tally {
        let tournament = &self.register.tournament;
        let standings =
            tournament.standings(&self.register.numbers(&[Part::Entered, Part::Withdrawn]));
        let rounds = tournament.total_rounds(&self.register.numbers(&[Part::Entered]));
        Tally {
            tournament: tournament.clone().into(),
            standings: standings.into_iter().map(|it| (it.number, it)).collect(),
            rounds: if self.register.is_ended { tournament.rounds.len() as u16 } else { rounds },
            is_finished: self.register.is_finished(),
        }
    }

    fn room(&self, tally: &Tally) -> Room {
        let (mut room, tournament) = (Room::new(""), &self.register.tournament);
        room.heading = Heading {
            name: self.register.name.clone(),
            rules: self.venue.options.settings.into(),
            is_round_robin: tournament.system == System::RoundRobin,
            round: tournament.rounds.len() as u16,
            rounds: tally.rounds,
            bye: tournament.rounds.last().and_then(|round| round.bye),
            is_finished: tally.is_finished,
            allows_undo: self.register.options.allows_undo,
            allows_chat: self.register.options.allows_chat,
        };
        let entrants = self.register.entrants.iter();
        room.people =
            entrants.map(|(&number, it)| (number, self.person(number, it, tally))).collect();
        room.tables = self.pairs(room.heading.round);
        room
    }

    fn person(&self, number: Number, entrant: &Entrant, tally: &Tally) -> Person {
        let standing = tally.standings.get(&number);
        let is_inside = entrant.part == Part::StandIn || self.register.organiser == Some(number);
        Person {
            name: entrant.name.clone(),
            part: entrant.part,
            device: match entrant.token {
                None => Device::None,
                Some(_) if is_inside || self.venue.is_here(number) => Device::Here,
                Some(_) => Device::Away,
            },
            halves: standing.map_or(0, |it| it.halves),
            tie_break_quarters: standing.map_or(0, |it| it.tie_break_quarters),
            challenges: self.challenges.get(&number).copied(),
        }
    }

    fn pairs(&self, round: u16) -> BTreeMap<TableId, Pair> {
        let (mut pairs, mut last) = (BTreeMap::new(), 0);
        for (id, [_, number], pairing) in self.register.games().filter(|(_, at, _)| at[0] == round)
        {
            let (players, halves) = (pairing.players, pairing.halves.map(|halves| halves.min(2)));
            if halves.is_some() || !self.register.is_ended {
                let is_wooden = self.register.wooden.contains(&id);
                pairs.insert(id, Pair { number, players, counts: true, is_wooden, halves });
            }
            last = number;
        }
        for ((&id, &players), number) in self.register.casual.iter().zip(last + 1..) {
            pairs.insert(
                id,
                Pair { number, players, counts: false, is_wooden: false, halves: None },
            );
        }
        pairs
    }
}
