//! Black's forbidden moves, by the Renju International Federation's definitions.

use std::fmt;

use crate::{Board, Color::Black, Direction, Point, Rule};

/// Why Renju forbids a point to Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Forbidden {
    /// Six or more in a row.
    Overline,
    /// Two fours at once, on one line or two.
    DoubleFour,
    /// Two threes at once that can each become a straight four.
    DoubleThree,
}

impl fmt::Display for Forbidden {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double four",
            Self::DoubleThree => "double three",
        })
    }
}

/// Judges the vacant `point`. The board is scratch space, and is left as it was found.
pub(crate) fn forbidden(board: &mut Board, point: Point) -> Option<Forbidden> {
    if Rule::Renju.wins(board, point, Black) {
        return None;
    }
    if Direction::ALL.into_iter().any(|line| board.run(point, Black, line).length > 5) {
        return Some(Forbidden::Overline);
    }
    with_stone(board, point, |board| {
        let fours: usize = Direction::ALL.into_iter().map(|line| fours(board, point, line)).sum();
        if fours >= 2 {
            Some(Forbidden::DoubleFour)
        } else {
            has_two_real_threes(board, point).then_some(Forbidden::DoubleThree)
        }
    })
}

fn with_stone<T>(board: &mut Board, point: Point, look: impl FnOnce(&mut Board) -> T) -> T {
    board.set(point, Some(Black));
    let seen = look(board);
    board.set(point, None);
    seen
}

/// The vacant ends of the run through `stone`. Any five or straight four that one more move
/// makes with `stone` is made on one of them.
fn vacant_ends(board: &Board, stone: Point, line: Direction) -> [Option<Point>; 2] {
    board.run(stone, Black, line).ends.map(|end| end.filter(|&end| board.is_vacant(end)))
}

fn ways_to_five(board: &Board, stone: Point, line: Direction) -> usize {
    let ends = vacant_ends(board, stone, line).into_iter().flatten();
    ends.filter(|&end| board.run(end, Black, line).length == 5).count()
}

fn is_straight_four(board: &Board, stone: Point, line: Direction) -> bool {
    board.run(stone, Black, line).length == 4 && ways_to_five(board, stone, line) == 2
}

fn fours(board: &Board, stone: Point, line: Direction) -> usize {
    if is_straight_four(board, stone, line) { 1 } else { ways_to_five(board, stone, line) }
}

fn has_two_real_threes(board: &mut Board, stone: Point) -> bool {
    let extensions = Direction::ALL.map(|line| {
        vacant_ends(board, stone, line).map(|end| {
            end.filter(|&end| with_stone(board, end, |board| is_straight_four(board, stone, line)))
        })
    });
    // Recursing is the costly part, so count the threes that merely look real first.
    if extensions.iter().filter(|ends| ends.iter().any(Option::is_some)).count() < 2 {
        return false;
    }
    let mut is_playable =
        |end| !Rule::Renju.wins(board, end, Black) && forbidden(board, end).is_none();
    let mut real = extensions.iter().filter(|ends| ends.iter().flatten().any(|&e| is_playable(e)));
    real.nth(1).is_some()
}
