//! The choice among the games of one file.

use eframe::egui::Ui;
use gomoku_app::{
    store::words,
    study::{
        Loaded,
        games::{List, Origin, Rows},
    },
    tr,
};
use gomoku_rules::Rule;

use super::{
    StudyBoard,
    game_list::{GameList, LIST_WIDTH},
};
use crate::window::{
    material::ImportPage,
    screen::{Env, Go, Screen},
    widgets::{self, Button},
};

pub(super) struct Chooser {
    loaded: Loaded,
    /// The rule that the player gave for the games that left it open.
    answer: Option<Rule>,
    games: List,
    list: GameList,
}

impl Chooser {
    pub(super) fn new(mut loaded: Loaded, answer: Option<Rule>) -> Self {
        let games = List::numbered(std::mem::take(&mut loaded.opened.summaries));
        Self { loaded, answer, games, list: GameList::default() }
    }
}

impl Screen for Chooser {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        let (mut chosen, mut imported, mut problems) = (None, None, None);
        let back = widgets::fixed_page(ui, &tr!("choose-game"), LIST_WIDTH, |ui| {
            let (source, count) =
                (words::source(self.loaded.opened.path.as_deref()), self.games.counts().1);
            widgets::muted(ui, tr!("choose-game-count", source = source, count = count));
            let import = |ui: &mut Ui| {
                let as_set = |_: &&_| Button::secondary(tr!("material-import")).clicked(ui);
                problems = self.loaded.opened.path.as_ref().filter(as_set).cloned();
                let is_wanted = |_: &&_| Button::secondary(tr!("import-all")).clicked(ui);
                imported = self.loaded.opened.path.as_ref().filter(is_wanted).cloned();
            };
            chosen = self.list.show(ui, &mut self.games, import);
        });
        if let Some((_, index)) = chosen
            && let Origin::Numbered(number) = self.games.row(index)?.origin
        {
            return Some(Go::to(StudyBoard::of(&self.loaded, number - 1, env)));
        }
        if let Some(path) = problems {
            return Some(Go::instead(ImportPage::of_file(path.display().to_string())));
        }
        imported.map(|path| Go::Import(path, self.answer)).or(back.then_some(Go::Back))
    }

    fn uncovered(&mut self, _: &mut Env) {
        self.list.refocus();
    }
}
