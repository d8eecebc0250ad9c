//! The loop that every table runs: take a command, a frame or the computer's reply; save; send;
//! publish.

use std::{any::Any, mem, time::Instant};

use gomoku_protocol::{Change, Event, Host, Offer, Presence, Refusal, Request, Session, TableView};
use gomoku_rules::Outcome;
use gomoku_server::Driver;

use super::{
    brain::Brain,
    command::Command,
    computer::{Computer, Opponent, Question, Reply},
    entrance::Porch,
    link::{Link, News},
    place::Place,
    problem::LanProblem,
    view::{GameView, Mode, View},
};
use crate::store::Autosave;

pub(super) struct Table<S> {
    pub(super) driver: Driver<S>,
    place: Place,
    autosave: Autosave,
    /// A host's.
    pub(super) porch: Option<Porch>,
    /// Yet to be published.
    pub(super) news: Vec<News>,
    /// Why the table must close.
    pub(super) failure: Option<LanProblem>,
}

impl<S: Session + Any> Table<S> {
    /// Begins with news of the game that is already there, and of what it waits for.
    pub(super) fn new(driver: Driver<S>, place: Place, autosave: Autosave) -> Self {
        let view = driver.session().view();
        let mut table =
            Self { driver, place, autosave, porch: None, news: Vec::new(), failure: None };
        let started =
            view.round.iter().map(|round| Event::Game(Change::Started, round.clone().into()));
        let offers = view.offers.iter().map(|&(by, offer)| Event::Offered(by, offer));
        started.chain(offers).for_each(|event| table.tell(event, &view));
        table.news.retain(|news| view.pending_answer.is_none() || !matches!(news, News::Prompt(_)));
        table
    }

    /// Whether the other side has yet to be met.
    pub(super) fn is_waiting(&self) -> bool {
        self.failure.is_none() && self.driver.session().presence() == Presence::Awaited
    }

    /// Runs the table until it closes, and delivers the goodbye.
    pub(super) async fn play(mut self, link: &mut Link) -> Result<(), LanProblem> {
        self.publish(link);
        while self.failure.is_none() && self.driver.session().presence() != Presence::Closed {
            self.advance(link).await;
        }
        drop((self.place, self.autosave));
        self.driver.close().await;
        if let Some(porch) = self.porch {
            porch.close().await;
        }
        self.failure.map_or(Ok(()), Err)
    }

