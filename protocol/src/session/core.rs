//! The part of a session that is the same on every side: the log, the clock and the outbox.

use std::time::Instant;

use super::{Output, PeerId, Presence, TableView, Transmit};
use crate::{
    Change, Event, Refusal, Side, Snapshot, Token,
    allowance::Allowance,
    clock::TurnClock,
    entry::Entry,
    limits,
    log::Log,
    table::Table,
    text,
    wire::{ClockReading, Message, Reason},
};

#[derive(Debug)]
pub(super) struct Core {
    /// A watcher has none.
    pub(super) side: Option<Side>,
    /// By side.
    pub(super) names: [String; 2],
    pub(super) log: Log,
    pub(super) clock: TurnClock,
    pub(super) output: Output,
    gap: Option<Gap>,
    chat: Allowance,
    offers: Allowance,
}

/// A time without the other side, from when it was noticed until the logs agree again.
#[derive(Clone, Copy, Debug)]
struct Gap {
    claim_from: Instant,
    claim_was_announced: bool,
}

impl Core {
    pub(super) fn new(side: Option<Side>, names: [String; 2]) -> Self {
        Self {
            side,
            names,
            log: Log::default(),
            clock: TurnClock::default(),
            output: Output::default(),
            gap: None,
            chat: Allowance::new(limits::SENDING),
            offers: Allowance::new(limits::SENDING),
        }
    }

    /// A resumed table begins in a gap.
    pub(super) fn resume(side: Side, snapshot: Snapshot, now: Instant) -> Self {
        let mut core = Self { log: snapshot.log, ..Self::new(Some(side), snapshot.names) };
        core.set_clock(snapshot.clock, now);
        core.gap = Some(Gap { claim_from: now + limits::GRACE, claim_was_announced: false });
        core.output.must_save = true;
        core
    }

    pub(super) fn snapshot(&self, token: Token, now: Instant) -> Option<Snapshot> {
        Some(Snapshot {
            side: self.side?,
            token,
            names: self.names.clone(),
            log: self.log.clone(),
            pending: Vec::new(),
            clock: ClockReading { in_gap: true, ..self.clock.reading(now) },
            run: 0,
        })
    }

    pub(super) fn view(&self, presence: Presence) -> TableView {
        let offer_by = |side| Some((side, self.log.table()?.offer_by(side)?.offer()));
        TableView {
            side: self.side,
            presence,
            round: self.log.round().cloned(),
            offers: Side::ALL.into_iter().filter_map(offer_by).collect(),
            offered_settings: self.log.table().and_then(Table::offered_terms).map(|t| t.settings),
            pending: None,
            awaits_host: false,
            turn_time: self.clock.turn(),
            watchers: 0,
            names: self.names.clone(),
        }
    }

    pub(super) fn send(&mut self, peer: PeerId, message: Message) {
        self.output.transmits.push(Transmit::Send(peer, message));
    }

    pub(super) fn send_entries_after(&mut self, peer: PeerId, length: u32) {
        let entries = self.log.messages_after(length);
        self.output.transmits.extend(entries.map(|entry| Transmit::Send(peer, entry)));
    }

    pub(super) fn close(&mut self, peer: PeerId) {
        self.output.transmits.push(Transmit::Close(peer));
    }

    pub(super) fn hang_up(&mut self, peer: PeerId, reason: Reason) {
        self.send(peer, Message::Disconnect(reason));
        self.close(peer);
    }

    pub(super) fn report(&mut self, event: Event) {
        self.output.events.push(event);
    }

    /// Adds `entry` to the log, and says how the game changed, if it did.
    pub(super) fn append(&mut self, entry: Entry, now: Instant) -> Result<Option<Change>, Refusal> {
        let mut last_change = None;
        for event in self.log.append(entry)? {
            if let Event::Game(change, round) = &event {
                self.clock.follow(*change, round.is_running(), now);
                last_change = Some(*change);
            }
            self.report(event);
        }
        if Some(entry.by) != self.side {
            // Offers are limited only while the other player ignores them.
            self.offers.refund(1);
        }
        self.output.must_save = true;
        Ok(last_change)
    }

