//! A place in a record, and the ways to another.

use gomoku_records::{History, NodeId, Record};
use gomoku_rules::{Color, Game, Move, Opening, Point, Settings};

use crate::store::{Home, library::Notebook, property};

pub struct Cursor {
    pub(super) notebook: Notebook,
    /// The root, then each node that holds something, to the end of the line being followed.
    pub(super) line: Vec<NodeId>,
    pub(super) step: usize,
    game: Game,
    pub(super) history: History,
    pub(super) revision: u64,
    /// The revision that the latest change to a comment made, and its node.
    pub(super) typed: Option<(u64, NodeId)>,
}

impl Cursor {
    /// At the end of a game, or at the first fork of a tree of openings.
    pub fn new(notebook: Notebook) -> Self {
        let record = notebook.record();
        let game = Game::new(record.settings());
        let is_fork = |&node: &NodeId| record.children(node).nth(1).is_some();
        let first_fork = record.main_line().find(is_fork).filter(|_| !is_history(record));
        let start = first_fork.unwrap_or_else(|| record.end_of_line(record.root()));
        let mut cursor = Self {
            notebook,
            line: Vec::new(),
            step: 0,
            game,
            history: History::default(),
            revision: 0,
            typed: None,
        };
        cursor.follow(start);
        cursor
    }

    /// At the end of `game`, in a tree that is not saved.
    pub fn of_game(game: &Game) -> Self {
        Self::new(Notebook::unsaved(None, Record::from_game(game, ["", ""])))
    }

    /// At the end of `game`, with no clock, no opening rule and no result but what shows on the
    /// board. The first edit saves it in `home`.
    pub fn of_moves(game: &Game, home: Option<Home>) -> Self {
        let mut plain =
            start_of(game, game.settings().with_clock(None).with_opening(Opening::Free));
        game.moves().try_for_each(|(_, played)| plain.play(played)).ok();
        Self::new(Notebook::unsaved(home, Record::from_game(&plain, ["", ""])))
    }

    /// An empty board that is saved only once it holds more than moves that were tried.
    pub fn scratch(settings: Settings, home: Home) -> Self {
        let mut cursor = Self::of_moves(&Game::new(settings), Some(home));
        cursor.notebook.hold();
        cursor
    }

    pub fn record(&self) -> &Record {
        self.notebook.record()
    }

    /// For saving.
    pub fn notebook(&mut self) -> &mut Notebook {
        &mut self.notebook
    }

    /// Changes with each step and each edit.
    pub fn place(&self) -> (NodeId, u64) {
        (self.node(), self.revision)
    }

    pub fn node(&self) -> NodeId {
        self.line[self.step]
    }

    /// The position at [`Cursor::node`].
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether the game is over here, or a five has been set up.
    pub fn is_decided(&self) -> bool {
        let (rule, board) = (self.game.settings().rule, self.game.board());
        self.game.outcome().is_some() || board.stones().any(|(at, by)| rule.wins(board, at, by))
    }

    pub fn step(&self) -> usize {
        self.step
    }

    pub fn last_step(&self) -> usize {
        self.line.len() - 1
    }

    /// The moves of the line being followed, those ahead included.
    pub fn line(&self) -> impl Iterator<Item = (NodeId, (Color, Move))> {
        self.line.iter().filter_map(|&node| Some((node, self.record().played(node)?)))
    }

    /// The moves up to here.
    pub fn moves(&self) -> impl Iterator<Item = (Color, Move)> {
        self.line[..=self.step].iter().filter_map(|&node| self.record().played(node))
    }

    /// The move number of each played stone that is still on the board.
    pub fn numbers(&self) -> Vec<(Point, usize)> {
        let mut numbers = std::collections::BTreeMap::new();
        for ((color, played), number) in self.moves().zip(1..) {
            let standing =
                played.point().filter(|&point| self.game.board().get(point) == Some(color));
            numbers.extend(standing.map(|point| (point, number)));
        }
        numbers.into_iter().collect()
    }

