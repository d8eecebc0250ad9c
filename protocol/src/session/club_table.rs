//! A club's table. The club admits the two players and the watchers, and has the last word.

use std::time::Duration;

use gomoku_rules::Settings;
use web_time::Instant;

use super::{
    interface::{Output, PeerId, TableView},
    peer::Peer,
    referee::{Player, Referee},
};
use crate::{
    clock::ClockMode,
    entry::{Entry, EntryKind, Ruling, Side},
    event::Refusal,
    limits,
    log::Log,
    round::Round,
    snapshot::Snapshot,
    token::Token,
    wire::message::{Mark, Message, Origin},
};

/// More added time than this would no longer fit a message.
const MOST_EXTRA: Duration = Duration::from_hours(24);

/// One of a club's tables, whose seats are its two players' for good. After any call that takes
/// `&mut self`, deal with [`ClubTable::take_output`] and ask for the deadline again.
#[derive(Debug)]
pub struct ClubTable {
    referee: Referee,
    /// How the organiser wants the clocks to run.
    ordered: ClockMode,
    /// After a resume the clocks stand until both players are back, or until then.
    grace_until: Option<Instant>,
}

impl ClubTable {
    /// A table whose log begins at `origin` with a game. If that game `counts`, absence and sleep
    /// run its clock. Admit whoever is there, and then call [`ClubTable::miss_absent`].
    pub fn new(settings: Settings, counts: bool, origin: Origin, now: Instant) -> Self {
        let mut table = Self::empty(settings, now);
        table.referee.replica.log = Log::new(origin);
        table.referee.start_first_game(now);
        table.referee.players.trust_no_longer_log();
        table.referee.replica.clock.is_strict = counts;
        table
    }

    /// A table that waits for the players of a [`ClubTable::snapshot`], and takes back from them
    /// whatever has happened since.
    pub fn resume(saved: Snapshot, counts: bool, now: Instant) -> Self {
        let settings = saved.round().map(|round| round.game.settings());
        let mut table = Self::empty(settings.unwrap_or_default(), now);
        table.grace_until = Some(now + limits::GRACE);
        table.referee.resume(saved, now);
        table.referee.replica.clock.is_strict = counts;
        table.referee.note_absences(now, now);
        table.referee.replica.output.must_save = false;
        table
    }

    fn empty(settings: Settings, now: Instant) -> Self {
        let players = Side::ALL.map(|_| Player::guest(no_token(), None));
        let referee = Referee::new(players, settings, now);
        Self { referee, ordered: ClockMode::Running, grace_until: None }
    }

    /// What to keep on disk.
    pub fn snapshot(&self, now: Instant) -> Snapshot {
        self.referee.replica.snapshot(no_token(), now)
    }

    /// The table as it stands.
    pub fn view(&self) -> TableView {
        self.referee.view(self.referee.replica.presence())
    }

    /// The game being played, or the latest one.
    pub fn round(&self) -> Option<&Round> {
        self.referee.replica.log.round()
    }

    /// Names the players, by side, for those who are admitted from now on.
    pub fn set_names(&mut self, names: [&str; 2]) {
        self.referee.replica.names = names.map(str::to_owned);
    }

    /// Whether somebody with this `mark` was at this table, and has missed entries.
    pub fn is_ahead_of(&self, mark: Mark) -> bool {
        let log = &self.referee.replica.log;
        mark.length < log.length() && log.passed_through(mark)
    }

    /// Seats `peer` as the player of `side`, or else lets it watch. It has the log `mark`.
    pub fn admit(&mut self, peer: Peer, side: Option<Side>, mark: Option<Mark>, now: Instant) {
        self.referee.wake(now);
        let peer = Peer { last_heard: now, ..peer };
        match side {
            Some(side) => self.referee.seat_member(side, peer, mark, now),
            None => self.referee.admit_watcher(String::new(), peer, mark, now),
        }
        self.end_grace_if_both_are_back(now);
    }

    /// Tells a new table's players if one of them is not there.
    pub fn miss_absent(&mut self, now: Instant) {
        self.referee.note_absences(now, now);
    }

    /// Ends the game, or takes an ending back.
    pub fn rule(&mut self, ruling: Ruling, now: Instant) -> Result<(), Refusal> {
        self.referee.wake(now);
        self.referee.commit(Entry { by: Side::Host, kind: EntryKind::Ruling(ruling) }, now)
    }

    /// Resigns for a player who is leaving, and so will not see an entry that it did not ask for.
    pub fn resign_for(&mut self, by: Side, now: Instant) -> Result<(), Refusal> {
        self.referee.commit(Entry { by, kind: EntryKind::Resign }, now)
    }

    /// Gives the player of `side` more time.
    pub fn add_time(&mut self, side: Side, time: Duration, now: Instant) {
        self.referee.wake(now);
        let extra = &mut self.referee.replica.clock.extra[side.index()];
        *extra = extra.saturating_add(time).min(MOST_EXTRA);
        self.referee.replica.output.must_save = true;
        self.referee.send_clock(now);
    }

    /// Stands the clocks or restarts them. If they stand, a player who has been out of reach gets
    /// back the time `since` then.
    pub fn set_clocks(&mut self, mode: ClockMode, since: Instant, now: Instant) {
        self.referee.wake(now);
        self.ordered = mode;
        let waits = mode == ClockMode::Running && self.grace_until.is_some();
        self.referee.set_clock_mode(if waits { ClockMode::Standing } else { mode }, since, now);
    }

    /// A message has come from somebody who was admitted here.
    pub fn received(&mut self, peer: PeerId, message: Message, now: Instant) {
        self.referee.received(peer, Ok(message), now);
        self.end_grace_if_both_are_back(now);
    }

    /// Somebody's connection has ended, or has gone to another table.
    pub fn closed(&mut self, peer: PeerId, now: Instant) {
        self.referee.closed(peer, now);
    }

    /// When [`ClubTable::tick`] next has something to do.
    pub fn deadline(&self) -> Option<Instant> {
        self.referee.deadline().into_iter().chain(self.grace_until).min()
    }

    /// Acts on the timers that are due.
    pub fn tick(&mut self, now: Instant) {
        self.referee.tick(now);
        if self.grace_until.is_some_and(|until| until <= now) {
            self.end_grace(now);
        }
    }

    /// What has come of the input since the last call.
    pub fn take_output(&mut self) -> Output {
        self.referee.replica.take_output()
    }

    fn end_grace_if_both_are_back(&mut self, now: Instant) {
        if self.referee.players.away() == [false; 2] {
            self.end_grace(now);
        }
    }

    fn end_grace(&mut self, now: Instant) {
        if self.grace_until.take().is_some() {
            self.set_clocks(self.ordered, now, now);
        }
    }
}

/// The club knows its players by their tokens, so a table's own seats need none.
fn no_token() -> Token {
    0.into()
}
