//! The work that takes the engine a while. A host gives it a thread, and the site a second worker,
//! which shares no memory with the first.

use std::sync::atomic::AtomicBool;

use gomoku_app::{
    learn::{
        drill::{Depth, Entry, Judgement, Trial},
        review,
    },
    play::{Computer, Engine, Question, Reply},
    store::as_sgf,
};
use gomoku_engine::coach::Progress;
use gomoku_records::Record;
use gomoku_rules::Game;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Job {
    Play(Opponent, Question, #[serde(with = "as_sgf::game")] Box<Game>),
    Judge(Box<Trial>),
    Review(#[serde(with = "as_sgf")] Record),
    /// Proves the problem in this record.
    Check(#[serde(with = "as_sgf")] Record, Depth),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Opponent {
    pub(crate) computer: Computer,
    /// The SGF of games that it is not to lose again, the oldest first.
    pub(crate) losses: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Thought {
    Reply(Reply),
    Judged(Judgement),
    /// How far a review has got, in whole percent. Every other thought ends its job.
    Reviewing(u8),
    /// The record, with the review in it.
    Reviewed(#[serde(with = "as_sgf")] Record),
    /// The record, with what was found in it.
    Checked(#[serde(with = "as_sgf")] Record),
    Failed,
}

/// It keeps the computer's engine from move to move.
#[derive(Default)]
pub(crate) struct Thinker(Option<(Opponent, Engine)>);

impl Thinker {
    pub(crate) fn think(&mut self, job: Job, stop: &AtomicBool, tell: &dyn Fn(Thought)) {
        tell(self.conclude(job, stop, tell).unwrap_or(Thought::Failed));
    }

    fn conclude(&mut self, job: Job, stop: &AtomicBool, tell: &dyn Fn(Thought)) -> Option<Thought> {
        Some(match job {
            Job::Play(opponent, question, game) => {
                self.0.take_if(|(known, _)| *known != opponent);
                let (opponent, engine) = self.0.get_or_insert_with(|| {
                    let losses = |_| {
                        opponent.losses.iter().filter_map(|sgf| as_sgf::read(sgf)?.to_game().ok())
                    };
                    let engine = Engine::with(opponent.computer.clone(), 1, losses);
                    (opponent, engine)
                });
                Thought::Reply(question.put(engine, &game, opponent.computer.seat, stop)?)
            }
            Job::Judge(trial) => Thought::Judged(trial.judge(stop)?),
            Job::Review(mut record) => {
                let (turns, opening, mut told) =
                    (review::turns(&record), review::opening(&record), 0);
                let mut on_progress = |progress: Progress| {
                    let percent = (100.0 * progress.fraction) as u8;
                    if std::mem::replace(&mut told, percent) != percent {
                        tell(Thought::Reviewing(percent));
                    }
                };
                let found =
                    review::run(&turns, &opening, &|_| Default::default(), stop, &mut on_progress)?;
                review::save(&mut record, &found);
                Thought::Reviewed(record)
            }
            Job::Check(mut record, depth) => {
                let mut entry = Entry::of(&record);
                entry.check(depth, stop);
                entry.note_in(&mut record);
                Thought::Checked(record)
            }
        })
    }
}
