//! The page with no server. This runs in a worker, and never thinks for long: it hands each
//! [`Job`](crate::thinking::Job) to the page, which has a second worker do it.

mod core;
mod importing;
mod messages;
#[cfg(target_family = "wasm")]
mod mind;
mod pages;
mod playing;
mod sets;
mod storage;
#[cfg(test)]
mod tests;

use gomoku_app::{
    learn::learner::{RatedGame, today},
    locale::Language,
    play::{OfflineTable, Question, panel::Card},
    store::as_sgf,
};
use gomoku_records::Record;
use gomoku_rules::Game;
use web_time::Instant;

pub use self::core::Core;
pub(crate) use self::messages::{FromSite, Start, ToSite, labels};
use self::{pages::Page, storage::Storage};
use crate::{
    learning::{Learning, Link},
    markup,
    messages::{Act, Own, Press},
    scene::{Code, Moment, Scene},
    screen::{Errand, Screen},
    thinking::Thought,
};

/// What the site adds to the page's first screen.
pub(crate) const FIRST_SCREEN: &str = include_str!("../site/home.html");

pub(crate) struct Site {
    storage: Storage,
    screen: Screen,
    table: Option<OfflineTable>,
    rated: RatedGame,
    /// What the computer was last asked.
    asked: Option<(Question, Game)>,
    /// The name of the game at the table, and the earlier games that the computer lost at its level.
    losses: Option<(String, Vec<String>)>,
    /// A page of what is kept. It is never open beside a table.
    page: Option<Page>,
    /// Where the site is, for links to it.
    address: String,
    is_hidden: bool,
    /// The number of the job that the page was last given.
    thinking: Option<u32>,
    /// What came of the latest import or link, until the next tap.
    notices: Vec<Card<Press>>,
    /// A link that the player has asked for, and has yet to be shown.
    link: Option<String>,
}

impl Site {
    /// `files` are all that the browser has stored, by path.
    pub(crate) fn start(
        start: Start,
        files: impl IntoIterator<Item = (String, String)>,
        now: Instant,
    ) -> (Self, Vec<FromSite>) {
        let language = start.languages.iter().find_map(|tag| Language::matching(tag));
        language.unwrap_or_else(Language::english).activate();
        let (storage, learner, notices) = Storage::open(files);
        let mut learning = Learning::default();
        (learning.learner, learning.rule) = (learner, storage.preferences.game.rule);
        learning.has_lessons = true;
        let (table, rated, asked, page, thinking, link) = Default::default();
        let (screen, address, is_hidden) = (Screen::new(learning), start.address, start.is_hidden);
        let mut site = Self {
            storage,
            screen,
            table,
            rated,
            asked,
            page,
            address,
            is_hidden,
            thinking,
            notices,
            link,
            losses: None,
        };
        if start.fragment.len() > 1 {
            site.open_link(&format!("{}{}", site.address, start.fragment));
        } else if let Some(strength) = start.computer {
            site.play_at_once(&strength, now);
        } else if let Ok(bookmark @ [_, ..]) =
            serde_json::from_value::<Vec<Press>>(start.bookmark).as_deref()
        {
            site.act(Act::Reopen { bookmark: bookmark.to_vec() }, now);
        } else {
            site.resume(now);
        }
        let html = markup::page(Language::current(), FIRST_SCREEN, labels, &[]);
        let messages = [FromSite::Markup { html }].into_iter().chain(site.publish(now)).collect();
        (site, messages)
    }

    pub(crate) fn hear(&mut self, message: ToSite, now: Instant) -> Vec<FromSite> {
        if !matches!(message, ToSite::Tick | ToSite::Thought { .. } | ToSite::Hidden { .. }) {
            self.notices.clear();
        }
        match message {
            ToSite::Act { act } => self.act(act, now),
            ToSite::Play { terms } => self.play(terms, now),
            ToSite::Resume => self.resume(now),
            ToSite::Leave => self.turn_to(None),
            ToSite::Link { text } => self.open_link(&text),
            ToSite::Hidden { is_hidden } => self.is_hidden = is_hidden,
            ToSite::Thought { number, thought } => {
                if self.thinking == Some(number) {
                    self.take_thought(
                        serde_json::from_str(&thought).unwrap_or(Thought::Failed),
                        now,
                    );
                }
            }
            ToSite::Tick => {}
        }
        self.publish(now)
    }

    fn act(&mut self, act: Act, now: Instant) {
        let table = self.screen.panel.view.as_ref().map(|view| self.moment(view));
        for errand in self.screen.act(act, table.as_ref()) {
            match errand {
                Errand::Send { command, .. } => {
                    self.table.iter_mut().for_each(|table| table.obey(command.clone(), now))
                }
                Errand::Review => {
                    if let Some(record) =
                        self.shown_record().filter(|record| !pages::may_be_rated(record))
                    {
                        self.review(record);
                    }
                }
                Errand::Go(link) => {
                    self.offer_set();
                    self.screen.go(link);
                }
                Errand::Own(Own::PlayOn) => self.play_on(now),
                Errand::Own(own) => self.obey(own),
            }
        }
    }

