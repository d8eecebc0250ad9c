//! A visitor follows the host's log, and checks every entry.

use gomoku_rules::Outcome;
use web_time::Instant;

use super::state::{Stage, Visitor};
use crate::{
    clock::ClockMode,
    entry::{Entry, EntryKind, Side},
    event::{Change, Event, Parting},
    limits,
    session::interface::PeerId,
    wire::{
        message::{ClockReading, Mark, Message, duration, millis},
        reason::{Fault, Reason},
    },
};

impl Visitor {
    pub(super) fn follow(
        &mut self,
        peer: PeerId,
        message: Message,
        now: Instant,
    ) -> Result<(), Fault> {
        let Some(message) = self.follow_club(peer, message)? else { return Ok(()) };
        match message {
            Message::Ping(watchers) => {
                self.send_pong(peer, now);
                if std::mem::replace(&mut self.watchers, watchers) != watchers {
                    self.replica.report(Event::Refreshed);
                }
            }
            Message::Clock(reading) => self.hear_clock(reading, now),
            Message::Said(..) if !self.chat_heard.take(now) => {
                return Err(Fault::Flooding);
            }
            Message::Said(number, is_repeat, text) => {
                self.replica.send(peer, Message::Heard(number));
                if self.chat.is_new(number, is_repeat, &text) {
                    self.replica.hear(&text);
                }
            }
            Message::Heard(number) => self.chat.arrived(number),
            Message::Welcome(welcome) if self.token.is_none() => {
                self.accept_welcome(welcome, now)?;
            }
            Message::Ready(mark) if self.live_peer().is_none() => self.go_live(peer, mark, now)?,
            Message::Disconnect(Reason::Aside) => {
                self.replica.set_clock_mode(ClockMode::Aside, now);
                self.drop_link(now);
            }
            Message::Disconnect(reason) => self.part(Parting::Told(reason), None, now),
            message => {
                let (after, entry) = Entry::from_message(&message)?;
                if matches!(entry.kind, EntryKind::Ruling(_)) && self.member.is_none() {
                    return Err(Fault::Unexpected);
                }
                if after != self.replica.log.length() || !self.seat_is_taken {
                    return Err(Fault::LogsDiffer);
                }
                match self.replica.side {
                    Some(side) => self.enter_as_guest(peer, side, &entry, now)?,
                    None => drop(self.replica.append(&entry, now).or(Err(Fault::IllegalMove))?),
                }
            }
        }
        Ok(())
    }

    /// Sends the first request that is waiting, as the entry that follows the log.
    pub(super) fn ask_host(&mut self, now: Instant) {
        let first = self.replica.side.and_then(|side| self.pending.first(side, &self.replica.log));
        if let Some((peer, mut entry)) = self.live_peer().zip(first) {
            if let EntryKind::Move(_, took) = &mut entry.kind {
                *took = self.replica.clock.turn.elapsed(now);
            }
            self.replica.send(peer, entry.message(self.replica.log.length()));
        }
    }

    /// Tells the host how much of the log is here, and how long the player has been thinking.
    pub(super) fn send_pong(&mut self, peer: PeerId, now: Instant) {
        let turn_millis = if self.replica.is_own_turn() {
            millis(self.replica.clock.turn.elapsed(now))
        } else {
            0
        };
        self.replica.send(peer, Message::Pong { entries: self.replica.log.length(), turn_millis });
    }

    pub(super) fn send_chat(&mut self) {
        if let Some(peer) = self.live_peer() {
            self.replica.send_all(peer, self.chat.due());
        }
    }

    /// The host's clock also says whether the clocks stand, and which players are away.
    fn hear_clock(&mut self, reading: ClockReading, now: Instant) {
        let is_live = self.live_peer().is_some();
        let (own, hosts) = (self.replica.clock.turn.elapsed(now), duration(reading.turn_millis));
        // In a tournament the host counts absence and sleep, and may have stood the clocks meanwhile.
        let is_binding = reading.is_strict && !(is_live && reading.mode == ClockMode::Running);
        let used = match (self.replica.is_own_turn(), self.replica.clock.has_moved) {
            (false, _) => hosts,
            (true, true) if is_binding => own.min(hosts),
            (true, false) if is_binding => hosts,
            // A program that was killed has saved less than it had told the host.
            (true, false) if self.may_have_forgotten => own.max(hosts),
            (true, _) => own,
        };
        self.replica.output.must_save |=
            self.replica.is_aside() != (reading.mode == ClockMode::Aside);
        (self.replica.clock, self.has_reported_flag) = (reading.into(), false);
        self.note_pending(now);
        self.replica.set_turn_time(used, now);
        if is_live {
            self.note_absences(now);
        }
        self.replica.report(Event::Refreshed);
    }

