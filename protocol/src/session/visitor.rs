//! The side that dials: a guest, or a watcher.

mod follow;
mod greeting;
mod member;
mod pending;
mod state;

use std::{net::IpAddr, time::Duration};

use gomoku_rules::{Answer, IllegalAction};
pub use state::Visitor;
use web_time::Instant;

use self::{
    pending::Pending,
    state::{Admission, Member, Stage},
};
use super::{
    chat::Chat,
    interface::{Output, PeerId, Presence, Session, TableView},
    outage::down_since,
    replica::{Replica, earliest},
};
use crate::{
    clock::ClockMode,
    entry::{EntryKind, Input, Offered, Request, Side},
    event::{Change, Event, JoinError, Parting, Refusal},
    limits,
    rate_limit::RateLimit,
    round::Round,
    snapshot::{Membership, Snapshot},
    text::{clean_name, clean_passcode},
    token::Token,
    wire::{
        codec::Secured,
        message::{Attempt, Message},
        reason::{Fault, Reason},
    },
};

#[derive(Clone, Copy, Debug)]
enum Timer {
    Answer(JoinError),
    Silence,
    Flag,
    Claim,
    Heartbeat,
    Room,
}

impl Visitor {
    /// A player who asks for the seat. `token` must be drawn at random.
    pub fn guest(name: &str, passcode: Option<&str>, token: Token, now: Instant) -> Self {
        let mut guest = Self { token: Some(token), ..Self::watcher(name, passcode, now) };
        guest.replica.side = Some(Side::Guest);
        guest
    }

    /// Somebody who asks to watch.
    pub fn watcher(name: &str, passcode: Option<&str>, now: Instant) -> Self {
        Self {
            replica: Replica::new(None, Default::default()),
            name: clean_name(name),
            passcode: clean_passcode(passcode),
            token: None,
            attempt: Attempt::default(),
            admission: Admission::Joining {
                until: now + limits::ANSWER,
                cuts: 0,
                suspicion: JoinError::NoAnswer,
            },
            link: None,
            pending: Pending::default(),
            may_have_forgotten: false,
            stopped_early: false,
            seat_is_taken: false,
            watchers: 0,
            told_of_version: false,
            host_key: None,
            unconfirmed_passcodes: 0,
            must_be_asked: false,
            is_cut_off: false,
            has_reported_flag: false,
            last_heartbeat: now,
            chat: Chat::default(),
            room_turn: Duration::ZERO,
            held: None,
            chat_heard: RateLimit::new(limits::RECEIVING),
            member: None,
        }
    }

    /// Makes a visitor with a passcode refuse a host that does not prove to have the same one.
    pub fn insist_on_passcode(&mut self) {
        self.must_be_asked = self.passcode.is_some();
    }

    /// A guest that returns to the table of `snapshot`.
    pub fn resume(snapshot: Snapshot, now: Instant) -> Self {
        let mut guest = Self {
            attempt: Attempt {
                run: snapshot.run.saturating_add(1),
                dial: 0,
                was_down: snapshot.clock.mode != ClockMode::Aside,
            },
            admission: Admission::Admitted,
            pending: Pending::restore(snapshot.side, snapshot.pending, &snapshot.log),
            host_key: snapshot.host_key,
            may_have_forgotten: true,
            seat_is_taken: true,
            is_cut_off: true,
            replica: Replica::new(Some(snapshot.side), snapshot.names),
            ..Self::guest("", None, snapshot.token, now)
        };
        if let Some(Membership { organiser, name, place }) = snapshot.membership {
            (guest.name, guest.replica.side) = (name, place.side);
            guest.seat_is_taken = snapshot.log.round().is_some();
            guest.member = Some(Member::new(&organiser, place));
        }
        guest.replica.resume(snapshot.log, snapshot.clock, now);
        guest.replica.clock.away = [true; 2];
        guest.note_pending(now);
        guest
    }

    /// Takes the stopwatch of a player who sits at a browser, on the far side of another link. By it
    /// the player has `used` so much time, not counting the time for which the device was `asleep`.
    pub fn set_time_used(&mut self, used: Duration, asleep: Duration, now: Instant) {
        self.wake(now);
        let clock = self.replica.clock;
        if self.replica.is_own_turn() && !clock.has_moved {
            // A tournament charges sleep, and may have stood its clocks while the browser was away.
            let used =
                if clock.is_strict { (used + asleep).min(clock.turn.elapsed(now)) } else { used };
            self.replica.set_turn_time(used, now);
            self.live_peer().inspect(|&peer| self.send_pong(peer, now));
            self.replica.report(Event::Refreshed);
        }
    }

