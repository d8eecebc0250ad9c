//! The host: it admits visitors, orders the log and keeps the clock.

mod admission;
pub(crate) mod bans;
mod conversation;
mod guest;
mod guests;
mod offline;
mod outages;
mod referee;
mod reserved;
mod state;

use std::{mem, net::IpAddr, time::Instant};

use gomoku_rules::Answer;
pub use state::{Host, HostOptions};

use self::{
    guest::Guest,
    state::{Player, Watcher},
};
use super::{
    interface::{Output, PeerId, Presence, Session, TableView, Transmit},
    outage::down_since,
    replica::earliest,
};
use crate::{
    entry::{Input, Offer, Request, Side},
    event::{Event, Parting, Refusal},
    limits,
    proof::Forged,
    snapshot::Snapshot,
    table::Table,
    text::clean_name,
    wire::{
        message::Message,
        reason::{Fault, Reason},
    },
};

#[derive(Clone, Copy, Debug)]
enum Timer {
    Silence(Side),
    Flag,
    Claim,
    Grace,
    Admissions,
    Heartbeat,
}

impl Host {
    /// A host who plays, and waits for its first guest.
    pub fn new(name: &str, options: HostOptions, now: Instant) -> Self {
        let mut host = Self::with([Player::Person, Player::Connection(None)], options, now);
        host.replica.names[Side::Host.index()] = clean_name(name);
        host
    }

    /// A host that waits for the guest of `snapshot` to return.
    pub fn resume(snapshot: Snapshot, options: HostOptions, now: Instant) -> Self {
        let players = [Player::Person, Player::Connection(Some(Guest::new(snapshot.token, None)))];
        let mut host = Self::with(players, options, now);
        (host.replica.names, host.last_change) = (snapshot.names, snapshot.log.length());
        host.replica.resume(snapshot.log, snapshot.clock, now);
        host
    }

    /// How the table is run.
    pub fn options(&self) -> &HostOptions {
        &self.options
    }

    /// Changes how the table is run. An open offer of a new game is made again on the new terms,
    /// and watchers who are no longer welcome are sent away.
    pub fn configure(&mut self, change: impl FnOnce(&mut HostOptions), now: Instant) {
        change(&mut self.options);
        if !self.options.admits_watchers {
            self.dismiss_watchers(Reason::NoWatching);
        }
        let offered = self.replica.log.table.as_ref().and_then(Table::offered_terms);
        if offered.is_some_and(|terms| terms != self.next_terms()) {
            self.request(Request::Withdraw, now).ok();
            self.request(Request::Offer(Offer::Start), now).ok();
        }

        self.replica.output.must_save |= self.empty_side().is_none();
    }

    /// Who is watching.
    pub fn watchers(&self) -> impl Iterator<Item = (PeerId, &str)> {
        self.watchers.iter().map(|(&peer, watcher)| (peer, watcher.name.as_str()))
    }

    /// Sends the guest away, connected or not, frees the seat, and keeps it out for a while.
    pub fn remove_guest(&mut self, now: Instant) {
        if let Some(source) = self.guest(Side::Guest).map(|guest| guest.source) {
            self.bans.add(source, &self.replica.names[Side::Guest.index()], now);
        }
        self.part(Side::Guest, Parting::Chosen, Some(Reason::Removed), now);
    }

    /// Sends a watcher away, and keeps it out for a while.
    pub fn remove_watcher(&mut self, peer: PeerId) {
        if let Some(Watcher { name, line }) = self.watchers.get(&peer) {
            self.bans.add(Some(line.source), name, self.awake_at);
            self.forget_watcher(peer);
            self.replica.hang_up(peer, Some(Reason::Removed));
        }
    }

    fn forget_watcher(&mut self, peer: PeerId) {
        self.replica.output.events.extend(self.watchers.remove(&peer).map(|_| Event::Refreshed));
    }

    fn dismiss_watchers(&mut self, reason: Reason) {
        for peer in mem::take(&mut self.watchers).into_keys() {
            self.replica.hang_up(peer, Some(reason));
        }
    }

    fn hear_watcher(&mut self, peer: PeerId, frame: Result<Message, Fault>, now: Instant) {
        let Some(Watcher { line, .. }) = self.watchers.get_mut(&peer) else { return };
        line.last_heard = now;
        let fault = match line.count(now).and(frame) {
            Ok(Message::Pong(_)) => return,
            Ok(Message::Disconnect(_)) => None,
            other => Some(other.err().unwrap_or(Fault::Unexpected)),
        };
        self.replica.hang_up(peer, fault.map(Reason::Fault));
        self.forget_watcher(peer);
    }

    fn side_on(&self, peer: PeerId) -> Option<Side> {
        self.side_of(|guest| guest.line.is_some_and(|line| line.id == peer))
    }

    fn ping(&mut self, now: Instant) {
        let is_silent = |_: &PeerId, watcher: &mut Watcher| watcher.line.falls_silent() <= now;
        for (peer, _) in self.watchers.extract_if(.., is_silent) {
            self.replica.hang_up(peer, None);
            self.replica.report(Event::Refreshed);
        }
        let nonce = self.last_ping.0.wrapping_add(1);
        self.last_ping = (nonce, now);
        for guest in self.players.iter_mut().filter_map(Player::connection).flatten() {
            guest.awaited_pong.get_or_insert((nonce, now));
        }
        let watchers = self.watchers.len().try_into().unwrap_or(u8::MAX);
        self.broadcast(&Message::Ping { nonce, watchers });
    }

