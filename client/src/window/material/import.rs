//! Importing problems from a file or from pasted text.

use eframe::egui::Ui;
use gomoku_app::{
    learn::set::{Import, Set},
    store::words,
    task::Task,
    tr,
};
use gomoku_records::ReadError;
use gomoku_rules::Rule;

use super::{lines::LinesPage, set::SetPage};
use crate::window::{
    screen::{Env, Go, Screen},
    widgets::{self, Button, Field, FilePicker, Tone},
};

#[derive(Default)]
pub(crate) struct ImportPage {
    path: String,
    picker: FilePicker,
    reading: Option<Task<Result<Import, ReadError>>>,
    error: Option<ReadError>,
    /// What has been read, while the player is asked about it.
    read: Option<Import>,
    /// Whether that is a tree of moves, which the player has yet to call a problem.
    is_tree: bool,
}

impl ImportPage {
    pub(crate) fn of_file(path: String) -> Self {
        let mut page = Self::default();
        page.read(path.clone());
        Self { path, ..page }
    }

    fn read(&mut self, text: String) {
        (self.error, self.read) = (None, None);
        self.reading = Some(Task::start(move |_| Some(Import::read(&text))));
    }

    fn form(&mut self, ui: &mut Ui) {
        widgets::muted(ui, tr!("material-import-about"));
        let field = Field::new(tr!("file-path"), &mut self.path).hint(tr!("open-path-hint"));
        let (field, browse) = widgets::with_browse(ui, field);
        if browse {
            self.picker.ask(tr!("material-import"), None);
        }
        match &self.error {
            Some(error) => widgets::banner(
                ui,
                Tone::Error,
                &tr!("material-unread", reason = words::read_error(error)),
            ),
            None if self.reading.is_some() => widgets::waiting(ui, tr!("open-reading")),
            None => self.picker.notice(ui),
        }
        let is_ready = self.reading.is_none() && !self.path.trim().is_empty();
        let is_pressed = Button::primary(tr!("open")).wide().enabled(is_ready).clicked(ui);
        if (widgets::submitted(&field) || is_pressed) && is_ready {
            self.read(self.path.clone());
        }
    }
}

fn ask_rule(ui: &mut Ui, count: usize) -> Option<Rule> {
    widgets::body(ui, tr!("material-import-rule", count = count));
    widgets::button_row(
        ui,
        Rule::ALL.iter().map(|&rule| (Button::secondary(words::rule(rule)), rule)),
    )
}

/// Tells whether a tree of moves is a repertoire, and not a problem.
fn ask_kind(ui: &mut Ui) -> Option<bool> {
    widgets::body(ui, tr!("material-import-tree"));
    let repertoire = (Button::primary(tr!("repertoire-make")), true);
    widgets::button_row(ui, [repertoire, (Button::secondary(tr!("material-import-one")), false)])
}

fn warn(import: &Import, env: &mut Env) {
    if let [first, others @ ..] = &import.warnings[..] {
        let first = words::warning(first);
        env.notices.warn(tr!("material-warnings", count = others.len() + 1, first = first));
    }
}

fn store(import: Import, rule: Rule, env: &Env) -> Go {
    Go::after(
        env,
        move |home| Set::open(home, import.store(home, rule)?),
        |set, env| {
            Some(set.map(SetPage::new).map_or_else(|error| env.stay_for(error), Go::instead))
        },
    )
}

impl Screen for ImportPage {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        if let Some(path) = self.picker.poll() {
            *self = Self::of_file(path.display().to_string());
        }
        if let Some(Go::Paste(text, _)) = Go::pasted(ui, None) {
            self.read(text);
        }
        match Task::take(&mut self.reading) {
            Some(Ok(import)) => {
                warn(&import, env);
                (self.is_tree, self.read) = (import.is_tree(), Some(import));
            }
            Some(Err(error)) => self.error = Some(error),
            None => {}
        }
        let (mut rule, mut is_repertoire) = (None, None);
        let back = widgets::page(ui, &tr!("material-import"), 560.0, |ui| {
            widgets::card(ui, |ui| match self.read.as_ref().map(Import::without_rule) {
                Some(_) if self.is_tree => is_repertoire = ask_kind(ui),
                Some(0) => rule = Some(Rule::default()),
                Some(count) => rule = ask_rule(ui, count),
                None => self.form(ui),
            });
        });
        self.is_tree &= is_repertoire.is_none();
        if let Some(import) = self.read.take_if(|_| is_repertoire == Some(true)) {
            let (title, record) = import.into_tree()?;
            let root = record.root();
            return Some(Go::instead(LinesPage::repertoire(title, record, root)));
        }
        let stored = rule.and_then(|rule| Some(store(self.read.take()?, rule, env)));
        back.then_some(Go::Back).or(stored)
    }
}
