//! Choosing by eye, without reading ahead.

use gomoku_rules::Color;
use rand::{Rng, RngExt};

use crate::{
    Style,
    board::{Board, Cell, CellSet, Pattern, Threat},
};

/// A five or an open four, the block of one, or else an open three of its own.
pub(super) fn lively_choices(board: &mut Board, style: Style) -> CellSet {
    let (own, moves) = (board.to_move(), board.sensible_moves());
    let making = |wanted: fn(Threat) -> bool| {
        moves.into_iter().filter(|&cell| wanted(board.threat(cell, own))).collect()
    };
    let preferred = if board.can_make(own.other(), Threat::OpenFour) {
        // A four only puts the block off.
        let stalls: CellSet = making(|threat| matches!(threat, Threat::Four | Threat::FourPlus));
        moves - (stalls - board.fours(own.other()))
    } else if style == Style::Defensive && board.can_make(own.other(), Threat::OpenThree) {
        moves
    } else {
        making(|threat| {
            matches!(threat, Threat::OpenThree | Threat::DoubleThree | Threat::FourThree)
        })
    };
    if preferred.is_empty() { moves } else { preferred }
}

/// How a player looks at the board for one move.
pub(super) struct Eye {
    pub(super) style: Style,
    pub(super) whim: i32,
    /// A beginner is often too busy with its own lines to mind the opponent's.
    pub(super) is_alert: bool,
}

impl Eye {
    /// The one of `choices` that catches the eye, or a pass if there are none.
    pub(super) fn pick(&self, board: &Board, choices: CellSet, random: &mut impl Rng) -> Cell {
        let (attack, defense) = match self.style {
            Style::Attacking => (12, 5),
            Style::Balanced => (10, 8),
            Style::Defensive => (6, 11),
        };
        let defense = if self.is_alert { defense } else { defense / 4 };
        let (own, [last, _]) = (board.to_move(), board.recent());
        let appeal = |cell: Cell| {
            let lines =
                attack * promise(board, cell, own) + defense * promise(board, cell, own.other());
            let distance = if last == Cell::PASS { 3 } else { cell.distance(last).min(3) as i32 };
            (lines + 60 * (3 - distance) + random.random_range(0..self.whim), cell)
        };
        choices.into_iter().map(appeal).max().map_or(Cell::PASS, |(_, cell)| cell)
    }
}

/// How much a stone on `cell` seems to do for `color`, up to about 200. The best line counts most,
/// so a fork does not stand out as it should.
pub(super) fn promise(board: &Board, cell: Cell, color: Color) -> i32 {
    let worths = board.patterns(cell, color).map(|pattern| match pattern {
        Pattern::None | Pattern::Foul => 0,
        Pattern::OpenTwo | Pattern::Three => 20,
        Pattern::Four => 45,
        Pattern::OpenThree => 55,
        Pattern::OpenFour | Pattern::Five => 120,
    });
    let best = worths.into_iter().max().unwrap_or(0);
    best + (worths.iter().sum::<i32>() - best) / 2
}
