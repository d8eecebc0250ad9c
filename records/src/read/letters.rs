//! Tells whether a move list has Go's letters, in which J follows H.

use std::collections::HashSet;

use gomoku_rules::{Board, Color, Move, Point, Rule, Size};

use super::{text_line::TextLine, words::Word};
use crate::Doubt;

/// The index of column I.
const GAP: u8 = 8;
/// With this many points on each side of an empty column I, the column is not empty by chance.
const SURE: usize = 5;
/// With this many, it may well not be.
const LIKELY: usize = 3;

/// Which reading of the letters to take, if they allow two. `size` is the board's, if it is given.
pub(super) fn doubt(lines: &[TextLine<'_>], size: Option<Size>) -> Option<Doubt> {
    let points = || lines.iter().flat_map(|line| &line.words).filter_map(Word::point);
    if points().any(|point| point.column() == GAP) {
        return None;
    }
    let used: HashSet<Point> = points().collect();
    let count = |column| used.iter().filter(|point| point.column() == column).count();
    let beside_gap = count(GAP - 1).min(count(GAP + 1));
    // On a 15×15 board, only Go's letters reach P.
    let side = size.unwrap_or_default().get();
    let needs_last_letter = used.iter().map(|point| point.column()).max() == Some(side)
        && used.iter().all(|point| point.row() < side)
        && (beside_gap > 0 || size.is_some());
    let is_won = || ends_in_five(points().map(without_gap)) && !ends_in_five(points());
    if needs_last_letter || beside_gap >= SURE || (beside_gap > 0 && is_won()) {
        return Some(Doubt::GoLetters);
    }
    (beside_gap >= LIKELY).then_some(Doubt::PlainLetters)
}

/// Moves every point beyond column I one column to the left.
pub(super) fn close_gap(words: &mut [Word<'_>]) {
    for word in words {
        if let Word::Move(Move::Place(point)) = word {
            *point = without_gap(*point);
        }
    }
}

fn without_gap(point: Point) -> Point {
    Size::MAX.point(point.column() - u8::from(point.column() > GAP), point.row()).unwrap_or(point)
}

fn ends_in_five(points: impl Iterator<Item = Point>) -> bool {
    let mut board = Board::new(Size::MAX);
    let stones = points.zip(Color::ALL.into_iter().cycle());
    let last = stones.inspect(|&(point, color)| board.set(point, Some(color))).last();
    last.is_some_and(|(point, color)| Rule::Freestyle.wins(&board, point, color))
}
