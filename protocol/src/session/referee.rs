//! Runs one table for those who have been admitted to it. The referee settles what the rules
//! cannot: the order of the entries, and when a player's time is up.

mod guests;
mod players;
mod timekeeping;
mod watchers;

use gomoku_rules::{IllegalAction, Outcome, Settings};
use web_time::Instant;

pub(super) use self::players::Player;
use self::{players::Players, watchers::Watchers};
use super::{
    interface::{PeerId, Presence, TableView, Transmit},
    outage::down_since,
    peer::Peer,
    replica::{Replica, earliest},
};
use crate::{
    entry::{Entry, EntryKind, Input, Offer, Offered, Request, Side, Terms},
    event::Refusal,
    limits,
    snapshot::Snapshot,
    wire::{
        message::{Mark, Message, Origin, Welcome},
        reason::Fault,
    },
};

/// The messages that a guest may send in answer to one move or one entry of the other side's.
const ANSWERS_PER_ENTRY: u32 = 8;
const TIMEOUT: Entry = Entry { by: Side::Host, kind: EntryKind::Timeout };

#[derive(Debug)]
pub(super) struct Referee {
    pub(super) replica: Replica,
    pub(super) players: Players,
    pub(super) watchers: Watchers,
    /// The settings of the games to come.
    pub(super) settings: Settings,
    /// Who has the first seat in them. `None` alternates.
    pub(super) first: Option<Side>,
    /// The length of the log when the game last changed.
    last_change: u32,
    last_heartbeat: Instant,
}

#[derive(Clone, Copy, Debug)]
enum Timer {
    Silence(Side),
    Flag,
    Claim,
    Heartbeat,
}

impl Referee {
    pub(super) fn new(players: [Player; 2], settings: Settings, now: Instant) -> Self {
        let players = Players::new(players);
        let person = players.find(|player| matches!(player, Player::Person));
        Self {
            replica: Replica::new(person, Default::default()),
            players,
            watchers: Watchers::default(),
            settings,
            first: None,
            last_change: 0,
            last_heartbeat: now,
        }
    }

    pub(super) fn resume(&mut self, saved: Snapshot, now: Instant) {
        (self.replica.names, self.last_change) = (saved.names, saved.log.length());
        self.replica.resume(saved.log, saved.clock, now);
    }

    /// Whether `peer` is a guest's connection or a watcher's.
    pub(super) fn has_admitted(&self, peer: PeerId) -> bool {
        self.players.side_on(peer).is_some() || self.watchers.contains(peer)
    }

    pub(super) fn received(&mut self, peer: PeerId, frame: Result<Message, Fault>, now: Instant) {
        self.wake(now);
        match self.players.side_on(peer) {
            Some(side) => self.hear_guest(side, frame, now),
            None => self.watchers.hear(peer, frame, &mut self.replica, now),
        }
    }

    pub(super) fn closed(&mut self, id: PeerId, now: Instant) {
        let earlier = self.replica.outbox.transmits.len();
        self.wake(now);
        // Waking sends the clock to every connection, and this one has gone.
        let is_lost = |sent: &mut Transmit| matches!(sent, Transmit::Send(to, _) if *to == id);
        self.replica.outbox.transmits.extract_if(earlier.., is_lost).for_each(drop);
        if let Some(side) = self.players.side_on(id)
            && let Some(peer) = self.players.peer(side)
        {
            self.lose_guest(side, down_since(peer.last_heard, now), now);
        }
        self.watchers.remove(id, &mut self.replica);
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        self.next_timer().map(|(_, due)| due)
    }

    pub(super) fn tick(&mut self, now: Instant) {
        self.wake(now);
        while let Some((timer, _)) = self.next_timer().filter(|(_, due)| *due <= now) {
            match timer {
                Timer::Silence(side) => self.drop_guest(side, None, now),
                Timer::Flag => _ = self.commit(TIMEOUT, now),
                Timer::Claim => self.replica.offer_claim(),
                Timer::Heartbeat => self.ping(now),
            }
        }
    }

    pub(super) fn view(&self, presence: Presence) -> TableView {
        let unsent_chat = self.players.guest(Side::Guest).map_or(0, |guest| guest.chat.unsent());
        TableView { watchers: self.watchers.count(), unsent_chat, ..self.replica.view(presence) }
    }

    pub(super) fn next_terms(&self) -> Terms {
        // A handicap or a longer clock stays with the person whom it was meant for.
        let next = |last: Side| if self.settings.is_uneven() { last } else { last.other() };
        let usual = self.replica.log.round().map_or(Side::Host, |round| next(round.first));
        Terms { settings: self.settings, first: self.first.unwrap_or(usual) }
    }

    /// Enters the first game of a log, which needs nobody's consent.
    pub(super) fn start_first_game(&mut self, now: Instant) {
        let kind = EntryKind::Offer(Offered::Start(self.next_terms()));
        self.commit(Entry { by: Side::Host, kind }, now).ok();
    }

    pub(super) fn plan(&self, by: Side, input: &Input) -> Result<Entry, Refusal> {
        self.replica.log.table.as_ref().ok_or(Refusal::NoGame)?.plan(by, input, self.next_terms())
    }

    /// Charges a move its time, and enters `entry`.
    pub(super) fn commit(&mut self, entry: Entry, now: Instant) -> Result<(), Refusal> {
        match entry.kind {
            EntryKind::Move(answer, took) => return self.enter_move(entry.by, answer, took, now),
            EntryKind::Offer(Offered::Start(terms)) => terms.settings.check()?,
            EntryKind::Offer(Offered::Undo { .. } | Offered::Draw)
            | EntryKind::Decline
            | EntryKind::Withdraw
            | EntryKind::Stop
            | EntryKind::Resign
            | EntryKind::Timeout
            | EntryKind::Ruling(_) => {}
        }
        self.enter(&entry, now)
    }

