//! Stones on a grid.

use std::{fmt, str::FromStr};

use crate::{Color, Direction, ParseError, Point, Size, Symmetry};

/// The stones of a position. A board knows no rules: any stone can be put anywhere.
///
/// As text it is a diagram of `X` (black), `O` (white) and `.`, the top row first.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    cells: [Option<Color>; Size::MAX.area()],
}

/// An unbroken row of one colour.
pub(crate) struct Run {
    /// Steps from the point asked about to the run's first stone: zero or less.
    pub(crate) first: i8,
    pub(crate) length: i8,
    /// The points just beyond each end, where the board has them.
    pub(crate) ends: [Option<Point>; 2],
}

impl Board {
    /// An empty board.
    pub fn new(size: Size) -> Self {
        Self { size, cells: [None; Size::MAX.area()] }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The stone on `point`. There is none off the board.
    pub fn get(&self, point: Point) -> Option<Color> {
        self.cells[self.index(point)?]
    }

    /// Puts a stone on `point`, or clears it. Off the board this does nothing.
    pub fn set(&mut self, point: Point, stone: Option<Color>) {
        if let Some(index) = self.index(point) {
            self.cells[index] = stone;
        }
    }

    /// Whether `point` is on the board and has no stone.
    pub fn is_vacant(&self, point: Point) -> bool {
        self.size.contains(point) && self.get(point).is_none()
    }

    /// Every stone, row by row from the bottom.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> + '_ {
        self.size.points().filter_map(|point| Some((point, self.get(point)?)))
    }

    /// Every point without a stone, row by row from the bottom.
    pub fn vacant_points(&self) -> impl Iterator<Item = Point> + '_ {
        self.size.points().filter(|&point| self.get(point).is_none())
    }

    /// Whether every point has a stone.
    pub fn is_full(&self) -> bool {
        self.vacant_points().next().is_none()
    }

    /// The same stones, turned or mirrored.
    #[must_use]
    pub fn turned(&self, symmetry: Symmetry) -> Self {
        let mut turned = Self::new(self.size);
        for (point, color) in self.stones() {
            turned.set(symmetry.apply(self.size, point), Some(color));
        }
        turned
    }

    /// The points of the run through `point`, from end to end.
    pub(crate) fn run_points(&self, point: Point, color: Color, line: Direction) -> Vec<Point> {
        let run = self.run(point, color, line);
        let steps = run.first..run.first + run.length;
        steps.filter_map(|n| self.size.step(point, line, n)).collect()
    }

    /// The run through `point`, counting `point` itself as `color` whatever is there.
    pub(crate) fn run(&self, point: Point, color: Color, direction: Direction) -> Run {
        let reach = |sign: i8| {
            let mut stones = 0;
            loop {
                match self.size.step(point, direction, sign * (stones + 1)) {
                    Some(next) if self.get(next) == Some(color) => stones += 1,
                    end => return (stones, end),
                }
            }
        };
        let ((behind, near_end), (ahead, far_end)) = (reach(-1), reach(1));
        Run { first: -behind, length: behind + 1 + ahead, ends: [near_end, far_end] }
    }

    fn index(&self, point: Point) -> Option<usize> {
        let (column, row) = (usize::from(point.column()), usize::from(point.row()));
        self.size.contains(point).then(|| row * usize::from(self.size.get()) + column)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = usize::from(self.size.get());
        for row in self.cells[..self.size.area()].chunks(lines).rev() {
            let symbols = row.iter().map(|stone| match stone {
                Some(Color::Black) => "X",
                Some(Color::White) => "O",
                None => ".",
            });
            writeln!(f, "{}", symbols.collect::<Vec<_>>().join(" "))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(diagram: &str) -> Result<Self, Self::Err> {
        let invalid = || ParseError::Board(diagram.to_owned());
        let rows: Vec<&str> = diagram.lines().filter(|row| !row.trim().is_empty()).collect();
        let size = u8::try_from(rows.len()).ok().and_then(Size::new).ok_or_else(invalid)?;
        let mut board = Self::new(size);
        for (y, row) in rows.iter().enumerate() {
            let symbols: Vec<char> = row.chars().filter(|c| !c.is_whitespace()).collect();
            if symbols.len() != rows.len() {
                return Err(invalid());
            }
            for (x, symbol) in symbols.into_iter().enumerate() {
                let stone = match symbol {
                    'X' => Some(Color::Black),
                    'O' => Some(Color::White),
                    '.' => None,
                    _ => return Err(invalid()),
                };
                board.set(size.point_from_top(x, y).ok_or_else(invalid)?, stone);
            }
        }
        Ok(board)
    }
}
