//! The loop that every table runs: take a command, a frame or the computer's reply; save; send;
//! publish.

mod obey;

use std::mem;

use gomoku_protocol::{Change, Event, Output, Presence, TableView};
use web_time::Instant;

use super::{
    club::Organiser,
    computer::Question,
    front_end::FrontEnd,
    game_view::GameView,
    news::News,
    problem::LanProblem,
    role::{Role, Wake},
    saving::{Origin, save},
    view::View,
};
use crate::store::{Autosave, StoreError};

pub(super) struct Runner {
    pub(super) role: Role,
    autosave: Autosave,
    /// What is yet to be published.
    pub(super) news: Vec<News>,
    /// Why the table must close.
    pub(super) failure: Option<LanProblem>,
}

impl Runner {
    /// Begins with news of the game that is already there, and of what it waits for.
    pub(super) fn new(role: Role, autosave: Autosave) -> Self {
        let view = role.session().view();
        let mut runner = Self { role, autosave, news: Vec::new(), failure: None };
        let started =
            view.round.iter().map(|round| Event::Game(Change::Started, round.clone().into()));
        let offers = view.offers.iter().map(|&(by, offer)| Event::Offered(by, offer));
        runner.role.steer(&Event::Refreshed, &view);
        started.chain(offers).for_each(|event| runner.tell(event, &view));
        runner
            .news
            .retain(|news| view.pending_answer.is_none() || !matches!(news, News::Prompt(_)));
        runner.news.extend(runner.autosave.is_behind().then(|| News::warning(StoreError::Behind)));
        runner
    }

    /// Whether the other side has yet to be met.
    pub(super) fn is_waiting(&self) -> bool {
        self.failure.is_none() && self.role.session().presence() == Presence::Awaited
    }

    /// Runs the table until it closes, and delivers the goodbye.
    pub(super) async fn play(mut self, front_end: &mut FrontEnd) -> Result<(), LanProblem> {
        self.publish(front_end);
        while self.failure.is_none() && self.role.session().presence() != Presence::Closed {
            self.advance(front_end).await;
        }
        drop(self.autosave);
        self.role.close().await;
        self.failure.map_or(Ok(()), Err)
    }

    /// Deals with one thing that happens. Safe to cancel.
    pub(super) async fn advance(&mut self, front_end: &mut FrontEnd) {
        tokio::select! {
            command = front_end.command() => {
                let refusal = self.obey(command.clone(), Instant::now()).err();
                self.flush(Origin::Player);
                self.news.extend(refusal.map(|refusal| News::Refused(command, refusal)));
            }
            wake = self.role.wait() => if !self.wake_up(wake, Instant::now()) {
                return;
            },
        }
        self.publish(front_end);
    }

    /// Says whether there is anything to publish.
    fn wake_up(&mut self, wake: Wake, now: Instant) -> bool {
        match wake {
            Wake::Session(waited) => {
                self.failure = waited.err().map(LanProblem::from);
                // A join that failed has no view, and another may take its place.
                self.flush(Origin::Other) && !matches!(self.failure, Some(LanProblem::Join(_)))
            }
            Wake::Computer(reply) => {
                match &mut self.role {
                    Role::Offline { driver, .. } => {
                        self.news.extend(reply.give_to(driver.session_mut(), now));
                    }
                    Role::Organising { driver, .. } => {
                        Organiser::hear_computer(driver.session_mut(), reply, now);
                    }
                    Role::Hosting { .. } | Role::Visiting { .. } => {}
                }
                true
            }
            Wake::Addresses => true,
            Wake::Browser(request) => {
                if let Some((host, ..)) = self.role.host() {
                    request.answer(host);
                }
                false
            }
        }
    }

    pub(super) fn publish(&mut self, front_end: &FrontEnd) {
        if let Role::Organising { driver, organiser, .. } = &mut self.role {
            organiser.follow(driver.session_mut(), Instant::now());
        }
        self.flush(Origin::Other);
        let table = self.role.session().view();
        let (mut organising, mut question, mut next_settings) = (None, None, None);
        match &mut self.role {
            Role::Offline { driver, opponent, .. } => {
                let host = driver.session();
                (question, next_settings) = (Question::at(host), Some(host.options().settings));
                if let Some((opponent, round)) = opponent.as_mut().zip(table.round.as_ref()) {
                    opponent.follow(round.game.clone(), question);
                }
            }
            Role::Hosting { driver, .. } => {
                next_settings = Some(driver.session().options().settings);
            }
            Role::Organising { driver, organiser, .. } => {
                self.news.extend(organiser.write_results(driver.session(), &mut self.autosave));
                let view = organising.insert(organiser.view(driver.session()));
                self.news.extend(organiser.news_of_draft(view));
            }
            Role::Visiting { .. } => {}
        }
        let mode = self.role.mode(&table);
        let game = table.round.as_ref().map(|round| {
            let names = self.role.names(round, &table);
            GameView::new(round, &table, mode, names, self.autosave.record_path())
        });
        let hosting = self.role.host().map(|(host, listening, _)| listening.view(host));
        let mut view = View::new(&table, mode, game, hosting, organising);
        view.next_settings = next_settings.unwrap_or(view.next_settings);
        view.busy |= question.is_some();
        if let Some((host, _, gateway)) = self.role.host() {
            gateway.post(host, &view, front_end.serve_browsers);
        }
        front_end.publish(mem::take(&mut self.news), view);
    }

    /// Saves, sends, and only then takes the events. Says whether there is anything to publish.
    fn flush(&mut self, origin: Origin) -> bool {
        let Output { must_save, transmits, events } = self.role.session_mut().take_output();
        if must_save {
            if let Role::Visiting { route, .. } = &self.role
                && events.contains(&Event::Restored)
            {
                route.confirm();
            }
            let warnings = save(&mut self.autosave, &self.role, &events, origin);
            self.news.extend(warnings.into_iter().map(News::warning));
        }
        self.role.send(transmits);
        if events.is_empty() {
            return !self.news.is_empty();
        }
        let table = self.role.session().view();
        for event in events {
            match LanProblem::behind(&event) {
                Some(problem) if table.presence == Presence::Closed => self.failure = Some(problem),
                problem => self.news.extend(problem.map(News::warning)),
            }
            self.tell(event, &table);
        }
        true
    }

    /// Adds `event` to the news, if it concerns the viewer of `table`.
    fn tell(&mut self, event: Event, table: &TableView) {
        let mode = self.role.mode(table);
        if let Role::Organising { organiser, .. } = &mut self.role {
            organiser.note(&event);
        }
        let wrong = self.role.steer(&event, table);
        self.news.extend(wrong.map(LanProblem::WrongHost).map(News::warning));
        News::tell(&mut self.news, event, mode, table.side);
    }
}
