//! The loop that every table runs: take a command, a frame or the computer's reply; save; send;
//! publish.

mod obey;

use std::{any::Any, mem, time::Instant};

use gomoku_protocol::{Change, Event, Host, Presence, Session, TableView};
use gomoku_rules::Outcome;
use gomoku_server::Driver;

use super::{
    club::Organiser,
    command::Command,
    computer::{Question, Reply},
    front_end::{FrontEnd, News},
    game_view::GameView,
    gateway::Gateway,
    host_session::{as_a, as_a_mut, hosts},
    mode::Mode,
    problem::LanProblem,
    role::Role,
    saving::save,
    view::View,
};
use crate::store::Autosave;

pub(super) struct Runner<S> {
    pub(super) driver: Driver<S>,
    place: Role,
    autosave: Autosave,
    /// A host's.
    pub(super) gateway: Option<Gateway>,
    /// Yet to be published.
    pub(super) news: Vec<News>,
    /// Why the table must close.
    pub(super) failure: Option<LanProblem>,
}

impl<S: Session + Any> Runner<S> {
    /// Begins with news of the game that is already there, and of what it waits for.
    pub(super) fn new(driver: Driver<S>, place: Role, autosave: Autosave) -> Self {
        let view = driver.session().view();
        let mut table =
            Self { driver, place, autosave, gateway: None, news: Vec::new(), failure: None };
        let started =
            view.round.iter().map(|round| Event::Game(Change::Started, round.clone().into()));
        let offers = view.offers.iter().map(|&(by, offer)| Event::Offered(by, offer));
        table.place.steer(&Event::Refreshed, &view);
        started.chain(offers).for_each(|event| table.tell(event, &view));
        table.news.retain(|news| view.pending_answer.is_none() || !matches!(news, News::Prompt(_)));
        table
    }

    /// Whether the other side has yet to be met.
    pub(super) fn is_waiting(&self) -> bool {
        self.failure.is_none() && self.driver.session().presence() == Presence::Awaited
    }

    /// Runs the table until it closes, and delivers the goodbye.
    pub(super) async fn play(mut self, front_end: &mut FrontEnd) -> Result<(), LanProblem> {
        self.publish(front_end);
        while self.failure.is_none() && self.driver.session().presence() != Presence::Closed {
            self.advance(front_end).await;
        }
        drop((self.place, self.autosave));
        self.driver.close().await;
        if let Some(gateway) = self.gateway {
            gateway.close().await;
        }
        self.failure.map_or(Ok(()), Err)
    }

    /// Deals with one thing that happens. Safe to cancel.
    pub(super) async fn advance(&mut self, front_end: &mut FrontEnd) {
        let is_alone = self.driver.session().presence() != Presence::Here;
        let (opponent, listening) = match (is_alone, &mut self.place) {
            (_, Role::Offline(_, opponent)) => (opponent.as_deref_mut(), None),
            (_, Role::Organising(organiser)) => {
                let (stand_in, listening) = organiser.awaited();
                (stand_in, Some(listening))
            }
            (true, Role::Hosting(listening)) => (None, Some(listening)),
            _ => (None, None),
        };
        let gateway = self.gateway.as_mut();
        tokio::select! {
            command = front_end.command() => {
                let refusal = self.obey(command.clone(), Instant::now()).err();
                self.flush();
                self.news.extend(refusal.map(|refusal| News::Refused(command, refusal)));
            }
            waited = self.driver.wait() => {
                self.failure = waited.err().map(LanProblem::from);
                // A join that failed has no view, and another may take its place.
                if !self.flush() || matches!(self.failure, Some(LanProblem::Join(_))) {
                    return;
                }
            }
            Some(reply) = async { opponent?.reply().await } => {
                let trouble = self.hear_computer(reply, Instant::now());
                self.news.extend(trouble);
            }
            Some(()) = async { listening?.changed().await; Some(()) } => {}
            Some(asking) = async { gateway?.returns.recv().await } => {
                return hosts(self.driver.session()).map_or((), |host| asking.answer(host));
            }
        }
        self.publish(front_end);
    }