    /// The name of the game at the table, or of the one that is looked at.
    fn shown_game(&self) -> Option<&str> {
        match &self.page {
            Some(Page::Game(name, _)) => Some(name),
            _ => self.table.as_ref().map(OfflineTable::record_name),
        }
    }

    fn shown_record(&self) -> Option<Record> {
        as_sgf::read(self.storage.bundle.games.get(self.shown_game()?)?)
    }

    fn review(&mut self, record: Record) {
        if let Some(review) = self.screen.review(record.clone()) {
            self.screen.learning.learner.note_review(
                &review,
                &record,
                &self.storage.preferences,
                today(),
            );
        }
    }

    fn take_thought(&mut self, thought: Thought, now: Instant) {
        match self.screen.hear(thought) {
            Some(Thought::Reviewed(record)) => {
                if let Some(name) = self.shown_game().map(str::to_owned) {
                    self.storage.put_game(&name, Some(&record));
                }
                self.review(record);
            }
            Some(thought) if self.table.is_some() => self.hear_computer(thought, now),
            Some(thought) => self.take_finding(thought, now),
            None => {}
        }
    }

    /// Closes the table and whatever else is open, and shows `page` or else the first screen.
    fn turn_to(&mut self, page: Option<Page>) {
        self.close_table();
        self.save_set();
        self.screen.close_review();
        self.screen.go(Link::Out);
        self.screen.think(None);
        self.page = page;
    }

    /// All that the page must hear, in the order in which it must deal with it.
    fn publish(&mut self, now: Instant) -> Vec<FromSite> {
        self.follow_table(now);
        self.keep_checking(now);
        let mut said = Vec::new();
        let scene = self.scene(now);
        let home = scene.is_none().then(|| self.home());
        self.screen.show(scene, &mut said);
        let files = self.storage.take_changes(&self.screen.learning.learner);
        let mut messages = Vec::from_iter((!files.is_empty()).then_some(FromSite::Store { files }));
        messages.extend(
            home.into_iter().chain(said.into_iter().map(|message| FromSite::Page { message })),
        );
        messages
            .extend(self.link.take().map(|link| FromSite::Share { code: Code::new(&link), link }));

        let job = self.screen.job().filter(|_| !self.is_hidden);
        let number = job.map(|(number, _)| *number);
        if std::mem::replace(&mut self.thinking, number) != number {
            let job =
                job.and_then(|(number, job)| Some((*number, serde_json::to_string(job).ok()?)));
            messages.push(FromSite::Think { job });
        }
        let wait = self
            .table
            .as_ref()
            .and_then(OfflineTable::deadline)
            .map(|at| at.saturating_duration_since(now));
        messages.push(FromSite::Wake {
            after: wait.map(|wait| wait.as_millis().min(60_000) as u32 + 1),
        });
        messages
    }

    fn scene(&self, now: Instant) -> Option<Scene> {
        let under = self.page.as_ref().map(|page| self.page_scene(page));
        // The table is gone after a reload, so a finished game is then opened from My games.
        let finished = (self.table.as_ref().map(OfflineTable::record_name))
            .filter(|&name| self.storage.bundle.games.contains_key(name))
            .filter(|_| !self.screen.panel.is_running())
            .map(|name| Press::Own(Own::Game(name.to_owned())));
        let mut scene = match (self.screen.learning.scene(), under) {
            (Some(mut scene), under) => {
                let below = under.into_iter().flat_map(|under| under.bookmark);
                scene.bookmark.splice(..0, below.chain(finished));
                // A game's mistakes are known only while its review is open.
                if self.screen.learning.is_retrying() {
                    scene.bookmark.pop();
                }
                scene.controls.extend(self.shared_records().map(|_| pages::share_button()));
                scene
            }
            (None, Some(under)) => under,
            (None, None) => {
                let mut scene = Scene::new(&self.screen.panel, None, None, now)?;
                // Nothing is lost by leaving.
                (scene.at, scene.back.question) =
                    (self.moment(self.screen.panel.view.as_ref()?), None);
                scene.controls.extend(finished.is_some().then(pages::share_button));
                scene.bookmark.extend(finished);
                scene
            }
        };
        scene.cards.splice(..0, self.notices.iter().cloned());
        Some(scene)
    }

    /// A game at the table goes by its record's name.
    fn moment(&self, view: &gomoku_app::play::View) -> Moment {
        let name = self.table.as_ref().map_or("", OfflineTable::record_name);
        let own = view.game.as_ref().map(|shown| Moment::in_game(name.to_owned(), &shown.game));
        Moment { offers: Moment::of(view, None).offers, ..own.unwrap_or_default() }
    }
}
