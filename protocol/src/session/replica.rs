//! One program's copy of a table: the log and the clock, and what it has to send and to report.

use std::{
    mem,
    time::{Duration, Instant},
};

use gomoku_rules::Stopwatch;

use super::{
    interface::{Output, PeerId, Presence, TableView},
    outage::Outage,
    outbox::Outbox,
};
use crate::{
    clock::TurnClock,
    entry::{Entry, Side},
    event::{Change, Event, Refusal},
    limits,
    log::Log,
    rate_limit::RateLimit,
    snapshot::Snapshot,
    table::Table,
    text,
    token::Token,
    wire::{
        message::{ClockReading, Message},
        reason::Reason,
    },
};

#[derive(Debug)]
pub(super) struct Replica {
    /// The side of the person here, if there is one.
    pub(super) side: Option<Side>,
    /// By side.
    pub(super) names: [String; 2],
    pub(super) log: Log,
    pub(super) clock: TurnClock,
    pub(super) output: Output,
    pub(super) outbox: Outbox,
    /// The game's time before the step in progress, from the first move on.
    earlier_time: Duration,
    gap: Option<Outage>,
    chat: RateLimit,
    offers: RateLimit,
}

impl Replica {
    pub(super) fn new(side: Option<Side>, names: [String; 2]) -> Self {
        Self {
            side,
            names,
            log: Log::default(),
            clock: TurnClock::default(),
            output: Output::default(),
            outbox: Outbox::default(),
            earlier_time: Duration::ZERO,
            gap: None,
            chat: RateLimit::new(limits::SENDING),
            offers: RateLimit::new(limits::SENDING),
        }
    }

    /// Goes on with `log`, and begins in a gap if `clock` is in one.
    pub(super) fn resume(&mut self, log: Log, clock: ClockReading, now: Instant) {
        self.log = log;
        self.set_clock(clock, now);
        self.earlier_time = self.time_of_steps();
        self.gap = clock.in_gap.then(|| Outage::new(now));
        self.output.must_save = true;
    }

    /// Forgets the table, to follow another.
    pub(super) fn clear(&mut self, log: Log) {
        (self.log, self.clock, self.earlier_time) = (log, TurnClock::default(), Duration::ZERO);
        self.output.must_save = true;
    }

    pub(super) fn snapshot(&self, token: Token, now: Instant) -> Snapshot {
        Snapshot {
            side: self.side.unwrap_or(Side::Host),
            token,
            names: self.names.clone(),
            log: self.log.clone(),
            pending: Vec::new(),
            clock: ClockReading { in_gap: true, ..self.clock.reading(now) },
            run: 0,
            extra_millis: self.clock.allowance().extra_millis,
            membership: None,
        }
    }

    pub(super) fn view(&self, presence: Presence) -> TableView {
        let table = self.log.table.as_ref();
        let offer_by = |side| Some((side, table?.offer_by(side)?.offer()));
        TableView {
            side: self.side,
            presence,
            round: self.log.round().cloned(),
            offers: Side::ALL.into_iter().filter_map(offer_by).collect(),
            offered_settings: table.and_then(Table::offered_terms).map(|terms| terms.settings),
            pending_answer: None,
            awaits_host: false,
            turn_time: self.clock.turn,
            game_time: self.game_time(),
            is_paused: self.clock.is_paused,
            is_stalled: self.clock.is_stalled,
            watchers: 0,
            player_is_away: false,
            unsent_chat: 0,
            extra_time: self.clock.extra,
            club: None,
            names: self.names.clone(),
        }
    }

    fn game_time(&self) -> Stopwatch {
        let has_begun = self.log.round().is_some_and(|round| !round.game.history().is_empty());
        if has_begun { self.clock.turn.plus(self.earlier_time) } else { Stopwatch::default() }
    }

    fn time_of_steps(&self) -> Duration {
        let steps = self.log.round().into_iter().flat_map(|round| round.game.history());
        steps.skip(1).map(|step| step.spent).fold(Duration::ZERO, Duration::saturating_add)
    }

    pub(super) fn is_offline(&self) -> bool {
        self.log.table.as_ref().is_some_and(|table| table.is_offline)
    }

    /// Whether there is a person here with an opponent elsewhere.
    pub(super) fn check_is_online(&self) -> Result<(), Refusal> {
        self.side.ok_or(Refusal::Watching)?;
        if self.is_offline() { Err(Refusal::OnlyOnLan) } else { Ok(()) }
    }

    pub(super) fn send(&mut self, peer: PeerId, message: Message) {
        self.outbox.send(peer, message);
    }

    pub(super) fn send_all(&mut self, peer: PeerId, messages: impl IntoIterator<Item = Message>) {
        messages.into_iter().for_each(|message| self.send(peer, message));
    }

    pub(super) fn send_entries_after(&mut self, peer: PeerId, length: u32) {
        self.send_all(peer, self.log.messages_after(length).collect::<Vec<_>>());
    }

    /// Sends the entries after the first `length`, and says that they are all.
    pub(super) fn catch_up(&mut self, peer: PeerId, length: u32) {
        self.send_entries_after(peer, length);
        self.send(peer, Message::Ready(self.log.mark()));
    }