    fn live_peer(&self) -> Option<PeerId> {
        self.link.filter(|link| link.stage == Stage::Live).map(|link| link.peer)
    }

    /// The game as the player has been told of it.
    fn round(&self) -> Option<Round> {
        let mut round = self.replica.log.round()?.clone();
        if self.stopped_early {
            round.stop(self.replica.side).ok();
        }
        Some(round)
    }

    /// A Stop cannot wait for a host that may never return. It still goes to the host if the
    /// link comes back, and a result that the host entered first then takes its place.
    fn stop_early_if_asked(&mut self, now: Instant) {
        if self.live_peer().is_none()
            && matches!(self.replica.presence(), Presence::Lost { .. })
            && !self.stopped_early
            && self.pending.inputs.contains(&Input::Request(Request::Stop))
        {
            self.stopped_early = true;
            self.note_pending(now);
            self.replica.output.must_save = true;
            self.report_early_stop();
        }
    }

    fn report_early_stop(&mut self) {
        let stopped = self.round().map(|round| Event::game(Change::Ended, &round));
        self.replica.output.events.extend(stopped);
    }

    fn lose_link(&mut self, since: Instant, now: Instant) {
        let was_live = self.live_peer().is_some();
        let was_greeted =
            self.link.take().is_some_and(|link| link.stage != Stage::AwaitingHandshake);
        self.chat.lose_link();
        match self.admission {
            Admission::Joining { until, cuts, .. } => {
                let suspicion =
                    if was_greeted { JoinError::NoAnswer } else { JoinError::NotGomoku };
                self.admission = Admission::Joining { until, cuts: cuts + 1, suspicion };
                if cuts == limits::JOIN_REDIALS {
                    self.fail_to_join(suspicion);
                }
            }
            Admission::Admitted => {
                self.is_cut_off = true;
                self.replica.set_away([true; 2], since, now);
                self.replica.output.events.extend(was_live.then_some(Event::Refreshed));
            }
            Admission::Closed => {}
        }
        self.stop_early_if_asked(now);
    }

    /// Gives up on the connection, which counts as down since it was last heard.
    fn drop_link(&mut self, now: Instant) {
        if let Some(link) = self.link {
            self.replica.hang_up(link.peer, None);
            self.lose_link(link.last_heard, now);
        }
    }

    fn fail_to_join(&mut self, error: JoinError) {
        self.shut(None);
        self.replica.report(Event::NotJoined(error));
    }

    fn part(&mut self, parting: Parting, farewell: Option<Reason>, now: Instant) {
        self.shut(farewell);
        if parting == Parting::Told(Reason::Forfeited) && self.attempt.was_down {
            self.replica.accept_hosts_claim();
        }
        // The game goes on in the copy that took the seat, whose files these may be.
        let is_replaced = parting == Parting::Told(Reason::Replaced);
        // Nor does a game end because a watcher is sent away.
        let only_watched = self.token.is_none() && parting != Parting::Told(Reason::Left);
        if is_replaced || only_watched || self.keep_place(parting) {
            self.replica.clock.stop(now);
        } else {
            let chose = parting == Parting::Chosen || self.stopped_early;
            let other = self.replica.side.map_or(Side::Host, Side::other);
            self.replica.abandon(if chose { self.replica.side } else { Some(other) }, now);
            // A member has a place to forget, even with no game.
            self.replica.output.must_save |= self.member.is_some();
        }
        self.replica.report(Event::Disconnected(parting));
    }

    fn shut(&mut self, farewell: Option<Reason>) {
        (self.admission, self.pending) = (Admission::Closed, Pending::default());
        if let Some(link) = self.link.take() {
            self.replica.hang_up(link.peer, farewell);
        }
    }

    fn hear(&mut self, peer: PeerId, frame: Result<Message, Fault>, now: Instant) {
        let Some(link) = self.link.filter(|link| link.peer == peer) else { return };
        let handled = match link.stage {
            Stage::AwaitingHandshake | Stage::AwaitingWelcome(_) | Stage::AwaitingVerdict(..) => {
                self.greet(frame.ok(), now)
            }
            Stage::CatchingUp | Stage::Live => frame.and_then(|m| self.follow(peer, m, now)),
        };
        if let Err(fault) = handled {
            self.part(Parting::Caught(fault), Some(Reason::Fault(fault)), now);
        }
    }

