//! What is shown of a club: the room that every member has, and the organiser's desk.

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

use super::state::{ClubHost, Summary};
use crate::{
    evening::{Entrant, Options},
    tournament::{Number, System, Tournament},
};

/// So that the cost of a move or a flickering link does not grow with the room.
const REFRESH: Duration = Duration::from_millis(100);

/// What the organiser sees, beside the room.
#[derive(Clone, Debug)]
pub struct OrganiserView {
    pub options: Options,
    pub tournament: Arc<Tournament>,
    /// The room's tables, but for the wooden ones.
    pub boards: BTreeMap<TableId, Arc<TableView>>,
}

impl ClubHost {
    pub fn desk(&self) -> OrganiserView {
        OrganiserView {
            options: self.evening.options,
            tournament: self
                .summary
                .as_ref()
                .map(|it| Arc::clone(&it.tournament))
                .unwrap_or_default(),
            boards: self.boards.clone(),
        }
    }

    pub(super) fn refresh_due(&self) -> Option<Instant> {
        let is_stale = self.room_is_stale || !self.stale_boards.is_empty();
        match self.summary {
            _ if self.connections.presence() == Presence::Closed => None,
            None => Some(self.refreshed_at),
            Some(_) => is_stale.then_some(self.refreshed_at + REFRESH),
        }
    }

    pub(super) fn refresh(&mut self, now: Instant) {
        if mem::take(&mut self.room_is_stale) || self.summary.is_none() {
            let is_here = |player| self.connections.is_here(player);
            self.challenges.retain(|&from, to| is_here(from) && is_here(*to));
            let summary = self.summary.take().unwrap_or_else(|| self.count());
            self.connections.publish(self.describe_room(&summary));
            self.summary = Some(summary);
        }
        let (stale, mut before) = (mem::take(&mut self.stale_boards), mem::take(&mut self.boards));
        let board = |&id| {
            let kept = before.remove(&id).filter(|_| !stale.contains(&id));
            Some((id, kept.or_else(|| self.connections.table_view(id).map(Arc::new))?))
        };
        let is_on_screen = |id: &&TableId| !self.evening.wooden.contains(id);
        self.boards =
            self.connections.room().tables.keys().filter(is_on_screen).filter_map(board).collect();
        self.output.events.push(Event::Refreshed);
        self.refreshed_at = now;
    }

    fn count(&self) -> Summary {
        let tournament = &self.evening.tournament;
        let standings =
            tournament.standings(&self.evening.numbers(&[Part::Entered, Part::Withdrawn]));
        let rounds = tournament.total_rounds(&self.evening.numbers(&[Part::Entered]));
        Summary {
            tournament: tournament.clone().into(),
            standings: standings.into_iter().map(|it| (it.number, it)).collect(),
            rounds: if self.evening.is_ended { tournament.rounds.len() as u16 } else { rounds },
            is_finished: self.evening.is_finished(),
        }
    }

    fn describe_room(&self, summary: &Summary) -> Room {
        let (mut room, tournament) = (Room::new(""), &self.evening.tournament);
        room.heading = Heading {
            name: self.evening.name.clone(),
            rules: self.connections.options.settings.into(),
            is_round_robin: tournament.system == System::RoundRobin,
            round: tournament.rounds.len() as u16,
            rounds: summary.rounds,
            bye: tournament.rounds.last().and_then(|round| round.bye),
            is_finished: summary.is_finished,
            allows_undo: self.evening.options.allows_undo,
            allows_chat: self.evening.options.allows_chat,
        };
        let entrants = self.evening.entrants.iter();
        room.people =
            entrants.map(|(&number, it)| (number, self.person(number, it, summary))).collect();
        room.tables = self.pairs(room.heading.round);
        room
    }

    fn person(&self, number: Number, entrant: &Entrant, summary: &Summary) -> Person {
        let standing = summary.standings.get(&number);
        let is_inside = entrant.part == Part::StandIn || self.evening.organiser == Some(number);
        Person {
            name: entrant.name.clone(),
            part: entrant.part,
            device: match entrant.token {
                None => Device::None,
                Some(_) if is_inside || self.connections.is_here(number) => Device::Here,
                Some(_) => Device::Away,
            },
            halves: standing.map_or(0, |it| it.halves),
            tie_break_quarters: standing.map_or(0, |it| it.tie_break_quarters),
            challenges: self.challenges.get(&number).copied(),
        }
    }

    fn pairs(&self, round: u16) -> BTreeMap<TableId, Pair> {
        let (mut pairs, mut last) = (BTreeMap::new(), 0);
        for (id, [_, number], pairing) in self.evening.games().filter(|(_, at, _)| at[0] == round) {
            let (players, halves) = (pairing.players, pairing.halves.map(|halves| halves.min(2)));
            if halves.is_some() || !self.evening.is_ended {
                let is_wooden = self.evening.wooden.contains(&id);
                pairs.insert(id, Pair { number, players, counts: true, is_wooden, halves });
            }
            last = number;
        }
        for ((&id, &players), number) in self.evening.casual.iter().zip(last + 1..) {
            pairs.insert(
                id,
                Pair { number, players, counts: false, is_wooden: false, halves: None },
            );
        }
        pairs
    }
}
