//! One position to solve, and how a move in it is judged.

use std::{sync::atomic::AtomicBool, time::Duration};

use gomoku_engine::coach::{
    self, Assessment, Explanation, Goal, Means, Outlook, Puzzle, Refutation, StepAssessment, Turn,
    Verdict,
};
use gomoku_rules::{Answer, Game, Move};

use crate::{
    learn::{
        lesson::{Lesson, LessonStep, Question},
        words,
    },
    tr,
};

#[derive(Clone)]
pub enum Exercise {
    Step(&'static LessonStep),
    Puzzle(&'static Puzzle),
    /// The move with this number, from one of the player's games.
    Retry(usize, Box<(Turn, Assessment)>),
    /// A step of such a game's opening, with the game before it.
    Opening(Box<(Game, StepAssessment)>),
}

/// What a move comes to.
pub(super) enum Judgement {
    /// A better move in the player's own game comes with why it works.
    Solved(Option<Explanation>),
    /// It keeps the win. The line starts with the defence.
    GoOn {
        moves_left: u8,
        line: Vec<Move>,
    },
    Wrong(Refutation),
    /// It is a step of an opening, and right unless this finds fault with it.
    Weighed(StepAssessment),
}

impl Exercise {
    pub fn of_lesson(lesson: &'static Lesson) -> Vec<Self> {
        let practice = lesson.practice().map(Self::Puzzle);
        lesson.steps.iter().map(Self::Step).chain(practice).collect()
    }

    pub fn position(&self) -> &Game {
        match self {
            Self::Step(step) => &step.game,
            Self::Puzzle(puzzle) => &puzzle.game,
            Self::Retry(_, reviewed) => reviewed.0.position(),
            Self::Opening(reviewed) => &reviewed.0,
        }
    }

    /// The length of the win to be played out, unless one move is all that is asked.
    pub(super) fn win(&self) -> Option<u8> {
        match self {
            Self::Step(LessonStep { question: Question::Win(_, moves), .. }) => Some(*moves),
            Self::Step(_) | Self::Opening(_) => None,
            Self::Puzzle(puzzle) => (puzzle.goal == Goal::Win).then_some(puzzle.moves),
            Self::Retry(_, reviewed) => match reviewed.1 {
                Assessment {
                    verdict: Verdict::MissedWin, before: Outlook::Wins(moves), ..
                } => Some(moves),
                _ => None,
            },
        }
    }

    /// The answer, as far as it is moves.
    pub(super) fn known_line(&self) -> Vec<Move> {
        match self {
            Self::Step(step) => step.solution(),
            Self::Puzzle(puzzle) => puzzle.solution.clone(),
            Self::Retry(_, reviewed) => reviewed.1.better.clone(),
            Self::Opening(_) => self.known_step().and_then(Answer::played).into_iter().collect(),
        }
    }

    /// The answer, for a step of an opening.
    pub fn known_step(&self) -> Option<&Answer> {
        let Self::Opening(reviewed) = self else { return None };
        reviewed.1.better.as_ref()
    }

    /// The move that was played in the game.
    pub fn played(&self) -> Option<Move> {
        match self {
            Self::Retry(_, reviewed) => Some(reviewed.0.played()),
            Self::Opening(reviewed) => reviewed.1.answer.played(),
            Self::Step(_) | Self::Puzzle(_) => None,
        }
    }

    /// Judges `answer` in `game`, which is the position or follows from right moves.
    pub(super) fn judge(
        &self,
        game: &Game,
        answer: Answer,
        stop: &AtomicBool,
    ) -> Option<Judgement> {
        let Answer::Play(played) = answer else { return weigh(game, answer, stop) };
        let wrong = || coach::refute(game, played, stop).map(Judgement::Wrong);
        let is_listed =
            |step: &LessonStep| played.point().is_some_and(|at| step.answers.contains(&at));
        let attempt = match (self, self.win()) {
            (Self::Step(step), _) if *game == step.game && !is_listed(step) => return wrong(),
            (Self::Step(_), None) => return Some(Judgement::Solved(None)),
            (Self::Puzzle(puzzle), _) => puzzle.attempt(game, played, stop)?,
            (Self::Retry(_, reviewed), None) => {
                let (turn, assessment) = &**reviewed;
                let tried = assessment.retry(turn, played, stop)?;
                let why =
                    || Judgement::Solved(Some(assessment.explain_solution(turn, played, &tried)));
                return if tried.verdict.is_fault() { wrong() } else { Some(why()) };
            }
            (Self::Opening(_), None) => return weigh(game, answer, stop),
            (_, Some(moves)) => Puzzle::new(game.clone(), moves, Means::ThreesAndFours)
                .attempt(game, played, stop)?,
        };
        Some(match attempt {
            coach::Attempt::Right { moves_left, line } => Judgement::GoOn { moves_left, line },
            coach::Attempt::Wrong(why) => Judgement::Wrong(why),
            coach::Attempt::Solved => Judgement::Solved(None),
        })
    }

    /// What is asked, in a line.
    pub fn heading(&self) -> String {
        let color = self.position().to_move();
        let first = words::to_play(color);
        match (self, self.win()) {
            (_, Some(moves)) => tr!("drill-win", first = first, moves = moves),
            (Self::Opening(_), _) => tr!("drill-improve-opening"),
            (Self::Retry(..), _) => tr!("drill-improve", color = words::color(color)),
            (Self::Step(LessonStep { question: Question::Make(shape), .. }), _) => {
                tr!("drill-make", first = first, shape = words::a_shape(*shape))
            }
            (Self::Step(LessonStep { question: Question::Foul, .. }), _) => tr!("drill-foul"),
            _ => tr!("drill-defend", first = first),
        }
    }

    /// More about it, which does not give the answer away.
    pub fn detail(&self) -> String {
        match self {
            Self::Step(step) => step.text(),
            Self::Puzzle(puzzle) if puzzle.goal != Goal::Win => tr!("puzzle-task-defend"),
            Self::Puzzle(puzzle) if puzzle.moves == 1 => tr!("puzzle-task-five"),
            Self::Puzzle(puzzle) => tr!("puzzle-task", means = words::means(puzzle.means)),
            Self::Retry(number, reviewed) => tr!(
                "retry-task",
                number = *number,
                point = words::played(reviewed.0.played()),
                verdict = words::verdict(reviewed.1.verdict)
            ),
            Self::Opening(reviewed) => {
                let (game, step) = &**reviewed;
                let wanted = game.prompt().map(|prompt| words::wanted(game, prompt).1);
                let (given, verdict) = (words::step(&step.answer), words::verdict(step.verdict));
                let task = tr!("retry-step", step = given, verdict = verdict);
                words::sentences([task].into_iter().chain(wanted))
            }
        }
    }

    /// What there was to learn, for after the answer is out.
    pub(super) fn moral(&self) -> String {
        match self {
            Self::Step(step) => step.moral(),
            Self::Puzzle(puzzle) => {
                let themes: Vec<_> =
                    puzzle.themes.iter().map(|&theme| words::theme(theme)).collect();
                tr!("puzzle-facts", rating = puzzle.rating(), themes = themes.join(" · "))
            }
            Self::Retry(_, reviewed) => words::explanation(&reviewed.0, &reviewed.1, false),
            Self::Opening(reviewed) => words::step_comment(&reviewed.1),
        }
    }
}

/// Judges a step of the opening as a review of the game would.
fn weigh(game: &Game, answer: Answer, stop: &AtomicBool) -> Option<Judgement> {
    let mut after = game.clone();
    after.answer(answer, Duration::ZERO).ok()?;
    coach::review_opening(&after, stop)?.pop().map(Judgement::Weighed)
}
