//! The host: it admits visitors, orders the log and keeps the clock.

mod admission;
mod door;
mod guest;
mod line;
mod referee;

use std::{collections::BTreeMap, mem, net::IpAddr, time::Instant};

use gomoku_rules::{Outcome, Settings};

use self::{door::Door, guest::Guest, line::Line};
use super::{Output, PeerId, Presence, Session, TableView, core::Core, earliest};
use crate::{
    Event, Offer, Parting, Refusal, Request, Side, Snapshot, Token, clean_name, limits,
    table::Table,
    wire::{Fault, Message, Reason},
};

/// How a host runs its table. All of it can change at any time.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HostOptions {
    /// The settings of the games to come.
    pub settings: Settings,
    /// Who has the first seat in every game. `None` alternates, beginning with the host.
    pub first: Option<Side>,
    /// What a new guest or watcher must know.
    pub passcode: Option<String>,
    /// Whether anybody may watch.
    pub admits_watchers: bool,
    /// Tells this host from any other in a list. Draw it at random.
    pub id: u64,
    /// Whether this host came of a quick match, and would as soon be a guest.
    pub is_quick_match: bool,
}

impl Default for HostOptions {
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            first: None,
            passcode: None,
            admits_watchers: true,
            id: 0,
            is_quick_match: false,
        }
    }
}

/// The [`Session`] of the side that listens.
#[derive(Debug)]
pub struct Host {
    core: Core,
    options: HostOptions,
    door: Door,
    guest: Option<Guest>,
    /// What to tell the previous guest, should it return.
    former_guest: Option<(Token, Reason)>,
    watchers: BTreeMap<PeerId, Watcher>,
    /// The latest ping's nonce, and when it was sent.
    last_ping: (u32, Instant),
    is_closed: bool,
}

#[derive(Debug)]
struct Watcher {
    name: String,
    line: Line,
}

#[derive(Clone, Copy, Debug)]
enum Timer {
    Silence,
    Grace,
    Flag,
    Claim,
    Door,
    Heartbeat,
}

impl Host {
    /// A host that waits for its first guest.
    pub fn new(name: &str, options: HostOptions, now: Instant) -> Self {
        Self::around(Core::new(Some(Side::Host), [clean_name(name), String::new()]), options, now)
    }

    /// A host that waits for the guest of `snapshot` to return.
    pub fn resume(snapshot: Snapshot, options: HostOptions, now: Instant) -> Self {
        let guest = Guest::remembered(snapshot.token, snapshot.log.length());
        let core = Core::resume(Side::Host, snapshot, now);
        Self { guest: Some(guest), ..Self::around(core, options, now) }
    }

    fn around(core: Core, options: HostOptions, now: Instant) -> Self {
        Self {
            core,
            options,
            door: Door::default(),
            guest: None,
            former_guest: None,
            watchers: BTreeMap::new(),
            last_ping: (0, now),
            is_closed: false,
        }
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
        let offered = self.core.log.table().and_then(Table::offered_terms);
        if offered.is_some_and(|terms| terms != self.next_terms()) {
            self.request(Request::Withdraw, now).ok();
            self.request(Request::Offer(Offer::Start), now).ok();
        }
        self.core.output.must_save |= self.guest.is_some();
    }

    /// Who is watching.
    pub fn watchers(&self) -> impl Iterator<Item = (PeerId, &str)> {
        self.watchers.iter().map(|(&peer, watcher)| (peer, watcher.name.as_str()))
    }

    /// Sends the guest away, connected or not, and frees the seat.
    pub fn remove_guest(&mut self, now: Instant) {
        self.part_from_guest(Parting::Chosen, Some(Reason::Removed), now);
    }

    /// Sends a watcher away.
    pub fn remove_watcher(&mut self, peer: PeerId) {
        if self.forget_watcher(peer) {
            self.core.hang_up(peer, Reason::Removed);
        }
    }

    fn forget_watcher(&mut self, peer: PeerId) -> bool {
        let was_watching = self.watchers.remove(&peer).is_some();
        if was_watching {
            self.core.report(Event::Refreshed);
        }
        was_watching
    }

    fn dismiss_watchers(&mut self, reason: Reason) {
        for peer in mem::take(&mut self.watchers).into_keys() {
            self.core.hang_up(peer, reason);
        }
    }

    fn hear_watcher(&mut self, peer: PeerId, frame: Result<Message, Fault>, now: Instant) {
        let Some(Watcher { line, .. }) = self.watchers.get_mut(&peer) else { return };
        line.last_heard = now;
        match line.count(now).and(frame) {
            Ok(Message::Pong(_)) => return,
            Ok(Message::Disconnect(_)) => self.core.close(peer),
            Ok(_) => self.core.hang_up(peer, Reason::Fault(Fault::Unexpected)),
            Err(fault) => self.core.hang_up(peer, Reason::Fault(fault)),
        }
        self.forget_watcher(peer);
    }

    fn guest_peer(&self) -> Option<PeerId> {
        Some(self.guest.as_ref()?.line?.peer)
    }

    /// Sends to the guest, and then to the watchers.
    fn broadcast(&mut self, message: &Message) {
        for peer in self.guest_peer().into_iter().chain(self.watchers.keys().copied()) {
            self.core.send(peer, message.clone());
        }
    }

