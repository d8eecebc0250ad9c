//! One profile's progress, and what adds to it.

use std::{cmp::Reverse, collections::BTreeSet};

use gomoku_engine::coach::{MistakeKind, Review, Verdict};
use gomoku_records::Record;
use skillratings::Outcomes;

use super::{
    pitch::Pitch,
    rating::Rating,
    repeat::Repeat,
    saved::{self, Reviewed, Saved},
};
use crate::{
    learn::{
        drill::{Attempt, Exercise},
        lesson::Lesson,
    },
    store::{Document, Home, Preferences, StoreError},
};

pub(super) const REVIEWS_KEPT: usize = 30;

pub struct Learner(pub(super) Document<Saved>);

impl Learner {
    pub fn open(home: &Home, profile: u64) -> (Self, Option<StoreError>) {
        let (document, warning) = Document::open(home, &saved::file_name(profile));
        (Self(document), warning)
    }

    /// Deletes a profile's progress.
    pub fn erase(home: &Home, profile: u64) -> Result<(), StoreError> {
        home.remove(&home.path(&saved::file_name(profile))?)
    }

    pub fn warnings(&mut self) -> Vec<StoreError> {
        self.0.warnings()
    }

    /// The rating from games against the computer.
    pub fn rating(&self) -> &Rating {
        &self.0.rating
    }

    pub fn puzzle_rating(&self) -> &Rating {
        &self.0.puzzle_rating
    }

    /// Whether to offer the lessons unasked.
    pub fn is_new(&self) -> bool {
        let Saved { solved, lessons, declined_lessons, rating, .. } = &*self.0;
        !declined_lessons && solved.is_empty() && lessons.is_empty() && rating.count == 0
    }

    pub fn decline_lessons(&mut self) {
        self.0.update(|saved| saved.declined_lessons = true);
    }

    pub fn has_finished(&self, lesson: &Lesson) -> bool {
        self.0.lessons.contains_key(&lesson.name)
    }

    pub fn finish(&mut self, lesson: &Lesson, today: i64) {
        if !self.has_finished(lesson) {
            self.0.update(|saved| saved.lessons.extend([(lesson.name.clone(), today)]));
        }
    }

    /// Notes an exercise that was solved without its answer.
    pub(crate) fn note_solution(&mut self, attempt: &Attempt) {
        let Some((wrong, key)) = attempt.score().zip(attempt.exercise.key()) else { return };
        if self.0.solved.get(&key).is_none_or(|&fewest| wrong < fewest) {
            self.0.update(|saved| saved.solved.extend([(key, wrong)]));
        }
    }

    /// Rates a first try at a puzzle, and settles when the exercise comes back.
    pub(crate) fn note_result(&mut self, exercise: &Exercise, is_success: bool, today: i64) {
        let Some(key) = exercise.key() else { return };
        self.0.update(|saved| {
            let is_first = !saved.solved.contains_key(&key) && !saved.tried.contains_key(&key);
            if let Some(rating) = exercise.rating().filter(|_| is_first) {
                saved.tried.insert(key.clone(), today);
                let outcome = if is_success { Outcomes::WIN } else { Outcomes::LOSS };
                saved.puzzle_rating.add(rating, outcome);
            }
            let earlier = saved.repeats.remove(&key);
            let next = match is_success {
                true => earlier.and_then(|repeat| repeat.after_success(today)),
                false => Some(Repeat::after_failure(exercise, today)),
            };
            saved.repeats.extend(next.map(|repeat| (key, repeat)));
        });
    }

    /// The exercises with these keys come back no more.
    pub fn forget(&mut self, keys: &BTreeSet<String>) {
        self.0.update(|saved| saved.repeats.retain(|key, _| !keys.contains(key)));
    }

    pub fn has_solved(&self, key: &str) -> bool {
        self.0.solved.contains_key(key)
    }

    /// The day on which the exercise with this key comes back, if it is to.
    pub(crate) fn due_day(&self, key: &str) -> Option<i64> {
        Some(self.0.repeats.get(key)?.due)
    }

    /// Whether it was a success when it last came back.
    pub(crate) fn is_recovering(&self, key: &str) -> bool {
        self.0.repeats.get(key).is_some_and(|repeat| repeat.successes > 0)
    }

    pub fn lessons_finished(&self) -> usize {
        Lesson::all().iter().filter(|lesson| self.has_finished(lesson)).count()
    }

    /// Keeps the mistakes of a finished game of this player's, once however often it is reviewed.
    pub fn note_review(&mut self, review: &Review, record: &Record, who: &Preferences, today: i64) {
        let pitch = Pitch::new(review, record, self.rating().strength());
        let Some((color, started)) = pitch.own_color.zip(record.started()) else { return };
        // Saved games are shared, and only the name tells whose one is.
        let is_own = who.other_profiles().is_empty()
            || record.player(color).is_some_and(|name| *name == *who.player_name());
        let reviews = &self.0.reviews;
        let is_old = reviews.len() >= REVIEWS_KEPT && reviews.keys().all(|&kept| kept > started);
        if !is_own || is_old || reviews.contains_key(&started) || record.ending().is_none() {
            return;
        }
        let mistakes = pitch.mistakes.iter().map(|mistake| mistake.kind.name().to_owned());
        let reviewed = Reviewed { accuracy: review.accuracy(color), mistakes: mistakes.collect() };
        let is_blunder = |exercise: &&Exercise| {
            let Exercise::Retry(retry) = exercise else { return false };
            matches!(retry.assessment.verdict, Verdict::Blunder | Verdict::MissedWin)
                && pitch.of_move(retry.number).is_some_and(|mistake| mistake.is_within_reach)
        };
        let repeat =
            |exercise: &Exercise| Some((exercise.key()?, Repeat::after_failure(exercise, today)));
        self.0.update(|saved| {
            saved.repeats.extend(pitch.faults.iter().filter(is_blunder).filter_map(repeat));
            saved.reviews.insert(started, reviewed);
            if saved.reviews.len() > REVIEWS_KEPT {
                saved.reviews.pop_first();
            }
        });
    }

    /// The mean over the latest reviewed games, and their number.
    pub fn accuracy(&self) -> Option<(usize, usize)> {
        let all: Vec<usize> =
            self.0.reviews.values().filter_map(|review| review.accuracy).map(usize::from).collect();
        Some(((all.iter().sum::<usize>() + all.len() / 2).checked_div(all.len())?, all.len()))
    }

    /// The kinds of mistake in those games with their counts, the commonest first.
    pub fn mistakes(&self) -> Vec<(MistakeKind, usize)> {
        let names = || self.0.reviews.values().flat_map(|reviewed| &reviewed.mistakes);
        let count =
            |&kind: &MistakeKind| (kind, names().filter(|name| *name == kind.name()).count());
        let mut kinds: Vec<_> =
            MistakeKind::ALL.iter().map(count).filter(|counted| counted.1 > 0).collect();
        kinds.sort_by_key(|&(_, count)| Reverse(count));
        kinds
    }
}
