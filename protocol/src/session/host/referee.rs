//! What the rules cannot settle, and the host does: the order of entries, and the time.

use std::time::{Duration, Instant};

use super::Host;
use crate::{
    Offer, Presence, Refusal, Request, Session, Side,
    entry::{Deed, Entry, Proposal, Terms},
    wire::{Fault, millis},
};

/// The messages that a guest may send in answer to one move or one entry of the host's.
const ANSWERS_PER_ENTRY: u32 = 8;

impl Host {
    pub(super) fn next_terms(&self) -> Terms {
        let alternate = self.core.log.round().map_or(Side::Host, |round| round.first.other());
        Terms { settings: self.options.settings, first: self.options.first.unwrap_or(alternate) }
    }

    /// Deals with the guest's request to put `entry` after the first `after`.
    pub(super) fn consider(&mut self, after: u32, entry: Entry, now: Instant) -> Result<(), Fault> {
        if entry.by != Side::Guest || after > self.core.log.length() {
            return Err(Fault::Unexpected);
        }
        if after < self.core.log.length() {
            // Something else came first. The guest will see that, and ask again if it still can.
            return Ok(());
        }
        let entry = match (entry.deed, self.core.log.table()) {
            (Deed::Propose(Proposal::Start(_)), Some(table)) => {
                table.plan(Side::Guest, Request::Offer(Offer::Start), self.next_terms())
            }
            _ => Ok(entry),
        };
        entry.and_then(|entry| self.commit(entry, now)).map_err(|_| Fault::IllegalMove)
    }

    /// Charges a move its time, enters `entry` and tells everybody.
    pub(super) fn commit(&mut self, mut entry: Entry, now: Instant) -> Result<(), Refusal> {
        if let Deed::Move { spent, .. } = &mut entry.deed {
            let used = self.core.clock.turn().elapsed(now).saturating_sub(self.lag_of(entry.by));
            *spent = Duration::from_millis(millis(used).into());
        }
        let after = self.core.log.length();
        self.enter(entry, now)?;
        self.broadcast(&entry.message(after));
        Ok(())
    }

    pub(super) fn enter(&mut self, entry: Entry, now: Instant) -> Result<(), Refusal> {
        let change = self.core.append(entry, now)?;
        let Some(guest) = &mut self.guest else { return Ok(()) };
        if change.is_some() {
            (guest.last_change, guest.flag_is_in_doubt) = (self.core.log.length(), false);
        }
        if let Some(line) = &mut guest.line
            && (entry.by == Side::Host || matches!(entry.deed, Deed::Move { .. }))
        {
            line.allowance.refund(ANSWERS_PER_ENTRY);
        }
        Ok(())
    }

    pub(super) fn flag_timer(&self) -> Option<Instant> {
        let guest = self.guest.as_ref()?;
        self.flag_falls().filter(|_| !guest.flag_is_in_doubt).map(|(_, due)| due)
    }

    /// A guest's flag falls only once the guest is heard from. If the link has gone silent
    /// instead, the gap gives it that time back.
    pub(super) fn check_flag(&mut self, now: Instant) {
        let guest_is_due = matches!(self.flag_falls(), Some((Side::Guest, _)));
        let is_connected = self.presence() == Presence::Here;
        match &mut self.guest {
            Some(guest) if guest_is_due && is_connected => {
                guest.flag_is_in_doubt = true;
                self.ping(now);
            }
            _ => self.fell_flag_if_due(now),
        }
    }

    pub(super) fn fell_flag_if_due(&mut self, now: Instant) {
        if self.flag_falls().is_some_and(|(_, due)| due <= now) {
            self.commit(Entry { by: Side::Host, deed: Deed::Timeout }, now).ok();
        } else if let Some(guest) = &mut self.guest {
            guest.flag_is_in_doubt = false;
        }
    }

    /// Whose time runs out next, and when.
    fn flag_falls(&self) -> Option<(Side, Instant)> {
        let round = self.core.log.round()?;
        let seat = round.game.seat_to_act()?;
        let side = round.side(seat);
        let allowed = round.game.time_left(seat)? + self.lag_of(side);
        Some((side, self.core.clock.turn().reaches(allowed)?))
    }

    fn lag_of(&self, side: Side) -> Duration {
        let guest = self.guest.as_ref().filter(|_| side == Side::Guest);
        guest.map_or(Duration::ZERO, |guest| guest.lag())
    }
}
