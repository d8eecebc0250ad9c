//! The organiser's end of a club's connections: who is connected, and at which table. It leaves
//! every decision, such as who plays whom, to the [`ClubHost`](crate::ClubHost) that owns it.

mod admission;
mod routing;
mod state;
mod tables;
mod watchers;

use std::{mem, net::IpAddr, sync::Arc};

use gomoku_protocol::{
    Event, JoinError, Output, PeerId, Presence,
    club::{Room, TableId},
    hosting::earliest,
    limits,
    wire::{Fault, Message, Reason, Secured},
};
use web_time::Instant;

pub(crate) use self::state::{Connections, Newcomer, Report};
pub use self::tables::NewTable;

#[derive(Clone, Copy)]
enum Timer {
    Table(TableId),
    Admissions,
    Heartbeat,
}

impl Connections {
    pub(crate) fn room(&self) -> &Arc<Room> {
        &self.room
    }

    /// Tells everybody how `room` differs from the one before, and reports that.
    pub(crate) fn publish(&mut self, room: Room) {
        let rows = room.rows_since(Some(&self.room));
        if rows.is_empty() {
            return;
        }
        let changes = room.changes_since(&self.room).into_iter().map(Event::Room);
        self.events.extend(changes.chain([Event::Refreshed]));
        self.room = Arc::new(room);
        for peer in self.admitted.keys().copied().collect::<Vec<_>>() {
            self.send_rows(peer, &rows);
        }
    }

    /// The next thing for the owner to deal with, after any input.
    pub(crate) fn next_report(&mut self) -> Option<Report> {
        self.reports.pop_front()
    }

    pub(crate) fn connected(&mut self, peer: PeerId, address: IpAddr, now: Instant) {
        self.admissions.open(peer, address, &mut self.outbox, now);
    }

    pub(crate) fn secured(&mut self, peer: PeerId, handshake: Result<Secured, JoinError>) {
        self.admissions.secure(peer, handshake, &mut self.outbox);
    }

    pub(crate) fn received(&mut self, peer: PeerId, frame: Result<Message, Fault>, now: Instant) {
        if !self.admitted.contains_key(&peer) {
            self.hear_stranger(peer, frame, now);
        } else if let Err(fault) = frame.and_then(|message| self.hear(peer, message, now)) {
            self.hang_up(peer, Some(Reason::Fault(fault)), now);
        }
    }

    pub(crate) fn deadline(&self) -> Option<Instant> {
        self.next_timer().map(|(_, due)| due)
    }

    pub(crate) fn tick(&mut self, now: Instant) {
        while let Some((timer, _)) = self.next_timer().filter(|(_, due)| *due <= now) {
            match timer {
                Timer::Table(id) => self.tick_table(id, now),
                Timer::Admissions => self.answer_arrivals(now),
                Timer::Heartbeat => self.beat(now),
            }
        }
    }

    /// Says goodbye to everybody. The tables stay as they are.
    pub(crate) fn close(&mut self) {
        self.is_closed = true;
        for peer in mem::take(&mut self.admitted).into_keys() {
            self.outbox.hang_up(peer, Some(Reason::Left));
        }
        self.admissions.close(&mut self.outbox);
    }

    pub(crate) fn take_output(&mut self) -> Output {
        let (transmits, events) =
            (mem::take(&mut self.outbox.transmits), mem::take(&mut self.events));
        Output { must_save: false, transmits, events }
    }

    pub(crate) fn presence(&self) -> Presence {
        if self.is_closed { Presence::Closed } else { Presence::Here }
    }

    fn next_timer(&self) -> Option<(Timer, Instant)> {
        let table = self.alarms.first().map(|&(due, id)| (Timer::Table(id), Some(due)));
        let beat = (!self.admitted.is_empty()).then_some(self.last_beat + limits::HEARTBEAT);
        let others = [(Timer::Admissions, self.admissions.deadline()), (Timer::Heartbeat, beat)];
        earliest(table.into_iter().chain(others)).filter(|_| !self.is_closed)
    }

    /// Pings those who are at no table, since a table pings its own people.
    fn beat(&mut self, now: Instant) {
        self.last_beat = now;
        let in_room = self.admitted.values().filter(|connection| connection.place.table.is_none());
        for peer in in_room.map(|connection| connection.peer).collect::<Vec<_>>() {
            if peer.falls_silent() <= now {
                self.hang_up(peer.id, None, now);
            } else {
                self.outbox.send(peer.id, Message::Ping(0));
            }
        }
    }
}
