//! A browser's session at one table, from asking to come in until it ends.

use std::{collections::VecDeque, net::IpAddr, sync::Arc, time::Instant};

use gomoku_app::{
    play::{
        BrowserController, ClubCommand, Command, Connection, Event, News, Update, View,
        opening::Draft, words,
    },
    tr,
};
use gomoku_protocol::wire::Reason;
use gomoku_rules::{Answer, Move};
use serde_json::{Value, json};
use tokio::sync::OwnedSemaphorePermit;

use crate::{
    ending::Ending,
    hall::HallFeed,
    limits,
    messages::{Act, Enter},
    review::{Report, Reviewing},
    scene::{self, Scene},
    shared::Shared,
    solo::SoloGame,
};

pub(crate) struct PageSession {
    controller: BrowserController,
    solo: Option<(SoloGame, OwnedSemaphorePermit)>,
    /// `None` until the table has admitted it.
    view: Option<Box<View>>,
    /// The latest news that is worth a line, until the game moves on.
    remark: Option<News>,
    draft: Draft,
    reviewing: Option<Reviewing>,
    hall: HallFeed,
    commands_sent: u64,
    /// The player's chat, by the number of its command, until it is known to have gone out.
    unsaid: VecDeque<(u64, String)>,
    last_active: Instant,
    is_leaving: bool,
}

pub(crate) enum Progress {
    Table(Update),
    Review(Option<Report>),
    Hall,
}

impl PageSession {
    pub(crate) async fn enter(enter: Enter, shared: &Shared, from: IpAddr) -> Result<Self, Ending> {
        let (handle, mut solo) = (&shared.handle, None);
        let controller = match enter {
            // The page may have lost its link just as it was seated.
            Enter::Sit { name, passcode, key } => {
                let seated = BrowserController::come_back(handle, from, key).await;
                seated.unwrap_or_else(|_| {
                    BrowserController::join(handle, from, &name, passcode.as_deref(), Some(key))
                })
            }
            Enter::Return { key } => BrowserController::come_back(handle, from, key)
                .await
                .map_err(|problem| Ending::Problem(problem.into()))?,
            Enter::Watch { name, passcode } => {
                BrowserController::join(handle, from, &name, passcode.as_deref(), None)
            }
            Enter::Solo { name, passcode, game } => {
                if handle.info.borrow().has_tournament {
                    return Err(Ending::Tournament);
                }
                if handle.info.borrow().has_passcode {
                    check_passcode(BrowserController::join(
                        handle,
                        from,
                        &name,
                        passcode.as_deref(),
                        None,
                    ))
                    .await?;
                }
                let plan = game.plan(&name).map_err(Ending::Illegal)?;
                let place = Arc::clone(&shared.solo_games).try_acquire_owned();
                solo = Some((game, place.or(Err(Ending::ComputerBusy))?));
                BrowserController::offline(plan)
            }
        };
        Ok(Self {
            controller,
            solo,
            view: None,
            remark: None,
            draft: Draft::default(),
            reviewing: None,
            hall: HallFeed::new(handle),
            commands_sent: 0,
            unsaid: VecDeque::new(),
            last_active: Instant::now(),
            is_leaving: false,
        })
    }

    pub(crate) fn is_admitted(&self) -> bool {
        self.view.is_some()
    }

    /// Whether the table hung up on it without a word, as on one of two tabs that return at once.
    pub(crate) fn is_unanswered(&self) -> bool {
        !self.is_admitted() && self.last_active.elapsed() > gomoku_protocol::limits::INTRODUCTION
    }

    fn is_in_tournament(&self) -> bool {
        let club = self.view.as_ref().and_then(|view| view.club.as_ref());
        club.is_some_and(|club| club.room.is_under_way())
    }

    pub(crate) fn is_solo(&self) -> bool {
        self.solo.is_some()
    }

    pub(crate) fn is_neglected(&self) -> bool {
        self.is_solo() && self.last_active.elapsed() > limits::SOLO_IDLE
    }

    /// Safe to cancel.
    pub(crate) async fn next(&mut self) -> Progress {
        let reviewing = self.reviewing.as_mut();
        let sees_hall = self.view.as_deref().is_some_and(HallFeed::is_shown_in);
        tokio::select! {
            update = self.controller.next() => Progress::Table(update),
            Some(report) = async { Some(reviewing?.next().await) } => Progress::Review(report),
            Some(()) = self.hall.changed(), if sees_hall => Progress::Hall,
        }
    }

    /// Says whether `act` is a step that the rules allow.
    pub(crate) fn act(&mut self, act: Act, shared: &Shared, outbox: &mut Vec<Value>) -> bool {
        let shown = self.view.as_ref().and_then(|view| view.game.as_ref());
        let is_at = |at: &str| self.view.as_ref().is_some_and(|view| scene::position(view) == at);
        let (mut is_step, game) = (false, shown.map(|shown| &shown.game));
        self.last_active = Instant::now();
        let command = match (act, game) {
            (Act::Answer { answer, at }, Some(game)) if is_at(&at) => {
                let tapped = answer.played().and_then(Move::point);
                let picked = tapped.and_then(|point| Draft::default().pick(game, point));
                let answer = picked.unwrap_or(answer);
                is_step = shown.is_some_and(|it| it.is_own_turn()) && game.allows(&answer).is_ok();
                Command::Answer(answer)
            }
            (Act::Draft { points, at }, Some(game)) if is_at(&at) => {
                self.draft = Draft::default();
                for point in points.iter().filter_map(|point| point.parse().ok()) {
                    self.draft.pick(game, point);
                }
                let command = Command::Answer(Answer::Propose(Vec::new()));
                self.remark = self.draft.refusal().map(|why| News::Refused(command, why.into()));
                self.show(self.remark.is_some(), outbox);
                return false;
            }
            (Act::Review, Some(game)) if game.outcome().is_some() => {
                self.reviewing = Some(Reviewing::new(game, Arc::clone(&shared.reviews)));
                outbox.push(Report::Progress(0).for_page());
                return false;
            }
            // The game has moved on, and the page is about to hear so.
            (Act::Answer { .. } | Act::Draft { .. } | Act::Review, _) => return false,
            (Act::Ask { what }, _) => Command::Request(what.into()),
            (Act::Club { what }, _) => Command::Club(ClubCommand::Ask(what)),
            (Act::Say { text }, _) => {
                self.unsaid.push_back((self.commands_sent + 1, text.clone()));
                Command::Say(text)
            }
            (Act::Leave, _) => {
                self.is_leaving = true;
                Command::Leave
            }
        };
        (self.remark, self.commands_sent) = (None, self.commands_sent + 1);
        self.controller.send(command);
        is_step
    }

