//! The host's dealings with a guest: hearing it, losing it, getting it back, and parting from it.

use std::time::Instant;

use gomoku_rules::Outcome;

use super::{guest::Guest, state::Host};
use crate::{
    entry::{Entry, Side},
    event::{Event, Parting},
    session::peer::Peer,
    snapshot::Snapshot,
    token::Token,
    wire::{
        message::{Attempt, Mark, Message},
        reason::{Fault, Reason},
    },
};

/// How many former guests are remembered.
const FAREWELLS: usize = 16;

impl Host {
    pub(super) fn hear_guest(&mut self, side: Side, frame: Result<Message, Fault>, now: Instant) {
        let is_here = self.guest(side).is_some_and(|guest| guest.is_here);
        if is_here {
            self.excuse_silence(side, now);
            self.check_flag(Some(side), now);
        }
        match frame.and_then(|message| self.handle_guest(side, message, now)) {
            Ok(()) => {}
            Err(Fault::LogsDiffer) if !is_here => {
                self.drop_line(side, Some(Reason::Fault(Fault::LogsDiffer)), now);
                self.replica.report(Event::LogRejected);
            }
            Err(fault) if self.reserved.is_some() => {
                self.drop_line(side, Some(Reason::Fault(fault)), now);
            }
            Err(fault) => self.part(side, Parting::Caught(fault), Some(Reason::Fault(fault)), now),
        }
    }

    fn handle_guest(&mut self, side: Side, message: Message, now: Instant) -> Result<(), Fault> {
        let length = self.replica.log.length();
        let Some(guest) = self.guest_mut(side) else { return Ok(()) };
        let Some(line) = &mut guest.line else { return Ok(()) };
        line.last_heard = now;
        let is_next_move = matches!(message, Message::Move(stamp, ..) if stamp.after == length);
        if !is_next_move && guest.recalling.is_none() {
            line.count(now)?;
        }
        match message {
            Message::Pong(nonce) => guest.hear_pong(nonce, now),
            Message::Seen(seen) => self.note_seen(side, seen),
            Message::Said(number, is_repeat, text) => {
                let (peer, is_new) = (line.id, guest.chat.is_new(number, is_repeat, &text));
                self.replica.send(peer, Message::Heard(number));
                if is_new {
                    self.hear_chat(side, &text, now);
                }
            }
            Message::Heard(number) => guest.chat.arrived(number),
            Message::Ready(mark) if guest.recalling.is_none() => {
                self.hear_ready(side, mark, now)?
            }
            Message::Disconnect(reason) => self.part(side, Parting::Told(reason), None, now),
            message => match (Entry::from_message(&message)?, guest.recalling) {
                ((after, entry), Some(mark)) => self.recall(side, after, &entry, mark, now)?,
                ((after, entry), None) if guest.is_here && entry.by == side => {
                    self.consider(after, entry, now)?;
                }
                _ => return Err(Fault::Unexpected),
            },
        }
        Ok(())
    }

    /// Whether the game has a result that a guest may not have heard of.
    pub(super) fn owes_result(&self) -> bool {
        let outcome = self.replica.log.round().and_then(|round| round.game.outcome());
        outcome.is_some_and(|outcome| outcome != Outcome::Stopped)
            && self.side_of(|guest| guest.seen < self.last_change).is_some()
    }

    fn note_seen(&mut self, side: Side, seen: u32) {
        let (owed_result, seen) = (self.owes_result(), seen.min(self.replica.log.length()));
        if let Some(guest) = self.guest_mut(side) {
            guest.seen = guest.seen.max(seen);
        }
        self.replica.output.must_save |= owed_result != self.owes_result();
    }

    fn hear_ready(&mut self, side: Side, mark: Mark, now: Instant) -> Result<(), Fault> {
        if !self.replica.log.passed_through(mark) {
            return Err(Fault::LogsDiffer);
        }
        self.note_seen(side, mark.length);
        if let Some(guest) = self.guest_mut(side).filter(|guest| !guest.is_here) {
            (guest.is_here, guest.may_know_more) = (true, false);
            if self.guests().all(|(_, guest)| guest.is_here) {
                self.replica.close_gap(now);
            }
            self.send_clock(now);
            self.send_chat(side);
        }
        Ok(())
    }

    /// The guest whose seat `token` holds, or why it holds none.
    fn holder_of(&self, token: Token) -> Result<(Side, &Guest), Reason> {
        let farewell = self.farewells.iter().find(|(former, _)| *former == token);
        let reason = farewell.map_or(Reason::UnknownSeat, |&(_, reason)| reason);
        self.guests().find(|(_, guest)| guest.token == token).ok_or(reason)
    }

