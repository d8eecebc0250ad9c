//! The system's file dialog, on a thread of its own so that the window keeps running.

use std::{
    path::PathBuf,
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
    time::{Duration, Instant},
};

use eframe::egui::Context;
use rfd::FileDialog;

/// A desktop without a dialog service reports a cancel, sooner than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

/// How a file dialog ended.
pub(crate) enum Picked {
    File(PathBuf),
    Cancelled,
    /// No dialog could be shown: ask for a typed path.
    Unavailable,
}

/// At most one open file dialog.
#[derive(Default)]
pub(crate) struct FilePicker {
    answer: Option<Receiver<Picked>>,
}

impl FilePicker {
    /// Asks for a file to read.
    pub(crate) fn open(&mut self, ctx: &Context, title: String) {
        self.ask(ctx, move || FileDialog::new().set_title(title).pick_file());
    }

    /// Asks where to write a file, suggesting `name`.
    pub(crate) fn save(&mut self, ctx: &Context, title: String, name: String) {
        self.ask(ctx, move || FileDialog::new().set_title(title).set_file_name(name).save_file());
    }

    /// The answer, once.
    pub(crate) fn poll(&mut self) -> Option<Picked> {
        let picked = match self.answer.as_ref()?.try_recv() {
            Ok(picked) => picked,
            Err(TryRecvError::Empty) => return None,
            Err(TryRecvError::Disconnected) => Picked::Unavailable,
        };
        self.answer = None;
        Some(picked)
    }

    fn ask(&mut self, ctx: &Context, dialog: impl FnOnce() -> Option<PathBuf> + Send + 'static) {
        if self.answer.is_some() {
            return;
        }
        let (sender, receiver) = mpsc::channel();
        self.answer = Some(receiver);
        let ctx = ctx.clone();
        thread::spawn(move || {
            let asked = Instant::now();
            let picked = match dialog() {
                Some(path) => Picked::File(path),
                None if asked.elapsed() < QUICKEST_CANCEL => Picked::Unavailable,
                None => Picked::Cancelled,
            };
            if sender.send(picked).is_ok() {
                ctx.request_repaint();
            }
        });
    }
}
