//! Opening a record: by dialog, by a typed path, or from pasted text.

use std::path::PathBuf;

use eframe::egui::{ScrollArea, TextEdit, Ui};
use gomoku_app::{
    store::{library, words},
    study::{Loaded, Loading},
    tr,
};
use gomoku_records::{Occurrence, ReadError};
use gomoku_rules::Settings;

use super::{StudyBoard, chooser::Chooser, rule_question};
use crate::window::{
    screen::{Env, Go, Screen},
    theme::space,
    widgets::{self, Button, Field, FilePicker, Icon, Tone},
};

const WIDTH: f32 = 560.0;
/// Pasted text longer than this is read, but not put in the field, which it would stall.
const LONGEST_SHOWN: usize = 20_000;

#[derive(Default)]
pub(crate) struct Open {
    path: String,
    text: String,
    picker: FilePicker,
    reading: Option<Loading>,
    /// The file of the latest reading, unless that was of pasted text.
    source: Option<PathBuf>,
    error: Option<ReadError>,
    /// The games that have been read, while the player is asked for their rule.
    loaded: Option<Loaded>,
    /// Where the board starts, if that is at a position that was searched for.
    start: Option<Occurrence>,
}

impl Open {
    /// Reads the file and goes on to its game. The form shows only if that fails.
    pub(crate) fn file(env: &Env, path: PathBuf) -> Self {
        let mut open = Self::default();
        open.read_file(env, path);
        open
    }

    /// Reads pasted text and goes on to its game. `like` is the game that it was pasted on.
    pub(crate) fn text(env: &Env, text: String, like: Option<Settings>) -> Self {
        let mut open = Self::default();
        open.read_text(env, text, like);
        open
    }

    /// Asks for the rule of a game that has been read, and goes on to it.
    pub(super) fn asking(loaded: Loaded, start: Option<Occurrence>) -> Self {
        Self { loaded: Some(loaded), start, ..Self::default() }
    }

    /// Goes on to the games that have been read, once no question is open.
    fn go_on(&mut self, ui: &Ui, env: &Env) -> Option<Go> {
        let opened = &mut self.loaded.as_mut()?.opened;
        let (open, is_lone) = (opened.open_rules(), opened.summaries.len() == 1);
        let name = (!is_lone).then(|| words::source(opened.path.as_deref()));
        let answer = if open > 0 { rule_question::ask(ui.ctx(), name, open)? } else { None };
        answer.into_iter().for_each(|rule| opened.answer(rule));
        let loaded = self.loaded.take()?;
        Some(if is_lone {
            Go::instead(StudyBoard::of(&loaded, 0, env).starting_at(self.start.take()))
        } else {
            Go::instead(Chooser::new(loaded, answer))
        })
    }

    fn read_file(&mut self, env: &Env, path: PathBuf) {
        (self.path, self.source) = (path.display().to_string(), Some(path.clone()));
        self.reading = Some(Loading::file(&env.home, path));
    }

    fn read_text(&mut self, env: &Env, text: String, like: Option<Settings>) {
        if text.len() <= LONGEST_SHOWN {
            self.text.clone_from(&text);
        }
        self.reading = Some(Loading::text(&env.home, text, like));
        self.source = None;
    }

    fn file_card(&mut self, ui: &mut Ui, env: &Env) {
        widgets::heading(ui, tr!("open-file"));
        widgets::muted(ui, tr!("open-file-detail"));
        // winit takes no dropped files on Wayland.
        if !crate::window::fit::is_wayland() {
            widgets::muted(ui, tr!("open-file-drop"));
        }
        if Button::primary(tr!("browse")).icon(Icon::Folder).wide().clicked(ui) {
            self.picker.ask(tr!("open-title"), None);
            self.error = None;
        }
        let has_path = !self.path.trim().is_empty();
        let width = ui.available_width() - 96.0 - ui.spacing().item_spacing.x;
        let entered = ui.horizontal(|ui| {
            let field = Field::new(tr!("file-path"), &mut self.path)
                .hint(tr!("open-path-hint"))
                .width(width)
                .show(ui);
            widgets::submitted(&field)
                | Button::secondary(tr!("open")).wide().enabled(has_path).clicked(ui)
        });
        if entered.inner && has_path {
            self.read_file(env, library::typed_path(&self.path));
        }
    }

    fn recent_card(&mut self, ui: &mut Ui, env: &Env) {
        widgets::heading(ui, tr!("open-recent"));
        for path in &env.preferences.recent_files {
            let button =
                Button::secondary(words::file_name(path)).tooltip(path.display().to_string());
            if button.wide().clicked(ui) {
                self.read_file(env, path.clone());
            }
        }
    }

    fn text_card(&mut self, ui: &mut Ui, env: &Env) {
        widgets::heading(ui, tr!("open-text"));
        let edit =
            TextEdit::multiline(&mut self.text).hint_text(tr!("open-text-hint")).desired_rows(3);
        let edit = edit.desired_width(f32::INFINITY).margin(space::S);
        ScrollArea::vertical()
            .max_height(120.0)
            .show(ui, |ui| ui.add(edit).accessible_name(tr!("open-text")));
        let open = Button::secondary(tr!("open-text-action")).enabled(!self.text.trim().is_empty());
        if open.wide().clicked(ui) {
            self.read_text(env, self.text.clone(), None);
        }
    }
}

impl Screen for Open {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        if let Some(path) = self.picker.poll() {
            self.read_file(env, path);
        }
        match Loading::take(&mut self.reading) {
            Some(Ok(loaded)) => {
                // My games lists the player's own.
                let is_other =
                    |path: &&PathBuf| !env.home.games().is_ok_and(|own| path.starts_with(own));
                if let Some(path) = loaded.opened.path.as_ref().filter(is_other) {
                    env.preferences.note_opened(path);
                }
                (self.loaded, self.error) = (Some(loaded), None);
            }
            Some(Err(error)) => self.error = Some(error),
            None => {}
        }
        if let Some(go) = self.go_on(ui, env) {
            return Some(go);
        }
        if let Some(Go::Paste(text, like)) = Go::pasted(ui, None) {
            self.read_text(env, text, like);
        }
        let back = widgets::page(ui, &tr!("open-title"), WIDTH, |ui| {
            if let Some(reading) = &self.reading {
                return widgets::card(ui, |ui| {
                    widgets::progress(ui, tr!("open-reading"), reading.fraction)
                });
            }
            if self.loaded.is_some() {
                return;
            }
            if let Some(error) = &self.error {
                let (source, reason) =
                    (words::source(self.source.as_deref()), words::read_error(error));
                widgets::banner(ui, Tone::Error, &tr!("unread", source = source, reason = reason));
            } else {
                self.picker.notice(ui);
            }
            widgets::card(ui, |ui| self.file_card(ui, env));
            widgets::card(ui, |ui| self.text_card(ui, env));
            if !env.preferences.recent_files.is_empty() {
                widgets::card(ui, |ui| self.recent_card(ui, env));
            }
        });
        back.then_some(Go::Back)
    }
}