    pub(crate) fn follow(
        &mut self,
        progress: Progress,
        outbox: &mut Vec<Value>,
    ) -> Result<(), Ending> {
        match progress {
            Progress::Review(Some(report)) => outbox.push(report.for_page()),
            Progress::Hall => self.show(false, outbox),
            Progress::Review(None) => self.reviewing = None,
            Progress::Table(Update::Closed(Some(problem))) => return Err(Ending::Problem(problem)),
            Progress::Table(Update::Closed(None)) if self.is_leaving => return Err(Ending::Left),
            Progress::Table(Update::Closed(None)) if self.is_in_tournament() => {
                return Err(Ending::Adjourned);
            }
            Progress::Table(Update::Closed(None)) => return Err(Ending::HostLeft),
            Progress::Table(Update::Changed { news, view, commands_handled }) => {
                if self.is_admitted() && is_cut_off(&view) {
                    return Err(Ending::Lost);
                }
                if let Some((_, text)) = self.unsaid.pop_front_if(|(at, _)| *at <= commands_handled)
                {
                    let is_refusal =
                        |news: &News| matches!(news, News::Refused(Command::Say(_), _));
                    outbox.push(match news.iter().any(is_refusal) {
                        true => json!({ "is": "unsaid", "text": text }),
                        false => json!({ "is": "chat", "from": tr!("chat-you"), "text": text, "is_own": true }),
                    });
                }
                self.take_in(news, view, outbox);
            }
        }
        Ok(())
    }

    fn take_in(&mut self, news: Vec<News>, view: Box<View>, outbox: &mut Vec<Value>) {
        let connection = view.lan.as_ref().map(|lan| lan.connection);
        let is_in = match connection {
            Some(Connection::Dialing) => false,
            Some(Connection::Closed) => self.is_admitted(),
            _ => !is_cut_off(&view),
        };
        if !is_in || self.is_leaving {
            return;
        }
        let mut is_refused = false;
        for news in news {
            match (&news, &view.game) {
                (News::Table(Event::Chat(text)), Some(game)) => {
                    let from = words::name(&game.names[game.opponent().index()]);
                    outbox
                        .push(json!({ "is": "chat", "from": from, "text": text, "is_own": false }));
                }
                (News::Table(Event::Game(..)), _) => {
                    (self.remark, self.reviewing, self.draft) = (None, None, Draft::default());
                }
                (News::Table(Event::Offered(..) | Event::Lost), _) => self.remark = None,
                (News::Refused(Command::Answer(_), _), _) => is_refused = true,
                _ => {}
            }
            if words::remark(&news, &view).is_some() {
                self.remark = Some(news);
            }
        }
        if let Some(((kept, _), shown)) = self.solo.as_mut().zip(view.game.as_ref()) {
            kept.follow(&shown.game);
        }
        // The page shows its own step at once, and the host's word on it is a moment away.
        // So is the rest of a game that a club has just led it to.
        let awaits_host = view.game.as_ref().is_some_and(|shown| shown.pending.is_some())
            || view.club.is_some() && view.busy;
        if self.view.replace(view).is_none() || is_refused || !awaits_host {
            self.show(is_refused, outbox);
        }
    }

    fn show(&self, is_refused: bool, outbox: &mut Vec<Value>) {
        let Some(view) = &self.view else { return };
        let scene = Scene::new(view, self.draft.points(), self.remark.as_ref(), &self.hall);
        let solo = self.solo.as_ref().map(|(kept, _)| kept);
        outbox
            .push(json!({ "is": "table", "scene": scene, "solo": solo, "is_refused": is_refused }));
    }
}

/// Whether the session lacks its own link to the table, as one that returns does at first.
fn is_cut_off(view: &View) -> bool {
    let is_lost = |connection| matches!(connection, Connection::Lost { .. });
    view.lan.as_ref().is_some_and(|lan| is_lost(lan.connection) && !lan.player_is_away)
}

/// Asks as a watcher would, so that the table itself counts and slows the guesses.
async fn check_passcode(mut controller: BrowserController) -> Result<(), Ending> {
    loop {
        match controller.next().await {
            Update::Changed { news, .. } => {
                if news.iter().any(|news| matches!(news.event(), Some(Event::Connected(_)))) {
                    return Ok(());
                }
            }
            Update::Closed(problem) => {
                let ending = problem.map_or(Ending::HostLeft, Ending::Problem);
                // These are said only to somebody who knows the passcode.
                let knows =
                    matches!(ending.told(), Some(Reason::NoWatching | Reason::TooManyWatchers));
                return if knows { Ok(()) } else { Err(ending) };
            }
        }
    }
}
