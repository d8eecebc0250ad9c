//! What is to be sent on a session's connections, and the seals on those that have them.

use std::collections::BTreeMap;

use super::interface::{PeerId, Transmit};
use crate::{
    proof::{Forged, Seal},
    wire::{
        message::Message,
        reason::{Fault, Reason},
    },
};

/// Collects what a session sends, until its driver takes it.
#[derive(Debug, Default)]
pub struct Outbox {
    /// What is to be done, in order.
    pub transmits: Vec<Transmit>,
    pub(super) seals: BTreeMap<PeerId, Seal>,
}

impl Outbox {
    /// Queues `message` for `peer`.
    pub fn send(&mut self, peer: PeerId, message: Message) {
        let seal = self.seals.get_mut(&peer).map(|seal| seal.before(&message));
        let frames = seal.into_iter().chain([message]);
        self.transmits.extend(frames.map(|frame| Transmit::Send(peer, frame)));
    }

    /// Closes a connection, and first says why if there is a `reason`.
    pub fn hang_up(&mut self, peer: PeerId, reason: Option<Reason>) {
        if let Some(reason) = reason {
            self.send(peer, Message::Disconnect(reason));
        }
        self.transmits.push(Transmit::Close(peer));
        self.forget(peer);
    }

    /// Forgets a connection that has ended.
    pub fn forget(&mut self, peer: PeerId) {
        self.seals.remove(&peer);
    }

    /// Whether `frame` is a message, and not the seal of the next.
    pub fn unseal(&mut self, peer: PeerId, frame: &Result<Message, Fault>) -> Result<bool, Forged> {
        self.seals.get_mut(&peer).map_or(Ok(true), |seal| seal.check(frame))
    }
}
