//! The player at work on one exercise.

use std::{collections::BTreeSet, time::Duration};

use gomoku_engine::coach::{self, Attack, Clue, Refutation};
use gomoku_rules::{Answer, Game, IllegalAction, Move, Point};

use super::{
    exercise::Exercise,
    judge::{Judgement, Trial},
    line::Line,
};
use crate::{
    learn::{lesson::Question, words},
    play::panel::Tone,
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
    /// Whether the answer is on show. Of a line to recall, that is only ever the next move.
    pub has_seen_answer: bool,
    /// A right line from the position on the board.
    line: Vec<Move>,
    /// The hints that were given in this position, ever plainer.
    pub clues: Vec<Clue>,
    latest: Option<Judgement>,
    wrong_moves: u32,
    was_helped: bool,
    /// The positions in which the player erred or had help, each by the steps before it.
    missed: BTreeSet<usize>,
}

impl Attempt {
    pub fn new(exercise: Exercise) -> Self {
        Self {
            game: exercise.position().clone(),
            stage: Stage::Open(None),
            has_seen_answer: false,
            line: exercise.known_line(),
            clues: Vec::new(),
            latest: None,
            wrong_moves: 0,
            was_helped: false,
            missed: BTreeSet::new(),
            exercise,
        }
    }

    fn recalled(&self) -> Option<&Line> {
        let Exercise::Line(line) = &self.exercise else { return None };
        Some(line)
    }

    /// Whether there is nothing left to give away.
    pub fn is_over(&self) -> bool {
        self.stage == Stage::Solved || self.has_seen_answer && self.recalled().is_none()
    }

    /// The wrong moves that it took, once the exercise is solved without the answer.
    pub(crate) fn score(&self) -> Option<u32> {
        let was_told = self.has_seen_answer || self.was_helped && self.recalled().is_some();
        (self.stage == Stage::Solved && !was_told).then_some(self.wrong_moves)
    }

    /// Whether it was solved at the first try and with no hint, once that is settled.
    pub(crate) fn is_success(&self) -> Option<bool> {
        let has_failed = self.wrong_moves > 0 || self.was_helped;
        (has_failed || self.stage == Stage::Solved).then_some(!has_failed)
    }

    pub fn may_move(&self) -> bool {
        matches!(self.stage, Stage::Open(_) | Stage::Wrong(..))
    }

    /// The answer from the position on the board.
    pub fn answer(&self) -> &[Move] {
        let shown = if self.recalled().is_some() { 1 } else { usize::MAX };
        &self.line[..self.line.len().min(shown)]
    }

    pub fn restart(&mut self) {
        let (wrong_moves, was_helped) = (self.wrong_moves, self.was_helped);
        let missed = std::mem::take(&mut self.missed);
        *self = Self { wrong_moves, was_helped, missed, ..Self::new(self.exercise.clone()) };
    }

    /// Gives the next hint. The last one is the answer.
    pub fn hint(&mut self) {
        if !self.may_move() {
            return;
        }
        match coach::clues(&self.game, self.answer()).into_iter().nth(self.clues.len()) {
            Some(Clue::Line(_)) | None => self.show_answer(),
            Some(Clue::Play(_)) if self.answer().len() == 1 => self.show_answer(),
            Some(clue) => {
                self.clues.push(clue);
                self.help();
            }
        }
    }

    pub fn show_answer(&mut self) {
        if self.may_move() {
            self.has_seen_answer = true;
            self.help();
        }
    }

    fn help(&mut self) {
        (self.stage, self.was_helped, self.latest) = (Stage::Open(None), true, None);
        self.miss();
    }

    fn miss(&mut self) {
        self.missed.insert(self.game.history().len());
    }

    /// Puts the answer on the board. The trial's judgement is then to be given to [`Self::settle`].
    pub fn try_answer(&mut self, answer: Answer) -> Result<Trial, IllegalAction> {
        let (exercise, game, line) = (self.exercise.clone(), self.game.clone(), self.line.clone());
        self.game.answer(answer.clone(), Duration::ZERO)?;
        self.stage = Stage::Judging;
        Ok(Trial { exercise, game, line, answer })
    }

