//! The side that dials: a guest, or a watcher.

mod follow;
mod greeting;
mod pending;

use std::{mem, net::IpAddr, time::Instant};

use gomoku_rules::IllegalAction;

use self::pending::Pending;
use super::{Output, PeerId, Presence, Session, TableView, core::Core, earliest};
use crate::{
    Change, Event, JoinError, Parting, Refusal, Request, Round, Side, Snapshot, Token,
    allowance::Allowance,
    clean_name, limits,
    text::clean_passcode,
    wire::{Attempt, Fault, Hello, Message, Reason},
};

/// The [`Session`] of a guest or a watcher. It wants one connection at a time; whoever drives it
/// dials again whenever it has none, until it is [`Presence::Closed`].
#[derive(Debug)]
pub struct Visitor {
    core: Core,
    name: String,
    passcode: Option<String>,
    /// A watcher has none.
    token: Option<Token>,
    attempt: Attempt,
    standing: Standing,
    link: Option<Link>,
    pending: Pending,
    /// A guest that was resumed may have asked for more than it had saved.
    may_have_forgotten: bool,
    /// The player stopped the game during a gap, and has been told so ahead of the host.
    stopped_early: bool,
    /// Whether the host has a guest, and so a log to follow.
    seat_is_taken: bool,
    watchers: u8,
    chat_heard: Allowance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Standing {
    Joining {
        until: Instant,
        /// How many connections have ended before the host's answer.
        cuts: u8,
        /// What to tell the player if no answer ever comes.
        suspicion: JoinError,
    },
    Admitted,
    Closed,
}

#[derive(Clone, Copy, Debug)]
struct Link {
    peer: PeerId,
    stage: Stage,
    last_heard: Instant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    AwaitingHello,
    AwaitingWelcome,
    CatchingUp,
    Live,
}

#[derive(Clone, Copy, Debug)]
enum Timer {
    Answer(JoinError),
    Silence,
    Grace,
    Claim,
}

impl Visitor {
    /// A player who asks for the seat. `token` must be drawn at random.
    pub fn guest(name: &str, passcode: Option<&str>, token: Token, now: Instant) -> Self {
        let mut guest = Self { token: Some(token), ..Self::watcher(name, passcode, now) };
        guest.core.side = Some(Side::Guest);
        guest
    }

    /// Somebody who asks to watch.
    pub fn watcher(name: &str, passcode: Option<&str>, now: Instant) -> Self {
        let name = clean_name(name);
        Self {
            core: Core::new(None, [String::new(), name.clone()]),
            name,
            passcode: clean_passcode(passcode),
            token: None,
            attempt: Attempt::default(),
            standing: Standing::Joining {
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
            chat_heard: Allowance::new(limits::RECEIVING),
        }
    }

    /// A guest that returns to the table of `snapshot`.
    pub fn resume(snapshot: Snapshot, now: Instant) -> Self {
        let guest = Self::guest(&snapshot.names[Side::Guest.index()], None, snapshot.token, now);
        Self {
            attempt: Attempt { run: snapshot.run.saturating_add(1), dial: 0 },
            standing: Standing::Admitted,
            pending: Pending::restore(&snapshot.pending, &snapshot.log),
            may_have_forgotten: true,
            seat_is_taken: true,
            core: Core::resume(Side::Guest, snapshot, now),
            ..guest
        }
    }

    fn live_peer(&self) -> Option<PeerId> {
        self.link.filter(|link| link.stage == Stage::Live).map(|link| link.peer)
    }

    /// The game as the player has been told of it.
    fn round(&self) -> Option<Round> {
        let mut round = self.core.log.round()?.clone();
        if self.stopped_early {
            round.stop(Some(Side::Guest)).ok();
        }
        Some(round)
    }

    /// A Stop cannot wait for a host that may never return. It still goes to the host if the
    /// link comes back, and a result that the host entered first then takes its place.
    fn stop_early_if_asked(&mut self, now: Instant) {
        let in_gap = matches!(self.core.presence(), Presence::Lost { .. });
        if in_gap && !self.stopped_early && self.pending.contains(Request::Stop) {
            self.stopped_early = true;
            self.core.clock.follow(Change::Ended, false, now);
            self.core.output.must_save = true;
            self.report_early_stop();
        }
    }

    fn report_early_stop(&mut self) {
        self.core.output.events.extend(self.round().map(|round| round.event(Change::Ended)));
    }

    fn lose_link(&mut self, since: Instant, now: Instant) {
        let was_greeted = self.link.take().is_some_and(|link| link.stage != Stage::AwaitingHello);
        match self.standing {
            Standing::Joining { until, cuts, .. } => {
                let suspicion =
                    if was_greeted { JoinError::NoAnswer } else { JoinError::NotGomoku };
                self.standing = Standing::Joining { until, cuts: cuts + 1, suspicion };
                if cuts == limits::JOIN_REDIALS {
                    self.fail_to_join(suspicion);
                }
            }
            Standing::Admitted => self.core.open_gap(since, now),
            Standing::Closed => {}
        }
        self.stop_early_if_asked(now);
    }

    /// Gives up on the connection, which counts as down since it was last heard.
    fn drop_link(&mut self, now: Instant) {
        if let Some(link) = self.link {
            self.core.close(link.peer);
            self.lose_link(link.last_heard, now);
        }
    }

    fn fail_to_join(&mut self, error: JoinError) {
        self.shut(None);
        self.core.report(Event::NotJoined(error));
    }

    fn part(&mut self, parting: Parting, farewell: Option<Reason>, now: Instant) {
        self.shut(farewell);
        // The game goes on in the copy that took the seat, whose files these may be.
        if parting != Parting::Told(Reason::Replaced) {
            let chose = parting == Parting::Chosen || self.stopped_early;
            self.core.abandon(if chose { self.core.side } else { Some(Side::Host) }, now);
        }
        self.core.report(Event::Disconnected(parting));
    }

    fn shut(&mut self, farewell: Option<Reason>) {
        (self.standing, self.pending) = (Standing::Closed, Pending::default());
        match (self.link.take(), farewell) {
            (Some(link), Some(reason)) => self.core.hang_up(link.peer, reason),
            (Some(link), None) => self.core.close(link.peer),
            (None, _) => {}
        }
    }

    fn next_timer(&self) -> Option<(Timer, Instant)> {
        match self.standing {
            Standing::Joining { until, suspicion, .. } => Some((Timer::Answer(suspicion), until)),
            Standing::Admitted => earliest([
                (Timer::Silence, self.link.map(|link| link.last_heard + limits::SILENCE)),
                (Timer::Grace, self.core.clock.grace_ends()),
                (Timer::Claim, self.core.claim_due().filter(|_| !self.stopped_early)),
            ]),
            Standing::Closed => None,
        }
    }

    fn check_is_player(&self) -> Result<(), Refusal> {
        self.token.ok_or(Refusal::Watching)?;
        if self.standing == Standing::Admitted { Ok(()) } else { Err(Refusal::NotConnected) }
    }
}

impl Session for Visitor {
    fn connected(&mut self, peer: PeerId, _: IpAddr, now: Instant) {
        if self.standing == Standing::Closed || self.link.is_some() {
            return self.core.close(peer);
        }
        self.attempt.dial = self.attempt.dial.saturating_add(1);
        self.link = Some(Link { peer, stage: Stage::AwaitingHello, last_heard: now });
        self.core.send(peer, Message::Hello(Hello::OURS));
        self.core.send(peer, Message::Knock(self.knock()));
    }

