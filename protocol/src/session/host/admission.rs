//! From a new connection's hello to a seat, a place to watch, or a refusal.

use std::time::Instant;

use super::{Host, Watcher, door::Stage, guest::Guest, line::Line};
use crate::{
    Event, Parting, PeerId, Side, Token, clean_name,
    entry::{Deed, Entry, Proposal},
    limits,
    log::Log,
    text::clean_passcode,
    wire::{Attempt, Fault, Hello, Knock, Mark, Message, Origin, Reason, Status, Welcome},
};

impl Host {
    pub(super) fn hear_stranger(
        &mut self,
        peer: PeerId,
        frame: Result<Message, Fault>,
        now: Instant,
    ) {
        let Some(stage) = self.door.stage(peer) else { return };
        match (&stage, frame) {
            (Stage::Silent, Ok(Message::Hello(hello))) if hello.is_gomoku() => {
                *stage = Stage::Greeted;
                // Our hello is also the answer to another version: it says which ones we speak.
                self.core.send(peer, Message::Hello(Hello::OURS));
                if hello.shares_a_version() {
                    return;
                }
                self.core.close(peer);
            }
            (Stage::Greeted, Ok(Message::Knock(knock))) => {
                return self.check_passcode(peer, knock, now);
            }
            (_, Ok(Message::Disconnect(_))) => self.core.close(peer),
            (_, Ok(_)) => self.core.hang_up(peer, Reason::Fault(Fault::Unexpected)),
            (_, Err(fault)) => self.core.hang_up(peer, Reason::Fault(fault)),
        }
        self.door.forget(peer);
    }

    pub(super) fn answer_door(&mut self, now: Instant) {
        for (peer, stage) in self.door.take_due(now) {
            match stage {
                Stage::Judged(verdict) => self.answer(peer, verdict, now),
                Stage::Silent | Stage::Greeted => self.core.close(peer),
            }
        }
    }

    fn check_passcode(&mut self, peer: PeerId, knock: Knock, now: Instant) {
        let verdict = match (&knock, clean_passcode(self.options.passcode.as_deref())) {
            (Knock::Sit { passcode, .. } | Knock::Watch { passcode, .. }, Some(wanted)) => {
                if let Some(given) = clean_passcode(passcode.as_deref()) {
                    self.door.judge(peer, knock, given == wanted, now);
                    return self.answer_door(now);
                }
                Err(Reason::PasscodeNeeded)
            }
            _ => Ok(knock),
        };
        self.door.forget(peer);
        self.answer(peer, verdict, now);
    }

    fn answer(&mut self, peer: PeerId, verdict: Result<Knock, Reason>, now: Instant) {
        let admitted = verdict.and_then(|knock| match knock {
            Knock::Look => {
                self.core.send(peer, Message::Status(self.status(now)));
                self.core.close(peer);
                Ok(())
            }
            Knock::Sit { name, token, .. } => self.seat(peer, &name, token, now),
            Knock::Return { token, mark, attempt } => self.reseat(peer, token, mark, attempt, now),
            Knock::Watch { name, mark, .. } => self.admit_watcher(peer, &name, mark, now),
        });
        if let Err(reason) = admitted {
            self.core.hang_up(peer, reason);
        }
    }

    fn status(&self, now: Instant) -> Status {
        let playing = self.core.log.round().filter(|round| round.is_running());
        Status {
            id: self.options.id,
            name: self.core.names[Side::Host.index()].clone(),
            rules: playing.map_or(self.options.settings, |round| round.game.settings()).into(),
            seat_is_free: self.seat_is_free(now),
            admits_watchers: self.room_to_watch().is_ok(),
            has_passcode: clean_passcode(self.options.passcode.as_deref()).is_some(),
            is_quick_match: self.options.is_quick_match,
        }
    }

    /// An absent guest's seat is held while it has a game to finish, and for a while longer if it
    /// has yet to hear the result. After that its token works until somebody else sits down.
    fn seat_is_free(&self, now: Instant) -> bool {
        self.guest.as_ref().is_none_or(|guest| {
            let is_playing = self.core.log.is_running() && guest.has_arrived();
            let awaits_result = self.owes_result() && !self.core.grace_is_over(now);
            guest.line.is_none() && !is_playing && !awaits_result
        })
    }

    fn seat(&mut self, peer: PeerId, name: &str, token: Token, now: Instant) -> Result<(), Reason> {
        if self.guest.as_ref().is_some_and(|guest| guest.token == token && !guest.has_arrived()) {
            // It never heard its welcome. The game that began for it goes on.
            self.drop_guest_line(None, now);
            return self.reseat(peer, token, Log::default().mark(), Attempt::default(), now);
        }
        if !self.seat_is_free(now) {
            return Err(Reason::Full);
        }
        self.part_from_guest(Parting::Told(Reason::Left), None, now);
        let name = clean_name(name);
        self.core.names[Side::Guest.index()].clone_from(&name);
        self.core.report(Event::Connected(name));
        self.core.log = Log::default();
        self.guest = Some(Guest::new(token, Line::new(peer, now)));
        self.core.send(peer, self.welcome(None));
        self.welcome_watchers();
        let deed = Deed::Propose(Proposal::Start(self.next_terms()));
        self.commit(Entry { by: Side::Host, deed }, now).ok();
        self.core.send(peer, Message::Ready(self.core.log.mark()));
        self.ping(now);
        Ok(())
    }

    fn room_to_watch(&self) -> Result<(), Reason> {
        match self.options.admits_watchers {
            true if self.watchers.len() < limits::WATCHERS => Ok(()),
            true => Err(Reason::TooManyWatchers),
            false => Err(Reason::NoWatching),
        }
    }

    fn admit_watcher(
        &mut self,
        peer: PeerId,
        name: &str,
        mark: Option<Mark>,
        now: Instant,
    ) -> Result<(), Reason> {
        self.room_to_watch()?;
        self.watchers.insert(peer, Watcher { name: clean_name(name), line: Line::new(peer, now) });
        self.core.report(Event::Refreshed);
        let origin = self.core.log.game_origin();
        let known = mark.filter(|&mark| self.core.log.passed_through(mark));
        self.core.send(peer, self.welcome(known.is_none().then_some(origin)));
        if self.guest.is_some() {
            self.core.send_entries_after(peer, known.map_or(origin.length, |mark| mark.length));
        }
        self.core.send(peer, Message::Ready(self.core.log.mark()));
        self.core.send(peer, Message::Clock(self.core.clock.reading(now)));
        Ok(())
    }

    /// Tells the watchers that a guest has come or gone.
    pub(super) fn welcome_watchers(&mut self) {
        let welcome = self.welcome(Some(Origin::default()));
        for &peer in self.watchers.keys() {
            self.core.send(peer, welcome.clone());
        }
    }

    pub(super) fn welcome(&self, origin: Option<Origin>) -> Message {
        let [host, guest] = self.core.names.clone();
        let guest = self.guest.as_ref().map(|_| guest);
        Message::Welcome(Welcome { host, guest, origin, mark: self.core.log.mark() })
    }
}
