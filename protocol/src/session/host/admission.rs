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
        door::{Door, Greeting},
        doorkeeper::Doorkeeper,
        interface::PeerId,
        line::Line,
        wires::Wires,
    },
    text::{clean_name, clean_passcode},
    token::Token,
    wire::{
        message::{Attempt, Hello, Knock, Mark, Message, Origin, Status, Welcome},
        reason::Reason,
    },
};

impl Doorkeeper for Host {
    fn door(&mut self) -> &mut Door {
        &mut self.door
    }

    fn wires(&mut self) -> &mut Wires {
        &mut self.common.wires
    }

    fn passcode(&self) -> Option<&str> {
        self.options.passcode.as_deref()
    }

    /// Those of the present guests, and of former ones.
    fn tokens(&self) -> impl Iterator<Item = Token> {
        let former = self.farewells.iter().map(|&(token, _)| token);
        self.guests().map(|(_, guest)| guest.token).chain(former)
    }

    fn needed_version(&self) -> u16 {
        self.version_to_sit().max(self.common.log.version_after(0))
    }

    fn answer_knock(
        &mut self,
        peer: PeerId,
        greeting: Greeting,
        verdict: Result<Knock, Reason>,
        now: Instant,
    ) {
        if verdict.as_ref().is_ok_and(|knock| self.refuse_if_outdated(peer, greeting, knock)) {
            return;
        }
        if greeting.is_held {
            self.common.send(peer, Message::Hello(Hello::OURS));
        }
        let line = Line::new(peer, greeting, now);
        let admitted = verdict.and_then(|knock| match knock {
            Knock::Look | Knock::Seek { .. } => {
                self.common.send(peer, Message::Status(self.status(now).in_version(line.version)));
                self.common.hang_up(peer, None);
                Ok(())
            }
            Knock::Sit { name, token, .. } => self.seat(line, &name, token, now),
            Knock::Return { token, mark, attempt } => self.reseat(line, token, mark, attempt, now),
            Knock::Watch { name, mark, .. } => self.admit_watcher(line, &name, mark, now),
        });
        if let Err(reason) = admitted {
            self.common.hang_up(peer, Some(reason));
        }
    }
}

impl Host {
    /// What a list of hosts shows of this one.
    pub fn status(&self, now: Instant) -> Status {
        let playing = self.common.log.round().filter(|round| round.is_running());
        Status {
            id: self.options.id,
            name: self.common.names[Side::Host.index()].clone(),
            rules: playing.map_or(self.options.settings, |round| round.game.settings()).into(),
            seat_is_free: self.empty_side().is_some() || self.is_deserted(now),
            admits_watchers: self.options.room_to_watch(self.watchers.len()).is_ok(),
            has_passcode: clean_passcode(self.options.passcode.as_deref()).is_some(),
            is_quick_match: self.options.is_quick_match,
        }
    }

    /// An absent guest's seat is held while it has a game to finish, and for a while longer if it
    /// has yet to hear the result. After that its token works until somebody else sits down.
    fn is_deserted(&self, now: Instant) -> bool {
        let awaits_result = self.owes_result() && !self.common.grace_is_over(now);
        let is_playing = |guest: &Guest| self.common.log.is_running() && guest.seen > 0;
        !awaits_result && self.side_of(|guest| guest.line.is_some() || is_playing(guest)).is_none()
    }

    fn seat(&mut self, line: Line, name: &str, token: Token, now: Instant) -> Result<(), Reason> {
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
        self.common.names[side.index()] = clean_name(name);
        self.common.report(Event::Connected(clean_name(name)));
        self.common.log = Log::default();
        self.players[side.index()] = Player::Connection(Some(Guest::new(token, Some(line))));
        Side::ALL.into_iter().for_each(|side| self.welcome_guest(side));
        if self.empty_side().is_none() {
            self.welcome_watchers();
            let kind = EntryKind::Offer(Offered::Start(self.next_terms()));
            self.commit(Entry { by: Side::Host, kind }, now).ok();
        }
        self.common.send(line.peer, Message::Ready(self.common.log.mark()));
        self.ping(now);
        Ok(())
    }

    fn check_ban(&self, line: Line, name: &str, now: Instant) -> Result<(), Reason> {
        let is_banned = self.door.is_banned(line.source, &clean_name(name), now);
        if is_banned { Err(Reason::Removed) } else { Ok(()) }
    }

    fn admit_watcher(
        &mut self,
        line: Line,
        name: &str,
        mark: Option<Mark>,
        now: Instant,
    ) -> Result<(), Reason> {
        self.options.room_to_watch(self.watchers.len()).and(self.check_ban(line, name, now))?;
        self.watchers.insert(line.peer, Watcher { name: clean_name(name), line });
        self.common.report(Event::Refreshed);
        self.show_table(line, mark, now);
        Ok(())
    }

    /// Sends what somebody with this `mark` lacks, or else the game from its start.
    pub(super) fn show_table(&mut self, line: Line, mark: Option<Mark>, now: Instant) {
        let is_known = mark.is_some_and(|mark| self.common.log.passed_through(mark));
        self.common
            .send(line.peer, self.welcome((!is_known).then_some(self.common.log.game_origin)));
        self.common.send_entries_after(line.peer, self.watched_from(mark));
        // A watcher that returns is then not told that all is well while a player is still away.
        // Version 1 would start its clock on the `Ready`.
        let ready = Message::Ready(self.common.log.mark());
        let (before, after) =
            if line.version < 2 { (Some(ready), None) } else { (None, Some(ready)) };
        self.common
            .send_all(line.peer, before.into_iter().chain(self.clock_messages(now)).chain(after));
    }

    /// How many entries a watcher with this `mark` is not sent.
    pub(super) fn watched_from(&self, mark: Option<Mark>) -> u32 {
        let log = &self.common.log;
        match mark.filter(|&mark| log.passed_through(mark)) {
            _ if self.empty_side().is_some() => log.length(),
            known => known.map_or(log.game_origin.length, |mark| mark.length),
        }
    }

    /// Tells the guest on `side`, if it is connected, who is at the table.
    pub(super) fn welcome_guest(&mut self, side: Side) {
        let Some(line) = self.guest(side).and_then(|guest| guest.line) else { return };
        if self.common.side.is_none() {
            self.common.send(line.peer, Message::Seated(side));
        }
        self.common.send(line.peer, self.welcome(None));
    }

    /// Tells the watchers that a guest has come or gone.
    pub(super) fn welcome_watchers(&mut self) {
        let welcome = self.welcome(Some(Origin::default()));
        for &peer in self.watchers.keys() {
            self.common.send(peer, welcome.clone());
        }
    }

    fn welcome(&self, origin: Option<Origin>) -> Message {
        let [host, guest] = self.common.names.clone();
        let guest = self.empty_side().is_none().then_some(guest);
        Message::Welcome(Welcome { host, guest, origin, mark: self.common.log.mark() })
    }
}
