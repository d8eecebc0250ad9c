//! From a visitor's knock to the host's welcome.

use std::time::Instant;

use super::state::{Admission, Link, Stage, Visitor};
use crate::{
    clock::ClockMode,
    event::{Change, Event, JoinError, Parting},
    log::Log,
    proof::Challenge,
    session::interface::PeerId,
    text::clean_name,
    wire::{
        message::{Hello, Knock, Message, Welcome},
        reason::{Fault, Reason},
    },
};

impl Visitor {
    pub(super) fn open_link(&mut self, peer: PeerId, is_elsewhere: bool, now: Instant) {
        if self.admission == Admission::Closed || self.link.is_some() {
            return self.replica.hang_up(peer, None);
        }
        self.attempt.dial = self.attempt.dial.saturating_add(1);
        // Even the old address may be another's by now, so the token is never shown again.
        let challenge =
            self.token.filter(|_| self.admission == Admission::Admitted).map(Challenge::new);
        self.link = Some(Link {
            peer,
            stage: Stage::AwaitingHello,
            last_heard: now,
            is_elsewhere,
            challenge,
        });
        let knock = challenge.map_or_else(|| self.knock(), |challenge| challenge.knock());
        self.replica.send_all(peer, [Message::Hello(Hello::OURS), Message::Knock(knock)]);
    }

    fn knock(&self) -> Knock {
        let (name, passcode, mark) = (self.name.clone(), self.passcode.clone(), self.mark());
        match self.token {
            None => Knock::Watch { name, passcode, mark: self.seat_is_taken.then_some(mark) },
            Some(token) => Knock::Sit { name, passcode, token },
        }
    }

    /// Deals with a frame from something that has not yet shown itself to be our host.
    pub(super) fn greet(&mut self, message: Option<Message>, now: Instant) -> Result<(), Fault> {
        let hosts_name = self.hosts_name().to_owned();
        let Some(link) = &mut self.link else { return Ok(()) };
        let error = match (link.stage, message) {
            (Stage::AwaitingHello, Some(Message::Hello(hello))) if hello.is_gomoku() => {
                if hello.is_compatible() {
                    link.stage =
                        link.challenge.map_or(Stage::AwaitingWelcome, |_| Stage::AwaitingProof);
                    return Ok(());
                }
                JoinError::OtherVersion { host_is_newer: hello.oldest > Hello::OURS.newest }
            }
            (Stage::AwaitingProof, Some(answer))
                if let Some(seal) = link.challenge.and_then(|it| it.check(&answer)) =>
            {
                link.stage = Stage::AwaitingWelcome;
                self.replica.outbox.seals.insert(link.peer, seal);
                self.replica.send(link.peer, Message::Back(self.mark(), self.attempt));
                return Ok(());
            }
            // The same player at the same address has opened a new table.
            (Stage::AwaitingProof, Some(Message::Status(status)))
                if !(link.is_elsewhere || self.host_has_moved)
                    && clean_name(&status.name) == hosts_name =>
            {
                JoinError::Refused(Reason::UnknownSeat)
            }
            (Stage::AwaitingWelcome, Some(Message::Welcome(welcome))) => {
                link.stage = Stage::CatchingUp;
                (self.host_has_moved, self.member) =
                    (self.host_has_moved || link.is_elsewhere, None);
                return self.accept_welcome(welcome, now);
            }
            (Stage::AwaitingWelcome, Some(room @ Message::Room(..))) => {
                link.stage = Stage::CatchingUp;
                self.host_has_moved |= link.is_elsewhere;
                let peer = link.peer;
                return self.enter_club(peer, room);
            }
            (Stage::AwaitingWelcome, Some(Message::Disconnect(reason))) => {
                JoinError::Refused(reason)
            }
            _ => JoinError::NotGomoku,
        };
        match (self.admission, error) {
            (Admission::Joining { .. }, _) => self.fail_to_join(error),
            (_, JoinError::Refused(reason)) => self.part(Parting::Told(reason), None, now),
            (_, JoinError::OtherVersion { host_is_newer }) => {
                if !std::mem::replace(&mut self.told_of_version, true) {
                    self.replica.report(Event::OtherVersion { host_is_newer });
                }
                self.drop_link(now);
            }
            // Another program has the address for now. The host may yet get it back.
            (_, JoinError::NoAnswer | JoinError::NotGomoku) => {
                self.replica.output.events.extend(link.is_elsewhere.then_some(Event::WrongHost));
                self.drop_link(now);
            }
        }
        Ok(())
    }

    pub(super) fn accept_welcome(&mut self, welcome: Welcome, now: Instant) -> Result<(), Fault> {
        let is_new =
            std::mem::replace(&mut self.admission, Admission::Admitted) != Admission::Admitted;
        let Some(side) = self.replica.side else {
            if is_new {
                self.replica.report(Event::Connected(clean_name(&welcome.host)));
            }
            self.watch_players(welcome, now);
            return Ok(());
        };
        if let Some(guest) = welcome.guest.as_ref().filter(|_| !self.seat_is_taken) {
            (self.replica.names, self.seat_is_taken) =
                ([&welcome.host, guest].map(|name| clean_name(name)), true);
            self.replica.report(Event::Connected(self.replica.names[side.other().index()].clone()));
        }
        let Welcome { mark, origin: None, .. } = welcome else { return Err(Fault::LogsDiffer) };
        if let Some(link) = self.link
            && mark.length < self.replica.log.length()
        {
            // The host has lost the end of its log, and gets it back if the rest is ours.
            if !self.replica.log.passed_through(mark) {
                return Err(Fault::LogsDiffer);
            }
            self.replica.send_entries_after(link.peer, mark.length);
        }
        Ok(())
    }

    fn watch_players(&mut self, Welcome { host, guest, origin, .. }: Welcome, now: Instant) {
        self.seat_is_taken = guest.is_some();
        if self.live_peer().is_some() {
            self.replica.clock.mode = ClockMode::Running;
            self.replica.forget_outage(now);
        }
        if (guest.is_none() || origin.is_some())
            && let Some(table) = self.replica.log.table.as_mut()
        {
            let was_running = table.round.is_running();
            table.abandon(None);
            self.replica.output.must_save = true;
            let stopped = was_running.then(|| Event::game(Change::Ended, &table.round));
            self.replica.output.events.extend(stopped);
            self.replica.update_clock(now);
        }
        if let Some(guest) = guest {
            self.replica.names = [clean_name(&host), clean_name(&guest)];
            if let Some(origin) = origin {
                self.replica.log = Log::new(origin);
                self.replica.clock.turn = Default::default();
            }
        }
        self.replica.report(Event::Refreshed);
    }
}
