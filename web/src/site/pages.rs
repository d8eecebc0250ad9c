//! The first screen, and the pages of what the site keeps: games and problem sets.

use gomoku_app::{
    learn::{drill::Entry, lesson::Lesson, set::Import, words},
    play::{
        opening::Draft,
        panel::{Action, Button, Card, Icon, Kind, Tone},
    },
    store::{Bundle, as_sgf, library::Summary},
    tr,
};
use gomoku_records::Record;
use gomoku_rules::Rule;

use super::{
    FromSite, Site,
    playing::{game_of, names_in},
    sets::Set,
};
use crate::{
    learning::Link,
    messages::{Own, Press},
    scene::{Board, Scene},
};

const GAMES_ON_A_PAGE: usize = 20;

pub(super) enum Page {
    /// From the game at this index.
    Games(usize),
    Game(String, Record),
    Set(Set),
    /// Problems that wait for the player to name their rule.
    Import(Import),
}

impl Own {
    pub(super) fn button(self, label: String) -> Button<Press> {
        Button::to(label, Press::Own(self))
    }
}

pub(super) fn share_button() -> Button<Press> {
    Own::Share.button(tr!("site-share")).icon(Icon::Share)
}

impl Site {
    pub(super) fn warn(&mut self, text: String) {
        self.notices.push(Card::new(Kind::Call, text).tone(Tone::Warning));
    }

    pub(super) fn home(&self) -> FromSite {
        let (learner, Bundle { games, sets, .. }) =
            (&self.screen.learning.learner, &self.storage.bundle);
        let rating = words::rating(learner.rating());
        let lessons = tr!(
            "lessons-finished",
            finished = learner.lessons_finished(),
            count = Lesson::all().len()
        );
        let puzzles = tr!("puzzles-rating", rating = words::rating(learner.puzzle_rating()));
        let own = Own::Games(0)
            .button(tr!("site-games", count = games.len()))
            .icon(Icon::Chart)
            .enabled(!games.is_empty());
        let progress = Card::new(Kind::Notice, tr!("site-rating", rating = rating.as_str()))
            .detail([tr!("site-lessons", finished = lessons), puzzles].join("\n"));
        let sets =
            Vec::from_iter(sets.keys().map(|name| Own::Set(name.clone()).button(name.clone())));
        let sets = (!sets.is_empty())
            .then(|| Card { buttons: sets, ..Card::new(Kind::Notice, tr!("material")) });
        let menu = Card { buttons: Link::menu().into(), more: vec![own], ..progress };
        FromSite::Home {
            cards: self.notices.iter().cloned().chain([menu]).chain(sets).collect(),
            terms: self.terms(),
            follows_rating: tr!("follows-rating", rating = rating),
            may_resume: self.storage.unfinished.is_some(),
        }
    }

    pub(super) fn obey(&mut self, own: Own) {
        let Bundle { games, sets, .. } = &self.storage.bundle;
        match own {
            Own::Home => self.turn_to(None),
            Own::Games(first) => {
                self.turn_to(Some(Page::Games(first.min(games.len().saturating_sub(1)))))
            }
            Own::Game(name) => {
                let record = games.get(&name).and_then(|sgf| as_sgf::read(sgf));
                self.turn_to(record.map(|record| Page::Game(name, record)));
            }
            Own::Set(name) => self.turn_to(
                sets.get(&name).and_then(|sgf| Set::open(name.clone(), sgf)).map(Page::Set),
            ),
            Own::ImportAs(rule) => {
                if let (Ok(rule), Some(Page::Import(import))) =
                    (rule.parse(), self.page.take_if(|page| matches!(page, Page::Import(_))))
                {
                    self.store_set(import, rule);
                }
            }
            Own::Share => self.share(),
            Own::Delete => self.delete(),
            Own::PlayOn => {}
        }
    }

    fn delete(&mut self) {
        match &self.page {
            Some(Page::Game(name, _)) => {
                let (name, place) = (name.clone(), self.place_in_list(name));
                self.storage.unfinished.take_if(|unfinished| unfinished.record == name);
                self.storage.put_game(&name, None);
                self.obey(Own::Games(place));
            }
            Some(Page::Set(set)) => {
                let path = Bundle::set_path(&set.name);
                self.turn_to(None);
                self.storage.put(path, None);
            }
            Some(Page::Games(_) | Page::Import(_)) | None => {}
        }
    }

    /// What a link to the scene on show would hold. A game goes without its notes, and as nobody's own.
    pub(super) fn shared_records(&self) -> Option<Vec<Record>> {
        if self.screen.learning.is_open() {
            return Some(vec![
                Entry::of_exercise(&self.screen.learning.attempt()?.exercise)?.to_record(),
            ]);
        }
        if let Some(Page::Set(set)) = &self.page {
            return Some(set.records().cloned().collect());
        }
        let record = self.shown_record()?;
        let game = game_of(&record);
        let names = names_in(&record, &game);
        Some(vec![Record::from_game(&game, names.each_ref().map(AsRef::as_ref))])
    }

