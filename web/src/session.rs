//! A browser's session at one table, from asking to come in until it ends.

mod entering;

use std::{collections::VecDeque, sync::Arc};

use gomoku_app::{
    play::{
        BrowserController, Change, ClubCommand, Command, Connection, Event, News, Refusal, Request,
        Update, View,
        opening::Draft,
        panel::{Action, Panel},
        room::Ask,
        words,
    },
    tr,
};
use gomoku_protocol::Token;
use gomoku_rules::Move;
use serde_json::Value;
use tokio::{sync::OwnedSemaphorePermit, time::Instant};

use crate::{
    ending::Ending,
    hall::HallFeed,
    limits,
    messages::{Act, ChatLine, ToPage},
    review::{Report, Reviewing},
    scene::{Moment, Scene},
    shared::Shared,
    solo::SoloGame,
    tournament::TournamentFeed,
};

pub(crate) struct PageSession {
    controller: BrowserController,
    /// It holds a player's seat.
    key: Option<Token>,
    solo: Option<(SoloGame, OwnedSemaphorePermit)>,
    /// It has no view until the table has admitted the session.
    panel: Panel,
    /// The scene that the page has.
    shown: Option<Scene>,
    reviewing: Option<Reviewing>,
    hall: HallFeed,
    tournament: TournamentFeed,
    commands_sent: u64,
    /// The player's chat, by the number of its command, until it is known to have gone out.
    unsaid: VecDeque<(u64, String)>,
    last_active: Instant,
}

pub(crate) enum Progress {
    Table(Update),
    Review(Option<Report>),
    /// The scene is due to be shown again.
    Scene,
    /// A game of the club has a new result.
    Result,
}

impl PageSession {
    pub(crate) fn is_admitted(&self) -> bool {
        self.panel.view.is_some()
    }

    /// Whether the table hung up on it without a word, as on one of two tabs that return at once.
    pub(crate) fn is_unanswered(&self) -> bool {
        !self.is_admitted() && self.last_active.elapsed() > gomoku_protocol::limits::INTRODUCTION
    }

    pub(crate) fn is_solo(&self) -> bool {
        self.solo.is_some()
    }

    pub(crate) fn is_neglected(&self) -> bool {
        self.is_solo() && self.last_active.elapsed() > limits::SOLO_IDLE
    }

    fn sees_hall(&self) -> bool {
        self.panel.room().is_some_and(|club| club.place.you.is_none())
    }

    fn moment(&self) -> Option<Moment> {
        Some(Moment::of(self.panel.view.as_ref()?, self.solo.as_ref().map(|(game, _)| game)))
    }

    /// Safe to cancel.
    pub(crate) async fn next(&mut self) -> Progress {
        let sees_hall = self.sees_hall();
        let reviewing = self.reviewing.as_mut();
        tokio::select! {
            update = self.controller.next() => Progress::Table(update),
            Some(report) = async { Some(reviewing?.next().await) } => Progress::Review(report),
            Some(()) = self.hall.changed(), if sees_hall => Progress::Scene,
            Some(()) = self.tournament.changed() => Progress::Result,
        }
    }

    /// Says whether `act` is a step that the rules allow.
    pub(crate) fn act(&mut self, act: Act, shared: &Shared, outbox: &mut Vec<ToPage>) -> bool {
        let Some(now) = self.moment() else { return false };
        self.last_active = Instant::now();
        match act {
            Act::Press { action: Action::Send(command), at } => {
                return self.command(command, &at, &now, outbox);
            }
            Act::Press { action: Action::Turn(page), .. } => {
                self.panel.page = page;
                self.show(false, outbox);
            }
            Act::Press { action: Action::Review, at } => {
                let is_over = !self.panel.is_running() && at.steps == now.steps;
                if let Some(shown) = self.panel.game().filter(|_| is_over) {
                    self.reviewing = Some(Reviewing::new(&shown.game, Arc::clone(&shared.reviews)));
                    outbox.push(Report::Progress(0).for_page());
                }
            }
            // The page leaves by a message of its own, and has no forms.
            Act::Press { action: Action::Leave | Action::Disconnect | Action::Open(_), .. } => {}
            Act::Draft { points, at } if at.steps == now.steps => {
                self.panel.draft = Draft::default();
                self.panel.view.iter().flat_map(|view| &view.game).for_each(|shown| {
                    self.panel.draft.follow(&shown.game);
                });
                for point in points.iter().filter_map(|point| point.parse().ok()) {
                    self.panel.pick(point);
                }
                self.show(self.panel.draft.refusal().is_some(), outbox);
            }
            Act::Clock { used, asleep, at } if at.steps == now.steps => {
                self.commands_sent += 1;
                self.controller.send(Command::TimeUsed { used, asleep });
            }
            Act::Draft { .. } | Act::Clock { .. } => {}
        }
        false
    }

