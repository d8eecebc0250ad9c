//! The session of the program that runs a table: it admits visitors, and takes its own player's input.

mod offline;
mod options;
mod seating;

use std::net::IpAddr;

use gomoku_rules::Answer;
use web_time::Instant;

pub use self::options::HostOptions;
use super::{
    admissions::Admissions,
    bans::Bans,
    interface::{Output, PeerId, Presence, Session, TableView},
    referee::{Player, Referee},
};
use crate::{
    clock::ClockMode,
    entry::{Input, Offer, Request, Side},
    event::{Event, JoinError, Parting, Refusal},
    snapshot::Snapshot,
    table::Table,
    text::clean_name,
    token::Token,
    wire::{
        codec::Secured,
        message::Message,
        reason::{Fault, Reason},
    },
};

/// The [`Session`] that runs a table, offline or not.
#[derive(Debug)]
pub struct Host {
    referee: Referee,
    options: HostOptions,
    admissions: Admissions,
    bans: Bans,
    is_closed: bool,
}

impl Host {
    /// A host who plays, and waits for its first guest.
    pub fn new(name: &str, options: HostOptions, now: Instant) -> Self {
        let mut host = Self::with([Player::Person, Player::Vacant], options, now);
        host.referee.replica.names[Side::Host.index()] = clean_name(name);
        host
    }

    /// A host that waits for the guest of `snapshot` to return.
    pub fn resume(snapshot: Snapshot, options: HostOptions, now: Instant) -> Self {
        let mut host =
            Self::with([Player::Person, Player::guest(snapshot.token, None)], options, now);
        host.referee.resume(snapshot, now);
        host
    }

    fn with(players: [Player; 2], options: HostOptions, now: Instant) -> Self {
        let mut referee = Referee::new(players, options.settings, now);
        referee.first = options.first;
        let (admissions, bans) = Default::default();
        Self { referee, options, admissions, bans, is_closed: false }
    }

    /// How the table is run.
    pub fn options(&self) -> &HostOptions {
        &self.options
    }

    /// Changes how the table is run. An open offer of a new game is made again on the new terms,
    /// and watchers who are no longer welcome are sent away.
    pub fn configure(&mut self, change: impl FnOnce(&mut HostOptions), now: Instant) {
        change(&mut self.options);
        let referee = &mut self.referee;
        (referee.settings, referee.first) = (self.options.settings, self.options.first);
        referee.replica.output.must_save |= !referee.players.has_vacancy();
        if !self.options.admits_watchers {
            referee.watchers.dismiss_all(Reason::NoWatching, &mut referee.replica);
        }
        let offered = referee.replica.log.table.as_ref().and_then(Table::offered_terms);
        if offered.is_some_and(|terms| terms != referee.next_terms()) {
            self.request(Request::Withdraw, now).ok();
            self.request(Request::Offer(Offer::Start), now).ok();
        }
    }

    /// Who is watching.
    pub fn watchers(&self) -> impl Iterator<Item = (PeerId, &str)> {
        self.referee.watchers.names()
    }

    /// Sends the guest away, connected or not, frees the seat, and keeps it out for a while.
    pub fn remove_guest(&mut self, now: Instant) {
        if let Some(guest) = self.referee.players.guest(Side::Guest) {
            self.bans.add(guest.source, &self.referee.replica.names[Side::Guest.index()], now);
        }
        self.referee.part(Parting::Chosen, Some(Reason::Removed), now);
    }

    /// Sends a watcher away, and keeps it out for a while.
    pub fn remove_watcher(&mut self, id: PeerId) {
        if let Some((name, peer)) = self.referee.watchers.remove(id, &mut self.referee.replica) {
            self.bans.add(Some(peer.source), &name, peer.last_heard);
            self.referee.replica.hang_up(id, Some(Reason::Removed));
        }
    }

    /// What the holder of `token` would have saved, for a [`Visitor`](crate::Visitor) in the host's
    /// own program to resume from. That visitor takes the seat over from any earlier one.
    ///
    /// # Errors
    ///
    /// Why the token holds no seat.
    pub fn snapshot_for(&self, token: Token, now: Instant) -> Result<Snapshot, Reason> {
        let run = self.referee.players.holder_of(token)?.attempt.run;
        Ok(Snapshot { side: Side::Guest, run, ..self.referee.replica.snapshot(token, now) })
    }

