//! A repertoire: the lines of a library or of one branch, as one colour is to know them.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use gomoku_records::{Index, NodeId, Position, Record};
use gomoku_rules::{Board, Color, Game, Move, Symmetry};
use rand::{
    Rng,
    seq::{IndexedRandom, SliceRandom},
};

use super::{
    drill::{DRILLED, Exercise, Line},
    learner::Learner,
    position,
    run::{Course, Run, SITTING},
    words,
};
use crate::{
    store::{
        Home, StoreError,
        material::{Kind, Material},
    },
    tr,
};

pub struct Repertoire {
    pub file: Material,
    pub color: Color,
    record: Record,
    /// Where the drill begins.
    top: NodeId,
    index: Index,
    /// The player's last move in each line, by the line's key.
    ends: BTreeMap<String, NodeId>,
}

/// Where a game left a repertoire.
#[derive(Debug, PartialEq, Eq)]
pub struct Departure {
    name: String,
    /// The moves after which the game was last in the repertoire.
    depth: usize,
    /// The next move, if the repertoire goes on, with the moves that it has instead.
    left_by: Option<(Color, Move, Vec<Move>)>,
}

impl Repertoire {
    /// Stores what follows `top` in `record`, with the moves that lead there.
    pub fn create(
        home: &Home,
        name: &str,
        mut record: Record,
        top: NodeId,
        color: Color,
    ) -> Result<Self, StoreError> {
        for node in record.path_to(top) {
            record.unset(node, DRILLED);
            let siblings = record.parent(node).into_iter().flat_map(|up| record.children(up));
            let others: Vec<_> = siblings.filter(|&other| other != node).collect();
            others.into_iter().for_each(|other| record.remove(other));
        }
        record.set(top, DRILLED, &color.to_string());
        let file = Kind::Repertoire.create(home, name, std::slice::from_ref(&record))?;
        Ok(Self::new(file, record, top, color))
    }

    /// A file that somebody has put in the folder by hand is Black's, from its start.
    pub fn open(home: &Home, file: &Material) -> Result<Self, StoreError> {
        let record = file.read(home)?.into_iter().next();
        let record = record.unwrap_or_else(|| Record::new(Default::default()));
        let marked = |node| Some((node, record.get(node, DRILLED)?.parse().ok()?));
        let (top, color) =
            record.main_line().find_map(marked).unwrap_or((record.root(), Color::Black));
        Ok(Self::new(file.clone(), record, top, color))
    }

    fn new(file: Material, record: Record, top: NodeId, color: Color) -> Self {
        let is_own = |node| record.played(node).is_some_and(|(mover, _)| mover == color);
        let is_end = |&node: &NodeId| is_own(node) && !record.subtree(node).skip(1).any(is_own);
        let keyed = |node| {
            let (board, to_move) = record.position_at(node);
            (Line::key_of(&Position::of(&board, to_move)), node)
        };
        let ends = record.subtree(top).skip(1).filter(is_end).map(keyed).collect();
        Self { file, color, index: Index::new(&record), record, top, ends }
    }

    /// The position from which its lines begin.
    pub fn start(&self) -> Game {
        position::at(&self.record, self.top)
    }

    /// The count of its lines, of those that the player has known, and of those that are due.
    pub fn counts(&self, learner: &Learner, today: i64) -> [usize; 3] {
        let count =
            |rank| self.ends.keys().filter(|key| urgency(learner, key, today) == rank).count();
        [self.ends.len(), count(Urgency::Known), count(Urgency::Due)]
    }

    /// The keys of the lines that only the repertoire in `file` has, which go when it does.
    pub fn own_lines(home: &Home, file: &Material) -> BTreeSet<String> {
        let keys =
            |file: &Material| Self::open(home, file).into_iter().flat_map(|it| it.ends.into_keys());
        let others = Kind::Repertoire.list(home).into_iter().filter(|other| other != file);
        &BTreeSet::from_iter(keys(file)) - &others.flat_map(|other| keys(&other)).collect()
    }

    /// One sitting, in which the lines are drawn by lot.
    pub fn run(&self, learner: &Learner, today: i64) -> Option<Run> {
        let lines = self.lines(learner, today, &mut rand::rng());
        Run::in_turn(Course::Named(self.file.name.clone()), lines, 0)
    }