    /// Of the players whom the host misses, this visitor knows better about itself.
    fn note_absences(&mut self, now: Instant) {
        let (away, own) = (self.replica.clock.away, self.replica.side);
        let is_away = |side: Side| self.seat_is_taken && Some(side) != own && away[side.index()];
        self.replica.set_away(Side::ALL.map(is_away), now, now);
    }

    fn go_live(&mut self, peer: PeerId, mark: Mark, now: Instant) -> Result<(), Fault> {
        if self.seat_is_taken && mark != self.replica.log.mark() {
            return Err(Fault::LogsDiffer);
        }
        if let Some(link) = &mut self.link {
            link.stage = Stage::Live;
        }
        if self.replica.side.is_some() {
            self.replica.send(peer, Message::Ready(mark));
        }
        (self.may_have_forgotten, self.is_cut_off, self.attempt.was_down) = (false, false, false);
        self.note_absences(now);
        self.replica.report(Event::Refreshed);
        self.ask_host(now);
        self.send_pong(peer, now);
        self.send_chat();
        Ok(())
    }

    fn enter_as_guest(
        &mut self,
        peer: PeerId,
        side: Side,
        entry: &Entry,
        now: Instant,
    ) -> Result<(), Fault> {
        let asked = self.pending.first(side, &self.replica.log);
        // The first game, a timeout and a ruling are entered in the name of the host's side, whoever has it.
        let is_unasked = self.replica.log.table.is_none() || entry.kind.is_referees();
        let is_own = entry.by == side && !(side == Side::Host && is_unasked);
        let confirms = is_own && asked.is_some_and(|asked| entry.kind.confirms(&asked.kind));
        // A club may get a member's lost steps back from the opponent at any time.
        if is_own && !confirms && !self.may_have_forgotten && self.member.is_none() {
            return Err(Fault::LogsDiffer);
        }
        if entry.kind == EntryKind::Timeout && self.has_time(now) {
            return Err(Fault::EarlyTimeout);
        }
        let others_offer =
            |visitor: &Self| visitor.replica.log.table.as_ref()?.offer_by(side.other());
        let (offered, events_before) = (others_offer(self), self.replica.output.events.len());
        let change = self.replica.append(entry, now).map_err(|_| Fault::IllegalMove)?;
        self.reconcile_early_stop(change, events_before);
        if confirms {
            self.pending.inputs.pop_front();
        }
        // The guest's own entry is what its later requests were made in view of.
        let crossed = change.filter(|&change| !confirms || change == Change::Started);
        let offer_changed = !confirms && offered != others_offer(self);
        let refusals = self.pending.review(side, &self.replica.log, crossed, offer_changed);
        self.replica.output.events.extend(refusals);
        self.note_pending(now);
        self.has_reported_flag = false;
        if change.is_some()
            && self.live_peer().is_some()
            && (self.replica.is_own_turn() || !self.replica.log.is_running())
        {
            self.send_pong(peer, now);
        }
        self.ask_host(now);
        Ok(())
    }

    /// Whether it is the player's turn, with clearly more time left than lag could explain. A
    /// program that was resumed cannot tell, and a tournament's clock also runs in an absence.
    fn has_time(&self, now: Instant) -> bool {
        let used = self.replica.clock.turn.elapsed(now) + limits::SILENCE;
        let can_tell =
            self.replica.is_own_turn() && !self.may_have_forgotten && self.member.is_none();
        can_tell && self.replica.time_allowed().is_some_and(|allowed| used < allowed)
    }

    /// Keeps the player's latest news true of a game that it stopped early, without saying the
    /// same twice.
    fn reconcile_early_stop(&mut self, change: Option<Change>, events_before: usize) {
        match change.filter(|_| self.stopped_early) {
            None => {}
            Some(Change::Stepped | Change::Undone) if self.replica.log.is_running() => {
                self.report_early_stop();
            }
            Some(Change::Started | Change::Stepped | Change::Undone | Change::Ended) => {
                self.stopped_early = false;
                let events = &mut self.replica.output.events;
                if matches!(events.get(events_before), Some(Event::Game(Change::Ended, round))
                    if round.game.outcome() == Some(Outcome::Stopped))
                {
                    events.remove(events_before);
                }
            }
        }
    }
}
