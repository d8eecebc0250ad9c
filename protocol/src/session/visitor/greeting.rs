//! From a visitor's knock to the host's welcome.

use std::time::Instant;

use super::state::{Admission, Link, Stage, Visitor};
use crate::{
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
            return self.common.hang_up(peer, None);
        }
        self.attempt.dial = self.attempt.dial.saturating_add(1);
        // Even the old address may be another's by now. Only a host that can prove nothing is
        // shown the token, and only there.
        let must_prove =
            self.admission == Admission::Admitted && (is_elsewhere || self.host_version > 1);
        let challenge = self.token.filter(|_| must_prove).map(Challenge::new);
        self.link = Some(Link {
            peer,
            stage: Stage::AwaitingHello,
            version: Hello::OURS.oldest,
            last_heard: now,
            is_elsewhere,
            challenge,
            player_is_away: false,
        });
        let knock = challenge.map_or_else(|| self.knock(), |challenge| challenge.knock());
        self.common.send_all(peer, [Message::Hello(Hello::OURS), Message::Knock(knock)]);
    }

    fn knock(&self) -> Knock {
        let (name, passcode, mark) = (self.name.clone(), self.passcode.clone(), self.mark());
        match self.token {
            None => Knock::Watch { name, passcode, mark: self.seat_is_taken.then_some(mark) },
            Some(token) if self.admission == Admission::Admitted => {
                Knock::Return { token, mark, attempt: self.attempt }
            }
            Some(token) => Knock::Sit { name, passcode, token },
        }
    }

    /// Deals with a frame from something that has not yet shown itself to be our host.
    pub(super) fn greet(&mut self, message: Option<Message>, now: Instant) -> Result<(), Fault> {
        let hosts_name = self.hosts_name().to_owned();
        let Some(link) = &mut self.link else { return Ok(()) };
        let error = match (link.stage, message) {
            (Stage::AwaitingHello, Some(Message::Hello(hello))) if hello.is_gomoku() => {
                let needed = self.common.log.version_after(0);
                if let Some(version) = hello.agreed_version().filter(|&agreed| agreed >= needed) {
                    link.stage =
                        link.challenge.map_or(Stage::AwaitingWelcome, |_| Stage::AwaitingProof);
                    link.version = version;
                    return Ok(());
                }
                JoinError::OtherVersion { host_is_newer: hello.oldest > Hello::OURS.newest }
            }
            (Stage::AwaitingProof, Some(answer))
                if let Some(seal) = link.challenge.and_then(|it| it.check(&answer)) =>
            {
                // A relay cannot alter the rest, but it could have altered the hello.
                (link.stage, link.version) = (Stage::AwaitingWelcome, link.version.max(2));
                self.common.wires.seals.insert(link.peer, seal);
                self.common.send(link.peer, Message::Back(self.mark(), self.attempt));
                return Ok(());
            }
            // The same player at the same address has opened a new table.
            (Stage::AwaitingProof, Some(Message::Status(status)))
                if !(link.is_elsewhere || self.host_has_moved)
                    && clean_name(&status.name) == hosts_name =>
            {
                JoinError::Refused(Reason::UnknownSeat)
            }
            (Stage::AwaitingWelcome, Some(Message::Seated(side))) if self.token.is_some() => {
                if !self.seat_is_taken {
                    self.common.side = Some(side);
                }
                return Ok(());
            }
            (Stage::AwaitingWelcome, Some(Message::Welcome(welcome))) => {
                (link.stage, self.host_version) = (Stage::CatchingUp, link.version);
                (self.host_has_moved, self.member) =
                    (self.host_has_moved || link.is_elsewhere, None);
                return self.accept_welcome(welcome, now);
            }
            (Stage::AwaitingWelcome, Some(room @ Message::Room(..))) if link.version > 1 => {
                (link.stage, self.host_version) = (Stage::CatchingUp, link.version);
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
            // Another program has the address for now. The host may yet get it back.
            _ => {
                self.common.output.events.extend(link.is_elsewhere.then_some(Event::WrongHost));
                self.drop_link(now);
            }
        }
        Ok(())
    }

    pub(super) fn accept_welcome(&mut self, welcome: Welcome, now: Instant) -> Result<(), Fault> {
        let is_new =
            std::mem::replace(&mut self.admission, Admission::Admitted) != Admission::Admitted;
        let Some(side) = self.common.side else {
            if is_new {
                self.common.report(Event::Connected(clean_name(&welcome.host)));
            }
            self.watch_players(welcome, now);
            return Ok(());
        };
        if let Some(guest) = welcome.guest.as_ref().filter(|_| !self.seat_is_taken) {
            (self.common.names, self.seat_is_taken) =
                ([&welcome.host, guest].map(|name| clean_name(name)), true);
            self.common.report(Event::Connected(self.common.names[side.other().index()].clone()));
        }
        let Welcome { mark, origin: None, .. } = welcome else { return Err(Fault::LogsDiffer) };
        if let Some(link) = self.link
            && mark.length < self.common.log.length()
        {
            // The host has lost the end of its log, and gets it back if the rest is ours.
            if !self.common.log.passed_through(mark) {
                return Err(Fault::LogsDiffer);
            }
            self.common.send_entries_after(link.peer, mark.length);
        }
        Ok(())
    }

    fn watch_players(&mut self, Welcome { host, guest, origin, .. }: Welcome, now: Instant) {
        self.seat_is_taken = guest.is_some();
        if let Some(link) = self.link.as_mut().filter(|link| link.stage == Stage::Live) {
            link.player_is_away = false;
            self.common.forget_gap(now);
        }
        if (guest.is_none() || origin.is_some())
            && let Some(table) = self.common.log.table.as_mut()
        {
            let was_running = table.round.is_running();
            table.abandon(None);
            self.common.output.must_save = true;
            let stopped = was_running.then(|| Event::game(Change::Ended, &table.round));
            self.common.output.events.extend(stopped);
            self.common.clock.follow(Change::Ended, false, now);
        }
        if let Some(guest) = guest {
            self.common.names = [clean_name(&host), clean_name(&guest)];
            if let Some(origin) = origin {
                self.common.log = Log::new(origin);
                self.common.clock.turn = Default::default();
            }
        }
        self.common.report(Event::Refreshed);
    }
}