    fn next_timer(&self) -> Option<(Timer, Instant)> {
        match self.admission {
            Admission::Joining { until, suspicion, .. } => Some((Timer::Answer(suspicion), until)),
            Admission::Admitted => earliest([
                (Timer::Room, self.held.as_ref().map(|&(_, until)| until)),
                (Timer::Silence, self.link.map(|link| link.last_heard + limits::SILENCE)),
                (
                    Timer::Flag,
                    self.replica
                        .time_runs_out()
                        .filter(|_| self.replica.is_own_turn() && !self.has_reported_flag),
                ),
                (
                    Timer::Heartbeat,
                    self.replica.needs_heartbeat().then(|| self.last_heartbeat + limits::HEARTBEAT),
                ),
                (
                    Timer::Claim,
                    self.replica
                        .claim_due()
                        .filter(|_| !self.stopped_early && self.member.is_none()),
                ),
            ]),
            Admission::Closed => None,
        }
    }

    /// Comes before every input. Outside a tournament, the time for which this program was stalled
    /// or asleep is not its player's thinking.
    fn wake(&mut self, now: Instant) {
        let slept_since = self.replica.wake(self.replica.needs_heartbeat(), now);
        if let Some(since) =
            slept_since.filter(|_| self.replica.is_own_turn() && !self.replica.clock.is_strict)
        {
            self.replica.give_back(since, now);
        }
    }

    /// Stops the player's stopwatch while its step waits for the host, or else lets it run.
    fn note_pending(&mut self, now: Instant) {
        self.replica.clock.has_moved = self.stopped_early || self.pending.steps().next().is_some();
        self.replica.update_clock(now);
    }

    fn player_side(&self) -> Result<Side, Refusal> {
        let is_in_room =
            self.member.as_ref().is_some_and(|member| member.view.place.table.is_none());
        let side = self.replica.side.ok_or(if is_in_room {
            Refusal::NoGame
        } else {
            Refusal::Watching
        })?;
        if self.admission == Admission::Admitted { Ok(side) } else { Err(Refusal::NotConnected) }
    }

    fn take_input(&mut self, input: Input, now: Instant) -> Result<(), Refusal> {
        self.wake(now);
        let entry = self.pending.check(self.player_side()?, &input, &self.replica.log)?;
        self.member.as_ref().map_or(Ok(()), |member| member.check(&entry))?;
        self.replica.limit_offers(&entry, now)?;
        let changes_board =
            matches!(entry.kind, EntryKind::Move(..) | EntryKind::Offer(Offered::Undo { .. }));
        if changes_board && self.replica.clock.mode == ClockMode::Paused {
            return Err(Refusal::Paused);
        }
        if input.answer().is_some() {
            self.replica.check_has_time(now)?;
            self.replica.output.must_save = true;
        }
        self.pending.inputs.push_back(input);
        self.note_pending(now);
        if self.pending.inputs.len() == 1 {
            self.ask_host(now);
        }
        self.stop_early_if_asked(now);
        Ok(())
    }
}

impl Session for Visitor {
    fn connected(&mut self, peer: PeerId, _: IpAddr, now: Instant) {
        self.open_link(peer, false, now);
    }

    fn connected_elsewhere(&mut self, peer: PeerId, _: IpAddr, now: Instant) {
        self.open_link(peer, true, now);
    }

    fn secured(&mut self, peer: PeerId, handshake: Result<Secured, JoinError>, now: Instant) {
        self.wake(now);
        self.knock(peer, handshake, now);
    }

    fn received(&mut self, peer: PeerId, frame: Result<Message, Fault>, now: Instant) {
        self.wake(now);
        let Some(link) = self.link.as_mut().filter(|link| link.peer == peer) else { return };
        link.last_heard = now;
        match (frame, self.room_delay()) {
            (Ok(news @ Message::Room(..)), Some(delay)) => {
                self.held.get_or_insert((Vec::new(), now + delay)).0.push((peer, news));
            }
            (frame @ Ok(Message::Ping(_)), _) => self.hear(peer, frame, now),
            (frame, _) => {
                self.release_room(now);
                self.hear(peer, frame, now);
            }
        }
    }

    fn closed(&mut self, peer: PeerId, now: Instant) {
        self.wake(now);
        if let Some(link) = self.link.filter(|link| link.peer == peer) {
            self.lose_link(down_since(link.last_heard, now), now);
        }
    }

    fn deadline(&self) -> Option<Instant> {
        self.next_timer().map(|(_, due)| due)
    }

