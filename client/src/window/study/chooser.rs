//! The choice among the games of one file.

use eframe::egui::Ui;
use gomoku_app::{games::List, library::Opened, tr, words};

use super::{
    StudyBoard,
    game_list::{GameList, LIST_WIDTH},
};
use crate::window::{
    screen::{Env, Go, Screen},
    widgets,
};

pub(super) struct Chooser {
    opened: Opened,
    games: List,
    list: GameList,
}

impl Chooser {
    pub(super) fn new(mut opened: Opened) -> Self {
        let games = List::numbered(std::mem::take(&mut opened.summaries));
        Self { opened, games, list: GameList::default() }
    }
}

impl Screen for Chooser {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        let mut chosen = None;
        let back = widgets::fixed_page(ui, &tr!("choose-game"), LIST_WIDTH, |ui| {
            let (source, count) =
                (words::source(self.opened.path.as_deref()), self.games.counts().1);
            widgets::muted(ui, tr!("choose-game-count", source = source, count = count));
            chosen = self.list.show(ui, &mut self.games).and_then(|(_, row)| row.number);
        });
        let board = chosen.map(|number| Go::to(StudyBoard::of(&self.opened, number - 1, env)));
        board.or(back.then_some(Go::Back))
    }

    fn uncovered(&mut self, _: &mut Env) {
        self.list.refocus();
    }
}
