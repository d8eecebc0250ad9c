//! Outages that are over before they are noticed. Like a gap, they are charged to nobody.

use std::{mem, time::Instant};

use super::state::{Host, Player};
use crate::{entry::Side, event::Event, limits, wire::message::Message};

impl Host {
    /// Whether anybody is pinged, so that the host is never idle for longer than a heartbeat.
    pub(super) fn has_company(&self) -> bool {
        !self.watchers.is_empty() || self.side_of(|guest| guest.line.is_some()).is_some()
    }

    /// Comes before every input. A host that has been stalled or asleep finds old frames waiting,
    /// in any order, and none of them says that the table was running meanwhile.
    pub(super) fn wake(&mut self, now: Instant) {
        let mut since = mem::replace(&mut self.awake_at, now);
        if now <= since + limits::HICCUP || !self.has_company() {
            return;
        }
        for guest in self.players.iter_mut().filter_map(Player::connection).flatten() {
            guest.awaited_pong = None;
            if let Some(line) = &mut guest.line {
                since = since.min(mem::replace(&mut line.last_heard, now));
            }
        }
        self.watchers.values_mut().for_each(|watcher| watcher.line.last_heard = now);
        self.give_back(since, now);
    }

    /// The guest on `side` is heard again. If its link hiccuped while its clock ran, it gets that
    /// time back, but only so often: a silence is easy to feign, and nobody sees it.
    pub(super) fn excuse_silence(&mut self, side: Side, now: Instant) {
        let is_to_act =
            self.replica.log.round().and_then(|round| round.side_to_act()) == Some(side);
        let Some(guest) = self.guest_mut(side).filter(|_| is_to_act) else { return };
        let Some(since) = guest.line.map(|line| line.last_heard) else { return };
        if now > since + limits::HICCUP && guest.excused < limits::HICCUPS_PER_GAME {
            guest.excused += now - since;
            self.give_back(since, now);
        }
    }

    fn give_back(&mut self, since: Instant, now: Instant) {
        if self.replica.clock.turn.is_running() {
            self.replica.clock.give_back(since, now);
            self.flag_is_in_doubt = false;
            self.send_clock(now);
            self.replica.report(Event::Refreshed);
        }
    }

    /// Tells everybody how the clock stands, and whether a guest is away. A guest that is still
    /// on its way back would take itself for another.
    pub(super) fn send_clock(&mut self, now: Instant) {
        let guests = self.guests().filter_map(|(_, guest)| guest.line.filter(|_| guest.is_here));
        let lines: Vec<_> = guests.chain(self.watchers.values().map(|it| it.line)).collect();
        for line in lines {
            self.replica.send_all(line.id, self.clock_messages(now));
        }
    }

    pub(super) fn clock_messages(&self, now: Instant) -> impl Iterator<Item = Message> + use<> {
        let allowance = self.reserved.map(|_| Message::Allowance(self.replica.clock.allowance()));
        allowance.into_iter().chain([Message::Clock(self.replica.clock.reading(now))])
    }
}
