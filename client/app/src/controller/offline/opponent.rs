//! The computer, thinking on a thread of its own.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread::{self, JoinHandle},
};

use gomoku_engine::{External, ExternalError, Player, PlayerOptions};
use gomoku_rules::{Action, Game, Outcome};
use tokio::sync::oneshot;

use crate::{
    controller::{Brain, Computer},
    store::{self, Home},
};

type Answer = Result<Action, ExternalError>;

enum Job {
    Choose { game: Game, stop: Arc<AtomicBool>, reply: oneshot::Sender<Answer> },
    RememberLoss(Game),
}

/// A search in progress. Dropping it stops the search, and its answer is never seen.
struct Question {
    game: Game,
    stop: Arc<AtomicBool>,
    answer: oneshot::Receiver<Answer>,
}

impl Drop for Question {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

pub(super) struct Opponent {
    computer: Computer,
    question: Option<Question>,
    has_lost: bool,
    thinker: Option<(mpsc::Sender<Job>, JoinHandle<()>)>,
}

impl Opponent {
    pub(super) fn new(computer: &Computer, home: &Home) -> Self {
        let (jobs, queue) = mpsc::channel();
        let (own_copy, home) = (computer.clone(), home.clone());
        let thread = thread::spawn(move || think(&own_copy, &home, &queue));
        Self {
            computer: computer.clone(),
            question: None,
            has_lost: false,
            thinker: Some((jobs, thread)),
        }
    }

    /// Keeps up with `game`: thinks about it while the computer `is_due`, and about nothing else.
    pub(super) fn follow(&mut self, game: &Game, is_due: bool) {
        self.question.take_if(|question| !is_due || question.game != *game);
        if is_due && self.question.is_none() {
            let (stop, (reply, answer)) = (Arc::default(), oneshot::channel());
            self.send(Job::Choose { game: game.clone(), stop: Arc::clone(&stop), reply });
            self.question = Some(Question { game: game.clone(), stop, answer });
        }
        let has_lost = game.outcome().and_then(Outcome::winner) == Some(self.computer.seat.other());
        if !std::mem::replace(&mut self.has_lost, has_lost) && has_lost {
            self.send(Job::RememberLoss(game.clone()));
        }
    }

    /// The answer to the game last followed, or `None` if none is wanted. Safe to cancel.
    pub(super) async fn answer(&mut self) -> Option<Answer> {
        let answer = (&mut self.question.as_mut()?.answer).await;
        self.question = None;
        Some(answer.unwrap_or(Err(ExternalError::Crashed)))
    }

    fn send(&self, job: Job) {
        if let Some((jobs, _)) = &self.thinker {
            jobs.send(job).ok();
        }
    }
}

impl Drop for Opponent {
    /// Waits for the thread, so that an external engine does not outlive the game.
    fn drop(&mut self) {
        self.question = None;
        if let Some((jobs, thread)) = self.thinker.take() {
            drop(jobs);
            thread.join().ok();
        }
    }
}

fn think(computer: &Computer, home: &Home, queue: &mpsc::Receiver<Job>) {
    let mut mind = Mind::new(computer, home);
    for job in queue {
        match job {
            Job::Choose { game, stop, reply } => {
                if let Some(answer) = mind.choose(&game, &stop).transpose() {
                    reply.send(answer).ok();
                }
            }
            Job::RememberLoss(game) => {
                if let Mind::BuiltIn(player) = &mut mind {
                    player.remember_loss(&game);
                }
            }
        }
    }
}

enum Mind<'a> {
    BuiltIn(Box<Player>),
    /// Started when it is first needed, so that a failure to start can be retried.
    External {
        path: &'a std::path::Path,
        move_time: std::time::Duration,
        running: Option<Box<External>>,
    },
}

impl<'a> Mind<'a> {
    fn new(computer: &'a Computer, home: &Home) -> Self {
        let Computer { style, move_time, seed, .. } = *computer;
        let level = match &computer.brain {
            Brain::Level(level) => *level,
            Brain::External(path) => return Self::External { path, move_time, running: None },
        };
        // One core is left to the window.
        let threads =
            thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).clamp(1, 4));
        let options = PlayerOptions::default().with_level(level).with_style(style);
        let options = options.with_move_time(move_time).with_threads(threads);
        let mut player = Player::new(options.with_seed(seed.unwrap_or_else(rand::random)));
        // A seed must repeat a game whatever was played before.
        if seed.is_none() {
            store::recent_wins_against(home, level).for_each(|game| player.remember_loss(&game));
        }
        Self::BuiltIn(Box::new(player))
    }

    fn choose(&mut self, game: &Game, stop: &AtomicBool) -> Result<Option<Action>, ExternalError> {
        match self {
            Self::BuiltIn(player) => Ok(player.choose(game, stop)),
            Self::External { path, move_time, running } => {
                let engine = match running {
                    Some(engine) => engine,
                    None => running.insert(Box::new(External::start(path, stop)?)),
                };
                engine.choose(game, *move_time, stop)
            }
        }
    }
}
