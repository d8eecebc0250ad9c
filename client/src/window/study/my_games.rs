//! My games: every game in the database, a player's results, and the collections.

mod collections;
mod position;

use std::path::PathBuf;

use eframe::egui::{Context, Ui};
use gomoku_app::{
    store::{
        database::{Collection, Query},
        library, words,
    },
    study::{
        export::Subject,
        games::{Catalog, NameSearch, Origin, Rows, Session},
    },
    tr,
};
use gomoku_rules::Rule;

use self::{collections::Collections, position::PositionDialog};
use super::{
    Open, StudyBoard,
    export::ExportDialog,
    filters::{self, FilterDialog},
    game_list::{GameList, LIST_WIDTH, RowAction},
    standings,
};
use crate::window::{
    screen::{Env, Go, Screen},
    theme::space,
    widgets::{self, Button, Field, Icon},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Games,
    Results,
    Collections,
}

enum Dialog {
    Delete {
        path: PathBuf,
        description: String,
    },
    Export(Box<ExportDialog>),
    Filter(FilterDialog),
    Position(Box<PositionDialog>),
    Remove(Collection),
    ExportCollection(Box<widgets::SaveAs>),
    /// Going back would stop the import.
    Leave,
}

pub(crate) struct MyGames {
    games: Catalog,
    list: GameList,
    collections: Collections,
    page: Page,
    is_by_opening: bool,
    names: NameSearch,
    dialog: Option<Dialog>,
    is_leaving: bool,
}

impl MyGames {
    pub(crate) fn new(env: &Env) -> Self {
        Self::matching(env, Query::default())
    }

    pub(crate) fn matching(env: &Env, query: Query) -> Self {
        Self {
            games: Catalog::new(env.home.clone(), query),
            list: GameList::default(),
            collections: Collections::default(),
            page: Page::Games,
            is_by_opening: false,
            names: NameSearch::default(),
            dialog: None,
            is_leaving: false,
        }
    }

    pub(crate) fn importing(env: &Env, path: PathBuf, answer: Option<Rule>) -> Self {
        let mut screen = Self { page: Page::Collections, ..Self::new(env) };
        screen.collections.import(&env.home, path, answer);
        screen
    }

    fn contents(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        let (found, total) = self.games.counts();
        let is_busy = self.games.is_busy() || self.collections.is_importing();
        let pages = [
            (Page::Games, tr!("page-games", count = found)),
            (Page::Results, tr!("page-results")),
            (Page::Collections, tr!("page-collections")),
        ];
        let tabs = |ui: &mut Ui| {
            ui.set_max_width(ui.available_width().min(390.0));
            widgets::segmented(ui, &tr!("my-games"), &mut self.page, pages);
        };
        let buttons = |ui: &mut Ui| {
            let open = Button::secondary(tr!("open-record")).icon(Icon::Folder).clicked(ui);
            let explore = Button::secondary(tr!("explorer")).icon(Icon::Book);
            let explore = explore.tooltip(tr!("explorer-about")).enabled(!env.in_lan_game);
            let explore = explore.clicked(ui).then(|| Go::to(StudyBoard::exploring(env)));
            // Without a scope of its own, the spinner's coming and going would lose a click on a tab.
            ui.scope(|ui| is_busy.then(|| widgets::spinner(ui)));
            open.then(|| Go::to(Open::default())).or(explore)
        };
        let go = widgets::row(ui, tabs, buttons).1;
        match self.page {
            Page::Games if total == 0 && !self.games.is_busy() => {
                ui.add_space(3.0 * space::XL);
                ui.vertical_centered(|ui| {
                    widgets::heading(ui, tr!("games-none"));
                    widgets::muted(ui, tr!("games-none-detail"));
                });
            }
            Page::Games => return self.games(ui, env).or(go),
            Page::Results => self.results(ui),
            Page::Collections => match self.collections.show(ui, &self.games.session, &env.home) {
                Some((RowAction::Delete, chosen)) => self.dialog = Some(Dialog::Remove(chosen)),
                Some((RowAction::Open | RowAction::Export, chosen)) => {
                    self.dialog = Some(Dialog::ExportCollection(export_dialog(
                        &chosen,
                        &self.games.session,
                        env,
                    )));
                }
                None => {}
            },
        }
        go
    }

    fn games(&mut self, ui: &mut Ui, env: &Env) -> Option<Go> {
        let Query { position, filter, mut group, mut order, .. } = self.games.query.clone();
        let buttons = |ui: &mut Ui| {
            filters::order_list(ui, &mut order);
            if filters::button(&filter).clicked(ui) {
                self.dialog = Some(Dialog::Filter(FilterDialog::new(&filter)));
            }
            if Button::secondary(tr!("position")).selected(position.is_some()).clicked(ui) {
                let dialog = PositionDialog::new(position.clone(), env.preferences.game.size);
                self.dialog = Some(Dialog::Position(dialog.into()));
            }
            group.take_if(|group| {
                let name = library::clipped(&words::group(group), 28);
                Button::secondary(name).icon(Icon::Close).selected(true).clicked(ui)
            });
        };
        let chosen = self.list.show(ui, &mut self.games, buttons);
        let query = &mut self.games.query;
        if (&query.group, query.order) != (&group, order) {
            (query.group, query.order) = (group, order);
            ui.request_repaint();
        }
        let (action, index) = chosen?;
        let row = self.games.row(index)?;
        self.dialog = Some(match (action, row.origin.clone()) {
            (RowAction::Open, Origin::File(_, path)) if position.is_none() => {
                return Some(Go::File(path));
            }
            (RowAction::Export, Origin::File(_, path)) => {
                Dialog::Export(ExportDialog::new(Subject::File(path), &row.game, env))
            }
            (RowAction::Delete, Origin::File(_, path)) => {
                Dialog::Delete { path, description: format!("{}\n{}", row.title(), row.detail()) }
            }
            (_, Origin::File(id, _) | Origin::Imported(id)) => {
                return Some(Go::Stored(
                    self.games.session.database().clone(),
                    id,
                    position.map(Box::new),
                ));
            }
            (_, Origin::Numbered(_)) => return None,
        });
        None
    }

