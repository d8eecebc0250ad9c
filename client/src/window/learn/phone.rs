//! Imports what Gomoku on a phone has exported, and exports for it.

use std::path::PathBuf;

use eframe::egui::Ui;
use gomoku_app::{
    learn::{learner::Learner, transfer, words},
    store::{Bundle, BundleError, library::typed_path},
    task::Task,
    tr,
};

use crate::window::{
    screen::Env,
    widgets::{self, Button, Field, FilePicker, SaveAs, Tone},
};

#[derive(Default)]
pub(super) struct Phone {
    path: String,
    picker: FilePicker,
    importing: Option<Task<Result<(Bundle, Learner), BundleError>>>,
    outcome: Option<Result<Bundle, BundleError>>,
    export: Option<Box<SaveAs>>,
}

impl Phone {
    /// While this holds, the profile must stay, since the progress is meant for it.
    pub(super) fn is_importing(&self) -> bool {
        self.importing.is_some()
    }

    pub(super) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        if let Some(outcome) = Task::take(&mut self.importing) {
            self.outcome = Some(outcome.map(|(new, learner)| {
                env.learner.merge(&learner);
                new
            }));
        }
        widgets::heading(ui, tr!("bundle"));
        widgets::muted(ui, tr!("bundle-about"));
        let field = Field::new(tr!("file-path"), &mut self.path).hint(tr!("open-path-hint"));
        let (field, browse) = widgets::with_browse(ui, field);
        match &self.outcome {
            _ if self.is_importing() => widgets::waiting(ui, tr!("open-reading")),
            Some(Ok(new)) => widgets::banner(ui, Tone::Success, &words::imported(new)),
            Some(Err(error)) => widgets::banner(
                ui,
                Tone::Error,
                &tr!("material-unread", reason = words::bundle_error(error)),
            ),
            None => self.picker.notice(ui),
        }
        let buttons = [
            (Button::secondary(tr!("bundle-import")), true),
            (Button::secondary(tr!("bundle-export")), false),
        ];
        let imports =
            widgets::button_row(ui, buttons).or(widgets::submitted(&field).then_some(true));
        if browse || imports == Some(true) && self.path.trim().is_empty() {
            self.picker.ask(tr!("bundle-import"), None);
        } else if let Some(path) =
            self.picker.poll().or((imports == Some(true)).then(|| typed_path(&self.path)))
        {
            self.import(path, env);
        } else if imports == Some(false) {
            let export = transfer::export(&env.home, &env.learner, &env.export_folder);
            self.export =
                Some(SaveAs::new(tr!("bundle-export"), tr!("bundle-export-about"), export));
        }
        self.export.take_if(|export| !export.show(ui.ctx(), &mut env.notices));
    }

    fn import(&mut self, path: PathBuf, env: &Env) {
        let home = env.home.clone();
        self.importing = Some(Task::in_turn(move || transfer::import(&home, &path)));
    }
}
