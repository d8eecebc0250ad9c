//! What is to be sent on a session's connections.

use super::interface::{PeerId, Transmit};
use crate::wire::{message::Message, reason::Reason};

/// Collects what a session sends, until its driver takes it.
#[derive(Debug, Default)]
pub struct Outbox {
    /// What is to be done, in order.
    pub transmits: Vec<Transmit>,
}

impl Outbox {
    /// Queues `message` for `peer`.
    pub fn send(&mut self, peer: PeerId, message: Message) {
        self.transmits.push(Transmit::Send(peer, message));
    }

    /// Closes a connection, and first says why if there is a `reason`.
    pub fn hang_up(&mut self, peer: PeerId, reason: Option<Reason>) {
        if let Some(reason) = reason {
            self.send(peer, Message::Disconnect(reason));
        }
        self.transmits.push(Transmit::Close(peer));
    }
}
