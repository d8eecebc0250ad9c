//! The threes and fours on a board, and the names of what a stone makes.

use gomoku_rules::{Color, Direction, Game, Point, Rule};
use serde::{Deserialize, Serialize};

use super::forcing::after;
use crate::board::{Board, Cell, Pattern, Threat};

/// A three or a four that stands on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Whose it is.
    pub color: Color,
    /// What it threatens.
    pub kind: RowKind,
    /// Its stones, from end to end.
    pub stones: Vec<Point>,
    /// The vacant points on which it carries out its threat.
    pub points: Vec<Point>,
    direction: Direction,
}

/// What a row threatens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RowKind {
    /// One legal move makes an open four of it. Broken threes count.
    OpenThree,
    /// One move makes five of it.
    Four,
}

/// What a new stone makes, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Shape {
    /// A two that can become an open three.
    OpenTwo,
    /// Two of those.
    DoubleTwo,
    /// A three that can become an open four.
    OpenThree,
    /// A four that can be blocked.
    Four,
    /// Two open threes.
    DoubleThree,
    /// A four and an open three.
    FourThree,
    /// A four whose only block is forbidden to Black.
    Trap,
    /// Two fours.
    DoubleFour,
    /// A four that no one stone stops.
    OpenFour,
    /// The win.
    Five,
}

/// The open threes and the fours of both colours. Rows that cannot win under the rule, such as a
/// four that would make an overline, are left out.
pub fn rows(game: &Game) -> Vec<Row> {
    let rule = game.settings().rule;
    Color::ALL.into_iter().flat_map(|color| rows_of(rule, game.board(), color)).collect()
}

pub(super) fn rows_of(rule: Rule, stones: &gomoku_rules::Board, color: Color) -> Vec<Row> {
    let mut board = Board::new(rule, stones, color);
    let mut rows: Vec<Row> = Vec::new();
    for cell in board.fours(color) {
        let Some(point) = cell.point().filter(|_| !board.is_forbidden(cell, color)) else {
            continue;
        };
        for (pattern, direction) in board.patterns(cell, color).into_iter().zip(Direction::ALL) {
            let kind = match pattern {
                Pattern::Five => RowKind::Four,
                Pattern::OpenFour => RowKind::OpenThree,
                _ => continue,
            };
            let stones = stones_behind(rule, stones, color, point, direction);
            match rows.iter_mut().find(|row| row.kind == kind && row.stones == stones) {
                Some(row) => row.points.push(point),
                None => rows.push(Row { color, kind, stones, points: vec![point], direction }),
            }
        }
    }
    let fours: Vec<Row> = rows.iter().filter(|row| row.kind == RowKind::Four).cloned().collect();
    let is_part_of = |three: &Row, four: &Row| {
        three.direction == four.direction && three.stones.iter().any(|s| four.stones.contains(s))
    };
    rows.retain(|row| row.kind == RowKind::Four || !fours.iter().any(|four| is_part_of(row, four)));
    rows
}

/// The stones of the fives that `point` makes along a line, or else makes with one more stone.
fn stones_behind(
    rule: Rule,
    stones: &gomoku_rules::Board,
    color: Color,
    point: Point,
    direction: Direction,
) -> Vec<Point> {
    let line: Vec<Point> =
        (-5..=5).filter_map(|n| stones.size().step(point, direction, n)).collect();
    let mut with_point = stones.clone();
    with_point.set(point, Some(color));
    let five_by = |last: Point| {
        let is_along = |five: &Vec<Point>| {
            five.contains(&point) && five.iter().filter(|stone| line.contains(stone)).count() > 1
        };
        rule.winning_lines(&with_point, last, color).into_iter().find(is_along)
    };
    let fives = five_by(point).unwrap_or_else(|| {
        let vacant = line.iter().filter(|&&last| with_point.is_vacant(last));
        vacant.filter_map(|&last| five_by(last)).flatten().collect()
    });
    let is_in_row = |stone: &Point| fives.contains(stone) && stones.get(*stone) == Some(color);
    line.iter().copied().filter(is_in_row).collect()
}

impl Shape {
    /// What a stone of `color` would make on `point`, if it may go there and makes anything.
    pub fn made_by(game: &Game, color: Color, point: Point) -> Option<Self> {
        Self::on(game.settings().rule, game.board(), color, point)
    }

    pub(super) fn on(
        rule: Rule,
        stones: &gomoku_rules::Board,
        color: Color,
        point: Point,
    ) -> Option<Self> {
        let (mut board, cell) = (Board::new(rule, stones, color), Cell::from(point));
        if !stones.is_vacant(point) || board.is_forbidden(cell, color) {
            return None;
        }
        let lines = |pattern| board.patterns(cell, color).iter().filter(|&&p| p == pattern).count();
        let (fours, twos) = (lines(Pattern::Four), lines(Pattern::OpenTwo));
        match board.threat(cell, color) {
            Threat::Five => return Some(Self::Five),
            Threat::OpenFour if lines(Pattern::OpenFour) > 0 => return Some(Self::OpenFour),
            Threat::OpenFour => return Some(Self::DoubleFour),
            _ => {}
        }
        let mut placed = stones.clone();
        placed.set(point, Some(color));
        let is_new_three =
            |row: &&Row| row.kind == RowKind::OpenThree && row.stones.contains(&point);
        let mut threes: Vec<_> = rows_of(rule, &placed, color)
            .iter()
            .filter(is_new_three)
            .map(|r| r.direction)
            .collect();
        threes.sort_by_key(|&direction| direction as u8);
        threes.dedup();
        let is_trap = fours > 0
            && rule.restricts(color.other())
            && !board.can_make(color, Threat::Five)
            && after(&mut board, cell, |board| board.blocks().is_empty());
        match (fours, threes.len(), twos) {
            _ if is_trap => Some(Self::Trap),
            (1.., 1.., _) => Some(Self::FourThree),
            (1.., 0, _) => Some(Self::Four),
            (0, 2.., _) => Some(Self::DoubleThree),
            (0, 1, _) => Some(Self::OpenThree),
            (0, 0, 2..) => Some(Self::DoubleTwo),
            (0, 0, 1) => Some(Self::OpenTwo),
            (0, 0, 0) => None,
        }
    }

    /// Whether it threatens five, or is five.
    pub fn holds_four(self) -> bool {
        self >= Self::Four && self != Self::DoubleThree
    }

    /// Whether it makes more threats than one reply can meet.
    pub fn is_decisive(self) -> bool {
        self >= Self::DoubleThree
    }
}
