//! The loop that every LAN table runs: take a command or a frame, save, send, publish.

use std::{mem, sync::Arc, time::Instant};

use gomoku_protocol::{
    self as protocol, Change, Parting, Presence, Round, Session, Snapshot, TableView, wire::Reason,
};
use gomoku_rules::{Seat, Settings};
use gomoku_server::Driver;

use super::{HostCommand, Hosting, LanProblem, Saved, translate};
use crate::{
    controller::{Command, Event, Link, Problem, Refusal, ResumeState},
    store::{Autosave, SavedGame},
};

/// What differs between the side that listens and the side that dials.
pub(super) trait Role {
    type Session: Session;

    fn set_settings(session: &mut Self::Session, settings: Settings) -> Result<(), Refusal>;
    fn obey(session: &mut Self::Session, command: HostCommand) -> Result<(), Refusal>;
    fn saved(&self, session: &Self::Session, table: Snapshot) -> Saved;
    fn next_settings(session: &Self::Session) -> Option<Settings>;
    /// Returns once [`Role::hosting`] has other addresses to show. Safe to cancel.
    async fn network_changed(&mut self);
    fn hosting(&self, session: &Self::Session) -> Option<Hosting>;
}

pub(super) struct Table<R: Role> {
    driver: Driver<R::Session>,
    role: R,
    autosave: Autosave,
    /// Yet to be published.
    events: Vec<Event>,
    /// Why the table must close.
    failure: Option<LanProblem>,
}

impl<R: Role> Table<R> {
    pub(super) fn new(
        driver: Driver<R::Session>,
        role: R,
        autosave: Autosave,
        mut events: Vec<Event>,
    ) -> Self {
        events.extend(translate::resumed_game(&driver.session().view()));
        Self { driver, role, autosave, events, failure: None }
    }

    pub(super) fn session_mut(&mut self) -> &mut R::Session {
        self.driver.session_mut()
    }

    /// Whether the other side has yet to be met.
    pub(super) fn is_waiting(&self) -> bool {
        self.failure.is_none() && self.driver.session().presence() == Presence::Awaited
    }

    /// Whether the join has come to nothing.
    pub(super) fn was_turned_away(&self) -> bool {
        matches!(self.failure, Some(LanProblem::Dial(_) | LanProblem::Join(_)))
    }

    /// Runs the table until it closes.
    pub(super) async fn play(mut self, mut link: Link) {
        self.publish(&link);
        while self.failure.is_none() && self.driver.session().presence() != Presence::Closed {
            self.advance(&mut link).await;
        }
        if let Some(problem) = self.close().await {
            link.fail(problem);
        }
    }

    /// Deals with one command or one thing from the network. Safe to cancel.
    pub(super) async fn advance(&mut self, link: &mut Link) {
        let is_waiting = self.is_waiting();
        tokio::select! {
            command = link.command() => {
                let refusal = self.handle(command.clone()).err();
                self.flush();
                self.events.extend(refusal.map(|refusal| Event::Refused(command, refusal)));
            }
            waited = self.driver.wait() => {
                self.failure = waited.err().map(LanProblem::from);
                if !self.flush() {
                    return;
                }
            }
            () = self.role.network_changed(), if is_waiting => {}
        }
        self.publish(link);
    }

    pub(super) fn publish(&mut self, link: &Link) {
        self.flush();
        let session = self.driver.session();
        let (hosting, next) = (self.role.hosting(session), R::next_settings(session));
        let view = translate::view(session.view(), hosting, next, self.autosave.record_path());
        link.publish(mem::take(&mut self.events), view);
    }

    /// Delivers the goodbye, and says why the table closed if that is bad news.
    pub(super) async fn close(self) -> Option<LanProblem> {
        drop((self.role, self.autosave));
        self.driver.close().await;
        self.failure
    }

    fn handle(&mut self, command: Command) -> Result<(), Refusal> {
        let (session, now) = (self.driver.session_mut(), Instant::now());
        let outcome = match command {
            Command::Claim => session.claim(now),
            Command::Say(text) => session.say(&text, now),
            Command::SetSettings(settings) => return R::set_settings(session, settings),
            Command::Host(command) => return R::obey(session, command),
            Command::Leave => {
                session.leave(now);
                Ok(())
            }
            command => session.request(translate::request(&command)?, now),
        };
        outcome.map_err(translate::refusal)
    }

    /// Saves, sends, and only then takes the events. Says whether there is anything to publish.
    fn flush(&mut self) -> bool {
        let reported = self.driver.flush(|session, events| {
            let resume = session.snapshot(Instant::now());
            let resume =
                resume.map(|table| ResumeState::Lan(Box::new(self.role.saved(session, table))));
            self.events.extend(save(&mut self.autosave, &session.view(), resume.as_ref(), events));
        });
        if reported.is_empty() {
            return !self.events.is_empty();
        }
        let table = self.driver.session().view();
        for event in reported {
            match problem_in(&event) {
                Some(problem) if table.presence == Presence::Closed => self.failure = Some(problem),
                Some(problem) => self.events.push(warning(problem)),
                None => {}
            }
            self.events.extend(translate::events(event, &table));
        }
        true
    }
}

fn problem_in(event: &protocol::Event) -> Option<LanProblem> {
    match *event {
        protocol::Event::NotJoined(error) => Some(LanProblem::Join(error)),
        protocol::Event::LogRejected => Some(LanProblem::LogRejected),
        protocol::Event::Disconnected(Parting::Caught(fault)) => Some(LanProblem::Caught(fault)),
        protocol::Event::Disconnected(Parting::Told(reason)) if reason != Reason::Left => {
            Some(LanProblem::Told(reason))
        }
        _ => None,
    }
}

fn warning(problem: impl Into<Problem>) -> Event {
    Event::Warning(Arc::new(problem.into()))
}

/// Writes the current game, and before it one that `events` ended to start this one.
fn save(
    autosave: &mut Autosave,
    table: &TableView,
    resume: Option<&ResumeState>,
    events: &[protocol::Event],
) -> Vec<Event> {
    let mut warnings = Vec::new();
    let mut replaced = None;
    for event in events {
        match event {
            protocol::Event::Game(Change::Started, _) => {
                if let Some(round) = replaced.take() {
                    warnings.extend(autosave.save(Some(&record(round, table)), None::<&()>));
                }
                autosave.next_game();
            }
            protocol::Event::Game(_, round) => replaced = Some(&**round),
            _ => {}
        }
    }
    let current = table.round.as_ref().map(|round| record(round, table));
    warnings.extend(autosave.save(current.as_ref(), resume));
    warnings.into_iter().map(warning).collect()
}

fn record<'a>(round: &'a Round, table: &TableView) -> SavedGame<'a> {
    SavedGame {
        game: &round.game,
        names: Seat::ALL.map(|seat| table.name(round.side(seat)).to_owned()),
        mode: if table.side.is_some() { "lan" } else { "watch" },
        own_seat: table.side.map(|side| round.seat(side)),
        level: None,
    }
}
