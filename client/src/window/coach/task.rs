//! A search off the UI thread.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, TryRecvError},
    },
    thread,
};

use eframe::egui::Context;

/// Keep it beside the position that it is about: dropping it stops the search, and its answer
/// then goes nowhere.
pub(super) struct Task<T> {
    answers: Receiver<T>,
    stop: Arc<AtomicBool>,
    is_running: bool,
}

impl<T: Send + 'static> Task<T> {
    /// A search with at most one answer.
    pub(super) fn start(
        ctx: &Context,
        search: impl FnOnce(&AtomicBool) -> Option<T> + Send + 'static,
    ) -> Self {
        Self::improving(ctx, |stop, tell| search(stop).into_iter().for_each(tell))
    }

    /// A search whose every answer replaces the one before.
    pub(super) fn improving(
        ctx: &Context,
        search: impl FnOnce(&AtomicBool, &dyn Fn(T)) + Send + 'static,
    ) -> Self {
        let (sender, answers) = mpsc::channel();
        let (ctx, stop) = (ctx.clone(), Arc::new(AtomicBool::new(false)));
        let flag = Arc::clone(&stop);
        thread::spawn(move || {
            search(&flag, &|answer| sender.send(answer).map_or((), |()| ctx.request_repaint()));
            drop(sender);
            if !flag.load(Relaxed) {
                ctx.request_repaint();
            }
        });
        Self { answers, stop, is_running: true }
    }

    /// The newest answer since the last call.
    pub(super) fn poll(&mut self) -> Option<T> {
        let mut newest = None;
        loop {
            match self.answers.try_recv() {
                Ok(answer) => newest = Some(answer),
                Err(error) => {
                    self.is_running = error == TryRecvError::Empty;
                    return newest;
                }
            }
        }
    }

    /// As of the last poll.
    pub(super) fn is_running(&self) -> bool {
        self.is_running
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.stop.store(true, Relaxed);
    }
}
