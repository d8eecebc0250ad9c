//! The choice of an external engine.

use std::path::{Path, PathBuf};

use eframe::egui::Ui;
use gomoku_app::{
    store::{Preferences, library},
    tr,
};

use crate::window::widgets::{self, Field, FilePicker};

pub(super) struct Program {
    typed: String,
    /// It changes only when typing ends, as a part of a path may name another program.
    chosen: Option<PathBuf>,
    picker: FilePicker,
}

impl Program {
    /// At first it is the engine that the player last played against.
    pub(super) fn new(preferences: &Preferences) -> Self {
        let chosen = preferences.external_engine.clone();
        let typed = chosen.iter().map(|path| path.display().to_string()).collect();
        Self { typed, chosen, picker: FilePicker::default() }
    }

    pub(super) fn path(&self) -> Option<&Path> {
        self.chosen.as_deref()
    }

    pub(super) fn show(&mut self, ui: &mut Ui, preferences: &mut Preferences) {
        let picked = self.picker.poll().map(|path| self.typed = path.display().to_string());
        let field =
            Field::new(tr!("engine-program"), &mut self.typed).hint(tr!("engine-path-hint"));
        let (field, browse) = widgets::with_browse(ui, field);
        if browse {
            self.picker.ask(tr!("engine-program"), None);
        }
        if field.lost_focus() || picked.is_some() {
            self.chosen =
                Some(library::typed_path(&self.typed)).filter(|path| !path.as_os_str().is_empty());
            preferences.external_engine =
                preferences.external_engine.take().or(self.chosen.clone());
            ui.request_repaint();
        }
        self.picker.notice(ui);
    }
}