    /// Goes along the line being followed, no further than its end.
    pub fn go_to_step(&mut self, step: usize) {
        self.step = step.min(self.last_step());
        self.game = self.record().game_at(self.node());
    }

    /// Goes forward along that line, or back if `steps` is negative.
    pub fn step_by(&mut self, steps: isize) {
        self.go_to_step(self.step.saturating_add_signed(steps));
    }

    /// Goes to the move of that line with this number; 0 is before the first.
    pub fn go_to_move(&mut self, number: usize) {
        let node = self.line().take(number).last().map_or(self.line[0], |(node, _)| node);
        self.go_to(node);
    }

    /// Goes to any node. Going back and forward again then stays in its variation.
    pub fn go_to(&mut self, node: NodeId) {
        match self.line.iter().position(|&on_line| on_line == node) {
            Some(step) => self.go_to_step(step),
            None => self.follow(node),
        }
    }

    /// The nodes that can come next.
    pub fn continuations(&self) -> Vec<NodeId> {
        continuations(self.record(), self.node())
    }

    /// Goes to another continuation of the node before: the next one, or the one before.
    pub fn switch_variation(&mut self, forward: bool) {
        let Some(before) = self.step.checked_sub(1) else { return };
        let others = continuations(self.record(), self.line[before]);
        let index = others.iter().position(|&other| other == self.node()).unwrap_or(0);
        let offset = if forward { 1 } else { others.len() - 1 };
        self.go_to(others[(index + offset) % others.len()]);
    }

    /// The last node that the way here shares with the main line, unless this is on it.
    pub fn left_main_line_at(&self) -> Option<NodeId> {
        let record = self.record();
        let path = record.path_to(self.node());
        let shared = path.iter().zip(record.main_line()).take_while(|&(&a, b)| a == b).count();
        (shared < path.len()).then(|| path[shared - 1])
    }

    pub fn return_to_main_line(&mut self) {
        if let Some(node) = self.left_main_line_at() {
            self.follow(node);
        }
    }

    /// The game so far without its clocks, to play on from.
    pub fn game_to_play_on(&self) -> Game {
        let mut game = start_of(&self.game, self.game.settings().with_clock(None));
        let mut answers = self.game.history().iter().map(|ply| ply.answer.clone());
        let replayed = answers.try_for_each(|answer| game.answer(answer, Default::default()));
        if replayed.is_ok() { game } else { self.game.clone() }
    }

    /// Goes to `node`, and follows its own line from there.
    pub(super) fn follow(&mut self, node: NodeId) {
        let record = self.notebook.record();
        let is_stop = |&node: &NodeId| node == record.root() || !record.is_blank(node);
        self.line = record.path_to(node).into_iter().filter(is_stop).collect();
        let step = self.line.len() - 1;
        self.line.extend(record.line_from(node).skip(1).filter(is_stop));
        self.go_to_step(step);
    }
}

/// The position that `game` began with, under other `settings`.
fn start_of(game: &Game, settings: Settings) -> Game {
    let (mut start, fresh) = (game.clone(), Game::new(settings));
    start.rewind(0);
    if (start.board(), start.to_move()) == (fresh.board(), fresh.to_move()) {
        return fresh;
    }
    Game::from_position(settings, start.board().clone(), start.to_move())
}

/// Whether the main line is a game that somebody played.
pub(super) fn is_history(record: &Record) -> bool {
    record.ending().is_some() || is_own_game(record)
}

pub(super) fn is_own_game(record: &Record) -> bool {
    record.get(record.root(), property::MODE).is_some()
}

/// The children of `node`, looking through blank ones.
pub(super) fn continuations(record: &Record, node: NodeId) -> Vec<NodeId> {
    let mut found = Vec::new();
    let mut pending = Vec::from_iter(record.children(node).next());
    while let Some(next) = pending.pop() {
        pending.extend(record.next_sibling(next));
        if record.is_blank(next) {
            pending.extend(record.children(next).next());
        } else {
            found.push(next);
        }
    }
    found
}
