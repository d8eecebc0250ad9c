//! A visitor follows the host's log, and checks every entry.

use std::time::Instant;

use gomoku_rules::Outcome;

use super::state::{Stage, Visitor};
use crate::{
    entry::{Entry, EntryKind, Side},
    event::{Change, Event, Parting},
    session::interface::PeerId,
    wire::{
        message::{ClockReading, Mark, Message},
        reason::Fault,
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
            Message::Ping { nonce, watchers } => {
                self.replica.send(peer, Message::Pong(nonce));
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
    pub(super) fn ask_host(&mut self) {
        let first = self.replica.side.and_then(|side| self.pending.first(side, &self.replica.log));
        if let Some((peer, mut entry)) = self.live_peer().zip(first) {
            if let EntryKind::Move(_, spent) = &mut entry.kind {
                *spent = self.timing.spent();
            }
            self.replica.send(peer, entry.message(self.replica.log.length()));
        }
    }

    pub(super) fn send_chat(&mut self) {
        if let Some(peer) = self.live_peer() {
            self.replica.send_all(peer, self.chat.due());
        }
    }

    /// The clock also tells a watcher, or one of two guests, that a player is away.
    fn hear_clock(&mut self, reading: ClockReading, now: Instant) {
        let Some(link) = &mut self.link else { return };
        link.player_is_away = reading.in_gap && self.seat_is_taken;
        if link.player_is_away {
            self.replica.open_gap(now, now);
        } else if link.stage == Stage::Live {
            self.replica.close_gap(now);
        }
        self.replica.set_clock(reading, now);
        self.replica.report(Event::Refreshed);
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
        self.may_have_forgotten = false;
        if self.link.is_none_or(|link| !link.player_is_away) {
            self.replica.close_gap(now);
        }
        self.replica.report(Event::Refreshed);
        self.ask_host();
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
        if is_own && !confirms && !self.may_have_forgotten {
            return Err(Fault::LogsDiffer);
        }
        // A club's clock runs in a gap, and so past a move that waits there.
        if entry.kind == EntryKind::Timeout && self.member.is_none() && self.has_time(side, now) {
            return Err(Fault::EarlyTimeout);
        }
        let others_offer =
            |visitor: &Self| visitor.replica.log.table.as_ref()?.offer_by(side.other());
        let (offered, events_before) = (others_offer(self), self.replica.output.events.len());
        let change = self.replica.append(entry, now).map_err(|_| Fault::IllegalMove)?;
        self.reconcile_early_stop(change, events_before);
        if change.is_some() {
            self.timing.begin_step();
        }
        if confirms {
            self.pending.inputs.pop_front();
        }
        // The guest's own entry is what its later requests were made in view of.
        let crossed = change.filter(|&change| !confirms || change == Change::Started);
        let offer_changed = !confirms && offered != others_offer(self);
        let refusals = self.pending.review(side, &self.replica.log, crossed, offer_changed);
        self.replica.output.events.extend(refusals);
        if change == Some(Change::Started) || (change.is_some() && !self.replica.log.is_running()) {
            self.replica.send(peer, Message::Seen(self.replica.log.length()));
        }
        self.ask_host();
        Ok(())
    }

    /// Whether `side` is to act, and by its own account has time left.
    fn has_time(&self, side: Side, now: Instant) -> bool {
        let round = self.replica.log.round().filter(|round| round.side_to_act() == Some(side));
        let left = round.and_then(|round| round.game.time_left(round.seat(side)));
        left.is_some_and(|left| self.timing.has_time(left, now))
    }

    /// Keeps the player's latest news true of a game that it stopped early, without saying the
    /// same twice.
    fn reconcile_early_stop(&mut self, change: Option<Change>, events_before: usize) {
        match change.filter(|_| self.stopped_early) {
            None => {}
            Some(Change::Stepped | Change::Undone) if self.replica.log.is_running() => {
                self.report_early_stop();
            }
            Some(_) => {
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
