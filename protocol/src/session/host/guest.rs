//! The host's dealings with its guest: hearing it, losing it, and getting it back.

use std::time::{Duration, Instant};

use super::{Host, line::Line};
use crate::{
    Event, Parting, PeerId, Presence, Session, Side, Token,
    entry::Entry,
    limits,
    wire::{Attempt, Fault, Mark, Message, Reason},
};

#[derive(Debug)]
pub(super) struct Guest {
    pub(super) token: Token,
    pub(super) line: Option<Line>,
    attempt: Attempt,
    /// How many entries the guest is known to hold.
    seen: u32,
    /// The length of the log when the game last changed.
    pub(super) last_change: u32,
    /// A host that was resumed may have lost the end of its log to a power cut or a full disk.
    may_know_more: bool,
    /// The guest's longer log, while it sends the entries that the host lacks.
    recalling: Option<Mark>,
    /// The oldest ping that is unanswered.
    awaited_pong: Option<(u32, Instant)>,
    round_trip: Option<Duration>,
    /// The guest's time is up, unless the link turns out to be down.
    pub(super) flag_is_in_doubt: bool,
}

impl Guest {
    pub(super) fn new(token: Token, line: Line) -> Self {
        Self { line: Some(line), seen: 0, may_know_more: false, ..Self::remembered(token, 0) }
    }

    /// The guest of a resumed table, whose log has `length` entries.
    pub(super) fn remembered(token: Token, length: u32) -> Self {
        Self {
            token,
            line: None,
            attempt: Attempt::default(),
            seen: 1,
            last_change: length,
            may_know_more: true,
            recalling: None,
            awaited_pong: None,
            round_trip: None,
            flag_is_in_doubt: false,
        }
    }

    /// Whether its join was completed. One that gave up halfway will not be back.
    pub(super) fn has_arrived(&self) -> bool {
        self.seen > 0
    }

    pub(super) fn is_behind(&self) -> bool {
        self.seen < self.last_change
    }

    /// The time that the network adds to each of its moves, up to the cap.
    pub(super) fn lag(&self) -> Duration {
        self.round_trip.unwrap_or_default()
    }

    pub(super) fn expect_pong(&mut self, nonce: u32, now: Instant) {
        self.awaited_pong.get_or_insert((nonce, now));
    }

    fn hear_pong(&mut self, nonce: u32, now: Instant) {
        if let Some((_, sent)) = self.awaited_pong.take_if(|(awaited, _)| *awaited == nonce) {
            let sample = now.saturating_duration_since(sent).min(limits::LAG);
            self.round_trip = Some(self.round_trip.map_or(sample, |mean| (mean + sample) / 2));
        }
    }
}

impl Host {
    pub(super) fn hear_guest(&mut self, frame: Result<Message, Fault>, now: Instant) {
        let is_returning = self.presence() != Presence::Here;
        if !is_returning {
            self.fell_flag_if_due(now);
        }
        match frame.and_then(|message| self.handle_guest(message, now)) {
            Ok(()) => {}
            Err(Fault::LogsDiffer) if is_returning => {
                self.drop_guest_line(Some(Reason::Fault(Fault::LogsDiffer)), now);
                self.core.report(Event::LogRejected);
            }
            Err(fault) => {
                self.part_from_guest(Parting::Caught(fault), Some(Reason::Fault(fault)), now);
            }
        }
    }

    fn handle_guest(&mut self, message: Message, now: Instant) -> Result<(), Fault> {
        let Some(guest) = &mut self.guest else { return Ok(()) };
        let Some(line) = &mut guest.line else { return Ok(()) };
        line.last_heard = now;
        let length = self.core.log.length();
        let is_next_move = matches!(message, Message::Move(stamp, ..) if stamp.after == length);
        if !is_next_move && guest.recalling.is_none() {
            line.count(now)?;
        }
        match message {
            Message::Pong(nonce) => guest.hear_pong(nonce, now),
            Message::Seen(seen) => self.note_seen(seen),
            Message::Chat(text) => self.core.hear(&text),
            Message::Ready(mark) if guest.recalling.is_none() => self.hear_ready(mark, now)?,
            Message::Disconnect(reason) => self.part_from_guest(Parting::Told(reason), None, now),
            message => {
                let (after, entry) = Entry::from_message(&message)?;
                match guest.recalling {
                    Some(mark) => self.recall(after, entry, mark, now)?,
                    None if self.core.presence() == Presence::Here => {
                        self.consider(after, entry, now)?;
                    }
                    None => return Err(Fault::Unexpected),
                }
            }
        }
        Ok(())
    }

