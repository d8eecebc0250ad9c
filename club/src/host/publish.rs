//! What is shown of a club: the room that every member has, and what only the organiser sees.

use std::{collections::BTreeMap, mem, sync::Arc, time::Duration};

use gomoku_protocol::{
    Event, Presence, TableView,
    club::{Device, Heading, Number, Pair, Person, Room, TableId},
};
use web_time::Instant;

use super::state::{ClubHost, Summary};
use crate::{
    evening::{Entrant, Options},
    tournament::{Breach, Pairing, Round, Tournament},
};

/// Links and boards are told of only this often, so that the cost of a move or of a flickering link
/// does not grow with the room.
const REFRESH: Duration = Duration::from_millis(100);

/// What the organiser sees, beside the room.
#[derive(Clone, Debug)]
pub struct OrganiserView {
    pub options: Options,
    pub tournament: Arc<Tournament>,
    /// The next round before it starts, and the rules of pairing that it breaks.
    pub draft: Option<Arc<(Round, Vec<Breach>)>>,
    /// The room's tables, but for the wooden ones.
    pub boards: BTreeMap<TableId, Arc<TableView>>,
}

impl ClubHost {
    pub fn organiser_view(&self) -> OrganiserView {
        let summary = self.summary.as_ref();
        OrganiserView {
            options: self.evening.options,
            tournament: summary.map(|summary| Arc::clone(&summary.tournament)).unwrap_or_default(),
            draft: summary.and_then(|summary| summary.draft.clone()),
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
            self.update_clocks(now);
            let is_here = |player| self.connections.is_here(player);
            self.challenges.retain(|&from, to| is_here(from) && is_here(*to));
            let summary = self.summary.take().unwrap_or_else(|| self.summarise());
            self.connections.publish(self.describe_room(&summary));
            self.summary = Some(summary);
        }
        let (stale, mut before) = (mem::take(&mut self.stale_boards), mem::take(&mut self.boards));
        let board = |&id| {
            let kept = before.remove(&id).filter(|_| !stale.contains(&id));
            Some((id, kept.or_else(|| self.connections.table_view(id).map(Arc::new))?))
        };
        let is_on_screen = |id: &&TableId| !self.evening.wooden.contains(id);
        self.boards = self.room().tables.keys().filter(is_on_screen).filter_map(board).collect();
        self.output.events.push(Event::Refreshed);
        self.refreshed_at = now;
    }

    fn summarise(&mut self) -> Summary {
        self.evening.update_draft(&self.ratings);
        let (evening, tournament) = (&self.evening, &self.evening.tournament);
        let rounds = match evening.is_ended {
            true => tournament.rounds.len() as u16,
            false => tournament.total_rounds(&evening.entered()),
        };
        Summary {
            tournament: tournament.clone().into(),
            draft: evening.draft().map(|round| (round.clone(), self.breaches()).into()),
            standings: evening.standings().into_iter().map(|row| (row.number, row)).collect(),
            paired: evening.paired(),
            rounds,
            is_finished: evening.is_finished(),
        }
    }

    fn describe_room(&self, summary: &Summary) -> Room {
        let (evening, tournament) = (&self.evening, &self.evening.tournament);
        let latest =
            tournament.rounds.last().filter(|round| !(evening.is_ended && round.is_void()));
        let heading = Heading {
            name: evening.name.clone(),
            title: evening.title.clone(),
            rules: self.options().settings.into(),
            system: tournament.system,
            round: tournament.rounds.len() as u16,
            rounds: summary.rounds,
            bye: latest.and_then(|round| round.bye),
            clocks: self.connections.clocks(),
            is_finished: summary.is_finished,
            allows_undo: evening.options.allows_undo,
            allows_chat: evening.options.allows_chat,
        };
        let person = |(&number, entrant)| (number, self.person(number, entrant, summary));
        Room {
            heading,
            people: evening.entrants.iter().map(person).collect(),
            shown: self.shown.clone(),
            tables: self.pairs(),
        }
    }

    fn person(&self, number: Number, entrant: &Entrant, summary: &Summary) -> Person {
        let standing = summary.standings.get(&number);
        Person {
            name: entrant.name.clone(),
            part: entrant.part,
            device: match entrant.token {
                None => Device::None,
                Some(_) if self.is_inside(number) || self.connections.is_here(number) => {
                    Device::Here
                }
                Some(_) => Device::Away,
            },
            halves: standing.map_or(0, |row| row.halves),
            tie_break_quarters: standing.map_or(0, |row| row.tie_break_quarters),
            challenges: self.challenges.get(&number).copied(),
            claims: entrant.claims.filter(|place| self.evening.entrants.contains_key(place)),
            round_off: entrant.round_off,
            may_claim: !entrant.is_known
                && !summary.paired.contains(&number)
                && !self.is_inside(number),
        }
    }

    fn pairs(&self) -> BTreeMap<TableId, Pair> {
        let (mut pairs, mut last) = (BTreeMap::new(), 0);
        for (id, number, &Pairing { players, result }) in self.evening.latest_games() {
            if result.is_some() || !self.evening.is_ended {
                let is_wooden = self.evening.wooden.contains(&id);
                pairs.insert(id, Pair { number, players, counts: true, is_wooden, result });
            }
            last = number;
        }
        for ((&id, &players), number) in self.evening.casual.iter().zip(last + 1..) {
            pairs.insert(
                id,
                Pair { number, players, counts: false, is_wooden: false, result: None },
            );
        }
        pairs
    }
}
