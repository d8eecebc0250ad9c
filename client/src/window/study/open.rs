//! Opening a record: by dialog, by a typed path, or from pasted text.

use std::path::PathBuf;

use eframe::egui::{Context, Event, ScrollArea, TextEdit, Ui};
use gomoku_app::{
    library::{self, Opened},
    tr, words,
};
use gomoku_records::ReadError;
use gomoku_rules::Settings;

use super::{Replay, chooser::Chooser, job::Job};
use crate::window::{
    screen::{Env, Go, Screen},
    theme::space,
    widgets::{self, Button, Field, FilePicker, Icon, Picked, Tone},
};

const WIDTH: f32 = 560.0;
/// Pasted text longer than this is read, but not put in the field, which it would stall.
const LONGEST_SHOWN: usize = 20_000;

enum Notice {
    NoDialog,
    Unread { source: Option<PathBuf>, error: ReadError },
}

/// A reading in progress, and its file.
struct Reading(Job<Result<Opened, ReadError>>, Option<PathBuf>);

#[derive(Default)]
pub(crate) struct Open {
    path: String,
    text: String,
    picker: FilePicker,
    reading: Option<Reading>,
    notice: Option<Notice>,
}

impl Open {
    pub(crate) fn new() -> Self {
        Self::default()
    }

    /// Reads the file and goes on to its game. The form shows only if that fails.
    pub(crate) fn file(ctx: &Context, env: &Env, path: PathBuf) -> Self {
        let mut open = Self::new();
        open.read_file(ctx, env, path);
        open
    }

    /// Where a paste leads from another screen. `like` is the game on show there.
    pub(crate) fn pasting(ui: &Ui, env: &Env, like: Option<Settings>) -> Option<Go> {
        let text = pasted(ui)?;
        let mut open = Self::new();
        open.read_text(ui.ctx(), env, text, like);
        Some(Go::to(open))
    }

    fn read_file(&mut self, ctx: &Context, env: &Env, path: PathBuf) {
        self.path = path.display().to_string();
        let (home, source) = (env.home.clone(), Some(path.clone()));
        self.reading = Some(Reading(Job::start(ctx, move || Opened::file(&home, path)), source));
    }

    fn read_text(&mut self, ctx: &Context, env: &Env, text: String, like: Option<Settings>) {
        if text.len() <= LONGEST_SHOWN {
            self.text.clone_from(&text);
        }
        let home = env.home.clone();
        self.reading =
            Some(Reading(Job::start(ctx, move || Opened::text(&home, &text, like)), None));
    }

    /// Where to go, once the reading has ended well.
    fn follow_reading(&mut self, env: &Env) -> Option<Go> {
        let result = self.reading.as_mut()?.0.poll()?;
        let Reading(_, source) = self.reading.take()?;
        match result {
            Ok(opened) if opened.summaries.len() == 1 => {
                Some(Go::instead(Replay::of(&opened, 0, env)))
            }
            Ok(opened) => Some(Go::instead(Chooser::new(opened))),
            Err(error) => {
                self.notice = Some(Notice::Unread { source, error });
                None
            }
        }
    }

    fn show_notice(&self, ui: &mut Ui) {
        match &self.notice {
            None => {}
            Some(Notice::NoDialog) => widgets::banner(ui, Tone::Info, &tr!("no-file-dialog")),
            Some(Notice::Unread { source, error }) => {
                let source = source.as_deref().map_or_else(|| tr!("pasted-text"), words::file_name);
                widgets::banner(
                    ui,
                    Tone::Error,
                    &tr!("unread", source = source, reason = words::read_error(error)),
                );
            }
        }
    }

    fn file_card(&mut self, ui: &mut Ui, env: &Env) {
        widgets::heading(ui, tr!("open-file"));
        widgets::muted(ui, tr!("open-file-detail"));
        if Button::primary(tr!("browse")).icon(Icon::Folder).wide().clicked(ui) {
            self.picker.open(ui.ctx(), tr!("open-title"));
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
            self.read_file(ui.ctx(), env, library::typed_path(&self.path));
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
        if Button::secondary(tr!("open-text-action"))
            .wide()
            .enabled(!self.text.trim().is_empty())
            .clicked(ui)
        {
            self.read_text(ui.ctx(), env, self.text.clone(), None);
        }
    }
}

impl Screen for Open {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        match self.picker.poll() {
            Some(Picked::File(path)) => self.read_file(ui.ctx(), env, path),
            Some(Picked::Unavailable) => self.notice = Some(Notice::NoDialog),
            Some(Picked::Cancelled) | None => {}
        }
        if let Some(go) = self.follow_reading(env) {
            return Some(go);
        }
        if let Some(text) = pasted(ui) {
            self.read_text(ui.ctx(), env, text, None);
        }
        let back = widgets::page(ui, &tr!("open-title"), WIDTH, |ui| {
            if self.reading.is_some() {
                ui.horizontal(|ui| {
                    widgets::spinner(ui);
                    widgets::muted(ui, tr!("open-reading"));
                });
            } else {
                self.show_notice(ui);
                widgets::card(ui, |ui| self.file_card(ui, env));
                widgets::card(ui, |ui| self.text_card(ui, env));
            }
        });
        back.then_some(Go::Back)
    }
}

/// Text pasted in this frame, outside any field or dialog.
fn pasted(ui: &Ui) -> Option<String> {
    let is_free =
        !ui.text_edit_focused() && ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
    ui.input(|input| {
        input.events.iter().find_map(|event| match event {
            Event::Paste(text) if is_free => Some(text.clone()),
            _ => None,
        })
    })
}
