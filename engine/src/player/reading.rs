//! Hard, Expert and Master: players who read ahead.

use gomoku_rules::Color;
use rand::RngExt;

use super::{Player, Turn, instinct::promise};
use crate::{
    Level, Style,
    board::{Board, Cell, CellSet, Threat},
    score::{self, Score},
    search::{Limits, Request},
};

/// The transposition table below Master.
pub(super) const TABLE_BYTES: usize = 1 << 16;

/// The most that one search takes below Master.
pub(super) const NODES: u64 = 800;

impl Player {
    /// A fork that wins, or else the moves that leave the opponent none, where there are such.
    pub(super) fn hard_choices(&mut self, board: &mut Board, turn: Turn<'_>) -> CellSet {
        let (own, moves) = (board.to_move(), board.sensible_moves());
        let own_forks = forks(board, own) & moves;
        if moves.len() > 1 && !own_forks.is_empty() {
            let limits = Limits { depth: Some(4), ..turn.limits };
            let request = Request {
                moves: Some(own_forks),
                stop_when_plain: false,
                solve_fours: false,
                ..Request::new(limits)
            };
            let report = self.searcher.search(board, &request, turn.stop, &mut |_| {});
            if score::is_win(report.score()) {
                return CellSet::from_iter([report.best()]);
            }
        }
        let is_safe = |&cell: &Cell| {
            board.make(cell);
            let is_safe = forks(board, own.other()).is_empty();
            board.unmake();
            is_safe
        };
        let safe: CellSet = moves.into_iter().filter(is_safe).collect();
        if safe.is_empty() { moves } else { safe }
    }

    /// The best of `choices` as far as this level sees, or a pass if there are none.
    pub(super) fn read(&mut self, board: &Board, choices: CellSet, turn: Turn<'_>) -> Cell {
        let level = self.options.level;
        let biases: Vec<_> =
            choices.into_iter().map(|cell| (cell, self.bias(board, cell))).collect();
        let limits = Limits { depth: (level == Level::Hard).then_some(1), ..turn.limits };
        let request = Request {
            moves: Some(choices),
            biases: &biases,
            solve_fours: level > Level::Hard,
            ..Request::new(limits)
        };
        let report = self.searcher.search(board, &request, turn.stop, &mut |_| {});
        self.last_report.insert(report).best()
    }

    /// How far taste and misjudgement move the score of `cell`.
    fn bias(&mut self, board: &Board, cell: Cell) -> Score {
        let misjudgement = match self.options.level {
            Level::Master if board.stones() > 2 => 0,
            Level::Master => 30,
            Level::Expert => 300,
            _ => 450,
        };
        let own = board.to_move();
        let boldness =
            (promise(board, cell, own) - promise(board, cell, own.other())).clamp(-60, 60);
        let taste = match self.options.style {
            Style::Attacking => boldness,
            Style::Balanced => 0,
            Style::Defensive => -boldness,
        };
        taste * (100 + misjudgement) / 100 + self.random.random_range(0..=misjudgement)
    }
}

/// The points where `color` may make two threats at once.
fn forks(board: &mut Board, color: Color) -> CellSet {
    if !board.can_make(color, Threat::DoubleThree) {
        return CellSet::EMPTY;
    }
    let cells = board.near_stones().into_iter();
    let is_fork = |&cell: &Cell| {
        matches!(
            board.threat(cell, color),
            Threat::DoubleThree | Threat::FourThree | Threat::OpenFour
        ) && !board.is_forbidden(cell, color)
    };
    cells.filter(is_fork).collect()
}
