//! From a new connection's hello to its knock, with the proof or the passcode that it needs.

use std::{net::IpAddr, time::Instant};

use super::{
    door::{Door, Greeting, Stage},
    interface::PeerId,
    wires::Wires,
};
use crate::{
    proof::Challenge,
    text::clean_passcode,
    token::Token,
    wire::{
        message::{Hello, Knock, Message},
        reason::{Fault, Reason},
    },
};

/// The host of a table, or of a club.
pub(super) trait Doorkeeper {
    fn door(&mut self) -> &mut Door;

    fn wires(&mut self) -> &mut Wires;

    fn passcode(&self) -> Option<&str>;

    /// The tokens that it can prove to have.
    fn tokens(&self) -> impl Iterator<Item = Token>;

    /// The oldest version of the protocol that has everything here.
    fn needed_version(&self) -> u16;

    fn answer_knock(
        &mut self,
        peer: PeerId,
        greeting: Greeting,
        verdict: Result<Knock, Reason>,
        now: Instant,
    );

    /// Answers a stranger's `hello`, at once if nothing here is too new for it. Ours is also the
    /// answer to a stranger with no version in common: it says which ones we speak.
    fn greet(&mut self, peer: PeerId, source: IpAddr, hello: Hello) -> Option<Greeting> {
        let greeting = hello.agreed_version().map(|version| Greeting {
            version,
            source,
            is_held: version < Hello::OURS.newest && version < self.needed_version(),
        });
        if greeting.is_none_or(|greeting| !greeting.is_held) {
            self.wires().send(peer, Message::Hello(Hello::OURS));
        }
        greeting
    }

    fn challenge_in(&self, knock: &Knock) -> Option<(Token, Challenge)> {
        self.tokens().find_map(|token| Some((token, Challenge::about(token, knock)?)))
    }

    fn hear_stranger(&mut self, peer: PeerId, frame: Result<Message, Fault>, now: Instant) {
        let Some(stranger) = self.door().strangers.get(&peer) else { return };
        let (source, stage) = (stranger.source, stranger.stage.clone());
        let fault = match (stage, frame) {
            (Stage::Silent, Ok(Message::Hello(hello))) if hello.is_gomoku() => {
                if let Some(greeting) = self.greet(peer, source, hello) {
                    return self.door().advance(peer, Stage::Greeted(greeting));
                }
                None
            }
            (Stage::Greeted(it), Ok(message)) if message.version() > it.version => {
                Some(Fault::Unexpected)
            }
            (Stage::Greeted(greeting), Ok(Message::Knock(knock)))
                if let Some((token, challenge)) = self.challenge_in(&knock) =>
            {
                let (proof, seal) = challenge.answer();
                self.wires().send(peer, proof);
                self.wires().seals.insert(peer, seal);
                return self.door().advance(peer, Stage::Proved(greeting, token));
            }
            (Stage::Proved(greeting, token), Ok(Message::Back(mark, attempt))) => {
                let knock = Knock::Return { token, mark, attempt };
                return self.check_passcode(peer, greeting, knock, now);
            }
            (Stage::Greeted(greeting), Ok(Message::Knock(knock))) => {
                return self.check_passcode(peer, greeting, knock, now);
            }
            (_, Ok(Message::Disconnect(_))) => None,
            (_, other) => Some(other.err().unwrap_or(Fault::Unexpected)),
        };
        self.wires().hang_up(peer, fault.map(Reason::Fault));
        self.door().strangers.remove(&peer);
    }

    fn answer_door(&mut self, now: Instant) {
        for (peer, stage) in self.door().take_due(now) {
            match stage {
                Stage::Judged(greeting, verdict) => self.answer_knock(peer, greeting, verdict, now),
                _ => self.wires().hang_up(peer, None),
            }
        }
    }

    fn check_passcode(&mut self, peer: PeerId, greeting: Greeting, knock: Knock, now: Instant) {
        let verdict = match (&knock, clean_passcode(self.passcode())) {
            (Knock::Sit { passcode, .. } | Knock::Watch { passcode, .. }, Some(wanted)) => {
                if let Some(given) = clean_passcode(passcode.as_deref()) {
                    self.door().judge(peer, knock, given == wanted, now);
                    return self.answer_door(now);
                }
                Err(Reason::PasscodeNeeded)
            }
            _ => Ok(knock),
        };
        self.door().strangers.remove(&peer);
        self.answer_knock(peer, greeting, verdict, now);
    }
}
