//! The player at work on one exercise.

use std::time::Duration;

use gomoku_engine::coach::{self, Attack, Clue, Explanation, Refutation, StepAssessment};
use gomoku_rules::{Answer, Game, IllegalAction, Move, Point};

use super::exercise::{Exercise, Judgement};
use crate::{
    learn::{lesson::Question, words},
    task::Task,
    tr,
};

/// A win of up to this many moves is shown to anybody.
const PLAIN_WIN: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The player is to move. After a right move, with the moves that the win still needs.
    Open(Option<u8>),
    /// The move on the board is being judged.
    Judging,
    /// The player is to move again, after a wrong answer: a stone on this point, or a step without one.
    Wrong(Option<Point>),
    Solved,
}

pub struct Attempt {
    pub exercise: Exercise,
    pub game: Game,
    pub stage: Stage,
    pub has_seen_answer: bool,
    /// A right line from the position on the board.
    pub line: Vec<Move>,
    /// The hints that were given in this position, ever plainer.
    pub clues: Vec<Clue>,
    refutation: Refutation,
    why_it_works: Option<Explanation>,
    /// The verdict on the latest try at a step of an opening.
    weighed: Option<StepAssessment>,
    judging: Option<Task<Judgement>>,
    wrong_moves: u32,
    was_helped: bool,
}

impl Attempt {
    pub fn new(exercise: Exercise) -> Self {
        Self {
            game: exercise.position().clone(),
            stage: Stage::Open(None),
            has_seen_answer: false,
            line: exercise.known_line(),
            clues: Vec::new(),
            refutation: Refutation::Unrefuted,
            why_it_works: None,
            weighed: None,
            judging: None,
            wrong_moves: 0,
            was_helped: false,
            exercise,
        }
    }

    /// Whether there is nothing left to give away.
    pub fn is_over(&self) -> bool {
        self.stage == Stage::Solved || self.has_seen_answer
    }

    /// The wrong moves that it took, once the exercise is solved without the answer.
    pub(crate) fn score(&self) -> Option<u32> {
        (self.stage == Stage::Solved && !self.has_seen_answer).then_some(self.wrong_moves)
    }

    /// Whether it was solved at the first try and with no hint, once that is settled.
    pub(crate) fn is_success(&self) -> Option<bool> {
        let has_failed = self.wrong_moves > 0 || self.was_helped;
        (has_failed || self.stage == Stage::Solved).then_some(!has_failed)
    }

    pub fn may_move(&self) -> bool {
        matches!(self.stage, Stage::Open(_) | Stage::Wrong(..))
    }

    pub fn restart(&mut self) {
        let (wrong_moves, was_helped) = (self.wrong_moves, self.was_helped);
        *self = Self { wrong_moves, was_helped, ..Self::new(self.exercise.clone()) };
    }

    /// Gives the next hint. The last one is the answer.
    pub fn hint(&mut self) {
        if !self.may_move() {
            return;
        }
        match coach::clues(&self.game, &self.line).into_iter().nth(self.clues.len()) {
            Some(Clue::Line(_)) | None => self.show_answer(),
            Some(Clue::Play(_)) if self.line.len() == 1 => self.show_answer(),
            Some(clue) => {
                self.clues.push(clue);
                (self.stage, self.was_helped) = (Stage::Open(None), true);
            }
        }
    }

    pub fn show_answer(&mut self) {
        if self.may_move() {
            (self.stage, self.has_seen_answer, self.was_helped) = (Stage::Open(None), true, true);
        }
    }

    pub fn try_answer(&mut self, answer: Answer) -> Result<(), IllegalAction> {
        let (exercise, before) = (self.exercise.clone(), self.game.clone());
        self.game.answer(answer.clone(), Duration::ZERO)?;
        self.judging = Some(Task::start(move |stop| exercise.judge(&before, answer, stop)));
        self.stage = Stage::Judging;
        Ok(())
    }

    /// Takes in the judgement, if it has come, and returns the stage that it led to.
    pub fn poll(&mut self) -> Option<Stage> {
        self.stage = match Task::take(&mut self.judging)? {
            Judgement::Solved(why) => {
                self.why_it_works = why;
                Stage::Solved
            }
            Judgement::GoOn { moves_left, mut line } => {
                (self.line, self.clues) = (line.split_off(1), Vec::new());
                self.game.play(line[0]).ok();
                Stage::Open(Some(moves_left))
            }
            Judgement::Wrong(refutation) => {
                self.refutation = refutation;
                self.take_back()
            }
            Judgement::Weighed(step) => match self.weighed.insert(step).verdict.is_fault() {
                true => self.take_back(),
                false => Stage::Solved,
            },
        };
        Some(self.stage)
    }