    fn next_timer(&self) -> Option<(Timer, Instant)> {
        let silences = Side::ALL.map(|side| Some(self.guest(side)?.line?.falls_silent()));
        earliest([
            (Timer::Silence(Side::Host), silences[0]),
            (Timer::Silence(Side::Guest), silences[1]),
            (Timer::Flag, self.flag_falls().filter(|_| !self.flag_is_in_doubt).map(|(_, due)| due)),
            (Timer::Claim, self.replica.claim_due()),
            (Timer::Grace, self.reserved.and_then(|it| it.grace_until)),
            (Timer::Admissions, self.admissions.deadline()),
            (Timer::Heartbeat, self.has_company().then(|| self.last_ping.1 + limits::HEARTBEAT)),
        ])
    }

    /// Enters what a person here asks for.
    fn take_input(&mut self, input: &Input, now: Instant) -> Result<(), Refusal> {
        self.tick(now);
        let own = self.replica.side.ok_or(Refusal::Watching)?;
        let side = if self.replica.is_offline() { self.offline_author(own, input)? } else { own };
        if self.empty_side().is_some() {
            return Err(Refusal::NotConnected);
        }
        let entry = self.plan(side, input)?;
        self.replica.limit_offers(&entry, now)?;
        self.commit(entry, now)
    }
}

impl Session for Host {
    fn connected(&mut self, peer: PeerId, address: IpAddr, now: Instant) {
        self.wake(now);
        self.admissions.open(peer, address, &mut self.replica.outbox, now);
    }

    fn received(&mut self, peer: PeerId, frame: Result<Message, Fault>, now: Instant) {
        self.wake(now);
        match self.replica.outbox.unseal(peer, &frame) {
            Ok(true) => {}
            Ok(false) => return,
            // The guest did not send it, and must not lose its seat by it.
            Err(Forged) => {
                self.replica.hang_up(peer, None);
                return self.closed(peer, now);
            }
        }
        match self.side_on(peer) {
            Some(side) => self.hear_guest(side, frame, now),
            None if self.watchers.contains_key(&peer) => self.hear_watcher(peer, frame, now),
            None => self.hear_stranger(peer, frame, now),
        }
    }

    fn closed(&mut self, peer: PeerId, now: Instant) {
        let earlier = self.replica.outbox.transmits.len();
        self.wake(now);
        // Waking sends the clock to every connection, and this one has gone.
        let is_lost = |it: &mut Transmit| matches!(it, Transmit::Send(to, _) if *to == peer);
        self.replica.outbox.transmits.extract_if(earlier.., is_lost).for_each(drop);
        if let Some(side) = self.side_on(peer)
            && let Some(line) = self.guest(side).and_then(|guest| guest.line)
        {
            self.lose_guest(side, down_since(line.last_heard, now), now);
        }
        self.replica.outbox.forget(peer);
        self.forget_watcher(peer);
        self.admissions.forget(peer);
    }

    fn deadline(&self) -> Option<Instant> {
        self.next_timer().map(|(_, due)| due)
    }

    fn tick(&mut self, now: Instant) {
        self.wake(now);
        while let Some((timer, _)) = self.next_timer().filter(|(_, due)| *due <= now) {
            match timer {
                Timer::Silence(side) => self.drop_line(side, None, now),
                Timer::Flag => self.check_flag(None, now),
                Timer::Claim => self.replica.count_to_claim(now),
                Timer::Grace => self.end_grace(now),
                Timer::Admissions => self.answer_arrivals(now),
                Timer::Heartbeat => self.ping(now),
            }
        }
    }

    fn request(&mut self, request: Request, now: Instant) -> Result<(), Refusal> {
        self.take_input(&Input::Request(request), now)
    }

    fn answer(&mut self, answer: Answer, now: Instant) -> Result<(), Refusal> {
        self.take_input(&Input::Answer(answer), now)
    }

    fn say(&mut self, text: &str, now: Instant) -> Result<(), Refusal> {
        self.replica.check_is_online()?;
        self.say_to(Side::Guest, text, now)
    }

    fn claim(&mut self, now: Instant) -> Result<(), Refusal> {
        self.tick(now);
        self.replica.check_is_online()?;
        self.replica.claim(now)?;
        self.part(Side::Guest, Parting::Chosen, Some(Reason::Claimed), now);
        Ok(())
    }

    fn leave(&mut self, now: Instant) {
        self.is_closed = true;
        self.dismiss_watchers(Reason::Left);
        self.unseat([Some(Reason::Left); 2]);
        if self.replica.is_offline() {
            self.tick(now);
            self.replica.output.must_save = true;
        } else {
            self.replica.abandon(self.replica.side, now);
        }
        self.admissions.close(&mut self.replica.outbox);
    }

    fn take_output(&mut self) -> Output {
        self.replica.take_output()
    }

    fn presence(&self) -> Presence {
        match self.empty_side() {
            _ if self.is_closed => Presence::Closed,
            None => self.replica.presence(),
            Some(_) => Presence::Awaited,
        }
    }

    fn view(&self) -> TableView {
        let unsent_chat = self.guest(Side::Guest).map_or(0, |guest| guest.chat.unsent());
        TableView {
            watchers: self.watchers.len(),
            unsent_chat,
            ..self.replica.view(self.presence())
        }
    }

    fn snapshot(&self, now: Instant) -> Option<Snapshot> {
        let token = self.guest(Side::Guest)?.token;
        (self.replica.log.is_running() || self.owes_result())
            .then(|| self.replica.snapshot(token, now))
    }
}
