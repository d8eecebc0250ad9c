//! What a step costs, and when a flag falls. A guest is charged by its own stopwatch, within the
//! bounds of what the referee has seen.

use std::{mem, time::Duration};

use gomoku_rules::Answer;
use web_time::Instant;

use super::{Referee, TIMEOUT};
use crate::{
    clock::ClockMode,
    entry::{Entry, EntryKind, Side},
    event::{Event, Refusal},
    limits,
    wire::message::{Message, duration, millis},
};

impl Referee {
    /// Comes before every input. A host that has been stalled or asleep finds old frames waiting,
    /// in any order, and none of them says that the table was running meanwhile.
    pub(in crate::session) fn wake(&mut self, now: Instant) {
        let Some(since) = self.replica.wake(self.has_heartbeat(), now) else { return };
        for side in Side::ALL {
            if let Some(peer) = self.players.peer_mut(side) {
                peer.last_heard = now;
            }
        }
        self.watchers.excuse_silence(now);
        self.replica.give_back(since, now);
        self.send_clock(now);
    }

    /// Changes how the clocks run from `since` on, which may lie in the past.
    pub(in crate::session) fn set_clock_mode(
        &mut self,
        mode: ClockMode,
        since: Instant,
        now: Instant,
    ) {
        if mem::replace(&mut self.replica.clock.mode, mode) != mode {
            self.replica.update_clock(if mode == ClockMode::Running { now } else { since });
            self.replica.output.must_save = true;
            self.replica.report(Event::Refreshed);
            self.send_clock(now);
        }
    }

    pub(in crate::session) fn send_clock(&mut self, now: Instant) {
        self.broadcast(&Message::Clock(self.replica.clock.reading(now)));
    }

    /// Tells everybody who has been away `since` then, if that has changed. Nobody is missed at a
    /// tournament's table whose game is over.
    pub(in crate::session) fn note_absences(&mut self, since: Instant, now: Instant) {
        let is_done = self.replica.clock.is_strict && !self.replica.log.is_running();
        let away = if is_done { [false; 2] } else { self.players.away() };
        if away != self.replica.clock.away {
            if is_done {
                self.replica.forget_outage(now);
            }
            self.replica.set_away(away, since, now);
            self.send_clock(now);
        }
    }

    /// Enters a step that `took` so long by its player's stopwatch, if that player is a guest.
    pub(super) fn enter_move(
        &mut self,
        by: Side,
        answer: Answer,
        took: Duration,
        now: Instant,
    ) -> Result<(), Refusal> {
        let clock = self.replica.clock;
        let in_reach = clock.in_reach.elapsed(now);
        let guests_time = self.players.guest(by).map(|guest| guest.charge(took, in_reach));
        let charged = duration(millis(guests_time.unwrap_or(clock.turn.elapsed(now))));
        let extra_used = clock.extra[by.index()].min(charged);
        self.enter(&Entry { by, kind: EntryKind::Move(answer, charged - extra_used) }, now)?;
        if let Some(guest) = self.players.guest_mut(by) {
            guest.settle(charged, in_reach);
        }
        if !extra_used.is_zero() {
            self.replica.clock.extra[by.index()] -= extra_used;
            self.send_clock(now);
        }
        Ok(())
    }

    /// The guest on `side` has been heard from, perhaps with the `reading` of its stopwatch for the
    /// step in progress. Only then can its flag fall, since a silent guest may have moved in time.
    pub(super) fn hear_time(&mut self, side: Side, reading: Option<Duration>, now: Instant) {
        let clock = self.replica.clock;
        let is_timed = self.replica.actor() == Some(side) && clock.mode == ClockMode::Running;
        let Some(guest) = self.players.guest(side).filter(|guest| is_timed && guest.is_here) else {
            return;
        };
        let (used, own) =
            (guest.charge(reading.unwrap_or_default(), clock.in_reach.elapsed(now)), guest.peer);
        if self.replica.time_allowed().is_some_and(|allowed| used >= allowed) {
            self.commit(TIMEOUT, now).ok();
        } else if reading.is_some() {
            self.replica.set_turn_time(used, now);
            if used.abs_diff(clock.turn.elapsed(now)) > limits::DRIFT {
                let others =
                    self.audience().into_iter().filter(|&id| own.is_none_or(|own| own.id != id));
                let message = Message::Clock(self.replica.clock.reading(now));
                others.for_each(|peer| self.replica.send(peer, message.clone()));
                self.replica.report(Event::Refreshed);
            }
        }
    }

    /// When the player to act loses on time by the referee's own clock. That of a guest runs only
    /// in a tournament's absence, and then waits a little, in case the whole room is cut off.
    pub(super) fn flag_falls(&self) -> Option<Instant> {
        let due = self.replica.time_runs_out()?;
        match self.players.guest(self.replica.actor()?) {
            None => Some(due),
            Some(guest) if guest.is_here => None,
            Some(guest) => Some(guest.lost_at.map_or(due, |at| due.max(at + limits::SILENCE))),
        }
    }

    /// The guest on `side` is back with so many `entries`. If it had yet to get the position that
    /// it is to answer, it was waiting for the link, and that costs nothing.
    pub(super) fn excuse_waiting(&mut self, side: Side, entries: u32, now: Instant) {
        let seen = self.players.guest(side).map_or(0, |guest| guest.seen).max(entries);
        if self.replica.actor() == Some(side) && seen < self.last_change {
            self.replica.set_turn_time(Duration::ZERO, now);
        }
    }
}
