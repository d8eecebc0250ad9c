//! A club's table. The club admits the two players and the watchers, and has the last word.

use std::time::{Duration, Instant};

use gomoku_rules::Settings;

use super::{
    guest::Guest,
    state::{Host, HostOptions, Player, Reserved, Watcher},
};
use crate::{
    entry::{Entry, EntryKind, Offered, Ruling, Side},
    event::{Event, Refusal},
    limits,
    log::Log,
    round::Round,
    session::{interface::Presence, peer::Peer},
    snapshot::Snapshot,
    wire::message::{Mark, Origin, duration},
};

/// More added time than this would no longer fit a message.
const MOST_EXTRA: Duration = Duration::from_hours(24);

impl Host {
    fn reserve(settings: Settings, counts: bool, now: Instant) -> Self {
        // No token holds these seats.
        let guest = |_| Player::Connection(Some(Guest::new(0.into(), None)));
        let options = HostOptions { settings, ..HostOptions::default() };
        let mut host = Self::with(Side::ALL.map(guest), options, now);
        host.reserved = Some(Reserved { counts, grace_until: None });
        host
    }

    /// A table whose log begins at `origin` with a game. Admit whoever is there, and then call
    /// [`Host::miss_absent`].
    pub fn reserved(settings: Settings, counts: bool, origin: Origin, now: Instant) -> Self {
        let mut host = Self::reserve(settings, counts, now);
        (host.replica.log, host.replica.clock.runs_in_gap) = (Log::new(origin), counts);
        let kind = EntryKind::Offer(Offered::Start(host.next_terms()));
        host.commit(Entry { by: Side::Host, kind }, now).ok();
        host
    }

    /// Brings a saved table back. Its clock stands for a while, until both players are there.
    pub fn resume_reserved(saved: Snapshot, counts: bool, now: Instant) -> Self {
        let settings = saved.round().map(|round| round.game.settings());
        let mut host = Self::reserve(settings.unwrap_or_default(), counts, now);
        host.replica.clock.extra = saved.extra_millis.map(duration);
        host.replica.resume(saved.log, saved.clock, now);
        host.replica.output.must_save = false;
        host.reserved = Some(Reserved { counts, grace_until: Some(now + limits::GRACE) });
        if host.is_done() {
            host.stop_waiting(now);
        }
        host
    }

    /// What to keep on disk of this table.
    pub fn reserved_snapshot(&self, now: Instant) -> Snapshot {
        self.replica.snapshot(0.into(), now)
    }

    /// The game being played, or the latest one.
    pub fn round(&self) -> Option<&Round> {
        self.replica.log.round()
    }

    /// Names the players, by side.
    pub fn set_names(&mut self, names: [&str; 2]) {
        self.replica.names = names.map(str::to_owned);
    }

    /// Whether somebody with this `mark` was at this table, and has missed entries.
    pub fn is_ahead_of(&self, mark: Mark) -> bool {
        mark.length < self.replica.log.length() && self.replica.log.passed_through(mark)
    }

    /// Seats the player of `side` on `line`, or else lets it watch. The club's log is the true
    /// one, so a visitor with another begins again.
    pub fn admit(&mut self, line: Peer, side: Option<Side>, mark: Option<Mark>, now: Instant) {
        self.wake(now);
        let line = Peer { last_heard: now, ..line };
        match side.and_then(|side| self.guest_mut(side)) {
            Some(guest) => {
                (guest.line, guest.is_here, guest.awaited_pong) = (Some(line), true, None)
            }
            None => drop(self.watchers.insert(line.id, Watcher { name: String::new(), line })),
        }
        self.replica.report(Event::Refreshed);
        self.show_table(line, mark, now);
        if self.guests().all(|(_, guest)| guest.is_here) {
            self.stop_waiting(now);
        }
        side.inspect(|&side| self.send_chat(side));
    }

    /// Starts the gap of a player who was not there when the table opened.
    pub fn miss_absent(&mut self, now: Instant) {
        if let Some(side) = self.side_of(|guest| !guest.is_here) {
            self.lose_guest(side, now, now);
        }
    }

    /// Enters the organiser's decision in the log.
    pub fn rule(&mut self, ruling: Ruling, now: Instant) -> Result<(), Refusal> {
        self.commit(Entry { by: Side::Host, kind: EntryKind::Ruling(ruling) }, now)
    }

    /// For a player who is leaving, and so will not see an entry that it did not ask for.
    pub fn resign_for(&mut self, by: Side, now: Instant) -> Result<(), Refusal> {
        self.commit(Entry { by, kind: EntryKind::Resign }, now)
    }

    /// Gives `side` time that is used up before its own.
    pub fn add_time(&mut self, side: Side, time: Duration, now: Instant) {
        self.wake(now);
        let extra = &mut self.replica.clock.extra[side.index()];
        *extra = extra.saturating_add(time).min(MOST_EXTRA);
        (self.flag_is_in_doubt, self.replica.output.must_save) = (false, true);
        self.send_clock(now);
    }

    /// Whether this is a tournament's table whose game is over, where nobody is missed.
    pub(super) fn is_done(&self) -> bool {
        self.reserved.is_some_and(|it| it.counts) && !self.replica.log.is_running()
    }

    pub(super) fn stop_waiting(&mut self, now: Instant) {
        if self.replica.presence() != Presence::Here {
            self.replica.forget_gap(now);
            self.end_grace(now);
        }
    }

    pub(super) fn end_grace(&mut self, now: Instant) {
        if let Some(reserved) = &mut self.reserved {
            (reserved.grace_until, self.replica.clock.runs_in_gap) = (None, reserved.counts);
            self.replica.clock.update(now);
            self.replica.report(Event::Refreshed);
            self.send_clock(now);
        }
    }
}
