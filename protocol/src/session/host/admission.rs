//! From a new connection's hello to a seat, a place to watch, or a refusal.

use std::time::Instant;

use super::{
    guest::Guest,
    state::{Host, Player, Watcher},
};
use crate::{
    entry::{Entry, EntryKind, Offered, Side},
    event::{Event, Parting},
    log::Log,
    session::{
        admissions::{Arrival, Wants},
        interface::PeerId,
        peer::Peer,
    },
    text::clean_passcode,
    token::Token,
    wire::{
        message::{Attempt, Mark, Message, Origin, Status, Welcome},
        reason::{Fault, Reason},
    },
};

impl Host {
    pub(super) fn hear_stranger(
        &mut self,
        peer: PeerId,
        frame: Result<Message, Fault>,
        now: Instant,
    ) {
        let former = self.farewells.iter().map(|&(token, _)| token);
        let tokens: Vec<_> = self.guests().map(|(_, guest)| guest.token).chain(former).collect();
        let passcode = self.options.passcode.as_deref();
        self.admissions.receive(
            peer,
            frame,
            passcode,
            tokens.into_iter(),
            &mut self.replica.outbox,
            now,
        );
        self.answer_arrivals(now);
    }

    pub(super) fn answer_arrivals(&mut self, now: Instant) {
        while let Some(Arrival { peer, wants }) =
            self.admissions.next_arrival(&mut self.replica.outbox, now)
        {
            let admitted = match wants {
                Wants::Status => {
                    self.replica.send(peer.id, Message::Status(self.status(now)));
                    self.replica.hang_up(peer.id, None);
                    Ok(())
                }
                Wants::Seat(name, token) => self.seat(peer, &name, token, now),
                Wants::SeatBack(token, mark, attempt) => {
                    self.reseat(peer, token, mark, attempt, now)
                }
                Wants::Watch(name, mark) => self.admit_watcher(peer, &name, mark, now),
            };
            if let Err(reason) = admitted {
                self.replica.hang_up(peer.id, Some(reason));
            }
        }
    }

    /// What a list of hosts shows of this one.
    pub fn status(&self, now: Instant) -> Status {
        let playing = self.replica.log.round().filter(|round| round.is_running());
        Status {
            id: self.options.id,
            name: self.replica.names[Side::Host.index()].clone(),
            rules: playing.map_or(self.options.settings, |round| round.game.settings()).into(),
            seat_is_free: self.empty_side().is_some() || self.is_deserted(now),
            admits_watchers: self.options.room_to_watch(self.watchers.len()).is_ok(),
            has_passcode: clean_passcode(self.options.passcode.as_deref()).is_some(),
            is_quick_match: self.options.is_quick_match,
            is_club: false,
        }
    }

    /// An absent guest's seat is held while it has a game to finish, and for a while longer if it
    /// has yet to hear the result. After that its token works until somebody else sits down.
    fn is_deserted(&self, now: Instant) -> bool {
        let awaits_result = self.owes_result() && !self.replica.grace_is_over(now);
        let is_playing = |guest: &Guest| self.replica.log.is_running() && guest.seen > 0;
        !awaits_result && self.side_of(|guest| guest.line.is_some() || is_playing(guest)).is_none()
    }

    fn seat(&mut self, line: Peer, name: &str, token: Token, now: Instant) -> Result<(), Reason> {
        if let Some(side) = self.side_of(|guest| guest.token == token && guest.seen == 0) {
            // It never heard its welcome. The game that began for it goes on.
            self.drop_line(side, None, now);
            return self.reseat(line, token, Log::default().mark(), Attempt::default(), now);
        }
        self.check_ban(line, name, now)?;
        if self.is_deserted(now) {
            self.part(Side::Guest, Parting::Told(Reason::Left), None, now);
        }
        let is_new = self.side_of(|guest| guest.token == token).is_none();
        let side = self.empty_side().filter(|_| is_new).ok_or(Reason::Full)?;
        self.replica.names[side.index()] = name.to_owned();
        self.replica.report(Event::Connected(name.to_owned()));
        self.replica.log = Log::default();
        self.players[side.index()] = Player::Connection(Some(Guest::new(token, Some(line))));
        Side::ALL.into_iter().for_each(|side| self.welcome_guest(side));
        if self.empty_side().is_none() {
            self.welcome_watchers();
            let kind = EntryKind::Offer(Offered::Start(self.next_terms()));
            self.commit(Entry { by: Side::Host, kind }, now).ok();
        }
        self.replica.send(line.id, Message::Ready(self.replica.log.mark()));
        self.ping(now);
        Ok(())
    }

    fn check_ban(&self, line: Peer, name: &str, now: Instant) -> Result<(), Reason> {
        let is_banned = self.bans.keep_out(line.source, name, now);
        if is_banned { Err(Reason::Removed) } else { Ok(()) }
    }

    fn admit_watcher(
        &mut self,
        line: Peer,
        name: &str,
        mark: Option<Mark>,
        now: Instant,
    ) -> Result<(), Reason> {
        self.options.room_to_watch(self.watchers.len()).and(self.check_ban(line, name, now))?;
        self.watchers.insert(line.id, Watcher { name: name.to_owned(), line });
        self.replica.report(Event::Refreshed);
        self.show_table(line, mark, now);
        Ok(())
    }

    /// Sends what somebody with this `mark` lacks, or else the game from its start.
    pub(super) fn show_table(&mut self, line: Peer, mark: Option<Mark>, now: Instant) {
        let is_known = mark.is_some_and(|mark| self.replica.log.passed_through(mark));
        self.replica
            .send(line.id, self.welcome((!is_known).then_some(self.replica.log.game_origin)));
        self.replica.send_entries_after(line.id, self.watched_from(mark));
        // A watcher that returns is then not told that all is well while a player is still away.
        self.replica.send_all(line.id, self.clock_messages(now));
        self.replica.send(line.id, Message::Ready(self.replica.log.mark()));
    }

    /// How many entries a watcher with this `mark` is not sent.
    pub(super) fn watched_from(&self, mark: Option<Mark>) -> u32 {
        let log = &self.replica.log;
        match mark.filter(|&mark| log.passed_through(mark)) {
            _ if self.empty_side().is_some() => log.length(),
            known => known.map_or(log.game_origin.length, |mark| mark.length),
        }
    }

    /// Tells the guest on `side`, if it is connected, who is at the table.
    pub(super) fn welcome_guest(&mut self, side: Side) {
        let Some(line) = self.guest(side).and_then(|guest| guest.line) else { return };
        self.replica.send(line.id, self.welcome(None));
    }

    /// Tells the watchers that a guest has come or gone.
    pub(super) fn welcome_watchers(&mut self) {
        let welcome = self.welcome(Some(Origin::default()));
        for &peer in self.watchers.keys() {
            self.replica.send(peer, welcome.clone());
        }
    }

    fn welcome(&self, origin: Option<Origin>) -> Message {
        let [host, guest] = self.replica.names.clone();
        let guest = self.empty_side().is_none().then_some(guest);
        Message::Welcome(Welcome { host, guest, origin, mark: self.replica.log.mark() })
    }
}