    /// The most urgent lines first, each in any orientation.
    fn lines(&self, learner: &Learner, today: i64, random: &mut impl Rng) -> Vec<Exercise> {
        let mut ends: Vec<_> = self.ends.iter().collect();
        ends.shuffle(random);
        ends.sort_by_cached_key(|(key, _)| urgency(learner, key, today));
        let turned = |line: Line| {
            let symmetry = *Symmetry::ALL.choose(random).unwrap_or(&Symmetry::IDENTITY);
            Exercise::Line(line.turned(symmetry).into())
        };
        ends.into_iter().filter_map(|(_, &end)| self.line(end)).take(SITTING).map(turned).collect()
    }

    fn line(&self, end: NodeId) -> Option<Line> {
        let mut line = Line::between(&self.record, self.top, end, self.color)?;
        let mut game = line.start.clone();
        for &played in &line.moves {
            if game.to_move() == self.color {
                for other in self.moves_in(game.board(), self.color) {
                    let mut after = Position::of(game.board(), self.color);
                    after.play(self.color, other);
                    line.others.push(after.key());
                }
            }
            game.play(played).ok()?;
        }
        Some(Line { caption: self.file.name.clone(), ..line })
    }

    fn moves_in(&self, board: &Board, to_move: Color) -> Vec<Move> {
        let found = self.index.continuations(&self.record, board, to_move);
        found.into_iter().map(|(played, _)| played).collect()
    }

    /// `None` if `game` is under another rule, or never reached the branch.
    pub fn departure(&self, game: &Game) -> Option<Departure> {
        let is_other_rule =
            self.record.named_rule().is_some_and(|rule| rule != game.settings().rule);
        let moves: Vec<_> = game.moves().collect();
        let (mut board, mut to_move) = (game.board().clone(), game.to_move());
        let lead =
            self.record.path_to(self.top).into_iter().filter_map(|at| self.record.played(at));
        // A first stone is in nearly every repertoire, and says nothing.
        for depth in (lead.count().max(2)..=moves.len()).rev().filter(|_| !is_other_rule) {
            if let Some(&(color, played)) = moves.get(depth) {
                played.point().into_iter().for_each(|point| board.set(point, None));
                to_move = color;
            }
            if self.index.find(&self.record, &board, to_move).next().is_some() {
                let known = self.moves_in(&board, to_move);
                let next = moves.get(depth).filter(|_| !known.is_empty());
                let left_by = next.map(|&(color, played)| (color, played, known));
                return Some(Departure { name: self.file.name.clone(), depth, left_by });
            }
        }
        None
    }
}

/// In the order in which lines are drilled.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    Due,
    /// It is new, or was missed and has not come back yet.
    Unknown,
    Known,
}

fn urgency(learner: &Learner, key: &str, today: i64) -> Urgency {
    match learner.due_day(key) {
        Some(day) if day <= today => Urgency::Due,
        None if learner.has_solved(key) => Urgency::Known,
        Some(_) if learner.is_recovering(key) => Urgency::Known,
        Some(_) | None => Urgency::Unknown,
    }
}

impl Departure {
    /// From the repertoire of `color`, or of either, that `game` followed longest.
    pub fn find(home: &Home, game: &Game, color: Option<Color>) -> Option<Self> {
        let files = Kind::Repertoire.list(home).into_iter();
        let all = files.filter_map(|file| Repertoire::open(home, &file).ok());
        let own = all.filter(|repertoire| color.is_none_or(|color| color == repertoire.color));
        own.filter_map(|repertoire| repertoire.departure(game)).max_by_key(|found| found.depth)
    }

    pub fn text(&self) -> String {
        let name = self.name.as_str();
        let Some((color, played, known)) = &self.left_by else {
            return tr!("repertoire-followed", name = name, number = self.depth);
        };
        let known: Vec<_> = known.iter().take(4).map(|&played| words::played(played)).collect();
        tr!(
            "repertoire-left",
            color = words::color(*color),
            name = name,
            number = self.depth + 1,
            point = words::played(*played),
            known = known.join(" / ")
        )
    }
}
