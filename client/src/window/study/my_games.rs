//! The player's saved games, and the results against each opponent.

use std::{cmp::Reverse, path::PathBuf};

use eframe::egui::{Context, Ui};
use gomoku_app::{
    library::{self, Found, Standing},
    tr, words,
};

use super::{
    LIST_WIDTH, Open,
    export::{Export, Subject},
    game_list::{GameList, Row, RowAction},
    job::Job,
    standings,
};
use crate::window::{
    screen::{Env, Go, Screen},
    theme::space,
    widgets::{self, Button, Icon},
};

/// Past this many, files that could not be read are counted, not named one by one.
const TROUBLES_NAMED: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Games,
    Results,
}

enum Dialog {
    Delete { path: PathBuf, description: String },
    Export(Box<Export>),
}

pub(crate) struct MyGames {
    list: GameList<PathBuf>,
    standings: Vec<Standing>,
    page: Page,
    dialog: Option<Dialog>,
    scan: Option<Scan>,
    is_stale: bool,
}

struct Scan {
    job: Job<Found>,
    /// The rows of the scan before stay on show until the first new ones come.
    has_rows: bool,
    troubles: usize,
}

impl MyGames {
    pub(crate) fn new() -> Self {
        let list = GameList::new(Vec::new(), true);
        Self {
            list,
            standings: Vec::new(),
            page: Page::Games,
            dialog: None,
            scan: None,
            is_stale: true,
        }
    }

    fn follow_scan(&mut self, ctx: &Context, env: &mut Env) {
        if std::mem::take(&mut self.is_stale) {
            let home = env.home.clone();
            let job = Job::reporting(ctx, move |report| library::scan(&home, report));
            self.scan = Some(Scan { job, has_rows: false, troubles: 0 });
        }
        let Some(scan) = &mut self.scan else { return };
        let folder = env.home.games().unwrap_or_default();
        let mut found = Vec::new();
        while let Some(report) = scan.job.poll() {
            match report {
                Found::Games(entries) => found.extend(entries.into_iter().map(|entry| {
                    let time = entry.time();
                    Row::new(folder.join(entry.file_name), entry.summary).at(time)
                })),
                Found::Trouble(error) => {
                    scan.troubles += 1;
                    env.warn_of((scan.troubles <= TROUBLES_NAMED).then_some(error));
                }
            }
        }
        let is_done = scan.job.is_done();
        if is_done && scan.troubles > TROUBLES_NAMED {
            let (count, folder) = (scan.troubles - TROUBLES_NAMED, folder.display().to_string());
            env.notices.warn(tr!("troubles-more", count = count, folder = folder));
        }
        if is_done || !found.is_empty() {
            let keeps_rows = std::mem::replace(&mut scan.has_rows, true);
            self.change_rows(|rows| {
                rows.retain(|_| keeps_rows);
                rows.extend(found);
                rows.sort_by(|a, b| {
                    Reverse(a.time).cmp(&Reverse(b.time)).then_with(|| b.key.cmp(&a.key))
                });
            });
        }
        self.scan.take_if(|_| is_done);
    }

    fn change_rows(&mut self, change: impl FnOnce(&mut Vec<Row<PathBuf>>)) {
        self.list.change_rows(change);
        self.standings = library::standings(self.list.rows().iter().map(|row| &row.game));
    }

    fn contents(&mut self, ui: &mut Ui) -> Option<Go> {
        let count = self.list.rows().len();
        let pages =
            [(Page::Games, tr!("page-games", count = count)), (Page::Results, tr!("page-results"))];
        let tabs = |ui: &mut Ui| {
            ui.set_max_width(320.0);
            widgets::segmented(ui, &tr!("my-games"), &mut self.page, pages);
        };
        let open_button = |ui: &mut Ui| {
            let clicked = Button::secondary(tr!("open-record")).icon(Icon::Folder).clicked(ui);
            if self.scan.is_some() {
                widgets::spinner(ui);
            }
            clicked
        };
        let open = widgets::row(ui, tabs, open_button).1.then(|| Go::to(Open::new()));
        match self.page {
            Page::Games if count == 0 && self.scan.is_none() => {
                ui.add_space(3.0 * space::XL);
                ui.vertical_centered(|ui| {
                    widgets::heading(ui, tr!("games-none"));
                    widgets::muted(ui, tr!("games-none-detail"));
                });
            }
            Page::Games => return self.games(ui).or(open),
            Page::Results => {
                if let Some(standing) = standings::show(ui, &self.standings) {
                    self.list.search_for(words::opponent(&standing.opponent));
                    self.page = Page::Games;
                }
            }
        }
        open
    }

    fn games(&mut self, ui: &mut Ui) -> Option<Go> {
        let (action, row) = self.list.show(ui)?;
        let path = row.key.clone();
        self.dialog = Some(match action {
            RowAction::Open => return Some(Go::File(path)),
            RowAction::Export => {
                Dialog::Export(Box::new(Export::new(Subject::File(path), &row.game)))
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
            match library::delete(path) {
                Ok(()) => self.change_rows(|rows| rows.retain(|row| row.key != *path)),
                Err(error) => {
                    env.notices.warn(tr!("delete-failed", reason = words::io_error(&error)))
                }
            }
        }
        answer.is_none()
    }
}

impl Screen for MyGames {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        self.follow_scan(ui.ctx(), env);
        let mut go = None;
        let back =
            widgets::fixed_page(ui, &tr!("my-games"), LIST_WIDTH, |ui| go = self.contents(ui));
        if let Some(mut dialog) = self.dialog.take() {
            if self.show_dialog(ui.ctx(), &mut dialog, env) {
                self.dialog = Some(dialog);
            } else {
                self.list.refocus();
            }
        }
        go.or(back.then_some(Go::Back)).or_else(|| Open::pasting(ui, env, None))
    }

    fn uncovered(&mut self, _: &mut Env) {
        self.is_stale = true;
        self.list.refocus();
    }
}
