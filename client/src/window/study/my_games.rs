//! The player's saved games, and the results against each opponent.

use std::path::PathBuf;

use eframe::egui::{Context, Ui};
use gomoku_app::{export::Subject, games::SavedGames, tr, words};

use super::{
    Open,
    export::ExportDialog,
    game_list::{GameList, LIST_WIDTH, RowAction},
    standings,
};
use crate::window::{
    screen::{Env, Go, Screen},
    theme::space,
    widgets::{self, Button, Icon},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Games,
    Results,
}

enum Dialog {
    Delete { path: PathBuf, description: String },
    Export(Box<ExportDialog>),
}

pub(crate) struct MyGames {
    games: SavedGames,
    list: GameList,
    page: Page,
    dialog: Option<Dialog>,
}

impl MyGames {
    pub(crate) fn new(env: &Env) -> Self {
        let mut games = SavedGames::default();
        games.scan(env.home.clone());
        Self { games, list: GameList::default(), page: Page::Games, dialog: None }
    }

    fn contents(&mut self, ui: &mut Ui, env: &Env) -> Option<Go> {
        let (_, count) = self.games.list.counts();
        let pages =
            [(Page::Games, tr!("page-games", count = count)), (Page::Results, tr!("page-results"))];
        let tabs = |ui: &mut Ui| {
            ui.set_max_width(320.0);
            widgets::segmented(ui, &tr!("my-games"), &mut self.page, pages);
        };
        let open_button = |ui: &mut Ui| {
            let clicked = Button::secondary(tr!("open-record")).icon(Icon::Folder).clicked(ui);
            if self.games.is_scanning() {
                widgets::spinner(ui);
            }
            clicked
        };
        let open = widgets::row(ui, tabs, open_button).1.then(|| Go::to(Open::default()));
        match self.page {
            Page::Games if count == 0 && !self.games.is_scanning() => {
                ui.add_space(3.0 * space::XL);
                ui.vertical_centered(|ui| {
                    widgets::heading(ui, tr!("games-none"));
                    widgets::muted(ui, tr!("games-none-detail"));
                });
            }
            Page::Games => return self.games(ui, env).or(open),
            Page::Results => {
                if let Some(standing) = standings::show(ui, &self.games.standings) {
                    self.games.list.query = words::opponent(&standing.opponent);
                    self.games.list.search();
                    (self.page, self.list.focused) = (Page::Games, None);
                }
            }
        }
        open
    }

    fn games(&mut self, ui: &mut Ui, env: &Env) -> Option<Go> {
        let (action, row) = self.list.show(ui, &mut self.games.list)?;
        let path = row.path.clone();
        self.dialog = Some(match action {
            RowAction::Open => return Some(Go::File(path)),
            RowAction::Export => {
                Dialog::Export(ExportDialog::new(Subject::File(path), &row.game, env))
            }
            RowAction::Delete => {
                Dialog::Delete { path, description: format!("{}\n{}", row.title(), row.detail()) }
            }
        });
        None
    }

    /// Shows the dialog, and tells whether it stays.
    fn show_dialog(&mut self, ctx: &Context, dialog: &mut Dialog, env: &mut Env) -> bool {
        let (path, description) = match dialog {
            Dialog::Export(export) => return export.show(ctx, env),
            Dialog::Delete { path, description } => (path, description.as_str()),
        };
        let detail = tr!("delete-game-detail", game = description);
        let answer =
            widgets::confirm(ctx, tr!("delete-game-title"), detail, Button::danger(tr!("delete")));
        if answer == Some(true) {
            self.games.delete(path.clone());
        }
        answer.is_none()
    }
}

impl Screen for MyGames {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        self.games.poll().into_iter().for_each(|warning| env.notices.warn(warning));
        let mut go = None;
        let back =
            widgets::fixed_page(ui, &tr!("my-games"), LIST_WIDTH, |ui| go = self.contents(ui, env));
        if let Some(mut dialog) = self.dialog.take() {
            if self.show_dialog(ui.ctx(), &mut dialog, env) {
                self.dialog = Some(dialog);
            } else {
                self.list.refocus();
            }
        }
        go.or(back.then_some(Go::Back)).or_else(|| Go::pasted(ui, None))
    }

    fn uncovered(&mut self, env: &mut Env) {
        self.games.scan(env.home.clone());
        self.list.refocus();
    }
}
