//! A problem as a record holds it, whether or not it makes an exercise.

use std::sync::atomic::AtomicBool;

use gomoku_engine::coach::{self, Clue, Goal, Means, Puzzle, Shape, Theme, Turn};
use gomoku_records::{Key, NodeId, Record, turn_in};
use gomoku_rules::{Color, Game};

use super::{
    exercise::{Exercise, Problem, Retry},
    finding::{Aim, Depth, Finding},
    line::Line,
};
use crate::{learn::position, store::library::clipped, tr};

/// In the root: the problem's stamp, and what the prover has found in it.
const FOUND: Key = Key::new("GKFOUND");
const LONGEST_CAPTION: usize = 300;
/// How captions ask for a defence, say that there is none, and name a problem.
const DEFENCE_WORDS: [&str; 3] = ["defen", "防", "受け"];
const NO_DEFENCE_WORDS: [&str; 4] = ["no defen", "无法防", "防不", "受けなし"];
const PROBLEM_WORDS: [&str; 6] = ["vcf", "vct", "problem", "puzzle", "题", "問"];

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

    /// Whether `record` is a problem rather than a game. One from a position that is set up is a
    /// game if it was played, or has comments on its moves and no caption that sets a task.
    pub fn is_in(record: &Record) -> bool {
        let Some(start) = set_up(record) else { return marked(record).is_some() };
        let is_played = record.ending().is_some() || record.player(Color::Black).is_some();
        let caption = texts(record, start).join(" ");
        let is_taught = record.subtree(start).skip(1).any(|node| record.has_comment(node))
            && turn_in(&caption).is_none()
            && !has(&caption, &PROBLEM_WORDS);
        marked(record).is_some() || !is_played && !is_taught
    }

    /// Writes into `record` where its problem is and what it asks, so that nothing guesses again.
    pub(crate) fn mark(record: &mut Record) {
        if marked(record).is_none() {
            record.set(place(record), Key::TASK, &Self::of(record).aim.to_string());
        }
    }

    pub fn of(record: &Record) -> Self {
        let (root, node) = (record.root(), place(record));
        let texts = texts(record, node);
        let caption =
            Vec::from_iter(texts.iter().filter(|text| !text.is_empty()).cloned()).join("\n");
        let aim = record.get(node, Key::TASK).map(|task| Aim::read(&task));
        let aim = aim.unwrap_or_else(|| aim_in(&texts[0], &caption));
        let game = position::at(record, node);
        let is_turn_open = set_up(record) == Some(node)
            && record.moves().next().is_none()
            && record.main_line().all(|node| record.get(node, Key::TO_MOVE).is_none());
        let to_move = is_turn_open.then(|| turn_in(&caption)).flatten().unwrap_or(game.to_move());
        let game = position::bare(game.settings().rule, game.board().clone(), to_move);
        let mut entry = Self::asking(&game, aim, None);
        entry.caption = clipped(&caption, LONGEST_CAPTION);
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
    pub(crate) fn note_in(&self, record: &mut Record) {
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
    pub(crate) fn key(&self) -> String {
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
        let record = gomoku_records::read(sgf.as_bytes()).ok()?.records.pop()?;
        let line = Line::from_record(&record).map(|line| Self::Line(line.into()));
        line.or_else(|| Entry::of(&record).exercise())
    }
}

/// The blow that decides a win, and its means.
fn themes(puzzle: &Puzzle) -> Vec<Theme> {
    let blow = match coach::clues(&puzzle.game, &puzzle.solution).first() {
        Some(Clue::AimFor(Shape::Five)) if puzzle.moves == 1 => Some(Theme::Five),
        Some(Clue::AimFor(Shape::OpenFour)) => Some(Theme::OpenFour),
        Some(Clue::AimFor(Shape::FourThree)) => Some(Theme::FourThree),
        Some(Clue::AimFor(Shape::DoubleThree)) => Some(Theme::DoubleThree),
        Some(Clue::AimFor(Shape::DoubleFour)) => Some(Theme::DoubleFour),
        Some(Clue::AimFor(Shape::Trap)) => Some(Theme::Trap),
        _ => None,
    };
    let by_fours = (puzzle.moves >= 4).then_some(Theme::Fours);
    let means = if puzzle.means == Means::Fours { by_fours } else { Some(Theme::Threes) };
    blow.into_iter().chain(means).collect()
}

/// The title, the game's comment, and that on `node`.
fn texts(record: &Record, node: NodeId) -> [String; 3] {
    let [title, about] = [Key::GAME_NAME, Key::GAME_COMMENT]
        .map(|key| record.get(record.root(), key).unwrap_or_default().into_owned());
    [title, about, record.comment(node)].map(|text| text.trim().to_owned())
}

/// Only a title asks for fours, since a comment may well speak of those that end a longer win.
fn aim_in(title: &str, caption: &str) -> Aim {
    let defends = |text| has(text, &DEFENCE_WORDS) && !has(text, &NO_DEFENCE_WORDS);
    if has(title, &["vcf"]) && !defends(title) {
        Aim::Fours
    } else if defends(title) || defends(caption) {
        Aim::Best
    } else {
        Aim::Threats
    }
}

fn has(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.to_lowercase().contains(word))
}

/// The position that is marked, or set up. Among moves, it is the first whose comment says who is to
/// play or where the answers branch, or else the last.
fn place(record: &Record) -> NodeId {
    let is_asked = |&node: &NodeId| {
        let Some((mover, _)) = record.played(node) else { return false };
        turn_in(&record.comment(node)) == Some(mover.other())
            || record.children(node).nth(1).is_some()
    };
    let found = marked(record).or(set_up(record)).or_else(|| record.main_line().find(is_asked));
    found.unwrap_or_else(|| record.end_of_line(record.root()))
}

fn marked(record: &Record) -> Option<NodeId> {
    record.main_line().find(|&node| record.get(node, Key::TASK).is_some())
}

/// The last node before any move, if stones are set up by then.
fn set_up(record: &Record) -> Option<NodeId> {
    let start = || record.main_line().take_while(|&node| record.played(node).is_none());
    start().last().filter(|_| start().any(|node| record.set_up(node).next().is_some()))
}
