//! A club's tables. Each is a [`ClubTable`] of its own, which costs nothing until it is due.

use std::time::Duration;

use gomoku_protocol::{
    ClockMode, Round, Score, Side, Snapshot, TableView, Transmit,
    club::{Number, Ruling, TableId},
    hosting::ClubTable,
    wire::{Mark, Origin},
};
use gomoku_rules::Settings;
use web_time::Instant;

use super::state::{Connections, OpenTable, Report};

/// Each table's log begins at another multiple of this, so that a mark fits only its own table.
const LOG_SPACING: u32 = 1 << 15;

#[derive(Clone, Copy, Debug)]
pub struct NewTable {
    pub id: TableId,
    /// The players are in the order of their sides, and the first begins.
    pub players: [Number; 2],
    pub counts: bool,
}

impl NewTable {
    pub(crate) fn begin(&self, settings: Settings, now: Instant) -> ClubTable {
        let length = (self.id.0 % (u32::MAX / LOG_SPACING - 1) + 1) * LOG_SPACING;
        ClubTable::new(settings, self.counts, Origin { length, score: Score::default() }, now)
    }
}

impl Connections {
    /// Starts a game, and seats its players.
    pub(crate) fn open_table(&mut self, new: NewTable, settings: Settings, now: Instant) {
        self.add(new, new.begin(settings, now), now);
        new.players.into_iter().for_each(|player| self.seat(player, Some(new.id), now));
        self.at_table(new.id, now, |host| host.miss_absent(now));
    }

    /// Brings a table back, and seats nobody.
    pub(crate) fn resume_table(&mut self, new: NewTable, saved: Snapshot, now: Instant) {
        self.add(new, ClubTable::resume(saved, new.counts, now), now);
        self.at_table(new.id, now, |_| {});
    }

    /// Sends whoever is there to the room.
    pub(crate) fn clear_table(&mut self, id: TableId, now: Instant) {
        let seated = self.devices.values_mut().filter(|device| device.seat == Some(id));
        seated.for_each(|device| device.seat = None);
        let there =
            self.admitted.iter().filter(|(_, connection)| connection.place.table == Some(id));
        for peer in there.map(|(&peer, _)| peer).collect::<Vec<_>>() {
            self.lead(peer, None, false, None, now);
        }
    }

    /// Stops any game there, and does away with the table.
    pub(crate) fn close_table(&mut self, id: TableId, now: Instant) {
        self.rule(id, Ruling::Void, now);
        // The table goes first, so that nobody hears of the others' leaving.
        if let Some(due) = self.tables.remove(&id).and_then(|table| table.due) {
            self.alarms.remove(&(due, id));
        }
        self.clear_table(id, now);
    }

    /// Ends the game or lets it go on, if it can.
    pub(crate) fn rule(&mut self, id: TableId, ruling: Ruling, now: Instant) {
        self.at_table(id, now, |host| host.rule(ruling, now));
    }

    pub(crate) fn add_time(&mut self, id: TableId, side: Side, time: Duration, now: Instant) {
        self.at_table(id, now, |host| host.add_time(side, time, now));
    }

    pub(crate) fn clocks(&self) -> ClockMode {
        self.clocks
    }

    /// Sets the clocks of every game that counts. Clocks that stand give back the time `since` then.
    pub(crate) fn set_clocks(&mut self, mode: ClockMode, since: Instant, now: Instant) {
        if std::mem::replace(&mut self.clocks, mode) == mode {
            return;
        }
        let counted = self.tables.iter().filter(|(_, table)| table.counts);
        for id in counted.map(|(&id, _)| id).collect::<Vec<_>>() {
            self.at_table(id, now, |host| host.set_clocks(mode, since, now));
        }
    }

    pub(crate) fn round_at(&self, id: TableId) -> Option<&Round> {
        self.tables.get(&id)?.host.round()
    }

    pub(crate) fn table_view(&self, id: TableId) -> Option<TableView> {
        Some(self.tables.get(&id)?.host.view())
    }

    pub(crate) fn table_snapshot(&self, id: TableId, now: Instant) -> Option<Snapshot> {
        Some(self.tables.get(&id)?.host.snapshot(now))
    }

    fn add(
        &mut self,
        NewTable { id, players, counts }: NewTable,
        mut host: ClubTable,
        now: Instant,
    ) {
        if counts && self.clocks != ClockMode::Running {
            host.set_clocks(self.clocks, now, now);
        }
        self.tables.insert(id, OpenTable { host, players, counts, due: None });
    }

    /// The table of `player` that has gone on since `mark`.
    pub(super) fn table_ahead_of(&self, player: Number, mark: Mark) -> Option<TableId> {
        let is_ahead =
            |table: &OpenTable| table.players.contains(&player) && table.host.is_ahead_of(mark);
        self.tables.iter().find(|(_, table)| is_ahead(table)).map(|(&id, _)| id)
    }

    pub(super) fn tick_table(&mut self, id: TableId, now: Instant) {
        self.at_table(id, now, |host| host.tick(now));
    }

    /// This is the one way to act on a table, since its output and its deadline must be dealt with.
    pub(super) fn at_table<T>(
        &mut self,
        id: TableId,
        now: Instant,
        act: impl FnOnce(&mut ClubTable) -> T,
    ) -> Option<T> {
        let table = self.tables.get_mut(&id)?;
        let (result, output) = (act(&mut table.host), table.host.take_output());
        let due = table.host.deadline();
        if let Some(before) = std::mem::replace(&mut table.due, due) {
            self.alarms.remove(&(before, id));
        }
        self.alarms.extend(due.map(|due| (due, id)));
        if output.must_save || !output.events.is_empty() {
            self.reports.push_back(Report::Table { id, must_save: output.must_save });
        }
        let mut dropped = Vec::new();
        for transmit in output.transmits {
            match transmit {
                Transmit::Send(peer, message) => self.outbox.send(peer, message),
                Transmit::Close(peer) => dropped.push(peer),
            }
        }
        dropped.into_iter().for_each(|peer| self.hang_up(peer, None, now));
        Some(result)
    }
}
