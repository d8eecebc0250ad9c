//! From a visitor's handshake to the host's welcome.

use web_time::Instant;

use super::state::{Admission, Link, Stage, Visitor};
use crate::{
    clock::ClockMode,
    event::{Change, Event, JoinError, Parting},
    limits,
    log::Log,
    passcode,
    session::interface::PeerId,
    text::clean_name,
    wire::{
        codec::Secured,
        message::{Knock, Message, Welcome},
        reason::{Fault, Reason},
    },
};

impl Visitor {
    pub(super) fn open_link(&mut self, peer: PeerId, is_elsewhere: bool, now: Instant) {
        if self.admission == Admission::Closed || self.link.is_some() {
            return self.replica.hang_up(peer, None);
        }
        self.attempt.dial = self.attempt.dial.saturating_add(1);
        let stage = Stage::AwaitingHandshake;
        self.link = Some(Link { peer, stage, last_heard: now, is_elsewhere });
    }

    /// Knocks, unless the other end is not the host that this visitor first met.
    pub(super) fn knock(
        &mut self,
        peer: PeerId,
        handshake: Result<Secured, JoinError>,
        now: Instant,
    ) {
        let Some(link) = self.link.as_mut().filter(|link| link.peer == peer) else { return };
        let secured = match handshake {
            Ok(secured) if self.host_key.is_none_or(|key| key == secured.host_key) => secured,
            Ok(_) => return self.turned_away(JoinError::NotGomoku, now),
            Err(error) => return self.turned_away(error, now),
        };
        (link.stage, link.last_heard) = (Stage::AwaitingWelcome(secured), now);
        let (name, mark) = (self.name.clone(), self.mark());
        let knock = match self.token {
            Some(token) if self.admission == Admission::Admitted => {
                Knock::Return { token, mark, attempt: self.attempt }
            }
            Some(token) => {
                self.host_key = Some(secured.host_key);
                Knock::Sit { name, token }
            }
            None => Knock::Watch { name, mark: self.seat_is_taken.then_some(mark) },
        };
        self.replica.send(peer, Message::Knock(knock));
    }

    /// Deals with a frame from a host that has yet to admit this visitor.
    pub(super) fn greet(&mut self, message: Option<Message>, now: Instant) -> Result<(), Fault> {
        let Some(link) = &mut self.link else { return Ok(()) };
        let (peer, stage) = (link.peer, link.stage);
        let error = match (stage, message) {
            (Stage::AwaitingWelcome(secured), Some(Message::AskPasscode(question))) => {
                let Err(reason) = self.answer_passcode(secured, &question) else { return Ok(()) };
                JoinError::Refused(reason)
            }
            (Stage::AwaitingVerdict(secured, expected), Some(Message::PasscodeRight(given)))
                if given == expected =>
            {
                (link.stage, self.unconfirmed_passcodes) = (Stage::AwaitingWelcome(secured), 0);
                self.must_be_asked = false;
                return Ok(());
            }
            (_, Some(Message::Welcome(_) | Message::Room(..))) if self.must_be_asked => {
                JoinError::Refused(Reason::WrongPasscode)
            }
            (Stage::AwaitingWelcome(secured), Some(Message::Welcome(welcome))) => {
                (link.stage, self.member) = (Stage::CatchingUp, None);
                self.remember_host(secured);
                return self.accept_welcome(welcome, now);
            }
            (Stage::AwaitingWelcome(secured), Some(room @ Message::Room(..))) => {
                link.stage = Stage::CatchingUp;
                self.remember_host(secured);
                return self.enter_club(peer, room);
            }
            // One computer has one key, and may hold this seat at another of its tables. A seat
            // that was saved without a key may be at another computer altogether.
            (_, Some(Message::Disconnect(Reason::UnknownSeat)))
                if link.is_elsewhere || self.host_key.is_none() =>
            {
                JoinError::NotGomoku
            }
            (_, Some(Message::Disconnect(reason))) => JoinError::Refused(reason),
            (Stage::AwaitingVerdict(..), _) => JoinError::Refused(Reason::WrongPasscode),
            _ => JoinError::NotGomoku,
        };
        self.turned_away(error, now);
        Ok(())
    }

    fn answer_passcode(&mut self, secured: Secured, question: &[u8]) -> Result<(), Reason> {
        let passcode = self.passcode.as_deref().ok_or(Reason::PasscodeNeeded)?;
        // Each answer lets a false host try one guess, so it must not get them without end.
        let (answer, [own, expected]) = passcode::answer(passcode, secured.channel, question)
            .filter(|_| self.unconfirmed_passcodes <= limits::JOIN_REDIALS)
            .ok_or(Reason::WrongPasscode)?;
        self.unconfirmed_passcodes += 1;
        if let Some(link) = &mut self.link {
            link.stage = Stage::AwaitingVerdict(secured, expected);
            self.replica.outbox.send(link.peer, Message::Passcode(answer, own));
        }
        Ok(())
    }

    fn remember_host(&mut self, secured: Secured) {
        self.replica.output.must_save |= self.host_key.replace(secured.host_key).is_none();
    }

    fn turned_away(&mut self, error: JoinError, now: Instant) {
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
                let is_elsewhere = self.link.is_some_and(|link| link.is_elsewhere);
                self.replica.output.events.extend(is_elsewhere.then_some(Event::WrongHost));
                self.drop_link(now);
            }
        }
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
