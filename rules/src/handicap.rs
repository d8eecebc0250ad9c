//! Black stones that stand on the board before the first move, for the weaker of two players.

use std::{fmt, str::FromStr};

use crate::{Board, Color, ParseError, Size};

/// Where each stone lies from the centre, to the right and up, in the order of their placing. No
/// two share a row, and each is near enough to count: stones on the star points hardly help.
const OFFSETS: [(i32, i32); 4] = [(1, 2), (-1, -2), (-2, 1), (2, -1)];

/// How many stones the first seat begins with: none, or up to four. It also moves first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Handicap(u8);

impl Handicap {
    /// No stones.
    pub const NONE: Self = Self(0);
    /// Every handicap, the least first.
    pub const ALL: [Self; 5] = [Self(0), Self(1), Self(2), Self(3), Self(4)];

    /// A handicap of so many stones, if there is one.
    pub fn new(stones: u8) -> Option<Self> {
        Self::ALL.get(usize::from(stones)).copied()
    }

    /// The number of stones.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The board on which a game with this handicap begins.
    pub(crate) fn board(self, size: Size) -> Board {
        let center = size.center();
        let mut board = Board::new(size);
        for (right, up) in &OFFSETS[..self.0.into()] {
            let (column, row) = (i32::from(center.column()), i32::from(center.row()));
            if let Some(point) = size.point(column + right, row + up) {
                board.set(point, Some(Color::Black));
            }
        }
        board
    }

    /// The handicap that begins with this position, or else none.
    pub(crate) fn of(board: &Board, to_move: Color) -> Self {
        let stones = board.stones().take(Self::ALL.len()).count() as u8;
        let fits =
            |handicap: &Self| to_move == Color::Black && handicap.board(board.size()) == *board;
        Self::new(stones).filter(fits).unwrap_or_default()
    }
}

impl fmt::Display for Handicap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Handicap {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim()
            .parse()
            .ok()
            .and_then(Self::new)
            .ok_or_else(|| ParseError::Handicap(text.to_owned()))
    }
}