    fn take_back(&mut self) -> Stage {
        let tried = self.game.history().last().and_then(|ply| ply.answer.played()?.point());
        self.game.rewind(self.game.history().len().saturating_sub(1));
        self.wrong_moves += 1;
        Stage::Wrong(tried)
    }

    /// The play that refutes the latest wrong move.
    pub fn replies(&self) -> &[Move] {
        match (&self.refutation, self.question()) {
            // No reply says anything about a shape that was not made, or a point that is allowed.
            (_, Some(Question::Foul | Question::Make(_))) => &[],
            (Refutation::Loses(_, line), _) if self.loss().is_some() => line,
            (Refutation::Loses(_, line), _) => &line[..line.len().min(1)],
            (Refutation::Met(reply, _), _) if self.is_about_threats() => {
                std::slice::from_ref(reply)
            }
            _ => &[],
        }
    }

    /// The opponent's win after that move, unless it is beyond a player who is set this task.
    fn loss(&self) -> Option<Attack> {
        let Refutation::Loses(attack, _) = self.refutation else { return None };
        self.exercise.win().is_none_or(|own| attack.moves <= own.max(PLAIN_WIN)).then_some(attack)
    }

    fn question(&self) -> Option<&Question> {
        let Exercise::Step(step) = &self.exercise else { return None };
        Some(&step.question)
    }

    fn is_about_threats(&self) -> bool {
        self.exercise.win().is_some() || matches!(self.exercise, Exercise::Retry(..))
    }

    /// What there is to say of the latest move, hint or answer.
    pub fn remark(&self) -> Option<String> {
        Some(match self.stage {
            Stage::Judging => tr!("drill-judging"),
            Stage::Open(_) if self.has_seen_answer => {
                let step = self.exercise.known_step().map(words::step);
                tr!("drill-answer-is", line = step.unwrap_or_else(|| words::line(&self.line)))
            }
            Stage::Open(_) if !self.clues.is_empty() => words::clue(self.clues.last()?),
            Stage::Open(moves) => tr!("drill-right", moves = moves?),
            Stage::Wrong(tried) => match &self.weighed {
                Some(step) => {
                    words::sentences([words::step_verdict(step), tr!("drill-wrong-step")])
                }
                None => self.why_wrong(tried?),
            },
            Stage::Solved if self.has_seen_answer => tr!("drill-helped"),
            Stage::Solved => tr!("drill-solved"),
        })
    }

    fn why_wrong(&self, tried: Point) -> String {
        let (point, other) = (tried.to_string(), words::color(self.game.to_move().other()));
        let made = coach::Shape::made_by(&self.game, self.game.to_move(), tried);
        let reply = self.replies().first().map(|&reply| words::played(reply));
        let mut after = self.game.clone();
        let goes_on = after.play(tried.into()).is_ok() && after.outcome().is_none();
        let may_win = goes_on && self.refutation == Refutation::Unrefuted;
        match (self.loss(), reply, self.exercise.win()) {
            (Some(Attack { start, blow: Some((shape, at)), .. }), Some(reply), _)
                if at == start =>
            {
                let shape = words::a_shape(shape);
                tr!("drill-wrong-blow", point = point, other = other, reply = reply, shape = shape)
            }
            (Some(win), Some(reply), _) => {
                let (moves, attack) = (win.moves, words::attack(win));
                tr!(
                    "drill-wrong-loses",
                    point = point,
                    other = other,
                    reply = reply,
                    moves = moves,
                    attack = attack
                )
            }
            (_, Some(reply), Some(_)) => {
                tr!("drill-wrong-win", point = point, other = other, reply = reply)
            }
            (_, Some(reply), None) => {
                tr!("drill-wrong-better", point = point, other = other, reply = reply)
            }
            (.., Some(_)) if may_win => tr!("drill-wrong-slow", point = point),
            _ => match (self.question(), made) {
                (Some(Question::Foul), _) => tr!("drill-wrong-allowed", point = point),
                (_, Some(shape)) => {
                    tr!("drill-wrong-shape", point = point, shape = words::a_shape(shape))
                }
                (Some(&Question::Make(shape)), None) => {
                    tr!("drill-wrong-unmade", point = point, shape = words::a_shape(shape))
                }
                _ => tr!("drill-wrong", point = point),
            },
        }
    }

    /// What there was to learn, once nothing is left to give away.
    pub fn moral(&self) -> Option<String> {
        match (&self.exercise, self.why_it_works) {
            (Exercise::Opening(_), _) if self.stage == Stage::Solved => {
                self.weighed.as_ref().map(words::step_verdict)
            }
            (Exercise::Retry(_, reviewed), Some(why)) => Some(words::explained(&reviewed.0, why)),
            (exercise, _) => self.is_over().then(|| exercise.moral()),
        }
    }
}
