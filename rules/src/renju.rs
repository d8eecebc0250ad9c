//! Black's forbidden moves, by the Renju International Federation's definitions.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Board, Color::Black, Direction, Point, parse::text_by_name};

/// Why Renju forbids a point to Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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

/// What happens when Black plays a forbidden point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Fouls {
    /// Forbidden points are marked, and the move is refused.
    #[default]
    Refused,
    /// As in tournaments: nothing is marked, and the stone is played and loses.
    Lose,
}

impl Fouls {
    /// Both ways.
    pub const ALL: &[Self] = &[Self::Refused, Self::Lose];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Refused => "refused",
            Self::Lose => "lose",
        }
    }
}

text_by_name!(Fouls);

/// A forbidden stone that was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foul {
    /// Where it went.
    pub point: Point,
    /// What it made.
    pub kind: Forbidden,
    /// The stones of the overline, the fours or the threes, itself included.
    pub stones: Vec<Point>,
}

/// The foul that the black stone on `point` made, if it made one.
pub(crate) fn foul(board: &Board, point: Point) -> Option<Foul> {
    let board = &mut board.clone();
    board.set(point, None);
    let kind = forbidden(board, point)?;
    board.set(point, Some(Black));
    let mut stones = Vec::new();
    for line in Direction::ALL {
        if kind == Forbidden::Overline && board.run(point, Black, line).length > 5 {
            stones.extend(board.run_points(point, Black, line));
        }
        // A four or a three is the run that one more stone would make, less that stone.
        for end in vacant_ends(board, point, line).into_iter().flatten() {
            let counts = match kind {
                Forbidden::Overline => false,
                Forbidden::DoubleFour => board.run(end, Black, line).length == 5,
                Forbidden::DoubleThree => {
                    makes_straight_four(board, end, point, line) && is_playable(board, end)
                }
            };
            if counts {
                stones.extend(board.run_points(end, Black, line).iter().filter(|&&p| p != end));
            }
        }
    }
    stones.sort();
    stones.dedup();
    Some(Foul { point, kind, stones })
}

/// Judges the vacant `point`. The board is scratch space, and is left as it was found.
pub(crate) fn forbidden(board: &mut Board, point: Point) -> Option<Forbidden> {
    if makes_five(board, point) {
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

fn makes_five(board: &Board, point: Point) -> bool {
    Direction::ALL.into_iter().any(|line| board.run(point, Black, line).length == 5)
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

fn makes_straight_four(board: &mut Board, end: Point, stone: Point, line: Direction) -> bool {
    with_stone(board, end, |board| is_straight_four(board, stone, line))
}

/// Whether Black may play `end` and the game goes on.
fn is_playable(board: &mut Board, end: Point) -> bool {
    !makes_five(board, end) && forbidden(board, end).is_none()
}

fn has_two_real_threes(board: &mut Board, stone: Point) -> bool {
    let extensions = Direction::ALL.map(|line| {
        vacant_ends(board, stone, line)
            .map(|end| end.filter(|&end| makes_straight_four(board, end, stone, line)))
    });
    // Recursing is the costly part, so count the threes that merely look real first.
    if extensions.iter().filter(|ends| ends.iter().any(Option::is_some)).count() < 2 {
        return false;
    }
    let mut real =
        extensions.iter().filter(|ends| ends.iter().flatten().any(|&e| is_playable(board, e)));
    real.nth(1).is_some()
}