    pub(super) fn publish(&mut self, front_end: &FrontEnd) {
        if let (Role::Organising(organiser), Some(hall)) =
            (&mut self.place, as_a_mut(self.driver.session_mut()))
        {
            organiser.follow(hall, Instant::now());
        }
        self.flush();
        let session = self.driver.session();
        let (table, host) = (session.view(), as_a::<Host>(session));
        let (mode, question) = (self.place.mode(&table), host.and_then(question_for_computer));
        let hosting = self.place.listening().zip(hosts(session)).map(|(it, host)| it.view(host));
        let mut desk = None;
        match (&mut self.place, as_a(session), &table.round) {
            (Role::Organising(organiser), Some(hall), _) => {
                self.news.extend(organiser.write_results(hall, &mut self.autosave));
                desk = Some(organiser.desk(hall));
            }
            (Role::Offline(_, Some(opponent)), _, Some(round)) => {
                opponent.follow(round.game.clone(), question);
            }
            _ => {}
        }
        let game = table.round.as_ref().map(|round| {
            GameView::new(
                round,
                &table,
                mode,
                self.place.names(round, &table),
                self.autosave.record_path(),
            )
        });
        let mut view = View::new(&table, mode, game, hosting, desk);
        view.next_settings = host.map_or(view.next_settings, |host| host.options().settings);
        view.busy |= question.is_some();
        if let Some((gateway, host)) = self.gateway.as_mut().zip(hosts(session)) {
            gateway.post(host, &view, front_end.serve_browsers);
        }
        front_end.publish(mem::take(&mut self.news), view);
    }

    /// Returns what to tell the player if the computer has failed.
    fn hear_computer(&mut self, reply: Reply, now: Instant) -> Option<News> {
        if let Some(hall) = as_a_mut(self.driver.session_mut()) {
            Organiser::hear_computer(hall, reply, now);
            return None;
        }
        let host = as_a_mut::<Host>(self.driver.session_mut())?;
        let step = match reply {
            Reply::Step(step) => step,
            Reply::Draw(accepts) => {
                host.answer_draw_for_computer(accepts, now);
                return None;
            }
        };
        host.tick(now);
        host.computer_due()?;
        match step {
            Ok(answer) => {
                let refusal = host.answer_for_computer(answer.clone(), now).err()?;
                Some(News::Refused(Command::Answer(answer), refusal))
            }
            Err(error) => host.set_stalled(true, now).ok().map(|()| News::warning(error)),
        }
    }

    /// Saves, sends, and only then takes the events. Says whether there is anything to publish.
    fn flush(&mut self) -> bool {
        let events = self.driver.flush(|session, events| {
            if let Role::Visiting { route, .. } = &self.place
                && events.contains(&Event::Restored)
            {
                route.confirm();
            }
            let warnings = save(&mut self.autosave, &self.place, session, events);
            self.news.extend(warnings.into_iter().map(News::warning));
        });
        if events.is_empty() {
            return !self.news.is_empty();
        }
        let table = self.driver.session().view();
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
        let mode = self.place.mode(table);
        let is_own = |side| mode == Mode::Local || table.side == Some(side);
        if let Role::Organising(organiser) = &mut self.place {
            organiser.note(&event);
        }
        let wrong = self.place.steer(&event, table);
        self.news.extend(wrong.map(LanProblem::WrongHost).map(News::warning));
        match event {
            Event::WrongHost => {}
            Event::Offered(by, _) if !is_own(by.other()) => {}
            Event::Declined(by, _) if !is_own(by) => {}
            Event::Withdrawn(..) if mode == Mode::Watcher => {}
            Event::Refused(request, why) => {
                self.news.push(News::Refused(Command::Request(request), why))
            }
            Event::AnswerRefused(answer, why) => {
                self.news.push(News::Refused(Command::Answer(answer), why))
            }
            // Whoever starts a new game offline knows that the last one is over.
            Event::Game(Change::Ended, round)
                if mode.is_offline()
                    && round.game.outcome() == Some(Outcome::Stopped)
                    && round.stopped_by.is_none() => {}
            Event::Game(_, ref round) => {
                let is_due = round.side_to_act().is_some_and(is_own);
                let prompt = round.game.prompt().filter(|prompt| is_due && !prompt.wants_stone());
                self.news.extend([News::Table(event)].into_iter().chain(prompt.map(News::Prompt)));
            }
            event => self.news.push(News::Table(event)),
        }
    }
}

/// An offer comes first, since to play on would decline it.
fn question_for_computer(host: &Host) -> Option<Question> {
    host.computer_offered_draw()
        .map(|_| Question::Draw)
        .or(host.computer_due().map(|_| Question::Step))
}
