//! A review from its start to its place in the record.

use std::{cell::RefCell, rc::Rc};

use eframe::egui::Context;
use gomoku_app::{library::Notebook, review};
use gomoku_engine::coach::{self, Progress, Review, Turn};
use gomoku_records::Record;

use crate::window::{coach::task::Task, screen::Env, study};

/// Where a finished review waits for the screen that holds its record.
#[derive(Clone, Default)]
pub(crate) struct ReviewInbox(Rc<RefCell<Option<Review>>>);

impl ReviewInbox {
    pub(crate) fn save_into(&self, notebook: &mut Notebook) {
        if let Some(finished) = self.0.take() {
            review::save(notebook.edit(), &finished);
        }
    }
}

pub(super) enum Destination {
    Notebook(Box<Notebook>),
    Inbox(ReviewInbox),
}

enum Update {
    Progress(Progress),
    Finished(Review),
}

pub(super) struct Work {
    turns: Vec<Turn>,
    task: Option<Task<Update>>,
    progress: Progress,
    review: Option<Review>,
    inbox: ReviewInbox,
    notebook: Option<Box<Notebook>>,
}

impl Work {
    /// Takes the review that `record` has, or else begins one.
    pub(super) fn start(ctx: &Context, record: &Record, destination: Destination) -> Self {
        let turns = review::turns(record);
        let review = review::load(record, &turns);
        let (inbox, notebook) = match destination {
            Destination::Notebook(notebook) => (ReviewInbox::default(), Some(notebook)),
            Destination::Inbox(inbox) => (inbox, None),
        };
        let mut work =
            Self { turns, task: None, progress: Progress::default(), review, inbox, notebook };
        if work.review.is_none() {
            work.restart(ctx);
        }
        work
    }

    pub(super) fn restart(&mut self, ctx: &Context) {
        let turns = self.turns.clone();
        self.progress = Progress::default();
        self.task = Some(Task::improving(ctx, move |stop, tell| {
            let review =
                coach::review(&turns, stop, &mut |progress| tell(Update::Progress(progress)));
            review.map(Update::Finished).into_iter().for_each(tell);
        }));
    }

    pub(super) fn cancel(&mut self) {
        self.task = None;
    }

    pub(super) fn poll(&mut self, ctx: &Context, env: &mut Env) {
        match self.task.as_mut().and_then(Task::poll) {
            Some(Update::Progress(progress)) => self.progress = progress,
            Some(Update::Finished(review)) => {
                self.inbox.0.replace(Some(review.clone()));
                self.review = Some(review);
                // The screen that holds the record has had its turn in this frame.
                ctx.request_repaint();
            }
            None => {}
        }
        self.task.take_if(|task| !task.is_running());
        if let Some(notebook) = &mut self.notebook {
            self.inbox.save_into(notebook);
            study::keep_saving(ctx, env, notebook);
        }
    }

    pub(super) fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub(super) fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// How much is done, unless the work has ended.
    pub(super) fn fraction(&self) -> Option<f32> {
        self.task.as_ref().map(|_| self.progress.fraction)
    }

    /// Black's chance before the first move and after each, as far as it is known.
    pub(super) fn chances(&self) -> Vec<f32> {
        let so_far = || self.progress.chances.iter().map_while(|&chance| chance).collect();
        self.review.as_ref().map_or_else(so_far, Review::chances)
    }

    pub(super) fn has_notebook(&self) -> bool {
        self.notebook.is_some()
    }

    pub(super) fn take_notebook(&mut self) -> Option<Notebook> {
        self.notebook.take().map(|notebook| *notebook)
    }
}
