//! What the rules cannot settle, and the host does: the order of entries, and the time.

use std::time::{Duration, Instant};

use gomoku_rules::IllegalAction;

use super::state::{Host, Player};
use crate::{
    entry::{Entry, EntryKind, Input, Offer, Offered, Request, Side, Terms},
    event::{Change, Refusal},
    limits,
    wire::{
        message::{duration, millis},
        reason::Fault,
    },
};

/// The messages that a guest may send in answer to one move or one entry of the other side's.
const ANSWERS_PER_ENTRY: u32 = 8;
const TIMEOUT: Entry = Entry { by: Side::Host, kind: EntryKind::Timeout };

impl Host {
    pub(super) fn next_terms(&self) -> Terms {
        let alternate = self.replica.log.round().map_or(Side::Host, |round| round.first.other());
        Terms { settings: self.options.settings, first: self.options.first.unwrap_or(alternate) }
    }

    pub(super) fn plan(&self, by: Side, input: &Input) -> Result<Entry, Refusal> {
        self.replica.log.table.as_ref().ok_or(Refusal::NoGame)?.plan(by, input, self.next_terms())
    }

    /// Deals with a guest's request to put `entry` after the first `after`.
    pub(super) fn consider(&mut self, after: u32, entry: Entry, now: Instant) -> Result<(), Fault> {
        let entry = match entry.kind {
            // Something else came first. The guest will see that, and ask again if it still can.
            _ if after < self.replica.log.length() => return Ok(()),
            _ if after > self.replica.log.length() => return Err(Fault::Unexpected),
            _ if entry.kind.is_referees() => Err(Refusal::NotYourTurn),
            EntryKind::Offer(Offered::Start(_)) => {
                self.plan(entry.by, &Input::Request(Request::Offer(Offer::Start)))
            }
            _ => Ok(entry),
        };
        match entry.and_then(|entry| self.commit(entry, now)) {
            // By its own account, it moved too late.
            Err(Refusal::Illegal(IllegalAction::OutOfTime)) => self.commit(TIMEOUT, now),
            entered => entered,
        }
        .or(Err(Fault::IllegalMove))
    }

    /// Charges a move its time, and enters `entry`.
    pub(super) fn commit(&mut self, mut entry: Entry, now: Instant) -> Result<(), Refusal> {
        let (by, mut extra_used) = (entry.by.index(), Duration::ZERO);
        if let EntryKind::Move(_, spent) = &mut entry.kind {
            let used = self.replica.clock.turn.elapsed(now).saturating_sub(self.lag_of(entry.by));
            // An outage is given back from the last sign of life. A guest that moved before it
            // noticed one knows how much later that really was.
            *spent = duration(millis((*spent).clamp(used, used + limits::SILENCE)));
            extra_used = self.replica.clock.extra[by].min(*spent);
            *spent -= extra_used;
        }
        if let EntryKind::Offer(Offered::Start(terms)) = entry.kind {
            terms.settings.check()?;
        }
        self.enter(&entry, now)?;
        if !extra_used.is_zero() {
            self.replica.clock.extra[by] -= extra_used;
            self.send_clock(now);
        }
        if self.is_done() {
            self.stop_waiting(now);
        }
        Ok(())
    }

    /// Adds `entry` to the log, and tells everybody.
    pub(super) fn enter(&mut self, entry: &Entry, now: Instant) -> Result<(), Refusal> {
        let message = entry.message(self.replica.log.length());
        let change = self.replica.append(entry, now)?;
        if change.is_some() {
            (self.last_change, self.flag_is_in_doubt) = (self.replica.log.length(), false);
        }
        if change == Some(Change::Started) {
            let guests = self.players.iter_mut().filter_map(Player::connection).flatten();
            guests.for_each(|guest| guest.excused = Duration::ZERO);
        }
        for side in Side::ALL {
            if let Some(line) = self.guest_mut(side).and_then(|guest| guest.line.as_mut())
                && (entry.by != side || matches!(entry.kind, EntryKind::Move(..)))
            {
                line.rate_limit.refund(ANSWERS_PER_ENTRY);
            }
        }
        self.broadcast(&message);
        Ok(())
    }

    /// Ends the game if a clock has run out. A guest's flag falls only once that guest is
    /// `heard` from: if its link has gone silent instead, the gap gives it that time back.
    pub(super) fn check_flag(&mut self, heard: Option<Side>, now: Instant) {
        match self.flag_falls().filter(|&(_, due)| due <= now) {
            None => self.flag_is_in_doubt = false,
            Some((side, _))
                if heard != Some(side) && self.guest(side).is_some_and(|g| g.is_here) =>
            {
                if !std::mem::replace(&mut self.flag_is_in_doubt, true) {
                    self.ping(now);
                }
            }
            Some(_) => _ = self.commit(TIMEOUT, now),
        }
    }

    /// Whose time runs out next, and when.
    pub(super) fn flag_falls(&self) -> Option<(Side, Instant)> {
        let round = self.replica.log.round()?;
        let seat = round.game.seat_to_act()?;
        let side = round.side(seat);
        let allowed = round.game.time_left(seat)?
            + self.replica.clock.extra[side.index()]
            + self.lag_of(side);
        Some((side, self.replica.clock.turn.reaches(allowed)?))
    }

    fn lag_of(&self, side: Side) -> Duration {
        self.guest(side).and_then(|guest| guest.round_trip).unwrap_or_default()
    }
}
