//! Lessons, puzzles and other exercises on the page: where the player is, and what a tap does there.

mod scenes;

use gomoku_app::{
    learn::{
        class::Work,
        drill::{Attempt, Exercise, Judgement, Stage, Trial},
        learner::{Learner, Shelf, today},
        lesson::Lesson,
        run::{Control, Course, Run},
    },
    play::opening::Draft,
};
use gomoku_rules::{Answer, Game, IllegalAction, Move, Rule};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A list, or a run of exercises from the one at some index.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Link {
    /// Back to what was on show before any of these.
    Out,
    Lessons,
    Lesson(String, usize),
    /// The puzzles of a rule, and perhaps of one theme.
    Puzzles(Option<String>, Option<String>),
    /// A sitting of the puzzles on show.
    Sitting,
    /// The rest of such a sitting, from the puzzle with this key at this index.
    Puzzle(String, usize),
    Due,
    /// What the teacher has set, or the set that is open.
    Work(usize),
    /// The mistakes of the game that was reviewed.
    Faults(usize),
}

#[derive(Default)]
pub(crate) struct Learning {
    pub(crate) learner: Learner,
    /// Whether the teacher sees how each exercise went.
    pub(crate) is_in_class: bool,
    /// Whether a review may lead to a lesson. On a host's page, only a club's room opens one.
    pub(crate) has_lessons: bool,
    pub(crate) work: Option<Work>,
    pub(crate) faults: Vec<Exercise>,
    /// The rule of the puzzles that were last looked at.
    pub(crate) rule: Rule,
    /// The list on show, or the one under the run.
    list: Option<List>,
    run: Option<(Link, Run)>,
    /// It tells apart the exercises, and the tries at one.
    tries: u32,
    draft: Draft,
    /// Why the latest tap was no move.
    refusal: Option<IllegalAction>,
}

enum List {
    Lessons,
    Puzzles(Option<String>, Shelf),
}

impl Learning {
    pub(crate) fn is_open(&self) -> bool {
        self.list.is_some() || self.run.is_some()
    }

    pub(crate) fn is_retrying(&self) -> bool {
        matches!(self.run, Some((Link::Faults(_), _)))
    }

    /// Whether a review has led to the run, which then lies over no list.
    pub(crate) fn is_over_review(&self) -> bool {
        self.list.is_none() && matches!(self.run, Some((Link::Faults(_) | Link::Lesson(..), _)))
    }

    pub(crate) fn is_judging(&self) -> bool {
        self.attempt().is_some_and(|attempt| attempt.stage == Stage::Judging)
    }

    pub(crate) fn attempt(&self) -> Option<&Attempt> {
        Some(&self.run.as_ref()?.1.attempt)
    }

    /// A link that leads nowhere any more leaves the list on show.
    pub(crate) fn go(&mut self, link: Link) {
        let shelf = self
            .list
            .as_ref()
            .and_then(|list| if let List::Puzzles(_, shelf) = list { Some(shelf) } else { None });
        let run = match &link {
            Link::Out | Link::Lessons | Link::Puzzles(..) => return self.show_list(link),
            Link::Lesson(name, first) => Lesson::named(name).and_then(|lesson| {
                Run::in_turn(Course::Lesson(lesson), Exercise::of_lesson(lesson), *first)
            }),
            Link::Sitting => shelf.and_then(|shelf| {
                Run::by_rating(Course::Puzzles, shelf.puzzles.clone(), &self.learner)
            }),
            Link::Puzzle(key, index) => shelf.and_then(|shelf| {
                let run = Run::by_rating(Course::Puzzles, shelf.puzzles.clone(), &self.learner)?;
                run.taken_up(key, *index)
            }),
            Link::Due => {
                shelf.and_then(|shelf| Run::in_turn(Course::Puzzles, shelf.due.clone(), 0))
            }
            Link::Work(first) => {
                self.work.clone().and_then(|work| Run::in_turn(work.course, work.exercises, *first))
            }
            Link::Faults(first) => Run::in_turn(Course::Faults, self.faults.clone(), *first),
        };
        self.run = run.map(|run| (link, run));
        self.begin_try();
    }

