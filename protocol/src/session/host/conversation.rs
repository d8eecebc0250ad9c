//! Chat to and from the guests.

use std::time::Instant;

use super::state::Host;
use crate::{entry::Side, event::Refusal};

impl Host {
    pub(super) fn say_to(&mut self, side: Side, text: &str, now: Instant) -> Result<(), Refusal> {
        let unsent = self.guest(side).ok_or(Refusal::NotConnected)?.chat.unsent();
        let text = self.replica.check_chat(text, unsent, now)?;
        if let Some(guest) = self.guest_mut(side) {
            guest.chat.push(text);
        }
        self.send_chat(side);
        Ok(())
    }

    /// Sends the guest on `side` the lines that wait for it, if it is here.
    pub(super) fn send_chat(&mut self, side: Side) {
        let Some(guest) = self.guest_mut(side).filter(|guest| guest.is_here) else { return };
        let Some(line) = guest.line else { return };
        let lines = guest.chat.due();
        self.replica.send_all(line.id, lines);
    }

    /// Reports what the guest on `side` said, and passes it on if the other player is a guest too.
    pub(super) fn hear_chat(&mut self, side: Side, text: &str, now: Instant) {
        if let Some(text) = self.replica.hear(text) {
            self.say_to(side.other(), &text, now).ok();
        }
    }
}