    /// Passes on a command that the player gave `at` some moment, unless it would `now` mean
    /// something else. Says whether it is a step that the rules allow.
    fn command(
        &mut self,
        mut command: Command,
        at: &Moment,
        now: &Moment,
        outbox: &mut Vec<ToPage>,
    ) -> bool {
        let mut is_step = false;
        if let Command::Answer(answer) = &mut command {
            // Otherwise the game has moved on, and the page is about to hear so.
            let Some(shown) = self.panel.game().filter(|_| at.steps == now.steps) else {
                return false;
            };
            let tapped = answer.played().and_then(Move::point);
            let picked = tapped.and_then(|point| Draft::default().pick(&shown.game, point));
            *answer = picked.unwrap_or(answer.clone());
            is_step = shown.is_own_turn() && shown.game.allows(answer).is_ok();
        }
        let is_about_game = matches!(
            command,
            Command::Request(_)
                | Command::StartAgainst(_)
                | Command::Club(ClubCommand::Ask(Ask::Return))
        );
        let is_consent = command == Command::Request(Request::Accept);
        if is_about_game && at.game != now.game || is_consent && at.offers != now.offers {
            self.panel.note(&News::Refused(command, Refusal::Overtaken));
            self.show(false, outbox);
            return false;
        }
        self.commands_sent += 1;
        if let Command::Say(text) = &command {
            self.unsaid.push_back((self.commands_sent, text.clone()));
        }
        self.panel.sent(&command);
        self.controller.send(command);
        is_step
    }

    pub(crate) fn follow(
        &mut self,
        progress: Progress,
        outbox: &mut Vec<ToPage>,
    ) -> Result<(), Ending> {
        match progress {
            Progress::Review(Some(report)) => outbox.push(report.for_page()),
            Progress::Review(None) => self.reviewing = None,
            Progress::Scene => self.show(false, outbox),
            Progress::Result => self.give_records(outbox),
            Progress::Table(Update::Closed(problem)) => {
                if self.panel.club().is_some() {
                    self.show(false, outbox);
                }
                let is_adjourned = self.panel.club().is_some_and(|club| club.room.is_under_way());
                let closed = if is_adjourned { Ending::Adjourned } else { Ending::HostLeft };
                return Err(problem.map_or(closed, Ending::Problem));
            }
            Progress::Table(Update::Changed { news, view, commands_handled }) => {
                if self.is_admitted() && view.is_cut_off() {
                    return Err(Ending::Lost);
                }
                if let Some((_, text)) = self.unsaid.pop_front_if(|(at, _)| *at <= commands_handled)
                {
                    let is_refusal =
                        |news: &News| matches!(news, News::Refused(Command::Say(_), _));
                    outbox.push(match news.iter().any(is_refusal) {
                        true => ToPage::Unsaid { text },
                        false => {
                            ToPage::Chat(ChatLine { from: tr!("chat-you"), text, is_own: true })
                        }
                    });
                }
                self.take_in(&news, view, outbox);
            }
        }
        Ok(())
    }

    fn take_in(&mut self, news: &[News], view: Box<View>, outbox: &mut Vec<ToPage>) {
        let connection = view.lan.as_ref().map(|lan| lan.connection);
        if matches!(connection, Some(Connection::Dialing))
            || view.is_cut_off()
            || connection == Some(Connection::Closed) && !self.is_admitted()
        {
            return;
        }
        let events = || news.iter().filter_map(News::event);
        if let Some(shown) = &view.game {
            let from = || words::name(&shown.names[shown.opponent().index()]);
            for event in events() {
                if let Event::Chat(text) = event {
                    outbox.push(ToPage::Chat(ChatLine {
                        from: from(),
                        text: text.clone(),
                        is_own: false,
                    }));
                }
            }
            let is_new = self.is_admitted()
                && events().any(|event| matches!(event, Event::Game(Change::Started, _)));
            self.solo.iter_mut().for_each(|(kept, _)| kept.follow(shown, is_new));
        }
        self.reviewing.take_if(|_| events().any(|event| matches!(event, Event::Game(..))));
        // The page shows its own step at once, and the host's word on it is a moment away.
        // So is the rest of a game that a club has just led it to.
        let awaits_host = view.game.as_ref().is_some_and(|shown| shown.pending.is_some())
            || view.club.is_some() && view.busy;
        self.panel.follow(view, news);

        let is_refused =
            news.iter().any(|news| matches!(news, News::Refused(Command::Answer(_), _)));
        if self.shown.is_none() || is_refused || !awaits_host {
            self.show(is_refused, outbox);
        }
    }

    fn give_records(&mut self, outbox: &mut Vec<ToPage>) {
        outbox.extend(self.panel.club().and_then(|club| self.tournament.news(club)));
    }

    fn show(&mut self, is_refused: bool, outbox: &mut Vec<ToPage>) {
        self.give_records(outbox);
        let (solo, hall) =
            (self.solo.as_ref().map(|(game, _)| game), self.sees_hall().then_some(&self.hall));
        let scene = Scene::new(&self.panel, solo, hall, Instant::now().into());
        let Some(mut scene) = scene else { return };
        outbox.extend(match self.shown.take() {
            None => serde_json::to_value(&scene).ok().map(|scene| ToPage::Scene { scene }),
            Some(before) => (scene.changes_since(before))
                .or_else(|| is_refused.then(|| Value::Object(Default::default())))
                .map(|changes| ToPage::Changes { changes, is_refused }),
        });
        self.shown = Some(scene);
    }
}