    /// Takes in a judgement, and returns the stage that it leads to.
    pub fn settle(&mut self, judgement: Judgement) -> Stage {
        self.stage = match &judgement {
            Judgement::Weighed(step) if step.verdict.is_fault() => self.refuse(),
            Judgement::Wrong(_) | Judgement::Weaker(_) => self.refuse(),
            Judgement::Solved(..) | Judgement::Weighed(_) => Stage::Solved,
            Judgement::GoOn { moves_left, line } => {
                (self.line, self.clues) = (line[1..].to_vec(), Vec::new());
                self.has_seen_answer &= self.recalled().is_none();
                self.game.play(line[0]).ok();
                Stage::Open(Some(*moves_left))
            }
            Judgement::OtherLine => {
                self.take_back();
                self.has_seen_answer = true;
                Stage::Open(None)
            }
        };
        self.has_seen_answer &= self.stage != Stage::Solved || self.recalled().is_none();
        self.latest = Some(judgement);
        self.stage
    }

    fn take_back(&mut self) -> Option<Point> {
        let tried = self.game.history().last().and_then(|ply| ply.answer.played()?.point());
        self.game.rewind(self.game.history().len().saturating_sub(1));
        tried
    }

    fn refuse(&mut self) -> Stage {
        let tried = self.take_back();
        self.wrong_moves += 1;
        self.miss();
        Stage::Wrong(tried)
    }

    fn refutation(&self) -> &Refutation {
        let Some(Judgement::Wrong(refutation)) = &self.latest else {
            return &Refutation::Unrefuted;
        };
        refutation
    }

    /// The play that refutes the latest wrong move.
    pub fn replies(&self) -> &[Move] {
        match (self.refutation(), self.question()) {
            // No reply says anything about a shape that was not made, or a point that is allowed.
            (_, Some(Question::Foul | Question::Make(_))) => &[],
            (Refutation::Loses(_, line), _) if self.loss().is_some() => line,
            (Refutation::Loses(_, line), _) => &line[..line.len().min(1)],
            (Refutation::Met(reply, _), _) if self.exercise.win().is_some() => {
                std::slice::from_ref(reply)
            }
            _ => &[],
        }
    }

    /// The opponent's win after that move, unless it is beyond a player who is set this task.
    fn loss(&self) -> Option<Attack> {
        let &Refutation::Loses(attack, _) = self.refutation() else { return None };
        self.exercise.win().is_none_or(|own| attack.moves <= own.max(PLAIN_WIN)).then_some(attack)
    }

    fn question(&self) -> Option<&Question> {
        let Exercise::Step(step) = &self.exercise else { return None };
        Some(&step.question)
    }

    /// The moves to draw on the board by their numbers: the answer, or a wrong move and what follows.
    pub fn shown_line(&self) -> Vec<Move> {
        match self.stage {
            Stage::Open(_) if self.has_seen_answer => self.answer().to_vec(),
            Stage::Wrong(Some(tried)) => [&[tried.into()], self.replies()].concat(),
            Stage::Open(_) | Stage::Judging | Stage::Wrong(None) | Stage::Solved => Vec::new(),
        }
    }

    /// The hints to draw on the board.
    pub fn shown_clues(&self) -> &[Clue] {
        if matches!(self.stage, Stage::Open(_)) && !self.has_seen_answer {
            &self.clues
        } else {
            &[]
        }
    }

    /// The tone of the [remark](Self::remark).
    pub fn tone(&self) -> Tone {
        match self.stage {
            Stage::Wrong(_) => Tone::Warning,
            Stage::Judging => Tone::Plain,
            Stage::Open(_) if !self.clues.is_empty() => Tone::Plain,
            Stage::Open(_) | Stage::Solved if self.has_seen_answer => Tone::Plain,
            Stage::Open(_) | Stage::Solved => Tone::Success,
        }
    }

