//! A run of exercises: which comes next, what goes into the player's progress, and how it ends.

mod controls;

pub use controls::Control;

use super::{
    drill::{Attempt, Exercise},
    learner::Learner,
    lesson::Lesson,
    words,
};
use crate::tr;

/// The exercises of one sitting, where there are more to choose from.
pub(crate) const SITTING: usize = 12;

/// Where the exercises of a run come from.
#[derive(Clone)]
pub enum Course {
    Lesson(&'static Lesson),
    Puzzles,
    /// The faults of a reviewed game, which may be anybody's.
    Faults,
    /// A set, a repertoire or a game, by its name.
    Named(String),
}

pub struct Run {
    pub course: Course,
    pub attempt: Attempt,
    /// Those that are done, then the one being tried, then the rest.
    exercises: Vec<Exercise>,
    first: usize,
    index: usize,
    /// The index after the last.
    end: usize,
    /// Whether each exercise is chosen when its turn comes, by the rating as it is then.
    follows_rating: bool,
    /// Whether each that was tried was a success, by its index.
    results: Vec<(usize, bool)>,
    /// The index of the first that was skipped.
    skipped: Option<usize>,
    has_skipped_last: bool,
    /// The puzzle rating before the first result.
    rating_before: Option<i32>,
}

/// What was achieved, and what comes next.
pub struct Ending {
    pub title: String,
    pub lines: Vec<String>,
    /// The label of the way on, if there is a [`Run::sequel`].
    pub onward: Option<String>,
}

impl Run {
    /// The exercises in their order, from the one at `first`.
    pub fn in_turn(course: Course, exercises: Vec<Exercise>, first: usize) -> Option<Self> {
        Some(Self {
            course,
            attempt: Attempt::new(exercises.get(first)?.clone()),
            first,
            index: first,
            end: exercises.len(),
            exercises,
            follows_rating: false,
            results: Vec::new(),
            skipped: None,
            has_skipped_last: false,
            rating_before: None,
        })
    }

    /// One sitting's worth of `pool`, which follows the player's rating.
    pub fn by_rating(course: Course, mut pool: Vec<Exercise>, learner: &Learner) -> Option<Self> {
        let (first, end) = (learner.choose(&[], &pool)?, pool.len().min(SITTING));
        pool[..=first].rotate_right(1);
        Some(Self { end, follows_rating: true, ..Self::in_turn(course, pool, 0)? })
    }

    /// The key of the exercise that is being tried, and its index.
    pub fn present(&self) -> Option<(String, usize)> {
        Some((self.attempt.exercise.key()?, self.index))
    }

    /// This sitting, taken up again at what was [present](Run::present).
    pub fn taken_up(mut self, key: &str, index: usize) -> Option<Self> {
        let is_meant = |exercise: &Exercise| exercise.key().is_some_and(|own| own == key);
        let place = self.exercises.iter().position(is_meant).filter(|_| index < self.end)?;
        let present = self.exercises.remove(place);
        let attempt = Attempt::new(present.clone());
        // Those before it are no longer known, so it stands in for them.
        self.exercises.splice(..0, vec![present; index + 1]);
        Some(Self { attempt, first: index, index, ..self })
    }

    pub fn of_lesson(lesson: &'static Lesson) -> Option<Self> {
        Self::in_turn(Course::Lesson(lesson), Exercise::of_lesson(lesson), 0)
    }

    /// Where to take it up again, so that nothing is left out.
    pub fn place(&self) -> usize {
        self.skipped.unwrap_or(self.index)
    }

    pub fn is_last(&self) -> bool {
        self.index + 1 == self.end
    }

    /// Brings the player's progress up to date. Call it after each change to the attempt.
    pub fn note(&mut self, learner: &mut Learner, today: i64) {
        let exercise = &self.attempt.exercise;
        let counts = match self.course {
            Course::Lesson(lesson) => {
                if self.is_last() && self.attempt.is_over() && self.skipped.is_none() {
                    learner.finish(lesson, today);
                }
                false
            }
            Course::Faults => exercise.key().is_some_and(|key| learner.due_day(&key).is_some()),
            // Nobody guesses a whole game without a slip, so it would come back for ever.
            Course::Puzzles | Course::Named(_) => {
                !matches!(exercise, Exercise::Line(line) if line.is_game)
            }
        };
        let is_noted = self.results.last().is_some_and(|&(index, _)| index == self.index);
        if let Some(is_success) = self.attempt.is_success().filter(|_| !is_noted) {
            self.results.push((self.index, is_success));
            self.rating_before.get_or_insert(learner.puzzle_rating().get());
            if counts {
                learner.note_result(exercise, is_success, today);
            }
        }
        if counts {
            learner.note_solution(&self.attempt);
        }
    }