    fn show_list(&mut self, link: Link) {
        self.run = None;
        self.list = match link {
            Link::Lessons => Some(List::Lessons),
            Link::Puzzles(rule, theme) => {
                self.rule = rule.and_then(|rule| rule.parse().ok()).unwrap_or(self.rule);
                let shelf = Shelf::new(
                    &self.learner,
                    self.rule,
                    theme.as_ref().and_then(|theme| theme.parse().ok()),
                    today(),
                );
                Some(List::Puzzles(theme, shelf))
            }
            _ => None,
        };
    }

    /// The link to the list on show, or to the one under the run.
    fn list_link(&self) -> Option<Link> {
        Some(match self.list.as_ref()? {
            List::Lessons => Link::Lessons,
            List::Puzzles(theme, _) => Link::Puzzles(Some(self.rule.to_string()), theme.clone()),
        })
    }

    /// The link to the exercise on show, as near as one can come.
    fn run_link(&self) -> Option<Link> {
        let (link, run) = self.run.as_ref()?;
        Some(match (link, &run.course) {
            (Link::Work(_), _) => Link::Work(run.place()),
            (Link::Faults(_), _) => Link::Faults(run.place()),
            (Link::Sitting | Link::Puzzle(..), _) => {
                let (key, index) = run.present()?;
                Link::Puzzle(key, index)
            }
            (_, Course::Lesson(lesson)) => Link::Lesson(lesson.name.clone(), run.place()),
            (link, _) => link.clone(),
        })
    }

    pub(crate) fn press(&mut self, control: Control) {
        let Some((link, run)) = &mut self.run else { return };
        if !run.press(control, &self.learner) {
            let Some(sequel) = run.sequel(&self.learner) else {
                return self.go(self.list_link().unwrap_or(Link::Out));
            };
            *run = sequel;
            // What follows the teacher's lesson is a lesson like any other.
            if let Link::Work(_) = link {
                *link = Link::Lessons;
            }
        }
        match control {
            Control::Restart | Control::Next => self.begin_try(),
            Control::Hint | Control::Answer => self.note(),
        }
    }

    /// The position of the exercise and its proposals so far, while the player is to move.
    pub(crate) fn drafting(&mut self) -> Option<(&Game, &mut Draft)> {
        let attempt = &self.run.as_ref()?.1.attempt;
        attempt.may_move().then_some((&attempt.game, &mut self.draft))
    }

    /// Puts `answer` on the board, unless the rules refuse it.
    pub(crate) fn answer(&mut self, answer: Answer) -> Option<Trial> {
        let attempt = &mut self.run.as_mut()?.1.attempt;
        attempt.may_move().then_some(())?;
        let tapped = answer.played().and_then(Move::point);
        let answer =
            tapped.and_then(|point| Draft::default().pick(&attempt.game, point)).unwrap_or(answer);
        let tried = attempt.try_answer(answer);
        self.refusal = tried.as_ref().err().copied();
        tried.ok()
    }

    /// Without a judgement, the exercise starts over.
    pub(crate) fn settle(&mut self, judgement: Option<Judgement>) {
        let Some((_, run)) = &mut self.run else { return };
        match judgement {
            Some(judgement) => drop(run.attempt.settle(judgement)),
            None => run.attempt.restart(),
        }
        self.note();
    }

    fn begin_try(&mut self) {
        (self.tries, self.draft) = (self.tries.wrapping_add(1), Draft::default());
        self.note();
    }

    fn note(&mut self) {
        let Some((_, run)) = &mut self.run else { return };
        self.refusal = None;
        self.draft.follow(&run.attempt.game);
        run.note(&mut self.learner, today());
        if self.is_in_class && !matches!(run.course, Course::Faults) {
            self.learner.note_mark(&run.attempt);
        }
    }
}
