//! From a visitor's knock to the host's welcome.

use std::time::Instant;

use super::{Stage, Standing, Visitor};
use crate::{
    Change, Event, JoinError, Parting, Side, clean_name,
    log::Log,
    wire::{Fault, Hello, Knock, Message, Welcome},
};

impl Visitor {
    pub(super) fn knock(&self) -> Knock {
        let (name, passcode, mark) =
            (self.name.clone(), self.passcode.clone(), self.core.log.mark());
        match self.token {
            None => Knock::Watch { name, passcode, mark: self.seat_is_taken.then_some(mark) },
            Some(token) if self.standing == Standing::Admitted => {
                Knock::Return { token, mark, attempt: self.attempt }
            }
            Some(token) => Knock::Sit { name, passcode, token },
        }
    }

    /// Deals with a frame from something that has not yet shown itself to be our host.
    pub(super) fn greet(&mut self, message: Option<Message>, now: Instant) -> Result<(), Fault> {
        let Some(link) = &mut self.link else { return Ok(()) };
        let error = match (link.stage, message) {
            (Stage::AwaitingHello, Some(Message::Hello(hello))) if hello.is_gomoku() => {
                if hello.shares_a_version() {
                    link.stage = Stage::AwaitingWelcome;
                    return Ok(());
                }
                JoinError::OtherVersion { host_is_newer: hello.oldest > Hello::OURS.newest }
            }
            (Stage::AwaitingWelcome, Some(Message::Welcome(welcome))) => {
                link.stage = Stage::CatchingUp;
                return self.accept_welcome(welcome, now);
            }
            (Stage::AwaitingWelcome, Some(Message::Disconnect(reason))) => {
                JoinError::Refused(reason)
            }
            _ => JoinError::NotGomoku,
        };
        match (self.standing, error) {
            (Standing::Joining { .. }, _) => self.fail_to_join(error),
            (_, JoinError::Refused(reason)) => self.part(Parting::Told(reason), None, now),
            // Another program has the address for now. The host may yet get it back.
            _ => self.drop_link(now),
        }
        Ok(())
    }

    pub(super) fn accept_welcome(&mut self, welcome: Welcome, now: Instant) -> Result<(), Fault> {
        let host = clean_name(&welcome.host);
        if self.standing != Standing::Admitted {
            self.standing = Standing::Admitted;
            self.core.names[Side::Host.index()].clone_from(&host);
            self.core.report(Event::Connected(host));
        }
        if self.token.is_none() {
            self.watch_players(welcome, now);
            return Ok(());
        }
        self.seat_is_taken = true;
        let Welcome { mark, origin: None, .. } = welcome else { return Err(Fault::LogsDiffer) };
        if let Some(link) = self.link
            && mark.length < self.core.log.length()
        {
            // The host has lost the end of its log, and gets it back if the rest is ours.
            if !self.core.log.passed_through(mark) {
                return Err(Fault::LogsDiffer);
            }
            self.core.send_entries_after(link.peer, mark.length);
        }
        Ok(())
    }

    fn watch_players(&mut self, Welcome { host, guest, origin, .. }: Welcome, now: Instant) {
        self.seat_is_taken = guest.is_some();
        if (guest.is_none() || origin.is_some())
            && let Some(table) = self.core.log.table_mut()
        {
            let was_running = table.round.is_running();
            table.abandon(None);
            self.core.output.must_save = true;
            self.core.output.events.extend(was_running.then(|| table.round.event(Change::Ended)));
            self.core.clock.follow(Change::Ended, false, now);
        }
        if let Some(guest) = guest {
            self.core.names = [clean_name(&host), clean_name(&guest)];
            if let Some(origin) = origin {
                self.core.log = Log::new(origin);
                self.core.clock = Default::default();
            }
        }
        self.core.report(Event::Refreshed);
    }
}
