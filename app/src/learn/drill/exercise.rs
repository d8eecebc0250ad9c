//! One position to solve, and what is said of it.

use std::sync::Arc;

use gomoku_engine::coach::{
    Assessment, Goal, Outlook, Puzzle, StepAssessment, Theme, Turn, Verdict,
};
use gomoku_rules::{Answer, Game, Move};

use super::{finding::Aim, line::Line};
use crate::{
    learn::{
        lesson::{Lesson, LessonStep, Question},
        position, words,
    },
    tr,
};

/// No puzzle is rated above the strongest opponent, however long it is.
const HIGHEST_RATING: u16 = 3000;

#[derive(Clone)]
pub enum Exercise {
    Step(&'static LessonStep),
    Puzzle(Arc<Problem>),
    Retry(Arc<Retry>),
    /// A step of a reviewed game's opening, with the game before it.
    Opening(Arc<(Game, StepAssessment)>),
    Line(Arc<Line>),
}

/// A puzzle that ships, or one from a set.
pub struct Problem {
    pub puzzle: Puzzle,
    pub(crate) id: String,
    /// What a set asks. A puzzle that ships has none.
    pub(crate) aim: Option<Aim>,
    pub(crate) caption: String,
}

impl Problem {
    /// Whether some wins do not count.
    pub(crate) fn has_limit(&self) -> bool {
        matches!(self.aim, Some(Aim::Fours | Aim::Within(_)))
    }
}

/// A position in which to find a good move.
pub struct Retry {
    /// The number of the move that was played here, or 0 if the position is not from a game.
    pub number: usize,
    pub(crate) turn: Turn,
    pub(crate) assessment: Assessment,
    pub(crate) caption: String,
}

impl Exercise {
    pub(crate) fn shipped(puzzle: &Puzzle) -> Self {
        let (id, caption) = (puzzle.id(), String::new());
        Self::Puzzle(Problem { puzzle: puzzle.clone(), id, aim: None, caption }.into())
    }

    pub fn of_lesson(lesson: &'static Lesson) -> Vec<Self> {
        let practice = lesson.practice().map(Self::shipped);
        lesson.steps.iter().map(Self::Step).chain(practice).collect()
    }

    pub fn position(&self) -> &Game {
        match self {
            Self::Step(step) => &step.game,
            Self::Puzzle(problem) => &problem.puzzle.game,
            Self::Retry(retry) => retry.turn.position(),
            Self::Opening(reviewed) => &reviewed.0,
            Self::Line(line) => &line.start,
        }
    }

    /// What progress with it is stored under, if any is.
    pub(crate) fn key(&self) -> Option<String> {
        match self {
            Self::Step(_) | Self::Opening(_) => None,
            Self::Puzzle(problem) => Some(problem.id.clone()),
            Self::Retry(_) => Some(position::write(self.position())),
            Self::Line(line) => Some(line.key()),
        }
    }

    fn puzzle(&self) -> Option<&Puzzle> {
        let Self::Puzzle(problem) = self else { return None };
        Some(&problem.puzzle)
    }

    /// Its difficulty, if a try at it is rated.
    pub fn rating(&self) -> Option<u16> {
        Some(self.puzzle()?.rating().min(HIGHEST_RATING))
    }

    pub fn themes(&self) -> &[Theme] {
        self.puzzle().map_or(&[], |puzzle| &puzzle.themes)
    }

    /// The length of the win to be played out, if that is what is asked.
    pub fn win(&self) -> Option<u8> {
        match self {
            Self::Step(LessonStep { question: Question::Win(_, moves), .. }) => Some(*moves),
            Self::Step(_) | Self::Opening(_) | Self::Line(_) => None,
            Self::Puzzle(problem) => match problem.aim {
                Some(Aim::Within(stones)) => Some(stones),
                Some(Aim::Fours | Aim::Threats | Aim::Best | Aim::Other) | None => {
                    (problem.puzzle.goal == Goal::Win).then_some(problem.puzzle.moves)
                }
            },
            Self::Retry(retry) => match (retry.assessment.verdict, retry.assessment.before) {
                (Verdict::MissedWin, Outlook::Wins(moves)) => Some(moves),
                _ => None,
            },
        }
    }

