//! The organiser's end of a club's connections: who is there, and at which table. Whoever owns it
//! decides who plays whom.
//!
//! This is internal to the program: any release may change any item.

#![allow(missing_docs, reason = "items are public only for the program's own club")]

mod admission;
mod members;
mod state;
mod tables;

use std::{mem, net::IpAddr, sync::Arc, time::Instant};

pub use self::{
    state::{Call, Newcomer, Venue},
    tables::NewTable,
};
use super::{
    interface::{Output, PeerId, Presence, TableView},
    replica::{Replica, earliest},
};
use crate::{
    event::Event,
    limits,
    proof::Forged,
    room::{Room, Stay},
    wire::{
        club::TableId,
        message::Message,
        reason::{Fault, Reason},
    },
};

#[derive(Clone, Copy)]
enum Timer {
    Table(TableId),
    Admissions,
    Heartbeat,
}

impl Venue {
    pub fn room(&self) -> &Arc<Room> {
        &self.room
    }

    /// Tells everybody how `room` differs from the one before, and reports that.
    pub fn publish(&mut self, room: Room) {
        let rows = room.rows_since(Some(&self.room));
        if rows.is_empty() {
            return;
        }
        let changes = room.changes_since(&self.room).into_iter().map(Event::Room);
        self.events.extend(changes.chain([Event::Refreshed]));
        self.room = Arc::new(room);
        for peer in self.attendees.keys().copied().collect::<Vec<_>>() {
            self.send_rows(peer, &rows);
        }
    }

    /// The next thing for the owner to deal with, after any input.
    pub fn next_call(&mut self) -> Option<Call> {
        self.calls.pop_front()
    }

    pub fn connected(&mut self, peer: PeerId, address: IpAddr, now: Instant) {
        self.admissions.open(peer, address, &mut self.outbox, now);
    }

    pub fn received(&mut self, peer: PeerId, frame: Result<Message, Fault>, now: Instant) {
        match self.outbox.unseal(peer, &frame) {
            Ok(false) => {}
            Ok(true) if self.attendees.contains_key(&peer) => {
                if let Err(fault) = frame.and_then(|message| self.hear(peer, message, now)) {
                    self.hang_up(peer, Some(Reason::Fault(fault)), now);
                }
            }
            Ok(true) => self.hear_stranger(peer, frame, now),
            Err(Forged) => self.hang_up(peer, None, now),
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.next_timer().map(|(_, due)| due)
    }

    pub fn tick(&mut self, now: Instant) {
        while let Some((timer, _)) = self.next_timer().filter(|(_, due)| *due <= now) {
            match timer {
                Timer::Table(id) => self.tick_table(id, now),
                Timer::Admissions => self.answer_arrivals(now),
                Timer::Heartbeat => self.beat(now),
            }
        }
    }

    /// Says goodbye to everybody. The tables stay as they are.
    pub fn close(&mut self) {
        self.is_closed = true;
        for peer in mem::take(&mut self.attendees).into_keys() {
            self.outbox.hang_up(peer, Some(Reason::Left));
        }
        self.admissions.close(&mut self.outbox);
    }

    pub fn take_output(&mut self) -> Output {
        let (transmits, events) =
            (mem::take(&mut self.outbox.transmits), mem::take(&mut self.events));
        Output { must_save: false, transmits, events }
    }

    pub fn presence(&self) -> Presence {
        if self.is_closed { Presence::Closed } else { Presence::Here }
    }

    /// The view of somebody who is at no table.
    pub fn view(&self) -> TableView {
        let club = Some(Stay { room: Arc::clone(&self.room), place: Default::default() });
        TableView { club, ..Replica::new(None, Default::default()).view(self.presence()) }
    }

    fn next_timer(&self) -> Option<(Timer, Instant)> {
        let table = self.alarms.first().map(|&(due, id)| (Timer::Table(id), Some(due)));
        let beat = (!self.attendees.is_empty()).then_some(self.last_beat + limits::HEARTBEAT);
        let others = [(Timer::Admissions, self.admissions.deadline()), (Timer::Heartbeat, beat)];
        earliest(table.into_iter().chain(others)).filter(|_| !self.is_closed)
    }

    /// For those who are at no table. A table looks after its own.
    fn beat(&mut self, now: Instant) {
        self.last_beat = now;
        let in_room = self.attendees.values().filter(|it| it.place.table.is_none());
        for line in in_room.map(|it| it.line).collect::<Vec<_>>() {
            if line.falls_silent() <= now {
                self.hang_up(line.id, None, now);
            } else {
                self.outbox.send(line.id, Message::Ping { nonce: 0, watchers: 0 });
            }
        }
    }
}
