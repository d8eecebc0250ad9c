//! In a symmetrical position several points are one move. The highest stands for them, and of
//! those the rightmost, as players write openings.

use gomoku_rules::{Board, Move, Point, Symmetry};

/// The ways to turn a board that leave it as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mirrors {
    board: Board,
    turns: Vec<Symmetry>,
}

impl Mirrors {
    /// Those of `board`.
    pub fn of(board: &Board) -> Self {
        let turns = Symmetry::ALL.into_iter().filter(|&turn| board.turned(turn) == *board);
        Self { board: board.clone(), turns: turns.collect() }
    }

    /// `point` first, and then the points that are the same move, perhaps with repeats.
    pub fn twins(&self, point: Point) -> impl Iterator<Item = Point> {
        self.turns.iter().map(move |turn| turn.apply(self.board.size(), point))
    }

    /// The point that stands for `point` and its twins.
    pub fn leader(&self, point: Point) -> Point {
        self.twins(point).max_by_key(|&twin| precedence(twin)).unwrap_or(point)
    }

    /// `line` turned so that it begins on `point`, if that is a twin of its first stone.
    pub fn line_from(&self, point: Point, line: &[Move]) -> Option<Vec<Move>> {
        let (size, first) = (self.board.size(), line.first()?.point()?);
        let turn = self.turns.iter().find(|turn| turn.apply(size, first) == point)?;
        let turned = |played: &Move| played.point().map(|at| turn.apply(size, at));
        Some(line.iter().map(|played| turned(played).map_or(Move::Pass, Move::Place)).collect())
    }
}

pub(crate) fn precedence(point: Point) -> (u8, u8) {
    (point.row(), point.column())
}