    /// Counts this side's `entry` against the limits on offers, if it is one.
    pub(super) fn ration(&mut self, entry: Entry, now: Instant) -> Result<(), Refusal> {
        let is_offer = self.log.table().is_some_and(|table| table.is_new_offer(entry));
        let allowed = !is_offer || (self.log.has_room_for(entry) && self.offers.take(now));
        if allowed { Ok(()) } else { Err(Refusal::TooFast) }
    }

    pub(super) fn set_clock(&mut self, reading: ClockReading, now: Instant) {
        self.clock.set(reading, self.log.is_running(), now);
    }

    pub(super) fn say(
        &mut self,
        to: Option<PeerId>,
        text: &str,
        now: Instant,
    ) -> Result<(), Refusal> {
        let text = text::clean(text, limits::CHAT_CHARS + 1);
        if text.is_empty() {
            return Err(Refusal::ChatEmpty);
        }
        if text.chars().count() > limits::CHAT_CHARS {
            return Err(Refusal::ChatTooLong);
        }
        let peer = to.ok_or(Refusal::NotConnected)?;
        if !self.chat.take(now) {
            return Err(Refusal::TooFast);
        }
        self.send(peer, Message::Chat(text));
        Ok(())
    }

    pub(super) fn hear(&mut self, text: &str) {
        let text = text::clean(text, limits::CHAT_CHARS);
        if !text.is_empty() {
            self.report(Event::Chat(text));
        }
    }

    /// Whether a side that was once connected still is.
    pub(super) fn presence(&self) -> Presence {
        self.gap.map_or(Presence::Here, |Gap { claim_from, .. }| Presence::Lost { claim_from })
    }

    /// The link has been down `since` then, and that is noticed `now`.
    pub(super) fn open_gap(&mut self, since: Instant, now: Instant) {
        if self.gap.is_none() {
            self.gap = Some(Gap { claim_from: now + limits::GRACE, claim_was_announced: false });
            self.clock.set_gap(true, since);
            self.output.must_save = true;
            self.report(Event::Lost);
        }
    }

    pub(super) fn close_gap(&mut self, now: Instant) {
        if self.gap.take().is_some() {
            self.clock.set_gap(false, now);
            self.output.must_save = true;
            self.report(Event::Restored);
        }
    }

    pub(super) fn grace_is_over(&self, now: Instant) -> bool {
        self.gap.is_some_and(|gap| now >= gap.claim_from)
    }

    /// When to tell the player that the game can be claimed.
    pub(super) fn claim_due(&self) -> Option<Instant> {
        let gap = self.gap.filter(|gap| !gap.claim_was_announced)?;
        (self.side.is_some() && self.log.is_running()).then_some(gap.claim_from)
    }

    pub(super) fn announce_claim(&mut self) {
        if let Some(gap) = &mut self.gap {
            gap.claim_was_announced = true;
            self.report(Event::Claimable);
        }
    }

    pub(super) fn end_grace(&mut self, at: Instant) {
        self.clock.update(at);
        self.report(Event::Refreshed);
    }

    pub(super) fn claim(&mut self, now: Instant) -> Result<(), Refusal> {
        let side = self.side.ok_or(Refusal::Watching)?;
        if !self.grace_is_over(now) {
            return Err(Refusal::CannotClaim);
        }
        let round = &mut self.log.table_mut().ok_or(Refusal::NoGame)?.round;
        round.game.claim(round.seat(side))?;
        self.output.events.push(round.event(Change::Ended));
        Ok(())
    }

    /// The players have parted: a running game stays on screen, stopped `by` whoever left.
    pub(super) fn abandon(&mut self, by: Option<Side>, now: Instant) {
        if let Some(table) = self.log.table_mut() {
            table.abandon(by);
            self.output.must_save = true;
        }
        self.clock.follow(Change::Ended, false, now);
        self.clock.set_gap(false, now);
        self.gap = None;
    }
}