    /// What the holder of `token` would have saved, for a [`Visitor`](crate::Visitor) in the host's
    /// own program to resume from. That visitor takes the seat over from any earlier one.
    ///
    /// # Errors
    ///
    /// Why the token holds no seat.
    pub fn snapshot_for(&self, token: Token, now: Instant) -> Result<Snapshot, Reason> {
        let (side, guest) = self.holder_of(token)?;
        Ok(Snapshot { side, run: guest.attempt.run, ..self.replica.snapshot(token, now) })
    }

    /// Gives a seat back to the holder of its token, if its log and ours are one history.
    pub(super) fn reseat(
        &mut self,
        line: Peer,
        token: Token,
        mark: Mark,
        attempt: Attempt,
        now: Instant,
    ) -> Result<(), Reason> {
        let (side, guest) = self.holder_of(token)?;
        if guest.line.is_some() && attempt <= guest.attempt {
            self.replica.hang_up(line.id, None);
            return Ok(());
        }
        let knows_more = guest.may_know_more && mark.length > self.replica.log.length();
        if !knows_more && !self.replica.log.passed_through(mark) {
            self.replica.report(Event::LogRejected);
            return Err(Reason::Fault(Fault::LogsDiffer));
        }
        self.drop_line(side, Some(Reason::Replaced), now);
        if let Some(guest) = self.guest_mut(side) {
            (guest.line, guest.attempt) = (Some(line), attempt);
            guest.source = Some(line.source);
            (guest.awaited_pong, guest.recalling) = (None, knows_more.then_some(mark));
        }
        self.welcome_guest(side);
        if !knows_more {
            self.replica.catch_up(line.id, mark.length);
        }
        Ok(())
    }

    /// Takes back an entry that was lost, on the way to the `mark` of the guest on `side`.
    fn recall(
        &mut self,
        side: Side,
        after: u32,
        entry: &Entry,
        mark: Mark,
        now: Instant,
    ) -> Result<(), Fault> {
        if after == self.replica.log.length() {
            self.enter(entry, now).map_err(|_| Fault::LogsDiffer)?;
        } else if self.replica.log.messages_after(after).next() != Some(entry.message(after)) {
            // Not even one that the other guest has just brought back.
            return Err(Fault::LogsDiffer);
        }
        if after + 1 < mark.length {
            return Ok(());
        }
        if !self.replica.log.passed_through(mark) {
            return Err(Fault::LogsDiffer);
        }
        if let Some(Guest { recalling, line: Some(Peer { id: peer, .. }), .. }) =
            self.guest_mut(side)
        {
            let peer = *peer;
            *recalling = None;
            self.replica.catch_up(peer, mark.length);
        }
        Ok(())
    }

    /// Gives up on a guest's connection, which counts as down since it was last heard.
    pub(super) fn drop_line(&mut self, side: Side, reason: Option<Reason>, now: Instant) {
        if let Some(line) = self.guest(side).and_then(|guest| guest.line) {
            self.replica.hang_up(line.id, reason);
            self.lose_guest(side, line.last_heard, now);
        }
    }

    pub(super) fn lose_guest(&mut self, side: Side, since: Instant, now: Instant) {
        if let Some(guest) = self.guest_mut(side) {
            (guest.line, guest.recalling, guest.is_here) = (None, None, false);
            guest.chat.lose_link();
            self.flag_is_in_doubt = false;
            if !self.is_done() {
                self.replica.open_gap(since, now);
                self.send_clock(now);
            }
        }
    }

    /// Ends the pairing for good because of the guest on `side`, who is told `farewell`.
    pub(super) fn part(
        &mut self,
        side: Side,
        parting: Parting,
        farewell: Option<Reason>,
        now: Instant,
    ) {
        if self.guest(side).is_some() {
            let is_chosen = parting == Parting::Chosen;
            let is_claim = parting == Parting::Told(Reason::Claimed);
            let news = Some(if is_claim { Reason::Claimed } else { Reason::Left });
            self.unseat(
                Side::ALL.map(|told| if is_chosen || told == side { farewell } else { news }),
            );
            self.replica.abandon(if is_chosen { self.replica.side } else { Some(side) }, now);
            self.replica.report(Event::Disconnected(parting));
            self.welcome_watchers();
        }
    }

    /// Frees the guests' seats. Each is told its side's farewell, now or when it returns.
    pub(super) fn unseat(&mut self, farewells: [Option<Reason>; 2]) {
        self.farewells.truncate(FAREWELLS);
        for (player, farewell) in self.players.iter_mut().zip(farewells) {
            let Some(guest) = player.connection().and_then(Option::take) else { continue };
            self.farewells.insert(0, (guest.token, farewell.unwrap_or(Reason::UnknownSeat)));
            if let Some(line) = guest.line {
                self.replica.hang_up(line.id, farewell);
            }
        }
    }
}
