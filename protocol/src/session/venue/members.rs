//! A venue's dealings with those whom it has admitted: hearing them, leading them, losing them.

use std::time::Instant;

use super::state::{Call, Venue};
use crate::{
    entry::Side,
    log::Log,
    session::interface::{PeerId, Session},
    wire::{
        club::{Ask, Number, Place, TableId},
        message::{Mark, Message},
        reason::{Fault, Reason},
    },
};

impl Venue {
    pub fn is_here(&self, number: Number) -> bool {
        self.holders.get(&number).is_some_and(|holder| holder.peer.is_some())
    }

    /// A connection has ended without the venue's asking.
    pub fn closed(&mut self, peer: PeerId, now: Instant) {
        self.outbox.forget(peer);
        self.admissions.forget(peer);
        let Some(Place { you, table, .. }) = self.attendees.remove(&peer).map(|it| it.place) else {
            return;
        };
        if let Some(holder) = you.and_then(|you| self.holders.get_mut(&you)) {
            holder.peer = None;
            self.calls.push_back(Call::Link);
        }
        table.inspect(|&id| _ = self.at_table(id, now, |host| host.closed(peer, now)));
    }

    /// Forgets the token that holds `number`, and tells its program why.
    pub fn expel(&mut self, number: Number, reason: Reason, now: Instant) {
        if let Some(peer) = self.holders.get(&number).and_then(|holder| holder.peer) {
            self.hang_up(peer, Some(reason), now);
        }
        self.holders.remove(&number);
    }

    /// The program of `from` holds `to` instead, and goes to that player's table.
    pub fn hand_over(&mut self, from: Number, to: Number, now: Instant) {
        let seat = self.holders.get(&to).and_then(|holder| holder.seat);
        let Some(mut holder) = self.holders.remove(&from) else { return };
        self.expel(to, Reason::Replaced, now);
        let peer = holder.peer;
        holder.seat = seat;
        self.holders.insert(to, holder);
        if let Some(peer) = peer {
            self.attendees.entry(peer).and_modify(|it| it.place.you = Some(to));
            self.lead(peer, seat, true, None, now);
        }
    }

    /// Takes a player to a table of theirs, or else to the room.
    pub fn seat(&mut self, number: Number, table: Option<TableId>, now: Instant) {
        let Some(holder) = self.holders.get_mut(&number) else { return };
        holder.seat = table;
        holder.peer.inspect(|&peer| self.lead(peer, table, true, None, now));
    }

    pub(super) fn hang_up(&mut self, peer: PeerId, reason: Option<Reason>, now: Instant) {
        self.outbox.hang_up(peer, reason);
        self.closed(peer, now);
    }

    /// Moves a connection, which has the log `mark`, to `table` or else to the room.
    pub(super) fn lead(
        &mut self,
        peer: PeerId,
        table: Option<TableId>,
        plays: bool,
        mark: Option<Mark>,
        now: Instant,
    ) {
        if let Some(old) = self.attendees.get_mut(&peer).and_then(|it| it.place.table.take()) {
            self.at_table(old, now, |host| host.closed(peer, now));
        }
        let Some(attendee) = self.attendees.get_mut(&peer) else { return };
        let (you, line) = (attendee.place.you, attendee.line);
        let found = table.and_then(|id| self.tables.get(&id));
        let has = |side: &Side| found.is_some_and(|it| Some(it.players[side.index()]) == you);
        let side = Side::ALL.into_iter().find(has).filter(|_| plays);
        let (table, counts) = (found.and(table), found.is_some_and(|it| it.counts));
        attendee.place = Place { you, table, side, counts };
        attendee.unconfirmed += 1;
        self.outbox.send(peer, Message::Place(attendee.place));
        match table.zip(found.map(|it| it.players)) {
            None => self.outbox.send(peer, Message::Ready(Log::default().mark())),
            Some((id, players)) => {
                let room = self.room.clone();
                self.at_table(id, now, |host| {
                    host.set_names(players.map(|player| room.name(player)));
                    host.admit(line, side, mark, now);
                });
            }
        }
    }

    pub(super) fn hear(
        &mut self,
        peer: PeerId,
        message: Message,
        now: Instant,
    ) -> Result<(), Fault> {
        let Some(attendee) = self.attendees.get_mut(&peer) else { return Ok(()) };
        attendee.line.last_heard = now;
        let place = attendee.place;
        match (message, place.table.filter(|_| attendee.unconfirmed == 0)) {
            (Message::Placed, _) => {
                attendee.unconfirmed =
                    attendee.unconfirmed.checked_sub(1).ok_or(Fault::Unexpected)?;
            }
            (Message::Ask(_), _) if !attendee.asks.take(now) => return Err(Fault::Flooding),
            (Message::Ask(ask), _) => self.hear_ask(peer, place, ask, now),
            (Message::Disconnect(Reason::Left), _) => {
                // First, or the opponent would hear of a lost link.
                if let Some((id, side)) = place.table.zip(place.side).filter(|_| place.counts) {
                    self.at_table(id, now, |host| host.resign_for(side, now));
                }
                self.hang_up(peer, None, now);
                self.calls.extend(place.you.map(Call::Left));
            }
            (Message::Disconnect(_), _) => self.hang_up(peer, None, now),
            (Message::Said(number, ..), Some(_)) if !self.room.heading.allows_chat => {
                attendee.line.count(now)?;
                self.outbox.send(peer, Message::Heard(number));
            }
            (Message::Start(..) | Message::Stop(_), Some(_)) if place.counts => {
                return Err(Fault::Unexpected);
            }
            (Message::Undo(..), Some(id)) if place.counts && !self.room.heading.allows_undo => {
                // It may have been on its way when undo was turned off. Beginning the table again
                // is the one way to make a visitor give up a request.
                attendee.asks.take(now).then_some(()).ok_or(Fault::Flooding)?;
                self.lead(peer, Some(id), place.side.is_some(), None, now);
            }
            (message, Some(id)) => {
                _ = self.at_table(id, now, |it| it.received(peer, Ok(message), now))
            }
            (_, None) => attendee.line.count(now)?,
        }
        Ok(())
    }

    fn hear_ask(&mut self, peer: PeerId, place: Place, ask: Ask, now: Instant) {
        let busy_at = place.you.and_then(|you| self.room.busy_at(you));
        let table = match ask {
            Ask::Watch(id) if busy_at.is_none() && self.room.tables.contains_key(&id) => Some(id),
            Ask::Return if busy_at.is_none() => None,
            Ask::Watch(_) => return,
            _ => return self.calls.extend(place.you.map(|you| Call::Asked(you, ask))),
        };
        place.you.map(|you| self.holders.entry(you).and_modify(|holder| holder.seat = None));
        self.lead(peer, table, false, None, now);
    }
}