    fn ping(&mut self, now: Instant) {
        let is_silent = |_: &PeerId, watcher: &mut Watcher| watcher.line.falls_silent() <= now;
        for (peer, _) in self.watchers.extract_if(.., is_silent) {
            self.core.close(peer);
            self.core.report(Event::Refreshed);
        }
        let nonce = self.last_ping.0.wrapping_add(1);
        self.last_ping = (nonce, now);
        if let Some(guest) = &mut self.guest {
            guest.expect_pong(nonce, now);
        }
        self.broadcast(&Message::Ping { nonce, watchers: self.watchers.len() as u8 });
    }

    fn next_timer(&self) -> Option<(Timer, Instant)> {
        let line = self.guest.as_ref().and_then(|guest| guest.line);
        let has_company = line.is_some() || !self.watchers.is_empty();
        earliest([
            (Timer::Silence, line.map(|line| line.falls_silent())),
            (Timer::Grace, self.core.clock.grace_ends()),
            (Timer::Flag, self.flag_timer()),
            (Timer::Claim, self.core.claim_due()),
            (Timer::Door, self.door.deadline()),
            (Timer::Heartbeat, has_company.then(|| self.last_ping.1 + limits::HEARTBEAT)),
        ])
    }

    /// Whether the game has a result that the guest may not have heard of.
    fn owes_result(&self) -> bool {
        let outcome = self.core.log.round().and_then(|round| round.game.outcome());
        outcome.is_some_and(|outcome| outcome != Outcome::Stopped)
            && self.guest.as_ref().is_some_and(Guest::is_behind)
    }
}

impl Session for Host {
    fn connected(&mut self, peer: PeerId, address: IpAddr, now: Instant) {
        let unwelcome =
            if self.is_closed { Some(peer) } else { self.door.open(peer, address, now) };
        if let Some(peer) = unwelcome {
            self.core.close(peer);
        }
    }

    fn received(&mut self, peer: PeerId, frame: Result<Message, Fault>, now: Instant) {
        if self.guest_peer() == Some(peer) {
            self.hear_guest(frame, now);
        } else if self.watchers.contains_key(&peer) {
            self.hear_watcher(peer, frame, now);
        } else {
            self.hear_stranger(peer, frame, now);
        }
    }

    fn closed(&mut self, peer: PeerId, now: Instant) {
        if self.guest_peer() == Some(peer) {
            self.lose_guest(now, now);
        }
        self.forget_watcher(peer);
        self.door.forget(peer);
    }

    fn deadline(&self) -> Option<Instant> {
        self.next_timer().map(|(_, due)| due)
    }

    fn tick(&mut self, now: Instant) {
        while let Some((timer, due)) = self.next_timer().filter(|(_, due)| *due <= now) {
            match timer {
                Timer::Silence => self.drop_guest_line(None, now),
                Timer::Grace => self.core.end_grace(due),
                Timer::Flag => self.check_flag(now),
                Timer::Claim => self.core.announce_claim(),
                Timer::Door => self.answer_door(now),
                Timer::Heartbeat => self.ping(now),
            }
        }
    }

    fn request(&mut self, request: Request, now: Instant) -> Result<(), Refusal> {
        self.tick(now);
        self.guest.as_ref().ok_or(Refusal::NotConnected)?;
        let table = self.core.log.table().ok_or(Refusal::NoGame)?;
        let entry = table.plan(Side::Host, request, self.next_terms())?;
        self.core.ration(entry, now)?;
        self.commit(entry, now)
    }

    fn say(&mut self, text: &str, now: Instant) -> Result<(), Refusal> {
        let to = self.guest_peer().filter(|_| self.presence() == Presence::Here);
        self.core.say(to, text, now)
    }

    fn claim(&mut self, now: Instant) -> Result<(), Refusal> {
        self.tick(now);
        self.core.claim(now)?;
        self.part_from_guest(Parting::Chosen, Some(Reason::Claimed), now);
        Ok(())
    }

    fn leave(&mut self, now: Instant) {
        self.is_closed = true;
        self.dismiss_watchers(Reason::Left);
        if let Some(peer) = self.guest.take().and_then(|guest| Some(guest.line?.peer)) {
            self.core.hang_up(peer, Reason::Left);
        }
        self.core.abandon(Some(Side::Host), now);
        for peer in mem::take(&mut self.door).into_peers() {
            self.core.close(peer);
        }
    }

    fn take_output(&mut self) -> Output {
        mem::take(&mut self.core.output)
    }

    fn presence(&self) -> Presence {
        match self.guest {
            _ if self.is_closed => Presence::Closed,
            Some(_) => self.core.presence(),
            None => Presence::Awaited,
        }
    }

    fn view(&self) -> TableView {
        TableView { watchers: self.watchers.len(), ..self.core.view(self.presence()) }
    }

    fn snapshot(&self, now: Instant) -> Option<Snapshot> {
        let guest = self.guest.as_ref()?;
        let is_unfinished = self.core.log.is_running() || self.owes_result();
        is_unfinished.then(|| self.core.snapshot(guest.token, now))?
    }
}
