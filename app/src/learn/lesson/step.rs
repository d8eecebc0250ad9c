//! One position of a lesson.

use std::sync::atomic::AtomicBool;

use gomoku_engine::coach::{self, Effort, Means, Shape, Solution};
use gomoku_rules::{Fouls, Game, Move, Point};

use crate::{learn::position, locale::named};

/// Enough for the win in any lesson, and too little to wait for.
const EFFORT: Effort = Effort::Nodes(20_000);

/// What a step asks of the colour to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// To play out such a win, in this many moves.
    Win(Means, u8),
    /// To leave the opponent no such win.
    Defend(Means, u8),
    Make(Shape),
    /// To point out a forbidden move, by playing it.
    Foul,
}

pub struct LessonStep {
    /// The lesson's name and the step's number.
    pub(crate) name: String,
    pub game: Game,
    pub question: Question,
    /// Every right first move.
    pub answers: Vec<Point>,
}

impl LessonStep {
    /// Reads `POSITION : QUESTION : ANSWERS`.
    pub(super) fn read(name: String, text: &str) -> Option<Self> {
        let [game, question, answers] = text.split(':').collect::<Vec<_>>()[..] else {
            return None;
        };
        let question = match question.split_whitespace().collect::<Vec<_>>()[..] {
            ["win", by, moves] => Question::Win(means(by)?, moves.parse().ok()?),
            ["defend", by, moves] => Question::Defend(means(by)?, moves.parse().ok()?),
            ["make", made] => Question::Make(shape(made)?),
            ["foul"] => Question::Foul,
            _ => return None,
        };
        let mut game = position::read(game)?;
        if question == Question::Foul {
            // The board then neither marks the answer nor refuses it.
            let settings = game.settings().with_fouls(Fouls::Lose);
            game = Game::from_position(settings, game.board().clone(), game.to_move());
        }
        Some(Self { name, game, question, answers: position::points(answers)? })
    }

    /// A win up to its five, or else one right move.
    pub(crate) fn solution(&self) -> Vec<Move> {
        if let Question::Win(means, _) = self.question
            && let Solution::Win(proof) =
                coach::solve(&self.game, means, EFFORT, &AtomicBool::new(false))
        {
            return proof.line(&self.game);
        }
        self.answers.iter().take(1).map(|&point| point.into()).collect()
    }

    /// What it teaches, and what to do.
    pub fn text(&self) -> String {
        named("lesson-*", &self.name)
    }

    /// What to take from it, once it is solved.
    pub fn moral(&self) -> String {
        named("lesson-*-done", &self.name)
    }
}

pub(super) fn means(word: &str) -> Option<Means> {
    match word {
        "fours" => Some(Means::Fours),
        "threes" => Some(Means::ThreesAndFours),
        _ => None,
    }
}

pub(super) fn shape(word: &str) -> Option<Shape> {
    Some(match word {
        "double-two" => Shape::DoubleTwo,
        "open-three" => Shape::OpenThree,
        "four" => Shape::Four,
        "double-three" => Shape::DoubleThree,
        "four-three" => Shape::FourThree,
        "trap" => Shape::Trap,
        "double-four" => Shape::DoubleFour,
        "open-four" => Shape::OpenFour,
        _ => return None,
    })
}
