//! The player at work on one exercise.

use gomoku_engine::coach;
use gomoku_rules::{Game, IllegalAction, Move, Point};

use super::exercise::{Exercise, Judgement};
use crate::{task::Task, tr, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The player is to move. After a right move, with the moves that the win still needs.
    Open(Option<u8>),
    /// The move on the board is being judged.
    Judging,
    /// The player is to move again, after this move and the reply that refuted it.
    Wrong(Point, Option<Move>),
    Solved,
}

pub struct Attempt {
    pub exercise: Exercise,
    pub game: Game,
    pub stage: Stage,
    pub has_seen_answer: bool,
    /// A right line from the position on the board, if one is known.
    pub line: Vec<Move>,
    line_search: Option<Task<Vec<Move>>>,
    judging: Option<Task<Judgement>>,
    wrong_moves: u32,
}

impl Attempt {
    pub fn new(exercise: Exercise) -> Self {
        Self {
            game: exercise.position().clone(),
            stage: Stage::Open(None),
            has_seen_answer: false,
            line: exercise.known_line(),
            line_search: None,
            judging: None,
            wrong_moves: 0,
            exercise,
        }
    }

    /// Whether there is nothing left to give away.
    pub fn is_over(&self) -> bool {
        self.stage == Stage::Solved || self.has_seen_answer
    }

    /// The wrong moves that it took, once the exercise is solved unaided.
    pub(super) fn score(&self) -> Option<u32> {
        (self.stage == Stage::Solved && !self.has_seen_answer).then_some(self.wrong_moves)
    }

    pub fn may_move(&self) -> bool {
        matches!(self.stage, Stage::Open(_) | Stage::Wrong(..))
    }

    pub fn is_busy(&self) -> bool {
        self.judging.is_some() || self.line_search.is_some()
    }

    pub fn restart(&mut self) {
        *self = Self { wrong_moves: self.wrong_moves, ..Self::new(self.exercise.clone()) };
    }

    pub fn show_answer(&mut self) {
        if !self.may_move() {
            return;
        }
        (self.stage, self.has_seen_answer) = (Stage::Open(None), true);
        if self.line.is_empty() {
            let game = self.game.clone();
            self.line_search = Some(Task::start(move |stop| coach::winning_line(&game, stop)));
        }
    }

    pub fn try_move(&mut self, point: Point) -> Result<(), IllegalAction> {
        self.game.play(point.into())?;
        let (exercise, game) = (self.exercise.clone(), self.game.clone());
        self.judging = Some(Task::start(move |stop| exercise.judge(&game, stop)));
        (self.stage, self.line_search) = (Stage::Judging, None);
        Ok(())
    }

    /// Takes in what the searches have found, and returns the stage that a judgement led to.
    pub fn poll(&mut self) -> Option<Stage> {
        if let Some(line) = Task::take(&mut self.line_search) {
            self.line = line;
        }
        self.stage = match Task::take(&mut self.judging)? {
            Judgement::Solved => Stage::Solved,
            Judgement::GoOn { moves_left, mut line } => {
                self.line = line.split_off(1);
                self.game.play(line[0]).ok();
                Stage::Open(Some(moves_left))
            }
            Judgement::Wrong(reply) => {
                let tried = self.game.last_move()?.1.point()?;
                self.game.rewind(self.game.history().len() - 1);
                self.wrong_moves += 1;
                Stage::Wrong(tried, reply)
            }
        };
        Some(self.stage)
    }

    /// What there is to say of the latest move, or of the answer.
    pub fn remark(&self) -> Option<String> {
        Some(match self.stage {
            Stage::Judging => tr!("drill-judging"),
            Stage::Open(_) if self.is_busy() => tr!("hint-waiting"),
            Stage::Open(_) if self.has_seen_answer && !self.line.is_empty() => {
                tr!("drill-answer-is", line = words::line(&self.line))
            }
            Stage::Open(moves) => tr!("drill-right", moves = moves?),
            Stage::Wrong(tried, None) => tr!("drill-wrong", point = tried.to_string()),
            Stage::Wrong(tried, Some(reply)) => {
                let (point, reply) = (tried.to_string(), words::played(reply));
                let other = words::color(self.game.to_move().other());
                match self.exercise.win() {
                    Some(_) => tr!("drill-wrong-win", point = point, other = other, reply = reply),
                    None => tr!("drill-wrong-better", point = point, other = other, reply = reply),
                }
            }
            Stage::Solved if self.has_seen_answer => tr!("drill-helped"),
            Stage::Solved => tr!("drill-solved"),
        })
    }
}
