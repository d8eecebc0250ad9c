//! What the network is told of a board: the classes of its positions, points, lines and moves.

use gomoku_rules::{Color, Rule, Size};

use crate::board::{Board, Cell, Shape, Threat};

/// The head that judges positions with `to_move` to move.
pub(crate) fn head_index(rule: Rule, to_move: Color) -> usize {
    match rule {
        Rule::Renju => to_move as usize,
        Rule::Caro => 1,
        _ => 0,
    }
}

/// The row of embeddings for `color`'s one of `shapes` along `line`.
pub(crate) fn row(rule: Rule, color: Color, line: usize, shapes: [Shape; 2]) -> usize {
    let table = 2 * usize::from(rule.restricts(color)) + line / 2 % 2;
    table * Shape::FEATURES + shapes[color as usize].feature()
}

/// The class of `cell`. Further than six points from an edge, every size of board is alike.
pub(crate) fn place(size: Size, cell: Cell) -> usize {
    let from_edge = |at: usize| at.min(usize::from(size.get()) - 1 - at).min(6);
    let (across, up) = (from_edge(cell.column()), from_edge(cell.row()));
    8 * across.min(up) + across.max(up)
}

/// The number of rows, columns and diagonals.
pub(crate) fn line_count(size: Size) -> usize {
    6 * usize::from(size.get()) - 2
}

/// The numbers of the four that cross on `cell`.
pub(crate) fn crossing(size: Size, cell: Cell) -> [u8; 4] {
    let (lines, column, row) = (usize::from(size.get()), cell.column(), cell.row());
    [row, lines + column, 2 * lines + column + row, 5 * lines - 2 + column - row].map(|n| n as u8)
}

/// The class of the position.
#[inline(always)]
pub(crate) fn tension(board: &Board) -> usize {
    let greatest = |color| board.greatest_threat(color) as usize;
    greatest(board.to_move()) * Threat::COUNT + greatest(board.to_move().other())
}

/// The policy biases that apply to a move on `cell`.
#[inline(always)]
pub(crate) fn hints(board: &Board, cell: Cell) -> [usize; 3] {
    let [last, before] = board.recent().map(|recent| cell.offset(recent).class());
    [threats(board, cell, board.to_move()), 64 + last, 128 + before]
}

#[inline(always)]
pub(super) fn threats(board: &Board, cell: Cell, own: Color) -> usize {
    board.threat(cell, own) as usize * Threat::COUNT + board.threat(cell, own.other()) as usize
}
