//! The progress of a club's member, which the teacher sees.

use serde::{Deserialize, Serialize};

use super::progress::Learner;
use crate::{
    learn::drill::{Attempt, Exercise},
    store::{Document, Home, StoreError, progress_file},
};

/// How a member did in one exercise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    /// The first try had a wrong move or a hint.
    pub has_erred: bool,
    /// It was solved without the answer, at any try.
    pub is_solved: bool,
}

impl Learner {
    /// The member of `club` who goes by these name `keys`, their own first. Whatever was done under
    /// the others, which were merged into it, is added.
    pub fn of_member(home: &Home, club: &str, keys: &[String]) -> (Self, Option<StoreError>) {
        let mut files = keys.iter().map(|key| Document::open(home, &progress_file(club, key)));
        let Some((own, mut warning)) = files.next() else { return (Self::default(), None) };
        let mut learner = Self(own);
        for (other, trouble) in files {
            let (other, mut merged) = (Self(other), Self::default());
            [&learner, &other].into_iter().for_each(|part| merged.merge(part));
            if *merged.0 != *learner.0 {
                learner.merge(&other);
            }
            warning = warning.or(trouble);
        }
        (learner, warning)
    }

    pub fn mark(&self, exercise: &Exercise) -> Option<Mark> {
        self.0.classwork.get(&name(exercise)?).copied()
    }

    /// Call it after each change to a member's attempt.
    pub fn note_mark(&mut self, attempt: &Attempt) {
        let Some((name, is_success)) = name(&attempt.exercise).zip(attempt.is_success()) else {
            return;
        };
        let before = self.mark(&attempt.exercise);
        let mut mark = before.unwrap_or(Mark { has_erred: !is_success, is_solved: false });
        mark.is_solved |= attempt.score().is_some();
        if before != Some(mark) {
            self.0.update(|saved| saved.classwork.extend([(name, mark)]));
        }
    }
}

fn name(exercise: &Exercise) -> Option<String> {
    match exercise {
        Exercise::Step(step) => Some(step.name.clone()),
        Exercise::Puzzle(_) | Exercise::Retry(_) | Exercise::Opening(_) | Exercise::Line(_) => {
            exercise.key()
        }
    }
}
