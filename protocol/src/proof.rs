//! How a returning guest and its host know each other without showing the token.
//!
//! The host proves first that it has the token. A stranger can relay that proof, so every later
//! frame is sealed with a key that only the two can work out. The stranger is then no more than
//! a piece of the wire: it learns no secret, and can say nothing in either's name.

use std::hash::{BuildHasher, RandomState};

use crate::{
    token::Token,
    wire::{
        codec::to_bytes,
        message::{Knock, Message},
        reason::Fault,
    },
};

/// A guest's question to a host: do you have my token? It gives nothing away.
#[derive(Clone, Copy, Debug)]
pub struct Challenge {
    token: Token,
    nonce: [u8; 16],
}

impl Challenge {
    pub(crate) fn new(token: Token) -> Self {
        Self { token, nonce: nonce() }
    }

    /// The challenge behind a [`Knock::Seek`], if it is about `token`.
    pub(crate) fn about(token: Token, knock: &Knock) -> Option<Self> {
        let &Knock::Seek { nonce, .. } = knock else { return None };
        Some(Self { token, nonce }).filter(|challenge| challenge.knock() == *knock)
    }

    /// What to send after the hello.
    pub fn knock(&self) -> Knock {
        Knock::Seek { nonce: self.nonce, hint: self.token.sign(&[b"seek", &self.nonce]) }
    }

    /// Whether `answer` comes from somebody who has the token.
    pub fn is_met_by(&self, answer: &Message) -> bool {
        self.check(answer).is_some()
    }

    /// The host's answer, and its seal for the rest of the connection.
    pub(crate) fn answer(&self) -> (Message, Seal) {
        let nonce = nonce();
        (Message::Proof(nonce, self.sign(b"host", nonce)), self.seal(nonce, true))
    }

    /// The guest's seal for the rest of the connection, if `answer` is right.
    pub(crate) fn check(&self, answer: &Message) -> Option<Seal> {
        let &Message::Proof(nonce, proof) = answer else { return None };
        (proof == self.sign(b"host", nonce)).then(|| self.seal(nonce, false))
    }

    fn sign(&self, purpose: &[u8; 4], hosts_nonce: [u8; 16]) -> [u8; 16] {
        self.token.sign(&[purpose, &self.nonce, &hosts_nonce])
    }

    fn seal(&self, hosts_nonce: [u8; 16], is_host: bool) -> Seal {
        let key = u128::from_be_bytes(self.sign(b"seal", hosts_nonce)).into();
        Seal { key, is_host, sent: 0, received: 0, next: None }
    }
}

/// One end of a connection on which each frame follows a [`Message::Seal`] that vouches for it.
#[derive(Debug)]
pub(crate) struct Seal {
    key: Token,
    is_host: bool,
    sent: u64,
    received: u64,
    /// What has come for the next frame.
    next: Option<[u8; 8]>,
}

/// A frame that the other end did not send, or not in this place.
pub struct Forged;

impl Seal {
    /// What to send before `message`.
    pub(crate) fn before(&mut self, message: &Message) -> Message {
        self.sent += 1;
        Message::Seal(self.tag(self.is_host, self.sent, message))
    }

    /// Checks a frame, and says whether it is a message, and not the seal of the next.
    pub(crate) fn check(&mut self, frame: &Result<Message, Fault>) -> Result<bool, Forged> {
        match (self.next.take(), frame) {
            (None, &Ok(Message::Seal(tag))) => self.next = Some(tag),
            (Some(tag), Ok(message))
                if tag == self.tag(!self.is_host, self.received + 1, message) =>
            {
                self.received += 1;
            }
            _ => return Err(Forged),
        }
        Ok(self.next.is_none())
    }

    fn tag(&self, by_host: bool, number: u64, message: &Message) -> [u8; 8] {
        let bytes = to_bytes(message).unwrap_or_default();
        let signature = self.key.sign(&[&[by_host.into()], &number.to_be_bytes(), &bytes]);
        std::array::from_fn(|index| signature[index])
    }
}

/// Never the same twice, and not to be foreseen: the standard library keys its hashers at random.
fn nonce() -> [u8; 16] {
    let half = || u128::from(RandomState::new().hash_one(()));
    (half() << 64 | half()).to_be_bytes()
}
