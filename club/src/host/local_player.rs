//! A member inside the organiser's own program, on a connection that is only a queue.

use std::{collections::VecDeque, net::Ipv4Addr};

use gomoku_protocol::{
    Event, Output, PeerId, Presence, Session, Snapshot, Transmit, Visitor,
    wire::{Message, Secured},
};
use web_time::Instant;

use crate::connections::Connections;

/// A queue inside one program needs no encryption.
const QUEUE: Secured = Secured { host_key: [0; 32], channel: [0; 32] };

pub(super) struct LocalPlayer {
    pub(super) visitor: Visitor,
    /// Its number is beyond any that a driver gives out.
    peer: PeerId,
    is_connected: bool,
    /// It has reported a gap. Its first coming in ends none.
    was_lost: bool,
    pub(super) inbox: VecDeque<Transmit>,
    /// The club takes this.
    pub(super) output: Output,
}

impl LocalPlayer {
    pub(super) fn own(place: Snapshot, now: Instant) -> Self {
        Self::new(PeerId(u64::MAX), place, now)
    }

    pub(super) fn stand_in(place: Snapshot, now: Instant) -> Self {
        Self::new(PeerId(u64::MAX - 1), place, now)
    }

    fn new(peer: PeerId, place: Snapshot, now: Instant) -> Self {
        let (visitor, inbox, output) =
            (Visitor::resume(place, now), VecDeque::new(), Output::default());
        Self { visitor, peer, is_connected: false, was_lost: false, inbox, output }
    }

    pub(super) fn is_meant_by(&self, transmit: &Transmit) -> bool {
        let (Transmit::Send(peer, _) | Transmit::Close(peer)) = transmit;
        *peer == self.peer
    }

    /// Passes on what either end has for the other, and says whether there was anything.
    pub(super) fn run(&mut self, connections: &mut Connections, now: Instant) -> bool {
        let has_sent = self.send(connections, now);
        // The end of one game is saved before the view turns to the next.
        let may_come = |next: &mut Transmit| {
            !(self.output.must_save && matches!(next, Transmit::Send(_, Message::Place(_))))
        };
        match self.inbox.pop_front_if(may_come) {
            Some(Transmit::Send(peer, message)) => self.visitor.received(peer, Ok(message), now),
            Some(Transmit::Close(peer)) => {
                self.is_connected = false;
                self.visitor.closed(peer, now);
            }
            None if self.is_connected || self.visitor.presence() == Presence::Closed => {
                return has_sent;
            }
            None => {
                self.is_connected = true;
                connections.connected(self.peer, Ipv4Addr::LOCALHOST.into(), now);
                self.visitor.connected(self.peer, Ipv4Addr::LOCALHOST.into(), now);
                connections.secured(self.peer, Ok(QUEUE));
                self.visitor.secured(self.peer, Ok(QUEUE), now);
            }
        }
        self.send(connections, now);
        true
    }

    fn send(&mut self, connections: &mut Connections, now: Instant) -> bool {
        let Output { must_save, transmits, events, .. } = self.visitor.take_output();
        self.output.must_save |= must_save;
        for event in events {
            self.was_lost |= event == Event::Lost;
            match event {
                // The club tells of the room itself.
                Event::Room(_) | Event::Disconnected(_) => {}
                Event::Restored if !self.was_lost => {}
                event => self.output.events.push(event),
            }
        }
        let is_busy = !transmits.is_empty();
        for transmit in transmits {
            match transmit {
                Transmit::Send(peer, message) => connections.received(peer, Ok(message), now),
                Transmit::Close(peer) => connections.closed(peer, now),
            }
        }
        is_busy
    }
}
