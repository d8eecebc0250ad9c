//! A problem as a record holds it, whether or not it makes an exercise.

use std::sync::atomic::AtomicBool;

use gomoku_engine::coach::{Attack, Goal, Means, Puzzle, Shape, Theme, Turn};
use gomoku_records::{Key, Record};
use gomoku_rules::Game;

use super::{
    exercise::{Exercise, Problem, Retry},
    finding::{Aim, Depth, Finding},
    line::Line,
    statement::Statement,
};
use crate::{
    learn::position,
    store::{as_sgf, library::clipped},
    tr,
};

/// In the root: the problem's stamp, and what the prover has found in it.
const FOUND: Key = Key::new("GKFOUND");
const LONGEST_CAPTION: usize = 300;

#[derive(Clone)]
pub struct Entry {
    pub game: Game,
    pub caption: String,
    aim: Aim,
    id: String,
    finding: Option<Finding>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It makes an exercise.
    Set,
    Unsound,
    /// The prover has found no win, nor that there is none.
    Unproved,
    OtherKind,
    /// The prover has more to try.
    Waiting,
}

impl Entry {
    /// Any position, in which the best move is to be found.
    pub fn new(game: &Game) -> Self {
        Self::asking(game, Aim::Best, None)
    }

    pub(crate) fn asking(game: &Game, aim: Aim, finding: Option<Finding>) -> Self {
        let game = position::bare(game.settings().rule, game.board().clone(), game.to_move());
        let id = Puzzle::new(game.clone(), 0, Means::Fours).id();
        Self { game, caption: String::new(), aim, id, finding }
    }

    pub fn of(record: &Record) -> Self {
        let (root, statement) = (record.root(), Statement::of(record));
        let mut entry = Self::asking(&statement.position(), statement.aim(), None);
        entry.caption = clipped(&statement.caption, LONGEST_CAPTION);
        if let [stamp, found] = &Vec::from_iter(record.values(root, FOUND))[..] {
            let finding = Finding::read(found).filter(|_| *stamp == entry.stamp());
            entry.finding = finding.filter(|finding| finding.fits(&entry.game));
        }
        entry
    }

    /// `None` for what is more than a position.
    pub fn of_exercise(exercise: &Exercise) -> Option<Self> {
        let (aim, finding) = match exercise {
            Exercise::Puzzle(problem) if problem.puzzle.goal == Goal::Win => {
                let Puzzle { means, moves, solution, .. } = problem.puzzle.clone();
                (problem.aim.unwrap_or(Aim::Threats), Some(Finding::Win(means, moves, solution)))
            }
            Exercise::Puzzle(_) => (Aim::Best, None),
            Exercise::Retry(retry) => {
                let (played, assessment) = (retry.turn.played(), retry.assessment.clone());
                (Aim::Best, Some(Finding::Move(retry.number, played, assessment)))
            }
            Exercise::Step(_) | Exercise::Opening(_) | Exercise::Line(_) => return None,
        };
        let caption = exercise.caption().to_owned();
        Some(Self { caption, ..Self::asking(exercise.position(), aim, finding) })
    }

    pub fn to_record(&self) -> Record {
        let mut record = position::record(&self.game);
        record.set(record.root(), Key::TASK, &self.aim.to_string());
        if !self.caption.is_empty() {
            record.set(record.root(), Key::GAME_COMMENT, &self.caption);
        }
        self.note_in(&mut record);
        record
    }

    /// Changes with the position and with what is asked, whichever program edited them.
    pub(crate) fn stamp(&self) -> String {
        format!("{} {}", self.id, self.aim)
    }

    /// Writes what was found into the problem's record.
    pub fn note_in(&self, record: &mut Record) {
        let found = self.finding.iter().flat_map(|finding| [self.stamp(), finding.to_string()]);
        record.set_values(record.root(), FOUND, found);
    }