    pub(super) fn hang_up(&mut self, peer: PeerId, reason: Option<Reason>) {
        self.outbox.hang_up(peer, reason);
    }

    pub(super) fn take_output(&mut self) -> Output {
        Output { transmits: mem::take(&mut self.outbox.transmits), ..mem::take(&mut self.output) }
    }

    pub(super) fn report(&mut self, event: Event) {
        self.output.events.push(event);
    }

    /// Adds `entry` to the log, and says how the game changed, if it did.
    pub(super) fn append(
        &mut self,
        entry: &Entry,
        now: Instant,
    ) -> Result<Option<Change>, Refusal> {
        let (mut last_change, game_time) = (None, self.game_time().elapsed(now));
        for event in self.log.append(entry)? {
            if let Event::Game(change, round) = &event {
                self.clock.follow(*change, round.is_running(), now);
                last_change = Some(*change);
                // Only an offline table counts the time of steps that were taken back.
                self.earlier_time = match change {
                    Change::Ended => self.earlier_time,
                    _ if self.is_offline() => game_time,
                    _ => self.time_of_steps(),
                };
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

    /// Holds this side's `entry` to the limits on offers.
    pub(super) fn limit_offers(&mut self, entry: &Entry, now: Instant) -> Result<(), Refusal> {
        self.log.has_room_for(entry).then_some(()).ok_or(Refusal::LogFull)?;
        let is_offer = self.log.table.as_ref().is_some_and(|table| table.is_new_offer(entry));
        let allowed = !is_offer || self.is_offline() || self.offers.take(now);
        if allowed { Ok(()) } else { Err(Refusal::TooFast) }
    }

    pub(super) fn set_clock(&mut self, reading: ClockReading, now: Instant) {
        self.clock.set(reading, self.log.is_running(), now);
    }

    /// Cleans a line of chat that is to follow `unsent` others, and holds it to the limits.
    pub(super) fn check_chat(
        &mut self,
        text: &str,
        unsent: usize,
        now: Instant,
    ) -> Result<String, Refusal> {
        let text = text::clean(text, limits::CHAT_CHARS + 1);
        match text.chars().count() {
            0 => Err(Refusal::ChatEmpty),
            count if count > limits::CHAT_CHARS => Err(Refusal::ChatTooLong),
            _ if unsent < limits::WAITING_CHAT && self.chat.take(now) => Ok(text),
            _ => Err(Refusal::TooFast),
        }
    }

    /// Reports the other player's chat, and returns it as it was cleaned.
    pub(super) fn hear(&mut self, text: &str) -> Option<String> {
        let text = Some(text::clean(text, limits::CHAT_CHARS)).filter(|text| !text.is_empty())?;
        self.report(Event::Chat(text.clone()));
        Some(text)
    }

    /// Whether a side that was once connected still is.
    pub(super) fn presence(&self) -> Presence {
        self.gap.map_or(Presence::Here, |Outage { claim_from, .. }| Presence::Lost { claim_from })
    }

    /// The link has been down `since` then, and that is noticed `now`.
    pub(super) fn open_gap(&mut self, since: Instant, now: Instant) {
        if self.gap.is_none() {
            self.gap = Some(Outage::new(now));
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

    /// When to go on counting the wait for a claim.
    pub(super) fn claim_due(&self) -> Option<Instant> {
        self.gap?.next_count().filter(|_| self.side.is_some() && self.log.is_running())
    }

    pub(super) fn count_to_claim(&mut self, now: Instant) {
        self.output.events.extend(self.gap.as_mut().and_then(|gap| gap.count(now)));
    }

    pub(super) fn claim(&mut self, now: Instant) -> Result<(), Refusal> {
        let side = self.side.ok_or(Refusal::Watching)?;
        if !self.grace_is_over(now) {
            return Err(Refusal::CannotClaim);
        }
        let round = &mut self.log.table.as_mut().ok_or(Refusal::NoGame)?.round;
        round.game.claim(round.seat(side))?;
        self.output.events.push(Event::game(Change::Ended, round));
        Ok(())
    }

    /// The players have parted: a running game stays on screen, stopped `by` whoever left.
    pub(super) fn abandon(&mut self, by: Option<Side>, now: Instant) {
        if let Some(table) = self.log.table.as_mut() {
            table.abandon(by);
            self.output.must_save = true;
        }
        self.clock.follow(Change::Ended, false, now);
        self.forget_gap(now);
    }

    /// Whoever was away is no longer waited for.
    pub(super) fn forget_gap(&mut self, now: Instant) {
        self.clock.set_gap(false, now);
        self.gap = None;
    }
}

/// The first of a table of timers to fall due. Of two that fall together, the one listed first.
pub fn earliest<T>(timers: impl IntoIterator<Item = (T, Option<Instant>)>) -> Option<(T, Instant)> {
    timers.into_iter().filter_map(|(timer, due)| Some((timer, due?))).min_by_key(|(_, due)| *due)
}
