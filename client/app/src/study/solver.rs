//! Looking for a forced win, and stepping through it against any defence.

use std::time::Duration;

use gomoku_engine::coach::{self, Effort, Means, Proof, Solution};
use gomoku_rules::{Game, IllegalAction, Move, Point};

use super::Cursor;
use crate::task::Task;

const FIRST_TIME: Duration = Duration::from_secs(5);
/// Each further try takes this many times as long.
const LONGER: u32 = 4;

pub struct Solver {
    game: Game,
    means: Means,
    pub time: Duration,
    pub search: Search,
}

pub enum Search {
    Running(Task<Solution>),
    Cancelled,
    NoneExists,
    NoneFound,
    Won(Box<Walk>),
}

impl Solver {
    pub fn start(game: &Game, means: Means) -> Self {
        let mut solver =
            Self { game: game.clone(), means, time: FIRST_TIME, search: Search::Cancelled };
        solver.restart();
        solver
    }

    /// Searches again, and for longer if the time ran out.
    pub fn restart(&mut self) {
        if matches!(self.search, Search::NoneFound) {
            self.time = self.time.saturating_mul(LONGER);
        }
        let (game, means, effort) = (self.game.clone(), self.means, Effort::Time(self.time));
        let search = Task::start(move |stop| Some(coach::solve(&game, means, effort, stop)));
        self.search = Search::Running(search);
    }

    pub fn poll(&mut self) {
        let Search::Running(task) = &mut self.search else { return };
        self.search = match task.poll() {
            Some(Solution::Win(proof)) => {
                let cursor = Cursor::of_game(&self.game);
                let (start, line) = (cursor.step(), proof.line(&self.game));
                Search::Won(Box::new(Walk { proof, cursor, start, line, defenses: Vec::new() }))
            }
            Some(Solution::NoneExists) => Search::NoneExists,
            Some(Solution::NoneFound) => Search::NoneFound,
            None => return,
        };
    }
}

/// A place in a proof.
pub struct Walk {
    pub proof: Proof,
    cursor: Cursor,
    /// The step that was solved.
    start: usize,
    /// From here to the five, against the longest defence.
    pub line: Vec<Move>,
    /// Each with the moves that the win then needs.
    pub defenses: Vec<(Point, usize)>,
}

impl Walk {
    pub fn game(&self) -> &Game {
        self.cursor.game()
    }

    /// The stones of the proof so far, numbered from 1.
    pub fn numbers(&self) -> impl Iterator<Item = (Point, usize)> {
        let moves = self.cursor.moves().skip(self.start).zip(1..);
        moves.filter_map(|((_, played), number)| Some((played.point()?, number)))
    }

    /// The attacker's one move, while it is the attacker's turn. The defender may try any.
    pub fn attack(&self) -> Option<Move> {
        self.line.first().copied().filter(|_| self.game().to_move() == self.proof.attacker())
    }

    pub fn play(&mut self, played: Move) -> Result<(), IllegalAction> {
        self.cursor.try_move(played).map(|()| self.look_ahead())
    }

    pub fn step_back(&mut self) {
        self.cursor.go_to_step(self.cursor.step().saturating_sub(1).max(self.start));
        self.look_ahead();
    }

    fn look_ahead(&mut self) {
        (self.line, self.defenses) =
            (self.proof.line(self.game()), self.proof.defenses(self.game()));
    }
}