    fn share(&mut self) {
        let Some(records) = self.shared_records() else { return };
        match gomoku_records::link_to(&self.address, &records) {
            Some(link) => self.link = Some(link),
            None => self.warn(tr!("site-too-long")),
        }
    }

    /// Where the page of the list begins that has the game of this name.
    fn place_in_list(&self, name: &str) -> usize {
        let newer =
            self.storage.bundle.games.keys().rev().take_while(|other| *other != name).count();
        newer / GAMES_ON_A_PAGE * GAMES_ON_A_PAGE
    }

    pub(super) fn page_scene(&self, page: &Page) -> Scene {
        let list = |title, cards, here: Own| {
            Scene::list(title, cards, vec![Press::Own(here)], Press::Own(Own::Home))
        };
        match page {
            Page::Games(first) => list(tr!("my-games"), self.games(*first), Own::Games(*first)),
            Page::Game(name, record) => self.game(name, record),
            Page::Set(set) => list(
                set.name.clone(),
                vec![set.card(&self.screen.learning.learner)],
                Own::Set(set.name.clone()),
            ),
            Page::Import(import) => {
                let buttons = Rule::ALL
                    .iter()
                    .map(|&rule| Own::ImportAs(rule.to_string()).button(words::rule(rule)))
                    .collect();
                let question = Card::new(
                    Kind::Call,
                    tr!("material-import-rule", count = import.without_rule()),
                );
                list(import.title.clone(), vec![Card { buttons, ..question }], Own::Home)
            }
        }
    }

    fn games(&self, first: usize) -> Vec<Card<Press>> {
        let games = &self.storage.bundle.games;
        let card = |(name, sgf): (&String, &String)| {
            let summary = Summary::of(&as_sgf::read(sgf)?);
            let open = Own::Game(name.clone()).button(tr!("open"));
            Some(
                Card::new(Kind::Notice, words::title(&summary))
                    .detail(facts(&summary))
                    .button(open),
            )
        };
        let mut cards: Vec<_> =
            games.iter().rev().skip(first).take(GAMES_ON_A_PAGE).filter_map(card).collect();
        let (newer, older) = (first.saturating_sub(GAMES_ON_A_PAGE), first + GAMES_ON_A_PAGE);
        if games.is_empty() {
            cards.push(Card::new(Kind::Notice, tr!("games-none")).detail(tr!("games-none-detail")));
        } else if games.len() > GAMES_ON_A_PAGE {
            let place = tr!(
                "site-games-shown",
                first = first + 1,
                last = older.min(games.len()),
                count = games.len()
            );
            cards.push(
                Card::new(Kind::Notice, place)
                    .button(Own::Games(newer).button(tr!("site-newer")).enabled(first > 0))
                    .button(
                        Own::Games(older).button(tr!("site-older")).enabled(older < games.len()),
                    ),
            );
        }
        cards
    }

    fn game(&self, name: &str, record: &Record) -> Scene {
        let (summary, game) =
            (Summary::of(record), record.game_at(record.end_of_line(record.root())));
        let is_open = summary.ending.is_none() && game.outcome().is_none();
        let play_on = Own::PlayOn.button(tr!("play-on")).icon(Icon::Play).primary(true);
        let review = Button::to(tr!("review-game"), Press::Table(Action::Review)).icon(Icon::Chart);
        let state = if is_open {
            words::to_play(game.to_move())
        } else {
            words::result(&summary, summary.own_color)
        };
        let card = Card::new(Kind::State, state)
            .detail(words::reason(&summary))
            .button(is_open.then_some(play_on))
            .button((summary.moves > 0 && !may_be_rated(record)).then_some(review));
        let (here, back) = (Own::Game(name.to_owned()), Own::Games(self.place_in_list(name)));
        let mut scene = Scene::list(
            words::title(&summary),
            vec![card],
            vec![Press::Own(here)],
            Press::Own(back),
        )
        .with_board(Board::new(&game, &Draft::default(), None), words::terms(game.settings()))
        .with_record(record.to_sgf());
        scene.at.steps.clone_from(&scene.at.game);
        let delete = Own::Delete.button(tr!("delete")).icon(Icon::Close);
        scene.controls = vec![
            share_button(),
            delete.asking(tr!("delete-game-title"), tr!("site-delete-detail"), true),
        ];
        scene
    }
}

/// Whether it is an unfinished game against the computer, in which a review would be help.
pub(super) fn may_be_rated(record: &Record) -> bool {
    let summary = Summary::of(record);
    summary.ending.is_none() && summary.level.is_some()
}

fn facts(game: &Summary) -> String {
    let day = game.played_at.map_or_else(|| game.date.clone(), words::local_time);
    let facts =
        [words::result(game, game.own_color), game.rule.map(words::rule).unwrap_or_default(), day];
    Vec::from_iter(facts.into_iter().filter(|fact| !fact.is_empty())).join(" · ")
}