    /// Whether a check to this depth may find something new.
    pub fn awaits(&self, depth: Depth) -> bool {
        let is_open = |finding: &Finding| matches!(finding, &Finding::Unproved(nodes) if nodes < depth.nodes());
        self.aim != Aim::Other && self.finding.as_ref().is_none_or(is_open)
    }

    /// Has the prover look at it, unless that would add nothing. It may take seconds.
    pub fn check(&mut self, depth: Depth, stop: &AtomicBool) {
        if self.awaits(depth) {
            self.finding = Finding::of(&self.game, self.aim, depth, stop).or(self.finding.take());
        }
    }

    pub fn status(&self) -> Status {
        match self.finding {
            _ if self.aim == Aim::Other => Status::OtherKind,
            _ if self.awaits(Depth::Deep) => Status::Waiting,
            Some(Finding::Win(..) | Finding::Move(..)) => Status::Set,
            Some(Finding::Over | Finding::NoFours | Finding::Lost) => Status::Unsound,
            Some(Finding::Unproved(_)) | None => Status::Unproved,
        }
    }

    /// Why it makes no exercise, if it does not.
    pub fn fault(&self) -> Option<String> {
        Some(match (self.status(), &self.finding) {
            (Status::Set, _) => return None,
            (Status::OtherKind, _) => tr!("problem-other"),
            (Status::Waiting, _) => tr!("problem-waiting"),
            (Status::Unproved, _) => tr!("problem-unproved"),
            (Status::Unsound, Some(Finding::NoFours)) => tr!("problem-no-fours"),
            (Status::Unsound, Some(Finding::Lost)) => tr!("problem-lost"),
            (Status::Unsound, _) => tr!("problem-over"),
        })
    }

    /// What the progress with its exercise is stored under.
    pub fn key(&self) -> String {
        let is_move = matches!(self.finding, Some(Finding::Move(..)));
        if is_move { position::write(&self.game) } else { self.id.clone() }
    }

    pub fn exercise(&self) -> Option<Exercise> {
        let (game, caption) = (&self.game, self.caption.clone());
        match self.finding.clone()? {
            Finding::Win(means, moves, solution) => {
                let mut puzzle = Puzzle { solution, ..Puzzle::new(game.clone(), moves, means) };
                puzzle.themes = themes(&puzzle);
                let (id, aim) = (self.id.clone(), Some(self.aim));
                Some(Exercise::Puzzle(Problem { puzzle, id, aim, caption }.into()))
            }
            Finding::Move(number, played, assessment) => {
                let (rule, board) = (game.settings().rule, game.board().clone());
                let turn = Turn::new(rule, board, game.to_move(), played);
                Some(Exercise::Retry(Retry { number, turn, assessment, caption }.into()))
            }
            Finding::Over | Finding::NoFours | Finding::Lost | Finding::Unproved(_) => None,
        }
    }
}

impl Exercise {
    /// All that is needed to set it again, as SGF. A puzzle that ships needs only its key.
    pub(crate) fn to_sgf(&self) -> Option<String> {
        match self {
            Self::Puzzle(problem) if problem.aim.is_none() => None,
            Self::Puzzle(_) | Self::Retry(_) => {
                Some(Entry::of_exercise(self)?.to_record().to_sgf())
            }
            Self::Line(line) => Some(line.to_record().to_sgf()),
            Self::Step(_) | Self::Opening(_) => None,
        }
    }

    pub(crate) fn from_sgf(sgf: &str) -> Option<Self> {
        let record = as_sgf::read(sgf)?;
        let line = Line::from_record(&record).map(|line| Self::Line(line.into()));
        line.or_else(|| Entry::of(&record).exercise())
    }
}

fn themes(puzzle: &Puzzle) -> Vec<Theme> {
    let attack = Attack::along(&puzzle.game, &puzzle.solution, puzzle.moves);
    let blow = attack.and_then(|attack| attack.blow).map(|(shape, _)| shape);
    let trap = (blow == Some(Shape::Trap)).then_some(Theme::Trap);
    trap.into_iter().chain(puzzle.themes_of_win(blow)).collect()
}
