//! Those who watch a table. They only ever answer pings.

use std::{collections::BTreeMap, mem};

use web_time::Instant;

use crate::{
    event::Event,
    session::{interface::PeerId, peer::Peer, replica::Replica},
    wire::{
        message::Message,
        reason::{Fault, Reason},
    },
};

#[derive(Debug, Default)]
pub(in crate::session) struct Watchers(BTreeMap<PeerId, (String, Peer)>);

impl Watchers {
    pub(in crate::session) fn count(&self) -> usize {
        self.0.len()
    }

    pub(in crate::session) fn names(&self) -> impl Iterator<Item = (PeerId, &str)> {
        self.0.iter().map(|(&id, (name, _))| (id, name.as_str()))
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = PeerId> {
        self.0.keys().copied()
    }

    pub(super) fn contains(&self, id: PeerId) -> bool {
        self.0.contains_key(&id)
    }

    pub(super) fn add(&mut self, name: String, peer: Peer, replica: &mut Replica) {
        self.0.insert(peer.id, (name, peer));
        replica.report(Event::Refreshed);
    }

    /// Takes a watcher off the list, and gives its name and its connection.
    pub(in crate::session) fn remove(
        &mut self,
        id: PeerId,
        replica: &mut Replica,
    ) -> Option<(String, Peer)> {
        self.0.remove(&id).inspect(|_| replica.report(Event::Refreshed))
    }

    pub(in crate::session) fn dismiss_all(&mut self, reason: Reason, replica: &mut Replica) {
        mem::take(&mut self.0).into_keys().for_each(|id| replica.hang_up(id, Some(reason)));
    }

    pub(super) fn hear(
        &mut self,
        id: PeerId,
        frame: Result<Message, Fault>,
        replica: &mut Replica,
        now: Instant,
    ) {
        let Some((_, peer)) = self.0.get_mut(&id) else { return };
        peer.last_heard = now;
        let fault = match peer.count(now).and(frame) {
            Ok(Message::Pong { .. }) => return,
            Ok(Message::Disconnect(_)) => None,
            other => Some(other.err().unwrap_or(Fault::Unexpected)),
        };
        replica.hang_up(id, fault.map(Reason::Fault));
        self.remove(id, replica);
    }

    pub(super) fn drop_silent(&mut self, replica: &mut Replica, now: Instant) {
        for (id, _) in self.0.extract_if(.., |_, (_, peer)| peer.falls_silent() <= now) {
            replica.hang_up(id, None);
            replica.report(Event::Refreshed);
        }
    }

    /// The host has slept, so nobody's silence until `now` is their own.
    pub(super) fn excuse_silence(&mut self, now: Instant) {
        self.0.values_mut().for_each(|(_, peer)| peer.last_heard = now);
    }
}
