//! Looking for a forced win at the cursor, and following it against any defence.

use std::time::Duration;

use gomoku_engine::coach::{self, Effort, Means, Proof, Solution};
use gomoku_rules::{Game, Move, Point};

use super::Cursor;
use crate::task::Task;

const FIRST_TIME: Duration = Duration::from_secs(5);
/// Each further try takes this many times as long.
const LONGER: u32 = 4;

pub struct Solver {
    /// The position that is searched.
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
    Won(Box<Win>),
}

/// A proof, and what it says of the position at the cursor.
pub struct Win {
    pub proof: Proof,
    game: Game,
    /// From here to the five, against the longest defence.
    pub line: Vec<Move>,
    /// Each with the moves that the win then needs.
    pub defenses: Vec<(Point, usize)>,
}

impl Solver {
    /// Keeps `slot` about the position at `cursor`. A win is kept while the cursor stays within it.
    pub fn follow(slot: &mut Option<Self>, cursor: &Cursor, means: Means) {
        let game = cursor.game();
        slot.take_if(|solver| solver.means != means || !solver.keeps_up_with(game));
        if slot.is_none() && !cursor.is_decided() {
            let search = Search::Cancelled;
            slot.insert(Self { game: game.clone(), means, time: FIRST_TIME, search }).restart();
        }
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

    fn keeps_up_with(&mut self, game: &Game) -> bool {
        match &mut self.search {
            Search::Won(win) if win.game == *game => return true,
            Search::Won(win) if leads_to(&win.proof, self.game.clone(), game) => {
                **win = Win::at(win.proof.clone(), game);
                return true;
            }
            Search::Running(task) => match task.poll() {
                Some(Solution::Win(proof)) => {
                    self.search = Search::Won(Win::at(proof, &self.game).into())
                }
                Some(Solution::NoneExists) => self.search = Search::NoneExists,
                Some(Solution::NoneFound) => self.search = Search::NoneFound,
                None => {}
            },
            _ => {}
        }
        self.game == *game
    }
}

impl Win {
    fn at(proof: Proof, game: &Game) -> Self {
        Self { line: proof.line(game), defenses: proof.defenses(game), game: game.clone(), proof }
    }

    /// The attacker's one move, while it is the attacker's turn. The defender may try any.
    pub fn attack(&self) -> Option<Point> {
        self.line.first()?.point().filter(|_| self.game.to_move() == self.proof.attacker())
    }
}

/// Whether `game` comes of `solved`, with the attacker playing as the proof does.
fn leads_to(proof: &Proof, mut solved: Game, game: &Game) -> bool {
    let follows = game.moves().skip(solved.moves().count()).all(|(color, played)| {
        let is_free = color != proof.attacker();
        (is_free || proof.attack(&solved).is_some_and(|(point, _)| played == point.into()))
            && solved.play(played).is_ok()
    });
    let terms = |game: &Game| (game.to_move(), game.settings().rule);
    follows && solved.board() == game.board() && terms(&solved) == terms(game)
}
