//! A browser's session at one table, from asking to come in until it ends.

mod class;
mod entering;

use std::{collections::VecDeque, sync::Arc};

use gomoku_app::{
    play::{BrowserController, Change, Command, Connection, Event, News, Update, View, words},
    store::property,
    tr,
};
use gomoku_protocol::Token;
use gomoku_records::Record;
use tokio::{sync::OwnedSemaphorePermit, time::Instant};

use self::class::Class;
use super::{
    ending::Ending, hall::HallFeed, limits, member::Member, shared::Shared,
    tournament::TournamentFeed, working::Working,
};
use crate::{
    messages::{Act, ChatLine, ToPage},
    scene::{Moment, Scene},
    screen::{Errand, Screen},
    solo::SoloGame,
    thinking::Thought,
};

pub(crate) struct PageSession {
    controller: BrowserController,
    /// It holds a player's seat.
    key: Option<Token>,
    solo: Option<(SoloGame, OwnedSemaphorePermit)>,
    shared: Arc<Shared>,
    /// Its panel has no view until the table has admitted the session.
    screen: Screen,
    /// The screen's job, by its number.
    working: Option<(u32, Working)>,
    class: Class,
    hall: HallFeed,
    tournament: TournamentFeed,
    commands_sent: u64,
    /// The player's chat, by the number of its command, until it is known to have gone out.
    unsaid: VecDeque<(u64, String)>,
    last_active: Instant,
}

pub(crate) enum Progress {
    Table(Update),
    Thought(Thought),
    Member(Option<Box<Member>>),
    /// The scene is due to be shown again.
    Scene,
    /// A game of the club has a new result.
    Result,
}

impl PageSession {
    pub(crate) fn is_admitted(&self) -> bool {
        self.screen.panel.view.is_some()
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
        self.screen.panel.room().is_some_and(|club| club.place.you.is_none())
    }

    fn moment(&self) -> Option<Moment> {
        Some(Moment::of(self.screen.panel.view.as_ref()?, self.solo.as_ref().map(|(game, _)| game)))
    }

    /// Safe to cancel.
    pub(crate) async fn next(&mut self) -> Progress {
        let sees_hall = self.sees_hall();
        let job = self.screen.job();
        self.working.take_if(|(number, _)| job.is_none_or(|(wanted, _)| wanted != number));
        if let Some((number, job)) = job.filter(|_| self.working.is_none()) {
            self.working = Some((*number, Working::new(job.clone(), &self.shared)));
        }
        let (working, reading) = (self.working.as_mut(), self.class.reading.as_mut());
        tokio::select! {
            update = self.controller.next() => Progress::Table(update),
            Some(thought) = async { Some(working?.1.next().await) } => Progress::Thought(thought),
            Some(member) = async { Some(reading?.next().await) } => Progress::Member(member.map(Box::new)),
            Some(()) = self.hall.changed(), if sees_hall => Progress::Scene,
            Some(()) = self.tournament.changed() => Progress::Result,
        }
    }

    /// Says whether `act` is a step that the rules allow.
    pub(crate) fn act(&mut self, act: Act, outbox: &mut Vec<ToPage>) -> bool {
        let Some(now) = self.moment() else { return false };
        self.last_active = Instant::now();
        for errand in self.screen.act(act, Some(&now)) {
            match errand {
                Errand::Send { command, is_step } => {
                    self.commands_sent += 1;
                    if let Command::Say(text) = &command {
                        self.unsaid.push_back((self.commands_sent, text.clone()));
                    }
                    self.controller.send(command);
                    return is_step;
                }
                Errand::Review => self.review(),
                Errand::Go(link) => self.go(link),
                Errand::Own(_) => {}
            }
        }
        self.show(outbox);
        false
    }

    fn review(&mut self) {
        let Some(shown) = self.screen.panel.game() else { return };
        let mut record = Record::from_game(&shown.game, ["", ""]);
        let own = shown.viewer.seat().map(|seat| shown.game.color_of(seat).name());
        record.set_values(record.root(), property::OWN_COLOR, own);
        self.screen.review(record);
    }

    pub(crate) fn follow(
        &mut self,
        progress: Progress,
        outbox: &mut Vec<ToPage>,
    ) -> Result<(), Ending> {
        match progress {
            Progress::Thought(thought) => {
                if let Some(Thought::Reviewed(record)) = self.screen.hear(thought) {
                    self.screen.review(record);
                }
                self.show(outbox);
            }
            Progress::Member(member) => {
                self.take_member(member.map(|member| *member));
                self.show(outbox);
            }
            Progress::Scene => self.show(outbox),
            Progress::Result => self.give_records(outbox),
            Progress::Table(Update::Closed(problem)) => {
                if self.screen.panel.club().is_some() {
                    self.show(outbox);
                }
                let is_adjourned =
                    self.screen.panel.club().is_some_and(|club| club.room.is_under_way());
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
        // The page shows its own step at once, and the host's word on it is a moment away.
        // So is the rest of a game that a club has just led it to.
        let awaits_host = view.game.as_ref().is_some_and(|shown| shown.pending.is_some())
            || view.club.is_some() && view.busy;
        let is_called_away = self.is_called_away(&view);
        let is_refused = self.screen.follow(view, news);
        self.follow_name();
        if is_called_away {
            self.stop_learning();
        }
        if !self.screen.has_shown() || is_refused || !awaits_host {
            self.show(outbox);
        }
    }

    fn give_records(&mut self, outbox: &mut Vec<ToPage>) {
        outbox.extend(self.screen.panel.club().and_then(|club| self.tournament.news(club)));
    }

    pub(crate) fn show(&mut self, outbox: &mut Vec<ToPage>) {
        self.give_records(outbox);
        let (solo, hall) =
            (self.solo.as_ref().map(|(game, _)| game), self.sees_hall().then(|| self.hall.sight()));
        let scene = Scene::new(&self.screen.panel, solo, hall.as_ref(), Instant::now().into());
        let scene = scene.map(|scene| self.with_learning(scene));
        self.screen.show(scene, outbox);
    }
}