    fn received(&mut self, peer: PeerId, frame: Result<Message, Fault>, now: Instant) {
        let Some(link) = self.link.as_mut().filter(|link| link.peer == peer) else { return };
        link.last_heard = now;
        let handled = match link.stage {
            Stage::AwaitingHello | Stage::AwaitingWelcome => self.greet(frame.ok(), now),
            Stage::CatchingUp | Stage::Live => frame.and_then(|m| self.follow(peer, m, now)),
        };
        if let Err(fault) = handled {
            self.part(Parting::Caught(fault), Some(Reason::Fault(fault)), now);
        }
    }

    fn closed(&mut self, peer: PeerId, now: Instant) {
        if self.link.is_some_and(|link| link.peer == peer) {
            self.lose_link(now, now);
        }
    }

    fn deadline(&self) -> Option<Instant> {
        self.next_timer().map(|(_, due)| due)
    }

    fn tick(&mut self, now: Instant) {
        while let Some((timer, due)) = self.next_timer().filter(|(_, due)| *due <= now) {
            match timer {
                Timer::Answer(error) => self.fail_to_join(error),
                Timer::Silence => self.drop_link(now),
                Timer::Grace => self.core.end_grace(due),
                Timer::Claim => self.core.announce_claim(),
            }
        }
    }

    fn request(&mut self, request: Request, now: Instant) -> Result<(), Refusal> {
        self.check_is_player()?;
        let entry = self.pending.check(request, &self.core.log)?;
        self.core.ration(entry, now)?;
        let is_first = self.pending.is_empty();
        self.pending.push(request);
        self.core.output.must_save |= matches!(request, Request::Act(_));
        if is_first {
            self.ask_host();
        }
        self.stop_early_if_asked(now);
        Ok(())
    }

    fn say(&mut self, text: &str, now: Instant) -> Result<(), Refusal> {
        self.check_is_player()?;
        self.core.say(self.live_peer(), text, now)
    }

    fn claim(&mut self, now: Instant) -> Result<(), Refusal> {
        self.check_is_player()?;
        if self.stopped_early {
            return Err(IllegalAction::GameOver.into());
        }
        self.core.claim(now)?;
        self.part(Parting::Chosen, Some(Reason::Claimed), now);
        Ok(())
    }

    fn leave(&mut self, now: Instant) {
        if self.standing != Standing::Closed {
            self.shut(Some(Reason::Left));
            self.core.abandon(self.core.side, now);
        }
    }

    fn take_output(&mut self) -> Output {
        mem::take(&mut self.core.output)
    }

    fn presence(&self) -> Presence {
        match self.standing {
            Standing::Joining { .. } => Presence::Awaited,
            Standing::Admitted => self.core.presence(),
            Standing::Closed => Presence::Closed,
        }
    }

    fn view(&self) -> TableView {
        let presence = self.presence();
        let awaits_host = match presence {
            Presence::Awaited => true,
            Presence::Here => self.live_peer().is_none() || !self.pending.is_empty(),
            Presence::Lost { .. } | Presence::Closed => false,
        };
        TableView {
            round: self.round(),
            pending: self.pending.steps().next().filter(|_| !self.stopped_early),
            awaits_host,
            watchers: self.watchers.into(),
            ..self.core.view(presence)
        }
    }

    fn snapshot(&self, now: Instant) -> Option<Snapshot> {
        if self.standing != Standing::Admitted || self.stopped_early || !self.core.log.is_running()
        {
            return None;
        }
        let snapshot = self.core.snapshot(self.token?, now)?;
        Some(Snapshot {
            pending: self.pending.steps().collect(),
            run: self.attempt.run,
            ..snapshot
        })
    }
}
