//! Points, board sizes, lines and symmetries.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::ParseError;

/// An intersection, written as a column letter and a row number from the bottom: `h8`.
///
/// A point read from text may lie outside a given board; see [`Size::contains`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Point {
    column: u8,
    row: u8,
}

impl Point {
    /// The column, from 0 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, from 0 at the bottom.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The column's letter, in lower case.
    pub const fn letter(self) -> char {
        (b'a' + self.column) as char
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.row + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Point {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (letter, number) = match *text.trim().to_ascii_lowercase().as_bytes() {
            [letter, ones @ b'0'..=b'9'] => (letter, ones - b'0'),
            [letter, tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => {
                (letter, (tens - b'0') * 10 + (ones - b'0'))
            }
            _ => return Err(ParseError::Point(text.to_owned())),
        };
        if !letter.is_ascii_lowercase() || number == 0 {
            return Err(ParseError::Point(text.to_owned()));
        }
        Ok(Self { column: letter - b'a', row: number - 1 })
    }
}

/// One of the four lines through a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Along a row.
    Horizontal,
    /// Along a column.
    Vertical,
    /// From bottom left to top right.
    Rising,
    /// From top left to bottom right.
    Falling,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Horizontal, Self::Vertical, Self::Rising, Self::Falling];

    const fn offset(self) -> (i32, i32) {
        match self {
            Self::Horizontal => (1, 0),
            Self::Vertical => (0, 1),
            Self::Rising => (1, 1),
            Self::Falling => (1, -1),
        }
    }
}

/// The number of lines on each side of a square board: 5 to 22, and 15 by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Size(u8);

impl Size {
    /// The smallest board.
    pub const MIN: Self = Self(5);
    /// The largest board.
    pub const MAX: Self = Self(22);
    /// The sizes that clubs and tournaments use, smallest first.
    pub const PRESETS: &[Self] = &[Self(15), Self(19), Self(20)];

    /// The size with that many lines, if it is in range.
    pub const fn new(lines: u8) -> Option<Self> {
        if lines >= Self::MIN.0 && lines <= Self::MAX.0 { Some(Self(lines)) } else { None }
    }

    /// The number of lines.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The number of points.
    pub const fn area(self) -> usize {
        self.0 as usize * self.0 as usize
    }

    /// The point at `column` from the left and `row` from the bottom, both from 0.
    pub fn point(self, column: impl TryInto<u8>, row: impl TryInto<u8>) -> Option<Point> {
        let point = Point { column: column.try_into().ok()?, row: row.try_into().ok()? };
        self.contains(point).then_some(point)
    }

    /// The point at `x` from the left and `y` from the top, both from 0, as files count.
    pub fn point_from_top(self, x: impl TryInto<u8>, y: impl TryInto<u8>) -> Option<Point> {
        self.point(x, (self.0 - 1).checked_sub(y.try_into().ok()?)?)
    }

    /// The row of a point of this board, from 0 at the top.
    pub const fn row_from_top(self, point: Point) -> u8 {
        (self.0 - 1).saturating_sub(point.row)
    }

    /// Whether `point` is on a board of this size.
    pub const fn contains(self, point: Point) -> bool {
        point.column < self.0 && point.row < self.0
    }

    /// The centre; on an even board, the upper right of the four central points.
    pub const fn center(self) -> Point {
        Point { column: self.0 / 2, row: self.0 / 2 }
    }

    /// Every point, row by row from the bottom.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        (0..self.0).flat_map(move |row| (0..self.0).map(move |column| Point { column, row }))
    }

    /// The point `steps` away along `direction`, unless that is off the board.
    pub fn step(self, from: Point, direction: Direction, steps: i8) -> Option<Point> {
        let (across, up) = direction.offset();
        let steps = i32::from(steps);
        self.point(i32::from(from.column) + across * steps, i32::from(from.row) + up * steps)
    }

    /// The dots printed on a board of this size.
    pub fn star_points(self) -> Vec<Point> {
        let inset = match self.0 {
            ..=7 => None,
            8..=12 => Some(2),
            _ => Some(3),
        };
        let middle = (self.0 % 2 == 1).then_some(self.0 / 2);
        let near_corner = |line| inset.is_some_and(|n| line == n || line == self.0 - 1 - n);
        let on_middle = |line| middle == Some(line);
        // Boards as large as Go's also have a dot halfway along each side.
        let on_side = |a, b| self.0 >= 17 && near_corner(a) && on_middle(b);
        let is_star = |&Point { column, row }: &Point| {
            (near_corner(column) && near_corner(row))
                || (on_middle(column) && on_middle(row))
                || on_side(column, row)
                || on_side(row, column)
        };
        self.points().filter(is_star).collect()
    }
}

impl Default for Size {
    fn default() -> Self {
        Self(15)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let size = text.trim().parse().ok().and_then(Self::new);
        size.ok_or_else(|| ParseError::Size(text.to_owned()))
    }
}

/// One of the eight ways to turn or mirror a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry(u8);

impl Symmetry {
    /// Leaves every point where it is.
    pub const IDENTITY: Self = Self(0);
    /// All eight, the identity first.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// The symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        // The two quarter turns undo each other, and the rest undo themselves.
        match self.0 {
            5 => Self(6),
            6 => Self(5),
            _ => self,
        }
    }

    /// Where a point of a board of `size` ends up.
    pub fn apply(self, size: Size, point: Point) -> Point {
        let mirror_if = |bit: u8, line: u8| {
            if self.0 & bit == 0 { line } else { (size.0 - 1).saturating_sub(line) }
        };
        let (column, row) = (mirror_if(1, point.column), mirror_if(2, point.row));
        if self.0 & 4 == 0 { Point { column, row } } else { Point { column: row, row: column } }
    }
}
