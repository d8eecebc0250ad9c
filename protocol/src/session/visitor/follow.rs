//! A visitor follows the host's log, and checks every entry.

use std::time::Instant;

use gomoku_rules::Outcome;

use super::{Stage, Visitor};
use crate::{
    Change, Event, Parting, PeerId, Side,
    entry::Entry,
    wire::{Fault, Mark, Message},
};

impl Visitor {
    pub(super) fn follow(
        &mut self,
        peer: PeerId,
        message: Message,
        now: Instant,
    ) -> Result<(), Fault> {
        let is_guest = self.token.is_some();
        match message {
            Message::Ping { nonce, watchers } => {
                self.core.send(peer, Message::Pong(nonce));
                if std::mem::replace(&mut self.watchers, watchers) != watchers {
                    self.core.report(Event::Refreshed);
                }
            }
            Message::Clock(reading) => {
                self.core.set_clock(reading, now);
                self.core.report(Event::Refreshed);
            }
            Message::Chat(_) if !self.chat_heard.take(now) => return Err(Fault::Flooding),
            Message::Chat(text) => self.core.hear(&text),
            Message::Welcome(welcome) if !is_guest => self.accept_welcome(welcome, now)?,
            Message::Ready(mark) if self.live_peer().is_none() => self.go_live(peer, mark, now)?,
            Message::Disconnect(reason) => self.part(Parting::Told(reason), None, now),
            message => {
                let (after, entry) = Entry::from_message(&message)?;
                if after != self.core.log.length() || !self.seat_is_taken {
                    return Err(Fault::LogsDiffer);
                }
                if is_guest {
                    self.enter_as_guest(peer, entry, now)?;
                } else {
                    self.core.append(entry, now).map_err(|_| Fault::IllegalMove)?;
                }
            }
        }
        Ok(())
    }

    /// Sends the first request that is waiting, as the entry that follows the log.
    pub(super) fn ask_host(&mut self) {
        if let Some((peer, entry)) = self.live_peer().zip(self.pending.first(&self.core.log)) {
            self.core.send(peer, entry.message(self.core.log.length()));
        }
    }

    fn go_live(&mut self, peer: PeerId, mark: Mark, now: Instant) -> Result<(), Fault> {
        if self.seat_is_taken && mark != self.core.log.mark() {
            return Err(Fault::LogsDiffer);
        }
        if let Some(link) = &mut self.link {
            link.stage = Stage::Live;
        }
        if self.token.is_some() {
            self.core.send(peer, Message::Ready(mark));
        }
        self.may_have_forgotten = false;
        self.core.close_gap(now);
        self.core.report(Event::Refreshed);
        self.ask_host();
        Ok(())
    }

    fn enter_as_guest(&mut self, peer: PeerId, entry: Entry, now: Instant) -> Result<(), Fault> {
        let asked = self.pending.first(&self.core.log);
        let is_own = entry.by == Side::Guest;
        let confirms = is_own && asked.is_some_and(|asked| entry.deed.confirms(asked.deed));
        if is_own && !confirms && !self.may_have_forgotten {
            return Err(Fault::LogsDiffer);
        }
        let hosts_offer = |visitor: &Self| visitor.core.log.table()?.offer_by(Side::Host);
        let (offered, events_before) = (hosts_offer(self), self.core.output.events.len());
        let change = self.core.append(entry, now).map_err(|_| Fault::IllegalMove)?;
        self.reconcile_early_stop(change, events_before);
        if confirms {
            self.pending.confirm_first();
        }
        // The guest's own entry is what its later requests were made in view of.
        let crossed = change.filter(|&change| !confirms || change == Change::Started);
        let offer_changed = !confirms && offered != hosts_offer(self);
        let refusals = self.pending.review(&self.core.log, crossed, offer_changed);
        self.core.output.events.extend(refusals);
        if change == Some(Change::Started) || (change.is_some() && !self.core.log.is_running()) {
            self.core.send(peer, Message::Seen(self.core.log.length()));
        }
        self.ask_host();
        Ok(())
    }

    /// Keeps the player's latest news true of a game that it stopped early, without saying the
    /// same twice.
    fn reconcile_early_stop(&mut self, change: Option<Change>, events_before: usize) {
        match change.filter(|_| self.stopped_early) {
            None => {}
            Some(Change::Stepped | Change::Undone) if self.core.log.is_running() => {
                self.report_early_stop();
            }
            Some(_) => {
                self.stopped_early = false;
                let events = &mut self.core.output.events;
                if matches!(events.get(events_before), Some(Event::Game(Change::Ended, round))
                    if round.game.outcome() == Some(Outcome::Stopped))
                {
                    events.remove(events_before);
                }
            }
        }
    }
}
