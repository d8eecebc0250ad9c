//! Easy and Medium: players who look at the board and do not read ahead.

use gomoku_rules::Color;
use rand::RngExt;

use super::Random;
use crate::{
    Level, Style,
    board::{Board, Cell, CellSet, Pattern, Threat},
};

/// A five, or the block of one, or else anything near the stones.
pub(super) fn easy_choices(board: &mut Board) -> CellSet {
    let urgent = board.urgent_moves();
    if urgent.is_empty() { board.plausible_moves() } else { urgent }
}

/// Also an open four, the block of an open three, or an open three of its own, in that order.
pub(super) fn medium_choices(board: &mut Board, style: Style) -> CellSet {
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

/// The one of `choices` that catches the eye, or a pass if there are none.
pub(super) fn pick(
    board: &Board,
    choices: CellSet,
    level: Level,
    style: Style,
    random: &mut Random,
) -> Cell {
    let (attack, defense) = match style {
        Style::Attacking => (12, 5),
        Style::Balanced => (10, 8),
        Style::Defensive => (6, 11),
    };
    let whim = if level == Level::Easy { 500 } else { 200 };
    // A beginner is often too busy with its own lines to see the opponent's.
    let is_distracted = level == Level::Easy && random.random_bool(0.4);
    let defense = if is_distracted { defense / 4 } else { defense };
    let (own, [last, _]) = (board.to_move(), board.recent());
    let appeal = |cell: Cell| {
        let lines =
            attack * promise(board, cell, own) + defense * promise(board, cell, own.other());
        let distance = cell.column().abs_diff(last.column()).max(cell.row().abs_diff(last.row()));
        let nearness = if last == Cell::PASS { 0 } else { 60 * (3 - distance.min(3) as i32) };
        (lines + nearness + random.random_range(0..whim), cell)
    };
    choices.into_iter().map(appeal).max().map_or(Cell::PASS, |(_, cell)| cell)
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
