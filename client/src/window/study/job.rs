//! Work that is done off the UI thread.

use std::{
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
};

use eframe::egui::Context;

/// The reports of one piece of work. Each wakes the window.
pub(super) struct Job<T> {
    reports: Receiver<T>,
    is_done: bool,
}

impl<T: Send + 'static> Job<T> {
    /// Work with one result.
    pub(super) fn start(ctx: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::reporting(ctx, |report| {
            report(work());
        })
    }

    /// Work that reports as it goes, and is told `false` once nobody listens.
    pub(super) fn reporting(
        ctx: &Context,
        work: impl FnOnce(&dyn Fn(T) -> bool) + Send + 'static,
    ) -> Self {
        let (sender, reports) = mpsc::channel();
        let ctx = ctx.clone();
        thread::spawn(move || {
            work(&|report| sender.send(report).inspect(|()| ctx.request_repaint()).is_ok());
            drop(sender);
            ctx.request_repaint();
        });
        Self { reports, is_done: false }
    }

    /// The next report, if one has come.
    pub(super) fn poll(&mut self) -> Option<T> {
        let report = self.reports.try_recv();
        self.is_done = matches!(report, Err(TryRecvError::Disconnected));
        report.ok()
    }

    /// Whether every report has been taken.
    pub(super) fn is_done(&self) -> bool {
        self.is_done
    }
}