    /// A click on a row lists its games.
    fn results(&mut self, ui: &mut Ui) {
        let filter = &mut self.games.query.filter;
        let button = filters::button(filter);
        let player = Field::new(tr!("filter-player"), &mut filter.player).limit(200);
        let kinds = [(false, tr!("results-by-opponent")), (true, tr!("results-by-opening"))];
        let leading = |ui: &mut Ui| {
            player.hint(tr!("results-player-hint")).width(300.0).show(ui);
            widgets::segmented(ui, &tr!("results-by"), &mut self.is_by_opening, kinds);
        };
        if widgets::row(ui, leading, |ui| button.clicked(ui)).1 {
            self.dialog = Some(Dialog::Filter(FilterDialog::new(filter)));
        }
        // The results of two people are not added up.
        if filters::offer_names(ui, &mut self.names, &mut self.games.session, &mut filter.player) {
            return;
        }
        let Some(results) = self.games.results() else { return };
        let table = if self.is_by_opening { &results.by_opening } else { &results.by_opponent };
        let Some(group) = standings::show(ui, table).map(|row| row.group.clone()) else { return };
        let query = &mut self.games.query;
        (query.words, query.group) = (String::new(), Some(group));
        (query.position, self.page, self.list.focused) = (None, Page::Games, None);
        ui.request_repaint();
    }

    /// Shows the dialog, and tells whether it stays.
    fn show_dialog(&mut self, ctx: &Context, dialog: &mut Dialog, env: &mut Env) -> bool {
        let Catalog { session, query, .. } = &mut self.games;
        let (title, detail, action) = match dialog {
            Dialog::Export(export) => return export.show(ctx, env),
            Dialog::ExportCollection(export) => return export.show(ctx, &mut env.notices),
            Dialog::Filter(filter) => return filter.show(ctx, &mut query.filter, session),
            Dialog::Position(position) => return position.show(ctx, &mut query.position),
            Dialog::Delete { description, .. } => (
                tr!("delete-game-title"),
                tr!("delete-game-detail", game = description.as_str()),
                tr!("delete"),
            ),
            Dialog::Remove(collection) => (
                tr!("collection-remove-title"),
                tr!("collection-remove-detail", name = collection.name()),
                tr!("collection-remove"),
            ),
            Dialog::Leave => {
                (tr!("import-leave-title"), tr!("import-leave-detail"), tr!("import-leave"))
            }
        };
        let answer = widgets::confirm(ctx, title, detail, Button::danger(action));
        match dialog {
            _ if answer != Some(true) => {}
            Dialog::Delete { path, .. } => session.delete(path.clone()),
            Dialog::Remove(collection) => session.remove(collection.id),
            Dialog::Leave => self.is_leaving = true,
            Dialog::Export(_)
            | Dialog::ExportCollection(_)
            | Dialog::Filter(_)
            | Dialog::Position(_) => {}
        }
        answer.is_none()
    }
}

impl Screen for MyGames {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        if self.collections.poll(&mut self.games.session, &env.home) {
            // Its report is there.
            self.page = Page::Collections;
        }
        self.games.poll().into_iter().for_each(|warning| env.notices.warn(warning));
        let mut go = None;
        let back =
            widgets::fixed_page(ui, &tr!("my-games"), LIST_WIDTH, |ui| go = self.contents(ui, env));
        if let Some(mut dialog) = self.dialog.take() {
            if self.show_dialog(ui.ctx(), &mut dialog, env) {
                self.dialog = Some(dialog);
            } else if matches!(dialog, Dialog::Delete { .. } | Dialog::Export(_)) {
                self.list.refocus();
            }
        } else if back && self.collections.is_importing() {
            self.dialog = Some(Dialog::Leave);
            ui.request_repaint();
        } else {
            self.is_leaving = back;
        }
        go.or(self.is_leaving.then_some(Go::Back)).or_else(|| Go::pasted(ui, None))
    }

    fn uncovered(&mut self, _: &mut Env) {
        self.games.session.refresh();
        self.list.refocus();
    }
}

fn export_dialog(collection: &Collection, session: &Session, env: &Env) -> Box<widgets::SaveAs> {
    let title = tr!("collection-export", name = collection.name());
    let export = session.export(collection, &env.export_folder);
    widgets::SaveAs::new(title, tr!("collection-export-about"), export)
}
