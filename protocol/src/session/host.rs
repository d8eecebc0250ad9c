//! The host: it admits visitors, orders the log and keeps the clock.

mod admission;
mod conversation;
mod guest;
mod guests;
mod offline;
mod outages;
mod referee;
mod reserved;
mod state;
mod versions;

use std::{mem, net::IpAddr, time::Instant};

use gomoku_rules::Answer;
pub use state::{Host, HostOptions};

use self::{
    guest::Guest,
    state::{Player, Watcher},
};
use super::{
    common::earliest,
    doorkeeper::Doorkeeper,
    gap::down_since,
    interface::{Output, PeerId, Presence, Session, TableView, Transmit},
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
        message::{Hello, Message},
        reason::{Fault, Reason},
    },
};

#[derive(Clone, Copy, Debug)]
enum Timer {
    Silence(Side),
    Flag,
    Claim,
    Grace,
    Door,
    Heartbeat,
}

impl Host {
    /// A host who plays, and waits for its first guest.
    pub fn new(name: &str, options: HostOptions, now: Instant) -> Self {
        let mut host = Self::with([Player::Person, Player::Connection(None)], options, now);
        host.common.names[Side::Host.index()] = clean_name(name);
        host
    }

    /// A host with no player of its own, which waits for two guests. The first to come gets
    /// [`Side::Guest`]. When either leaves for good, the other is told that it has.
    pub fn referee(options: HostOptions, now: Instant) -> Self {
        Self::with([Player::Connection(None), Player::Connection(None)], options, now)
    }

    /// A host that waits for the guests of `snapshot` to return.
    pub fn resume(snapshot: Snapshot, options: HostOptions, now: Instant) -> Self {
        let guest = |token| Player::Connection(Some(Guest::new(token, None)));
        let players = [snapshot.host_token.map_or(Player::Person, guest), guest(snapshot.token)];
        let mut host = Self::with(players, options, now);
        (host.common.names, host.last_change) = (snapshot.names, snapshot.log.length());
        host.common.resume(snapshot.log, snapshot.clock, now);
        host
    }

    /// How the table is run.
    pub fn options(&self) -> &HostOptions {
        &self.options
    }

    /// Changes how the table is run. An open offer of a new game is made again on the new terms,
    /// and watchers who are no longer welcome are sent away.
    pub fn configure(&mut self, change: impl FnOnce(&mut HostOptions), now: Instant) {
        let version = self.version_to_sit();
        change(&mut self.options);
        if !self.options.admits_watchers {
            self.dismiss_watchers(Reason::NoWatching);
        }
        let offered = self.common.log.table.as_ref().and_then(Table::offered_terms);
        if offered.is_some_and(|terms| terms != self.next_terms()) {
            self.request(Request::Withdraw, now).ok();
            self.request(Request::Offer(Offer::Start), now).ok();
        }
        if self.version_to_sit() > version {
            self.report_outdated_guest(self.version_to_sit());
        }
        self.common.output.must_save |= self.empty_side().is_none();
    }

    /// Who is watching.
    pub fn watchers(&self) -> impl Iterator<Item = (PeerId, &str)> {
        self.watchers.iter().map(|(&peer, watcher)| (peer, watcher.name.as_str()))
    }

    /// Sends the guest away, connected or not, frees the seat, and keeps it out for a while.
    pub fn remove_guest(&mut self, now: Instant) {
        if let Some(source) = self.guest(Side::Guest).map(|guest| guest.source) {
            self.door.ban(source, &self.common.names[Side::Guest.index()], now);
        }
        self.part(Side::Guest, Parting::Chosen, Some(Reason::Removed), now);
    }

    /// Sends a watcher away, and keeps it out for a while.
    pub fn remove_watcher(&mut self, peer: PeerId) {
        if let Some(Watcher { name, line }) = self.watchers.get(&peer) {
            self.door.ban(Some(line.source), name, self.awake_at);
            self.forget_watcher(peer);
            self.common.hang_up(peer, Some(Reason::Removed));
        }
    }

    fn forget_watcher(&mut self, peer: PeerId) {
        self.common.output.events.extend(self.watchers.remove(&peer).map(|_| Event::Refreshed));
    }

