//! Does a page's thinking on a thread, once it is that page's turn.

use std::sync::Arc;

use gomoku_app::task::Task;
use tokio::sync::Semaphore;

use super::shared::Shared;
use crate::thinking::{Job, Thinker, Thought};

/// Dropping it stops the work.
pub(super) enum Working {
    Queued(Job, Arc<Semaphore>),
    Running(Task<Thought>),
}

impl Working {
    pub(super) fn new(job: Job, shared: &Shared) -> Self {
        let places = if matches!(job, Job::Judge(_)) { &shared.judges } else { &shared.reviews };
        Self::Queued(job, Arc::clone(places))
    }

    /// Safe to cancel.
    pub(super) async fn next(&mut self) -> Thought {
        loop {
            match self {
                Self::Running(task) => return task.next().await.unwrap_or(Thought::Failed),
                Self::Queued(job, places) => {
                    let (place, job) = (Arc::clone(places).acquire_owned().await, job.clone());
                    *self = Self::Running(Task::reporting(move |stop, tell| {
                        Thinker::default().think(job, stop, tell);
                        drop(place);
                    }));
                }
            }
        }
    }
}