    fn tick(&mut self, now: Instant) {
        self.wake(now);
        while let Some((timer, _)) = self.next_timer().filter(|(_, due)| *due <= now) {
            match timer {
                Timer::Answer(error) => self.fail_to_join(error),
                Timer::Silence => self.drop_link(now),
                Timer::Flag => {
                    self.has_reported_flag = true;
                    self.live_peer().inspect(|&peer| self.send_pong(peer, now));
                    self.replica.report(Event::Refreshed);
                }
                Timer::Claim => self.replica.offer_claim(),
                Timer::Heartbeat => self.last_heartbeat = now,
                Timer::Room => self.release_room(now),
            }
        }
    }

    fn request(&mut self, request: Request, now: Instant) -> Result<(), Refusal> {
        self.take_input(Input::Request(request), now)
    }

    fn answer(&mut self, answer: Answer, now: Instant) -> Result<(), Refusal> {
        self.take_input(Input::Answer(answer), now)
    }

    fn say(&mut self, text: &str, now: Instant) -> Result<(), Refusal> {
        self.player_side()?;
        if self.member.as_ref().is_some_and(|member| !member.view.room.heading.allows_chat) {
            return Err(Refusal::ChatOff);
        }
        self.chat.push(self.replica.check_chat(text, self.chat.unsent(), now)?);
        self.send_chat();
        Ok(())
    }

    fn claim(&mut self, now: Instant) -> Result<(), Refusal> {
        self.tick(now);
        self.player_side()?;
        if self.member.is_some() {
            return Err(Refusal::AskOrganiser);
        }
        if self.stopped_early {
            return Err(IllegalAction::GameOver.into());
        }
        self.replica.claim(now)?;
        self.part(Parting::Chosen, Some(Reason::Claimed), now);
        Ok(())
    }

    fn leave(&mut self, now: Instant) {
        if self.admission != Admission::Closed {
            self.shut(Some(Reason::Left));
            self.forfeit();
            self.replica.abandon(self.replica.side, now);
        }
    }

    fn put_aside(&mut self, now: Instant) {
        self.wake(now);
        let is_seated = self.admission == Admission::Admitted && self.token.is_some();
        match &mut self.member {
            Some(member) if is_seated && !member.view.room.heading.is_finished => {
                member.keeps_place = true
            }
            None if is_seated && self.replica.can_be_put_aside() && !self.stopped_early => {
                self.replica.set_clock_mode(ClockMode::Aside, now);
            }
            Some(_) | None => return self.leave(now),
        }
        self.live_peer().inspect(|&peer| self.send_pong(peer, now));
        (self.admission, self.replica.output.must_save) = (Admission::Closed, true);
        self.link.take().inspect(|link| self.replica.hang_up(link.peer, Some(Reason::Aside)));
    }

    fn take_output(&mut self) -> Output {
        self.replica.take_output()
    }

    fn presence(&self) -> Presence {
        match self.admission {
            Admission::Joining { .. } => Presence::Awaited,
            Admission::Admitted => self.replica.presence(),
            Admission::Closed => Presence::Closed,
        }
    }

    fn view(&self) -> TableView {
        let presence = self.presence();
        let awaits_host = match presence {
            Presence::Awaited => true,
            Presence::Here => self.live_peer().is_none() || !self.pending.inputs.is_empty(),
            Presence::Lost { .. } | Presence::Closed => false,
        };
        let pending_answer = self.pending.steps().next().filter(|_| !self.stopped_early);
        TableView {
            round: self.round(),
            pending_answer,
            awaits_host,
            player_is_away: matches!(presence, Presence::Lost { .. }) && !self.is_cut_off,
            unsent_chat: self.chat.unsent(),
            watchers: self.watchers.into(),
            club: self.member.as_ref().map(|member| member.view.clone()),
            ..self.replica.view(presence)
        }
    }

    fn snapshot(&self, now: Instant) -> Option<Snapshot> {
        let snapshot = Snapshot {
            pending: self.pending.steps().collect(),
            run: self.attempt.run,
            host_key: self.host_key,
            ..self.replica.snapshot(self.token?, now)
        };
        let is_admitted = self.admission == Admission::Admitted || self.replica.is_aside();
        match &self.member {
            Some(member) => {
                (is_admitted || member.keeps_place).then(|| member.add_to(snapshot, &self.name))
            }
            None => (is_admitted && !self.stopped_early && self.replica.log.is_running())
                .then_some(snapshot),
        }
    }
}