    fn dismiss_watchers(&mut self, reason: Reason) {
        for peer in mem::take(&mut self.watchers).into_keys() {
            self.common.hang_up(peer, Some(reason));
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
        self.common.hang_up(peer, fault.map(Reason::Fault));
        self.forget_watcher(peer);
    }

    fn side_on(&self, peer: PeerId) -> Option<Side> {
        self.side_of(|guest| guest.line.is_some_and(|line| line.peer == peer))
    }

    fn ping(&mut self, now: Instant) {
        let is_silent = |_: &PeerId, watcher: &mut Watcher| watcher.line.falls_silent() <= now;
        for (peer, _) in self.watchers.extract_if(.., is_silent) {
            self.common.hang_up(peer, None);
            self.common.report(Event::Refreshed);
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
            (Timer::Claim, self.common.claim_due()),
            (Timer::Grace, self.reserved.and_then(|it| it.grace_until)),
            (Timer::Door, self.door.deadline()),
            (Timer::Heartbeat, self.has_company().then(|| self.last_ping.1 + limits::HEARTBEAT)),
        ])
    }

    /// Enters what a person here asks for.
    fn take_input(&mut self, input: &Input, now: Instant) -> Result<(), Refusal> {
        self.tick(now);
        let own = self.common.side.ok_or(Refusal::Watching)?;
        let side = if self.common.is_offline() { self.offline_author(own, input)? } else { own };
        if self.empty_side().is_some() {
            return Err(Refusal::NotConnected);
        }
        let entry = self.plan(side, input)?;
        let version = self.guest(Side::Guest).map_or(Hello::OURS.newest, |guest| guest.version);
        self.common.limit_offers(&entry, version, now)?;
        self.commit(entry, now)
    }
}

impl Session for Host {
    fn connected(&mut self, peer: PeerId, address: IpAddr, now: Instant) {
        self.wake(now);
        let unwelcome =
            if self.is_closed { Some(peer) } else { self.door.open(peer, address, now) };
        if let Some(peer) = unwelcome {
            self.common.hang_up(peer, None);
        }
    }

    fn received(&mut self, peer: PeerId, frame: Result<Message, Fault>, now: Instant) {
        self.wake(now);
        match self.common.wires.unseal(peer, &frame) {
            Ok(true) => {}
            Ok(false) => return,
            // The guest did not send it, and must not lose its seat by it.
            Err(Forged) => {
                self.common.hang_up(peer, None);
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
        let earlier = self.common.wires.transmits.len();
        self.wake(now);
        // Waking sends the clock to every connection, and this one has gone.
        let is_lost = |it: &mut Transmit| matches!(it, Transmit::Send(to, _) if *to == peer);
        self.common.wires.transmits.extract_if(earlier.., is_lost).for_each(drop);
        if let Some(side) = self.side_on(peer)
            && let Some(line) = self.guest(side).and_then(|guest| guest.line)
        {
            self.lose_guest(side, down_since(line.last_heard, now), now);
        }
        self.common.wires.seals.remove(&peer);
        self.forget_watcher(peer);
        self.door.strangers.remove(&peer);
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
                Timer::Claim => self.common.count_to_claim(now),
                Timer::Grace => self.end_grace(now),
                Timer::Door => self.answer_door(now),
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
        self.common.check_is_online()?;
        self.say_to(Side::Guest, text, now)
    }

    fn claim(&mut self, now: Instant) -> Result<(), Refusal> {
        self.tick(now);
        self.common.check_is_online()?;
        self.common.claim(now)?;
        self.part(Side::Guest, Parting::Chosen, Some(Reason::Claimed), now);
        Ok(())
    }

    fn leave(&mut self, now: Instant) {
        self.is_closed = true;
        self.dismiss_watchers(Reason::Left);
        self.unseat([Some(Reason::Left); 2]);
        if self.common.is_offline() {
            self.tick(now);
            self.common.output.must_save = true;
        } else {
            self.common.abandon(self.common.side, now);
        }
        for peer in mem::take(&mut self.door).strangers.into_keys() {
            self.common.hang_up(peer, None);
        }
    }

    fn take_output(&mut self) -> Output {
        self.common.take_output()
    }

    fn presence(&self) -> Presence {
        match self.empty_side() {
            _ if self.is_closed => Presence::Closed,
            None => self.common.presence(),
            Some(_) => Presence::Awaited,
        }
    }

    fn view(&self) -> TableView {
        let unsent_chat = self.guest(Side::Guest).map_or(0, |guest| guest.chat.unsent());
        TableView {
            watchers: self.watchers.len(),
            unsent_chat,
            ..self.common.view(self.presence())
        }
    }

    fn snapshot(&self, now: Instant) -> Option<Snapshot> {
        let [host_token, token] = Side::ALL.map(|side| Some(self.guest(side)?.token));
        let token = token.filter(|_| self.common.log.is_running() || self.owes_result())?;
        Some(Snapshot { host_token, ..self.common.snapshot(token, now) })
    }
}