    /// Goes on to the next exercise, or from the last to the ending.
    pub fn go_on(&mut self, learner: &Learner) {
        self.skipped = self.skipped.or((!self.attempt.is_over()).then_some(self.index));
        if self.is_last() {
            self.has_skipped_last = true;
            return;
        }
        self.index += 1;
        let (earlier, left) = self.exercises.split_at_mut(self.index);
        if let Some(next) = self.follows_rating.then(|| learner.choose(earlier, left)).flatten() {
            left[..=next].rotate_right(1);
        }
        self.attempt = Attempt::new(self.exercises[self.index].clone());
    }

    /// A title, and what to note under it.
    pub fn title(&self, learner: &Learner) -> (String, Vec<String>) {
        let (number, count) = (self.index + 1, self.end);
        let step = tr!("lesson-step", number = number, count = count);
        let rating = tr!("puzzles-rating", rating = words::rating(learner.puzzle_rating()));
        let rating = self.attempt.exercise.rating().map(|_| rating);
        match &self.course {
            Course::Lesson(lesson) => (lesson.title(), vec![step]),
            Course::Faults => (tr!("retry-title", number = number, count = count), Vec::new()),
            Course::Puzzles => {
                (tr!("puzzle-title", number = number, count = count), Vec::from_iter(rating))
            }
            Course::Named(name) => {
                (name.clone(), (count > 1).then_some(step).into_iter().chain(rating).collect())
            }
        }
    }

    /// A lesson speaks of its puzzles in no terms that it has not taught.
    fn is_practice(&self) -> bool {
        matches!((&self.course, &self.attempt.exercise), (Course::Lesson(_), Exercise::Puzzle(_)))
    }

    pub fn detail(&self) -> String {
        if self.is_practice() { tr!("lesson-practice") } else { self.attempt.exercise.detail() }
    }

    pub fn moral(&self) -> Option<String> {
        self.attempt.moral().filter(|_| !self.is_practice())
    }

    pub fn ending(&self, learner: &Learner) -> Option<Ending> {
        if !(self.is_last() && (self.attempt.is_over() || self.has_skipped_last)) {
            return None;
        }
        let (count, found) =
            (self.end - self.first, self.results.iter().filter(|result| result.1).count());
        let mut lines =
            Vec::from_iter((count > 1).then(|| tr!("run-score", found = found, count = count)));
        let Course::Lesson(lesson) = self.course else {
            let after = learner.puzzle_rating().get();
            let before = self.rating_before.filter(|&before| before != after);
            lines.extend(before.map(|before| tr!("run-rating", before = before, after = after)));
            let keys = self.results.iter().filter(|result| !result.1);
            let keys = keys.filter_map(|&(index, _)| self.exercises[index].key());
            let back = keys.filter(|key| learner.due_day(key).is_some()).count();
            lines.extend((back > 0).then(|| tr!("run-repeats", count = back)));
            let has_more = self.follows_rating && self.exercises.len() > self.end;
            return Some(Ending {
                title: tr!("run-done"),
                lines,
                onward: has_more.then(|| tr!("run-more")),
            });
        };
        let (finished, all) = (learner.lessons_finished(), Lesson::all().len());
        lines.push(tr!("run-lessons", finished = finished, count = all));
        lines.push(match lesson.next() {
            Some(next) => tr!("run-next-lesson", title = next.title()),
            None => tr!("run-after-lessons"),
        });
        let title = match learner.has_finished(lesson) {
            true => tr!("run-lesson-done"),
            false => tr!("run-lesson-skipped"),
        };
        Some(Ending { title, lines, onward: lesson.next().map(|_| tr!("lessons-next")) })
    }

    /// The next lesson, or another sitting.
    pub fn sequel(&self, learner: &Learner) -> Option<Self> {
        if let Course::Lesson(lesson) = self.course {
            return Self::of_lesson(lesson.next()?);
        }
        Self::by_rating(self.course.clone(), self.exercises[self.end..].to_vec(), learner)
    }
}
