//! Host and visitor show that they know the same passcode, by SPAKE2, without sending it.
//!
//! The exchange is tied to one channel, so somebody in the middle cannot pass it on. A false host
//! or a false visitor can try one guess with each connection, and a capture lets nobody try any.

use spake2::{Ed25519Group, Identity, Password, Spake2};

/// Half of the key that both sides work out. Only somebody who knows the passcode has it.
pub(crate) type Confirmation = [u8; 16];

/// The host's side, while it waits for the visitor's answer.
#[derive(Debug)]
pub(crate) struct Question(Spake2<Ed25519Group>);

impl Question {
    /// Also returns what to send to the visitor.
    pub(crate) fn new(passcode: &str, channel: [u8; 32]) -> (Self, Vec<u8>) {
        let (password, id) = (Password::new(passcode), Identity::new(&channel));
        let (state, question) = Spake2::start_b(&password, &id, &id);
        (Self(state), question)
    }

    /// The host's own confirmation, if the visitor's is right.
    pub(crate) fn check(self, answer: &[u8], given: Confirmation) -> Option<Confirmation> {
        let [visitors, hosts] = confirmations(self.0, answer)?;
        (given == visitors).then_some(hosts)
    }
}

/// The visitor's answer to `question`, its confirmation, and the one to expect of the host.
pub(crate) fn answer(
    passcode: &str,
    channel: [u8; 32],
    question: &[u8],
) -> Option<(Vec<u8>, [Confirmation; 2])> {
    let (password, id) = (Password::new(passcode), Identity::new(&channel));
    let (state, answer) = Spake2::start_a(&password, &id, &id);
    Some((answer, confirmations(state, question)?))
}

/// The visitor's confirmation, and then the host's.
fn confirmations(state: Spake2<Ed25519Group>, theirs: &[u8]) -> Option<[Confirmation; 2]> {
    state.finish(theirs).ok()?.as_chunks().0.try_into().ok()
}