    /// Deals with one thing that happens. Safe to cancel.
    pub(super) async fn advance(&mut self, link: &mut Link) {
        let is_alone = self.driver.session().presence() != Presence::Here;
        let (opponent, listening) = match (is_alone, &mut self.place) {
            (_, Place::Offline(_, opponent)) => (opponent.as_mut(), None),
            (true, Place::Hosting(listening)) => (None, Some(listening)),
            _ => (None, None),
        };
        let porch = self.porch.as_mut();
        tokio::select! {
            command = link.command() => {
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
            Some(asking) = async { porch?.returns.recv().await } => {
                return as_host(self.driver.session()).map_or((), |host| asking.answer(host));
            }
        }
        self.publish(link);
    }

    pub(super) fn publish(&mut self, link: &Link) {
        self.flush();
        let (table, host) = (self.driver.session().view(), as_host(self.driver.session()));
        let (mode, question) = (self.place.mode(&table), host.and_then(question_for_computer));
        let hosting = match (&mut self.place, host, &table.round) {
            (Place::Hosting(listening), Some(host), _) => Some(listening.view(host)),
            (Place::Offline(_, Some(opponent)), _, Some(round)) => {
                opponent.follow(round.game.clone(), question);
                None
            }
            _ => None,
        };
        if let (Some(porch), Some(host), Some(hosting)) = (&mut self.porch, host, &hosting) {
            porch.post(host, hosting.allow_browsers, link.door);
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
        let mut view = View::new(&table, mode, game, hosting);
        view.next_settings = host.map_or(view.next_settings, |host| host.options().settings);
        view.busy |= question.is_some();
        link.publish(mem::take(&mut self.news), view);
    }

    fn obey(&mut self, command: Command, now: Instant) -> Result<(), Refusal> {
        let session = self.driver.session_mut();
        match command {
            Command::Answer(answer) => session.answer(answer, now),
            Command::Request(request) => session.request(request, now),
            Command::Claim => session.claim(now),
            Command::Say(text) => session.say(&text, now),
            Command::FindHost(typed) => match (&self.place, session.presence()) {
                (Place::Visiting { route, .. }, Presence::Lost { .. }) => {
                    let mistake = typed.parse().map(|address| route.suggest(address)).err();
                    self.news.extend(mistake.map(LanProblem::Address).map(News::warning));
                    Ok(())
                }
                _ => Err(Refusal::HostNotLost),
            },
            Command::TogglePause => {
                as_host_mut(session).ok_or(Refusal::OnlyOffline)?.toggle_pause(now)
            }
            Command::RetryComputer => {
                as_host_mut(session).ok_or(Refusal::OnlyOffline)?.set_stalled(false, now)
            }
            Command::StartAgainst(strength) => {
                let Place::Offline(_, Some(opponent)) = &self.place else {
                    return Err(Refusal::OnlyOffline);
                };
                let computer =
                    Computer { brain: Brain::BuiltIn(strength), ..opponent.computer.clone() };
                session.request(Request::Offer(Offer::Start), now)?;
                // The game that this ends is saved with the opponent that it had.
                self.flush();
                if let Place::Offline(_, Some(opponent)) = &mut self.place {
                    **opponent = Opponent::new(computer, self.autosave.home().clone());
                }
                Ok(())
            }
            Command::SetSettings(settings) => {
                let host = as_host_mut(session).ok_or(Refusal::OnlyHost)?;
                Ok(settings.check().map(|()| host.configure(|o| o.settings = settings, now))?)
            }
            Command::Host(_) if matches!(self.place, Place::Offline(..)) => Err(Refusal::OnlyOnLan),
            Command::Host(command) => match (&mut self.place, as_host_mut(session)) {
                (Place::Hosting(listening), Some(host)) => listening.obey(host, command, now),
                _ => Err(Refusal::OnlyHost),
            },
            Command::Leave => {
                session.leave(now);
                Ok(())
            }
        }
    }

    /// Returns what to tell the player if the computer has failed.
    fn hear_computer(&mut self, reply: Reply, now: Instant) -> Option<News> {
        let host = as_host_mut(self.driver.session_mut())?;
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
            if let Place::Visiting { route, .. } = &self.place
                && events.contains(&Event::Restored)
            {
                route.confirm();
            }
            self.news.extend(save(&mut self.autosave, &self.place, session, events));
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

fn as_host(session: &dyn Any) -> Option<&Host> {
    session.downcast_ref()
}

fn as_host_mut(session: &mut dyn Any) -> Option<&mut Host> {
    session.downcast_mut()
}

/// Writes the current game, and before it one that `events` ended to start this one.
fn save(
    autosave: &mut Autosave,
    place: &Place,
    session: &(impl Session + Any),
    events: &[Event],
) -> Vec<News> {
    let (table, mut warnings, mut replaced) = (session.view(), Vec::new(), None);
    for event in events {
        match event {
            Event::Game(Change::Started, _) => {
                if let Some(round) = replaced.take() {
                    warnings.extend(autosave.save(Some(&place.record(round, &table)), None::<&()>));
                }
                autosave.next_game();
            }
            Event::Game(_, round) => replaced = Some(&**round),
            _ => {}
        }
    }
    let current = table.round.as_ref().map(|round| place.record(round, &table));
    let resume = place.resume_state(&table, session.snapshot(Instant::now()), as_host(session));
    warnings.extend(autosave.save(current.as_ref(), resume.as_ref()));
    warnings.into_iter().map(News::warning).collect()
}