    /// Enters what a person here asks for.
    fn take_input(&mut self, input: &Input, now: Instant) -> Result<(), Refusal> {
        self.tick(now);
        let side = if self.referee.replica.is_offline() {
            self.offline_author(input)?
        } else {
            Side::Host
        };
        if self.referee.players.has_vacancy() {
            return Err(Refusal::NotConnected);
        }
        let entry = self.referee.plan(side, input)?;
        self.referee.replica.limit_offers(&entry, now)?;
        self.referee.commit(entry, now)
    }

    /// Takes no more connections, and tells the watchers why.
    fn close(&mut self, reason: Reason) {
        self.is_closed = true;
        self.referee.watchers.dismiss_all(reason, &mut self.referee.replica);
        self.admissions.close(&mut self.referee.replica.outbox);
    }
}

impl Session for Host {
    fn connected(&mut self, peer: PeerId, address: IpAddr, now: Instant) {
        self.referee.wake(now);
        self.admissions.open(peer, address, &mut self.referee.replica.outbox, now);
    }

    fn secured(&mut self, peer: PeerId, handshake: Result<Secured, JoinError>, _: Instant) {
        self.admissions.secure(peer, handshake, &mut self.referee.replica.outbox);
    }

    fn received(&mut self, peer: PeerId, frame: Result<Message, Fault>, now: Instant) {
        self.referee.wake(now);
        let referee = &mut self.referee;
        if referee.has_admitted(peer) {
            return referee.received(peer, frame, now);
        }
        let (passcode, tokens) = (self.options.passcode.as_deref(), referee.players.tokens());
        self.admissions.receive(peer, frame, passcode, tokens, &mut referee.replica.outbox, now);
        self.answer_arrivals(now);
    }

    fn closed(&mut self, peer: PeerId, now: Instant) {
        self.referee.closed(peer, now);
        self.admissions.forget(peer);
    }

    fn deadline(&self) -> Option<Instant> {
        let deadlines = [self.referee.deadline(), self.admissions.deadline()];
        deadlines.into_iter().flatten().min().filter(|_| !self.is_closed)
    }

    fn tick(&mut self, now: Instant) {
        self.referee.tick(now);
        self.answer_arrivals(now);
    }

    fn request(&mut self, request: Request, now: Instant) -> Result<(), Refusal> {
        self.take_input(&Input::Request(request), now)
    }

    fn answer(&mut self, answer: Answer, now: Instant) -> Result<(), Refusal> {
        self.take_input(&Input::Answer(answer), now)
    }

    fn say(&mut self, text: &str, now: Instant) -> Result<(), Refusal> {
        self.referee.replica.check_is_online()?;
        self.referee.say_to(Side::Guest, text, now)
    }

    fn claim(&mut self, now: Instant) -> Result<(), Refusal> {
        self.tick(now);
        self.referee.replica.check_is_online()?;
        self.referee.replica.claim(now)?;
        self.referee.part(Parting::Chosen, Some(Reason::Claimed), now);
        Ok(())
    }

    fn leave(&mut self, now: Instant) {
        self.close(Reason::Left);
        if self.referee.replica.is_offline() {
            self.tick(now);
            self.referee.replica.output.must_save = true;
        } else {
            self.referee.players.unseat(Some(Reason::Left), &mut self.referee.replica.outbox);
            self.referee.replica.abandon(Some(Side::Host), now);
        }
    }

    fn put_aside(&mut self, now: Instant) {
        self.tick(now);
        if !self.referee.replica.can_be_put_aside() {
            return self.leave(now);
        }
        self.referee.set_clock_mode(ClockMode::Aside, now, now);
        self.close(Reason::Aside);
        self.referee.drop_guest(Side::Guest, Some(Reason::Aside), now);
        // The player who goes needs no news of a lost link.
        self.referee.replica.output.events.retain(|event| *event != Event::Lost);
    }

    fn take_output(&mut self) -> Output {
        self.referee.replica.take_output()
    }

    fn presence(&self) -> Presence {
        if self.is_closed {
            Presence::Closed
        } else if self.referee.players.has_vacancy() {
            Presence::Awaited
        } else {
            self.referee.replica.presence()
        }
    }

    fn view(&self) -> TableView {
        self.referee.view(self.presence())
    }

    fn snapshot(&self, now: Instant) -> Option<Snapshot> {
        let (replica, token) =
            (&self.referee.replica, self.referee.players.guest(Side::Guest)?.token);
        (replica.log.is_running() || self.referee.owes_result())
            .then(|| replica.snapshot(token, now))
    }
}
