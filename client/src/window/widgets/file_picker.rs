//! The system's file dialog, on a thread of its own so that the window keeps running.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use eframe::egui::Ui;
use gomoku_app::{store::words, task::Task, tr};
use rfd::FileDialog;

use super::{Tone, banner};

/// A desktop without a dialog service reports a cancel, sooner than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

/// At most one open file dialog.
#[derive(Default)]
pub(crate) struct FilePicker {
    /// It ends without an answer if no dialog can be shown.
    asking: Option<Task<Option<PathBuf>>>,
    is_unavailable: bool,
}

impl FilePicker {
    /// Asks for a file to read or, with a path to suggest, for one to write.
    pub(crate) fn ask(&mut self, title: String, suggestion: Option<PathBuf>) {
        self.show(title, |dialog| match suggestion {
            Some(path) => {
                let folder = path.parent().filter(|folder| folder.is_dir());
                let dialog = folder.into_iter().fold(dialog, FileDialog::set_directory);
                dialog.set_file_name(words::file_name(&path)).save_file()
            }
            None => dialog.pick_file(),
        });
    }

    pub(crate) fn ask_folder(&mut self, title: String) {
        self.show(title, FileDialog::pick_folder);
    }

    fn show(
        &mut self,
        title: String,
        pick: impl FnOnce(FileDialog) -> Option<PathBuf> + Send + 'static,
    ) {
        let ask = move |_: &_| {
            let asked = Instant::now();
            let path = pick(FileDialog::new().set_title(title));
            (path.is_some() || asked.elapsed() >= QUICKEST_CANCEL).then_some(path)
        };
        self.asking.get_or_insert_with(|| Task::start(ask));
    }

    /// The file that was picked, once.
    pub(crate) fn poll(&mut self) -> Option<PathBuf> {
        self.asking.as_ref()?;
        let answer = Task::take(&mut self.asking);
        self.is_unavailable = answer.is_none() && self.asking.is_none();
        answer?
    }

    /// Asks for a typed path, if no dialog could be shown.
    pub(crate) fn notice(&self, ui: &mut Ui) {
        if self.is_unavailable {
            banner(ui, Tone::Info, &tr!("no-file-dialog"));
        }
    }
}