    /// The answer, as far as it is moves.
    pub fn known_line(&self) -> Vec<Move> {
        match self {
            Self::Step(step) => step.solution(),
            Self::Puzzle(problem) => problem.puzzle.solution.clone(),
            Self::Retry(retry) => retry.assessment.better.clone(),
            Self::Opening(_) => self.known_step().and_then(Answer::played).into_iter().collect(),
            Self::Line(line) => line.moves.clone(),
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
            Self::Retry(retry) => (retry.number > 0).then(|| retry.turn.played()),
            Self::Opening(reviewed) => reviewed.1.answer.played(),
            Self::Step(_) | Self::Puzzle(_) | Self::Line(_) => None,
        }
    }

    /// What is asked, in a line.
    pub fn heading(&self) -> String {
        let color = self.position().to_move();
        let (first, color) = (words::to_play(color), words::color(color));
        if let Some(moves) = self.win() {
            return tr!("drill-win", first = first, moves = moves);
        }
        match self {
            Self::Opening(_) => tr!("drill-improve-opening"),
            Self::Retry(retry) if retry.number == 0 => tr!("drill-good-move", color = color),
            Self::Retry(_) => tr!("drill-improve", color = color),
            Self::Line(line) if line.is_game => tr!("drill-guess", color = color),
            Self::Line(_) => tr!("drill-recall", color = color),
            Self::Step(LessonStep { question: Question::Make(shape), .. }) => {
                tr!("drill-make", first = first, shape = words::a_shape(*shape))
            }
            Self::Step(LessonStep { question: Question::Foul, .. }) => tr!("drill-foul"),
            Self::Step(_) | Self::Puzzle(_) => tr!("drill-defend", first = first),
        }
    }

    /// What its author has written above it.
    pub fn caption(&self) -> &str {
        match self {
            Self::Puzzle(problem) => &problem.caption,
            Self::Retry(retry) => &retry.caption,
            Self::Line(line) => &line.caption,
            Self::Step(_) | Self::Opening(_) => "",
        }
    }

    /// More about it, which does not give the answer away.
    pub fn detail(&self) -> String {
        match self {
            Self::Step(step) => step.text(),
            Self::Puzzle(problem) => match (problem.aim, &problem.puzzle) {
                (_, Puzzle { goal: Goal::Defend, .. }) => tr!("puzzle-task-defend"),
                (_, Puzzle { moves: 1, .. }) => tr!("puzzle-task-five"),
                (Some(Aim::Fours), _) => tr!("puzzle-task-fours"),
                (Some(Aim::Within(stones)), _) => tr!("puzzle-task-within", stones = stones),
                (_, Puzzle { moves: 2, .. }) => tr!("puzzle-task-two"),
                (Some(_), _) => tr!("puzzle-task-any"),
                (None, puzzle) => tr!("puzzle-task", means = words::means(puzzle.means)),
            },
            Self::Retry(retry) if retry.number == 0 => tr!("puzzle-task-good"),
            Self::Retry(retry) => tr!(
                "retry-task",
                number = retry.number,
                point = words::played(retry.turn.played()),
                verdict = words::verdict(retry.assessment.verdict)
            ),
            Self::Opening(reviewed) => {
                let (game, step) = &**reviewed;
                let wanted = game.prompt().map(|prompt| words::wanted(game, prompt).1);
                let (given, verdict) = (words::step(&step.answer), words::verdict(step.verdict));
                let task = tr!("retry-step", step = given, verdict = verdict);
                words::sentences([task].into_iter().chain(wanted))
            }
            Self::Line(line) if line.is_game => tr!("line-task-game"),
            Self::Line(_) => tr!("line-task"),
        }
    }

    /// What there was to learn, for after the answer is out.
    pub(crate) fn moral(&self) -> Option<String> {
        Some(match self {
            Self::Step(step) => step.moral(),
            Self::Puzzle(_) => {
                let rated = tr!("puzzle-rated", rating = self.rating()?);
                let themes = self.themes().iter().map(|&theme| words::theme(theme));
                Vec::from_iter([rated].into_iter().chain(themes)).join(" · ")
            }
            Self::Retry(retry) => words::explanation(&retry.turn, &retry.assessment, false),
            Self::Opening(reviewed) => words::step_comment(&reviewed.1),
            Self::Line(_) => return None,
        })
    }
}