    fn note_seen(&mut self, seen: u32) {
        let owed_result = self.owes_result();
        if let Some(guest) = &mut self.guest {
            guest.seen = guest.seen.max(seen.min(self.core.log.length()));
        }
        self.core.output.must_save |= owed_result != self.owes_result();
    }

    fn hear_ready(&mut self, mark: Mark, now: Instant) -> Result<(), Fault> {
        if !self.core.log.passed_through(mark) {
            return Err(Fault::LogsDiffer);
        }
        self.note_seen(mark.length);
        if let Some(guest) = &mut self.guest {
            guest.may_know_more = false;
        }
        if self.presence() != Presence::Here {
            self.core.close_gap(now);
            self.broadcast(&Message::Clock(self.core.clock.reading(now)));
        }
        Ok(())
    }

    /// Gives the seat back to the holder of its token, if its log and ours are one history.
    pub(super) fn reseat(
        &mut self,
        peer: PeerId,
        token: Token,
        mark: Mark,
        attempt: Attempt,
        now: Instant,
    ) -> Result<(), Reason> {
        let Some(guest) = self.guest.as_ref().filter(|guest| guest.token == token) else {
            let farewell = self.former_guest.filter(|(former, _)| *former == token);
            return Err(farewell.map_or(Reason::UnknownSeat, |(_, reason)| reason));
        };
        if guest.line.is_some() && attempt <= guest.attempt {
            self.core.close(peer);
            return Ok(());
        }
        let knows_more = guest.may_know_more && mark.length > self.core.log.length();
        if !knows_more && !self.core.log.passed_through(mark) {
            self.core.report(Event::LogRejected);
            return Err(Reason::Fault(Fault::LogsDiffer));
        }
        self.drop_guest_line(Some(Reason::Replaced), now);
        if let Some(guest) = &mut self.guest {
            guest.line = Some(Line::new(peer, now));
            (guest.attempt, guest.awaited_pong) = (attempt, None);
            guest.recalling = knows_more.then_some(mark);
        }
        self.core.send(peer, self.welcome(None));
        if !knows_more {
            self.core.send_entries_after(peer, mark.length);
            self.core.send(peer, Message::Ready(self.core.log.mark()));
        }
        Ok(())
    }

    /// Takes back an entry that was lost, on the way to the guest's `mark`.
    fn recall(&mut self, after: u32, entry: Entry, mark: Mark, now: Instant) -> Result<(), Fault> {
        if after != self.core.log.length() {
            return Err(Fault::LogsDiffer);
        }
        self.enter(entry, now).map_err(|_| Fault::LogsDiffer)?;
        for &watcher in self.watchers.keys() {
            self.core.send(watcher, entry.message(after));
        }
        if self.core.log.length() < mark.length {
            return Ok(());
        }
        if self.core.log.mark() != mark {
            return Err(Fault::LogsDiffer);
        }
        if let Some(Guest { recalling, line: Some(line), .. }) = &mut self.guest {
            *recalling = None;
            self.core.send(line.peer, Message::Ready(mark));
        }
        Ok(())
    }

    /// Gives up on the guest's connection, which counts as down since it was last heard.
    pub(super) fn drop_guest_line(&mut self, reason: Option<Reason>, now: Instant) {
        let Some(line) = self.guest.as_ref().and_then(|guest| guest.line) else { return };
        match reason {
            Some(reason) => self.core.hang_up(line.peer, reason),
            None => self.core.close(line.peer),
        }
        self.lose_guest(line.last_heard, now);
    }

    pub(super) fn lose_guest(&mut self, since: Instant, now: Instant) {
        if let Some(guest) = &mut self.guest {
            (guest.line, guest.recalling, guest.flag_is_in_doubt) = (None, None, false);
            self.core.open_gap(since, now);
            self.broadcast(&Message::Clock(self.core.clock.reading(now)));
        }
    }

    /// Frees the seat for good. The guest is told `farewell`, now or when it returns.
    pub(super) fn part_from_guest(
        &mut self,
        parting: Parting,
        farewell: Option<Reason>,
        now: Instant,
    ) {
        let Some(guest) = self.guest.take() else { return };
        match (guest.line, farewell) {
            (Some(line), Some(reason)) => self.core.hang_up(line.peer, reason),
            (Some(line), None) => self.core.close(line.peer),
            (None, _) => {}
        }
        self.former_guest = farewell.map(|reason| (guest.token, reason));
        let by = if parting == Parting::Chosen { Side::Host } else { Side::Guest };
        self.core.abandon(Some(by), now);
        self.core.report(Event::Disconnected(parting));
        self.welcome_watchers();
    }
}
