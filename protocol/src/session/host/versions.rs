//! Turns away a program that is too old to follow the table, in words that it can show.
//!
//! Version 1 has no reason for that. Before it is admitted, a hello without its version makes it
//! ask for an update. Afterwards it shows chat, and a fault as "check that both games are up to
//! date". It does not say its language, so what it is sent as text has both of its own.

use std::time::Instant;

use super::state::Host;
use crate::{
    entry::Side,
    event::{Event, Parting},
    session::{door::Greeting, interface::PeerId},
    text::clean_name,
    wire::{
        message::{Hello, Knock, Message, Status},
        reason::{Fault, Reason},
        rules::Rules,
    },
};

const OUTDATED: Option<Reason> = Some(Reason::Fault(Fault::Unexpected));
const PLEASE_UPDATE: &str = "The host runs a newer version of Gomoku. Update the game on this \
                             computer. 房主的版本较新，请升级本机的程序。";

impl Host {
    pub(super) fn version_to_sit(&self) -> u16 {
        let seated =
            if self.common.side.is_none() { Message::Seated(Side::Guest).version() } else { 1 };
        seated.max(Rules::from(self.options.settings).version())
    }

    pub(super) fn refuse_if_outdated(
        &mut self,
        peer: PeerId,
        greeting: Greeting,
        knock: &Knock,
    ) -> bool {
        let (name, needed) = match knock {
            Knock::Sit { name, .. } => (name, self.version_to_sit()),
            Knock::Watch { name, .. } if self.empty_side().is_some() => {
                (name, Rules::from(self.options.settings).version())
            }
            Knock::Watch { name, mark, .. } => {
                (name, self.common.log.version_after(self.watched_from(*mark)))
            }
            _ => return false,
        };
        if greeting.version >= needed {
            return false;
        }
        let (name, is_watcher) = (clean_name(name), matches!(knock, Knock::Watch { .. }));
        let is_first_try = self.door.note_outdated(&name, is_watcher);
        // A watcher that was admitted before takes such a hello for a wrong address, and dials
        // again. If the table was empty it has no mark, and only that second try gives it away.
        let is_back =
            is_watcher && !is_first_try || matches!(knock, Knock::Watch { mark: Some(_), .. });
        if greeting.is_held {
            let oldest = if is_back { Hello::OURS.oldest } else { needed };
            self.common.send(peer, Message::Hello(Hello { oldest, ..Hello::OURS }));
        }
        self.common.hang_up(peer, OUTDATED.filter(|_| is_back || !greeting.is_held));
        self.common.output.events.extend(is_first_try.then_some(Event::Outdated(name)));
        true
    }

    /// Tells the host of a guest that lacks the `needed` version, and returns its side.
    pub(super) fn report_outdated_guest(&mut self, needed: u16) -> Option<Side> {
        let side = self.side_of(|guest| guest.version < needed)?;
        self.common.report(Event::Outdated(self.common.names[side.index()].clone()));
        Some(side)
    }

    pub(super) fn turn_away_outdated_guest(&mut self, needed: u16, now: Instant) -> bool {
        let Some(side) = self.report_outdated_guest(needed) else { return false };
        if let Some(line) = self.guest(side).and_then(|guest| guest.line) {
            self.common.send(line.peer, Message::Chat(PLEASE_UPDATE.into()));
        }
        self.part(side, Parting::Chosen, OUTDATED, now);
        true
    }

    pub(super) fn turn_away_outdated_watchers(&mut self, needed: u16) {
        for (peer, watcher) in self.watchers.extract_if(.., |_, it| it.line.version < needed) {
            self.common.send(peer, Message::Chat(PLEASE_UPDATE.into()));
            self.common.hang_up(peer, OUTDATED);
            self.common.report(Event::Outdated(watcher.name));
        }
    }
}

impl Status {
    pub(super) fn in_version(self, version: u16) -> Self {
        if self.rules.version() <= version { self } else { self.asking_to_update() }
    }

    /// A program lists no host whose rules it cannot read. So it gets ones that it can, a closed
    /// table, and the reason in the name.
    pub(crate) fn asking_to_update(self) -> Self {
        let (name, rules) =
            (format!("[update/请升级] {}", self.name), self.rules.nearest_in_version_1());
        Self { name, rules, seat_is_free: false, admits_watchers: false, ..self }
    }
}