    /// What there is to say of the latest move, hint or answer.
    pub fn remark(&self) -> Option<String> {
        Some(match (self.stage, &self.latest) {
            (Stage::Judging, _) => tr!("drill-judging"),
            (Stage::Open(_), Some(Judgement::OtherLine)) => {
                tr!("line-other", point = words::line(self.answer()))
            }
            (Stage::Open(_), _) if self.has_seen_answer => {
                let step = self.exercise.known_step().map(words::step);
                let line = step.unwrap_or_else(|| words::led_line(self.answer()));
                tr!("drill-answer-is", line = line)
            }
            (Stage::Open(_), _) if !self.clues.is_empty() => words::clue(self.clues.last()?),
            (Stage::Open(moves), _) if self.recalled().is_some() => {
                tr!("line-right", reply = words::played(self.game.last_move()?.1), moves = moves?)
            }
            (Stage::Open(moves), _) => tr!("drill-right", moves = moves?),
            (Stage::Wrong(_), Some(Judgement::Weighed(step))) => {
                words::sentences([words::step_verdict(step), tr!("drill-wrong-step")])
            }
            (Stage::Wrong(tried), Some(Judgement::Weaker(outlooks))) => {
                let [kept, left] = outlooks.map(words::outlook);
                tr!("drill-wrong-weaker", point = tried?.to_string(), left = left, kept = kept)
            }
            (Stage::Wrong(tried), _) => match self.recalled().map(|line| line.is_game) {
                Some(true) => tr!("line-wrong-game", point = tried?.to_string()),
                Some(false) => tr!("line-wrong", point = tried?.to_string()),
                None => self.why_wrong(tried?),
            },
            (Stage::Solved, _) if self.has_seen_answer => tr!("drill-helped"),
            (Stage::Solved, _) => match self.recalled().map(|line| line.moves.len().div_ceil(2)) {
                Some(count) => {
                    tr!("line-done", found = count.saturating_sub(self.missed.len()), count = count)
                }
                None => tr!("drill-solved"),
            },
        })
    }

    fn why_wrong(&self, tried: Point) -> String {
        let (point, other) = (tried.to_string(), words::color(self.game.to_move().other()));
        let made = coach::Shape::made_by(&self.game, self.game.to_move(), tried);
        let reply = self.replies().first().map(|&reply| words::played(reply));
        let mut after = self.game.clone();
        let goes_on = after.play(tried.into()).is_ok() && after.outcome().is_none();
        let may_win = goes_on && *self.refutation() == Refutation::Unrefuted;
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
            (_, Some(reply), _) => {
                tr!("drill-wrong-win", point = point, other = other, reply = reply)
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

    /// What there was to learn, once nothing is left to give away. In a line, the comments on the
    /// latest moves.
    pub fn moral(&self) -> Option<String> {
        match (&self.exercise, &self.latest) {
            (Exercise::Opening(_), Some(Judgement::Weighed(step)))
                if self.stage == Stage::Solved =>
            {
                Some(words::step_verdict(step))
            }
            (Exercise::Retry(retry), &Some(Judgement::Solved(Some(why), stronger))) => {
                let stronger =
                    stronger.map(|played| tr!("retry-stronger", point = words::played(played)));
                Some(words::sentences(
                    [words::explained(&retry.turn, why)].into_iter().chain(stronger),
                ))
            }
            (Exercise::Line(line), Some(Judgement::GoOn { .. } | Judgement::Solved(..)))
                if self.stage != Stage::Judging =>
            {
                let played = self.game.history().len() - line.start.history().len();
                let latest = line.comments.iter().take(played).skip((played - 1) / 2 * 2);
                let said: Vec<_> = latest.filter(|text| !text.is_empty()).cloned().collect();
                (!said.is_empty()).then(|| said.join("\n"))
            }
            (exercise, _) => exercise.moral().filter(|_| self.is_over()),
        }
    }
}