    /// Whether the game has a result that a guest may not have heard of.
    pub(super) fn owes_result(&self) -> bool {
        let outcome = self.replica.log.round().and_then(|round| round.game.outcome());
        outcome.is_some_and(|outcome| outcome != Outcome::Stopped)
            && self.players.guests().any(|guest| guest.seen < self.last_change)
    }

    pub(super) fn admit_watcher(
        &mut self,
        name: String,
        peer: Peer,
        mark: Option<Mark>,
        now: Instant,
    ) {
        self.watchers.add(name, peer, &mut self.replica);
        self.show_table(peer.id, mark, now);
    }

    /// Sends what somebody with this `mark` lacks, or else the game from its start.
    fn show_table(&mut self, peer: PeerId, mark: Option<Mark>, now: Instant) {
        let log = &self.replica.log;
        let known = mark.filter(|&mark| log.passed_through(mark));
        let held = match known {
            _ if self.players.has_vacancy() => log.length(),
            Some(mark) => mark.length,
            None => log.game_origin.length,
        };
        self.welcome(peer, known.is_none().then_some(log.game_origin));
        self.catch_up(peer, held, now);
    }

    /// Sends the entries after the first `length` and the clock, and says that this is all.
    pub(super) fn catch_up(&mut self, peer: PeerId, length: u32, now: Instant) {
        self.replica.send_entries_after(peer, length);
        self.replica.send(peer, Message::Clock(self.replica.clock.reading(now)));
        self.replica.send(peer, Message::Ready(self.replica.log.mark()));
    }

    pub(super) fn welcome(&mut self, peer: PeerId, origin: Option<Origin>) {
        let [host, guest] = self.replica.names.clone();
        let (guest, mark) =
            ((!self.players.has_vacancy()).then_some(guest), self.replica.log.mark());
        self.replica.send(peer, Message::Welcome(Welcome { host, guest, origin, mark }));
    }

    /// Tells the watchers that a guest has come or gone.
    pub(super) fn welcome_watchers(&mut self) {
        for peer in self.watchers.ids().collect::<Vec<_>>() {
            self.welcome(peer, Some(Origin::default()));
        }
    }

    pub(super) fn ping(&mut self, now: Instant) {
        self.last_heartbeat = now;
        self.watchers.drop_silent(&mut self.replica, now);
        self.broadcast(&Message::Ping(self.watchers.count().try_into().unwrap_or(u8::MAX)));
    }

    /// Deals with a guest's request to put `entry` after the first `after`.
    fn consider(&mut self, after: u32, entry: Entry, now: Instant) -> Result<(), Fault> {
        let entry = match entry.kind {
            // Something else came first. The guest will see that, and ask again if it still can.
            _ if after < self.replica.log.length() => return Ok(()),
            _ if after > self.replica.log.length() => return Err(Fault::Unexpected),
            EntryKind::Timeout | EntryKind::Ruling(_) => Err(Refusal::NotYourTurn),
            EntryKind::Offer(Offered::Start(_)) => {
                self.plan(entry.by, &Input::Request(Request::Offer(Offer::Start)))
            }
            EntryKind::Move(..)
            | EntryKind::Offer(Offered::Undo { .. } | Offered::Draw)
            | EntryKind::Decline
            | EntryKind::Withdraw
            | EntryKind::Stop
            | EntryKind::Resign => Ok(entry),
        };
        match entry.and_then(|entry| self.commit(entry, now)) {
            Err(Refusal::Illegal(IllegalAction::OutOfTime)) => self.commit(TIMEOUT, now),
            entered => entered,
        }
        .or(Err(Fault::IllegalMove))
    }

    /// Adds `entry` to the log, and tells everybody.
    fn enter(&mut self, entry: &Entry, now: Instant) -> Result<(), Refusal> {
        let message = entry.message(self.replica.log.length());
        let change = self.replica.append(entry, now)?;
        if change.is_some() {
            self.last_change = self.replica.log.length();
        }
        for side in Side::ALL {
            if let Some(peer) = self.players.peer_mut(side)
                && (entry.by != side || change.is_some())
            {
                peer.rate_limit.refund(ANSWERS_PER_ENTRY);
            }
        }
        self.broadcast(&message);
        if change.is_some() && self.replica.clock.is_strict {
            // The game may have ended, or been given back.
            self.note_absences(now, now);
        }
        Ok(())
    }

    /// The connections that follow the log. A guest that is sending its own end of the log is told
    /// what it lacks afterwards.
    fn audience(&self) -> Vec<PeerId> {
        let guests = self.players.guests().filter(|guest| guest.recalling.is_none());
        guests.filter_map(|guest| Some(guest.peer?.id)).chain(self.watchers.ids()).collect()
    }

    fn broadcast(&mut self, message: &Message) {
        self.audience().into_iter().for_each(|peer| self.replica.send(peer, message.clone()));
    }

    fn has_heartbeat(&self) -> bool {
        let has_peer = self.players.guests().any(|guest| guest.peer.is_some());
        has_peer || self.watchers.count() > 0 || self.replica.needs_heartbeat()
    }

    fn next_timer(&self) -> Option<(Timer, Instant)> {
        let silence =
            |side| (Timer::Silence(side), self.players.peer(side).map(|peer| peer.falls_silent()));
        earliest([
            silence(Side::Host),
            silence(Side::Guest),
            (Timer::Flag, self.flag_falls()),
            (Timer::Claim, self.replica.claim_due()),
            (
                Timer::Heartbeat,
                self.has_heartbeat().then(|| self.last_heartbeat + limits::HEARTBEAT),
            ),
        ])
    }
}
