//! Gathers what the readers find, and refuses a file that is mostly not understood.

use std::mem;

use gomoku_rules::{Rule, Size};

use super::text::{lines, offset_of};
use crate::{Limit, Problem, ReadError, Record, limits, problem::excerpt};

/// What a line of text weighs against moves, of which each weighs 1.
pub(super) const LINE_WEIGHT: usize = 4;
const LINE_LENGTH: usize = 80;
/// So little is never a reason to refuse a file.
pub(super) const TRIFLE: usize = 3 * LINE_WEIGHT - 1;

/// A file is given up on once this much of it has gone by with no game that can be played.
const HOPELESS: usize = 10_000;

/// What a reader hands over.
pub(super) enum Found {
    /// A game with its problems, and the rule that its format's games are played by, if any.
    Game(Record, Vec<Problem>, Option<Rule>),
    /// A problem of the file as a whole.
    Problem(Problem),
}

#[derive(Default)]
pub(super) struct Collection {
    /// The rule that the caller gave, which holds whatever the file says.
    pub(super) given: Option<Rule>,
    /// What has been found and not yet taken.
    found: Vec<Found>,
    problems: usize,
    /// The games and nodes that count towards the limits.
    held_games: usize,
    held_nodes: usize,
    understood: usize,
    not_understood: usize,
    first_not_understood: Option<String>,
    /// Why the first game that cannot be played here cannot.
    unsupported: Option<ReadError>,
    has_game: bool,
}

impl Collection {
    pub(super) fn new(given: Option<Rule>) -> Self {
        Self { given, ..Self::default() }
    }

    pub(super) fn add(&mut self, game: Found) -> Result<(), ReadError> {
        self.has_game = true;
        self.push(game)
    }

    /// Stands an empty game in for one on an unsupported board, so that the rest keep their
    /// numbers.
    pub(super) fn add_unsupported(&mut self, size: &str) -> Result<(), ReadError> {
        self.unsupported.get_or_insert_with(|| ReadError::BoardSize(excerpt(size)));
        self.push(Found::Game(
            Record::new(Size::default()),
            vec![Problem::BoardSize(excerpt(size))],
            None,
        ))
    }

    /// Stands an empty game in for a record of another game.
    pub(super) fn add_other_game(&mut self, name: &str) -> Result<(), ReadError> {
        self.unsupported.get_or_insert_with(|| ReadError::OtherGame(excerpt(name)));
        self.push(Found::Game(
            Record::new(Size::default()),
            vec![Problem::OtherGame(excerpt(name))],
            None,
        ))
    }

    pub(super) fn count_node(&mut self) -> Result<(), ReadError> {
        self.held_nodes += 1;
        Limit::Nodes.check(self.held_nodes)
    }

    /// Says that the games so far have been let go of, and no longer count towards the limits.
    pub(super) fn forget_held(&mut self) {
        (self.held_games, self.held_nodes) = (0, 0);
    }

    pub(super) fn warn_of_file(&mut self, problem: Problem) {
        self.problems += 1;
        if self.problems <= limits::WARNINGS {
            self.found.push(Found::Problem(problem));
        }
    }

    pub(super) fn skip_text(&mut self, text: &str) {
        if let Some(first) = lines(text).next() {
            let start = offset_of(first, text);
            self.warn_of_file(Problem::SkippedText(excerpt(&text[start..])));
            self.count_text(text);
        }
    }

    /// Counts text that is no part of a game against the file.
    pub(super) fn count_text(&mut self, text: &str) {
        for line in lines(text) {
            self.count_against(line.chars().count().div_ceil(LINE_LENGTH) * LINE_WEIGHT, line);
        }
    }

    pub(super) fn count_against(&mut self, weight: usize, text: &str) {
        self.not_understood += weight;
        self.first_not_understood.get_or_insert_with(|| excerpt(text));
    }

    pub(super) fn count_for(&mut self, weight: usize) {
        self.understood += weight;
    }

    /// Takes what has been found. The file is judged by all of it that has been read.
    pub(super) fn take(&mut self, is_last: bool) -> Result<Vec<Found>, ReadError> {
        if !self.has_game && (is_last || self.not_understood + self.held_games > HOPELESS) {
            return Err(self.unsupported.take().unwrap_or(ReadError::UnknownFormat));
        }
        if !self.has_game {
            return Ok(Vec::new());
        }
        if self.not_understood > self.understood.max(TRIFLE) {
            let first = self.first_not_understood.take().unwrap_or_default();
            return Err(ReadError::NotUnderstood(first));
        }
        if is_last && self.problems > limits::WARNINGS {
            self.found.push(Found::Problem(Problem::More(self.problems - limits::WARNINGS)));
        }
        Ok(mem::take(&mut self.found))
    }

    fn push(&mut self, game: Found) -> Result<(), ReadError> {
        self.held_games += 1;
        self.found.push(game);
        Limit::Games.check(self.held_games)
    }
}
