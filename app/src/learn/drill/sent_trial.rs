//! A trial as JSON, for a judge that shares no memory with the player's thread.

use std::time::Duration;

use gomoku_engine::coach::StepAssessment;
use gomoku_rules::{Answer, Game, Move};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Exercise, Trial};
use crate::{learn::lesson::Lesson, store::as_sgf};

#[derive(Serialize, Deserialize)]
struct SentTrial {
    exercise: SentExercise,
    /// They lead from the exercise's position to the trial's.
    steps: Vec<Answer>,
    line: Vec<Move>,
    answer: Answer,
}

#[derive(Serialize, Deserialize)]
enum SentExercise {
    /// A lesson's step, by its name.
    Step(String),
    /// A puzzle that ships, as its line in the collection.
    Shipped(String),
    Sgf(Option<String>),
    Opening(#[serde(with = "as_sgf::game")] Box<Game>, StepAssessment),
}

impl Serialize for Trial {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let exercise = match &self.exercise {
            Exercise::Step(step) => SentExercise::Step(step.name.clone()),
            Exercise::Puzzle(problem) if problem.aim.is_none() => {
                SentExercise::Shipped(problem.puzzle.to_string())
            }
            Exercise::Opening(reviewed) => {
                SentExercise::Opening(reviewed.0.clone().into(), reviewed.1.clone())
            }
            Exercise::Puzzle(_) | Exercise::Retry(_) | Exercise::Line(_) => {
                SentExercise::Sgf(self.exercise.to_sgf())
            }
        };
        let plies = self.game.history().iter().skip(self.exercise.position().history().len());
        let steps = plies.map(|ply| ply.answer.clone()).collect();
        SentTrial { exercise, steps, line: self.line.clone(), answer: self.answer.clone() }
            .serialize(to)
    }
}

impl<'de> Deserialize<'de> for Trial {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let SentTrial { exercise, steps, line, answer } = SentTrial::deserialize(from)?;
        let exercise = match exercise {
            SentExercise::Step(name) => {
                let mut all = Lesson::all().iter().flat_map(|lesson| &lesson.steps);
                all.find(|step| step.name == name).map(Exercise::Step)
            }
            SentExercise::Shipped(puzzle) => puzzle.parse().ok().as_ref().map(Exercise::shipped),
            SentExercise::Sgf(sgf) => sgf.as_deref().and_then(Exercise::from_sgf),
            SentExercise::Opening(game, step) => Some(Exercise::Opening((*game, step).into())),
        };
        let exercise = exercise.ok_or_else(|| D::Error::custom("no such exercise"))?;
        let mut game = exercise.position().clone();
        for step in steps {
            game.answer(step, Duration::ZERO).map_err(D::Error::custom)?;
        }
        Ok(Self { exercise, game, line, answer })
    }
}
