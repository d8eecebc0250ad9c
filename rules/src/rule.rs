//! What wins and what is forbidden under each variant.

use crate::{
    Board, Color, Direction, Forbidden, Point,
    parse::{text_by_name, variant_names},
    renju,
};

/// A variant of the game.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    /// Five or more in a row wins.
    #[default]
    Freestyle,
    /// Exactly five wins; a longer line neither wins nor loses.
    Standard,
    /// Black needs exactly five and has forbidden moves; White wins with five or more.
    Renju,
    /// Exactly five wins, unless opposing stones block both ends.
    Caro,
}

impl Rule {
    /// Whether six or more in a row wins for `color`.
    pub const fn overline_wins(self, color: Color) -> bool {
        matches!((self, color), (Self::Freestyle, _) | (Self::Renju, Color::White))
    }

    /// Whether a five with an opposing stone at both ends wins.
    pub const fn blocked_five_wins(self) -> bool {
        !matches!(self, Self::Caro)
    }

    /// Whether `color` has forbidden moves.
    pub const fn restricts(self, color: Color) -> bool {
        matches!((self, color), (Self::Renju, Color::Black))
    }

    /// Whether a player may pass.
    pub const fn allows_pass(self) -> bool {
        matches!(self, Self::Renju)
    }

    /// Whether a stone of `color` on `point`, placed already or not, wins.
    pub fn wins(self, board: &Board, point: Point, color: Color) -> bool {
        Direction::ALL.into_iter().any(|line| self.wins_along(board, point, color, line))
    }

    /// The rows that win for a stone of `color` on `point`, each from end to end.
    pub fn winning_lines(self, board: &Board, point: Point, color: Color) -> Vec<Vec<Point>> {
        let stones = |line| board.run_points(point, color, line);
        let lines = Direction::ALL.into_iter();
        lines.filter(|&line| self.wins_along(board, point, color, line)).map(stones).collect()
    }

    /// Why `color` may not play on the vacant `point`, if it may not.
    pub fn forbidden(self, board: &Board, point: Point, color: Color) -> Option<Forbidden> {
        if !self.restricts(color) || !board.is_vacant(point) {
            return None;
        }
        renju::forbidden(&mut board.clone(), point)
    }

    /// Every vacant point that `color` may not play on.
    pub fn forbidden_points(self, board: &Board, color: Color) -> Vec<(Point, Forbidden)> {
        if !self.restricts(color) {
            return Vec::new();
        }
        let mut scratch = board.clone();
        let judge = |point| Some((point, renju::forbidden(&mut scratch, point)?));
        board.vacant_points().filter_map(judge).collect()
    }

    fn wins_along(self, board: &Board, point: Point, color: Color, line: Direction) -> bool {
        let run = board.run(point, color, line);
        let blocks = |end: &Option<Point>| end.and_then(|end| board.get(end)).is_some();
        let long_enough = run.length == 5 || (run.length > 5 && self.overline_wins(color));
        long_enough
            && board.size().contains(point)
            && (self.blocked_five_wins() || !run.ends.iter().all(blocks))
    }
}

variant_names!(Rule);
text_by_name!(Rule);
