//! The choice among the games of one file.

use eframe::egui::Ui;
use gomoku_app::{library::Opened, tr, words};

use super::{
    LIST_WIDTH, Replay,
    game_list::{GameList, Row},
};
use crate::window::{
    screen::{Env, Go, Screen},
    widgets,
};

pub(super) struct Chooser {
    opened: Opened,
    list: GameList<usize>,
}

impl Chooser {
    pub(super) fn new(mut opened: Opened) -> Self {
        let games = std::mem::take(&mut opened.summaries).into_iter().enumerate();
        let rows = games.map(|(index, game)| Row::new(index, game).numbered(index + 1));
        Self { list: GameList::new(rows.collect(), false), opened }
    }
}

impl Screen for Chooser {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        let mut chosen = None;
        let back = widgets::fixed_page(ui, &tr!("choose-game"), LIST_WIDTH, |ui| {
            let source =
                self.opened.path.as_deref().map_or_else(|| tr!("pasted-text"), words::file_name);
            widgets::muted(
                ui,
                tr!("choose-game-count", source = source, count = self.list.rows().len()),
            );
            chosen = self.list.show(ui).map(|(_, row)| row.key);
        });
        chosen
            .map(|index| Go::to(Replay::of(&self.opened, index, env)))
            .or(back.then_some(Go::Back))
    }

    fn uncovered(&mut self, _: &mut Env) {
        self.list.refocus();
    }
}
