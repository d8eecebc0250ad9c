//! A question to the database that is asked again whenever it changes.

use std::sync::atomic::AtomicBool;

use super::session::Session;
use crate::{
    store::database::{Database, DatabaseError},
    task::Task,
};

pub(super) struct Inquiry<Q, A> {
    /// The question, and the session's revision when it was asked.
    asked: Option<(Q, u64)>,
    task: Option<Task<Result<A, DatabaseError>>>,
}

impl<Q, A> Default for Inquiry<Q, A> {
    fn default() -> Self {
        Self { asked: None, task: None }
    }
}

impl<Q: Clone + PartialEq + Send + 'static, A: Send + 'static> Inquiry<Q, A> {
    /// Gives the answer to `question` once, when it comes. One to an earlier question is dropped.
    pub(super) fn follow(
        &mut self,
        session: &mut Session,
        question: &Q,
        answer: fn(&Database, &Q, &AtomicBool) -> Result<A, DatabaseError>,
    ) -> Option<A> {
        let revision = session.revision()?;
        if self.asked.as_ref().is_none_or(|(asked, at)| (asked, *at) != (question, revision)) {
            self.asked = Some((question.clone(), revision));
            let question = question.clone();
            self.task =
                Some(session.start(move |database, stop| answer(database, &question, stop)));
        }
        session.take(&mut self.task)
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.asked.is_none() || self.task.is_some()
    }
}
