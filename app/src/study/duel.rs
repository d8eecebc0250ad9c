//! Two engines playing each other from the cursor. Their games grow in the tree as they go.

use std::{
    sync::atomic::AtomicBool,
    thread,
    time::{Duration, Instant},
};

use gomoku_engine::ExternalError;
use gomoku_records::NodeId;
use gomoku_rules::{Answer, Color, Game, Outcome};

use super::Cursor;
use crate::{
    play::{Computer, Engine, Problem},
    store::Home,
    task::Task,
    tr,
};

/// In a single game, each move stays at least this long, to be seen.
const BEAT: Duration = Duration::from_millis(400);

/// Engines go by their index.
enum Report {
    Answered(Answer),
    Over { black: usize, winner: Option<usize> },
    Failed(usize, ExternalError),
}

/// A game of the match that is over. Engines go by their index.
pub struct Finished {
    /// Its last node.
    pub end: NodeId,
    pub black: usize,
    pub winner: Option<usize>,
}

pub struct Duel {
    pub names: [String; 2],
    pub games: usize,
    pub finished: Vec<Finished>,
    /// The engine that failed, and how.
    pub problem: Option<(usize, Problem)>,
    start: NodeId,
    /// The latest move, or step of the opening.
    tip: NodeId,
    /// The revision that its latest edit made. Until the player edits, all of them are undone as one.
    edited: Option<u64>,
    task: Option<Task<Report>>,
}

impl Duel {
    /// The first engine is to move in the first game, and they change sides after each.
    pub fn start(
        cursor: &Cursor,
        engines: [(String, Computer); 2],
        games: usize,
        home: Home,
    ) -> Self {
        let (game, [(first, one), (second, other)]) = (cursor.game_to_play_on(), engines);
        let task = Task::reporting(move |stop, tell| {
            // With a seed, an engine does not steer clear of the games that it lost to the player.
            let seeded = |computer| Computer { seed: Some(rand::random()), ..computer };
            let mut engines = [one, other].map(|computer| Engine::new(seeded(computer), &home));
            let beat = if games == 1 { BEAT } else { Duration::ZERO };
            (0..games).try_for_each(|round| {
                play(game.clone(), &mut engines, round % 2, beat, stop, tell)
            });
        });
        let (start, task) = (cursor.node(), Some(task));
        Self {
            names: [first, second],
            games,
            finished: Vec::new(),
            problem: None,
            start,
            tip: start,
            edited: None,
            task,
        }
    }

    pub fn is_running(&self) -> bool {
        self.task.is_some()
    }

    pub fn stop(&mut self) {
        self.task = None;
    }

    /// How many games are over.
    pub fn played(&self) -> usize {
        self.finished.len()
    }

    /// Each engine's wins, and half a point for each draw.
    pub fn points(&self) -> [f32; 2] {
        let share =
            |game: &Finished, engine| game.winner.map_or(0.5, |winner| f32::from(winner == engine));
        [0, 1].map(|engine| self.finished.iter().fold(0.0, |sum, game| sum + share(game, engine)))
    }

    /// Takes new moves into the tree. A cursor that is at the latest move goes along.
    pub fn poll(&mut self, cursor: &mut Cursor) {
        while let Some(report) = self.task.as_mut().and_then(Task::poll) {
            // The player may have deleted or undone the game.
            if !cursor.record().contains(self.tip) {
                return self.stop();
            }
            let (is_watched, revision) = (cursor.node() == self.tip, cursor.revision);
            let amends = self.edited == Some(revision);
            match report {
                Report::Answered(answer) => match cursor.add_answer(self.tip, &answer, amends) {
                    Ok(node) => self.tip = node,
                    Err(_) => self.stop(),
                },
                Report::Over { black, winner } => {
                    // A game that the record already had has made no edit for its note to join.
                    if !amends {
                        cursor.write(|_, _| ());
                    }
                    self.finish_game(cursor, black, winner);
                }
                Report::Failed(engine, error) => {
                    self.problem = Some((engine, Problem::Engine(error)))
                }
            }
            if cursor.revision != revision {
                self.edited = Some(cursor.revision);
            }
            if is_watched {
                cursor.go_to(self.tip);
            }
        }
        self.task.take_if(|task| !task.is_running());
    }

    fn finish_game(&mut self, cursor: &mut Cursor, black: usize, winner: Option<usize>) {
        self.finished.push(Finished { end: self.tip, black, winner });
        let (black, white) = (self.names[black].as_str(), self.names[1 - black].as_str());
        let note = tr!("duel-note", number = self.played(), black = black, white = white);
        cursor.amend(|record, here| {
            record.set_comment(
                self.tip,
                format!("{}\n{note}", record.comment(self.tip)).trim_start(),
            );
            here
        });
        if self.played() < self.games {
            self.tip = self.start;
        }
    }
}

/// Plays one game, in which the engine `first` acts first. `None` if it was not finished.
fn play(
    mut game: Game,
    engines: &mut [Engine; 2],
    first: usize,
    beat: Duration,
    stop: &AtomicBool,
    tell: &dyn Fn(Report),
) -> Option<()> {
    let first_seat = game.seat_to_act()?;
    let engine_at = |seat| if seat == first_seat { first } else { 1 - first };
    while let Some(engine) = game.seat_to_act().map(engine_at) {
        let asked = Instant::now();
        let answer = engines[engine].answer(&game, stop);
        let answer = answer.map_err(|error| tell(Report::Failed(engine, error))).ok()??;
        thread::park_timeout(beat.saturating_sub(asked.elapsed()));
        tell(Report::Answered(answer.clone()));
        game.answer(answer, Duration::ZERO).ok()?;
    }
    let winner = game.outcome().and_then(Outcome::winner).map(engine_at);
    tell(Report::Over { black: engine_at(game.seat_of(Color::Black)), winner });
    Some(())
}
