//! Points as small integers, and sets of them.

use std::{
    fmt,
    ops::{BitAnd, BitOr, Sub},
};

use gomoku_rules::{Move, Point, Size};

/// Rows are this far apart on a board of any size.
pub(super) const STRIDE: usize = Size::MAX.get() as usize;

/// A point of the board, or [`Cell::PASS`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Cell(u16);

impl Cell {
    /// The length of an array that any cell can index.
    pub(crate) const COUNT: usize = 512;
    /// No stone.
    pub(crate) const PASS: Self = Self(Self::COUNT as u16 - 1);

    pub(crate) const fn from_index(index: usize) -> Self {
        Self((index % Self::COUNT) as u16)
    }

    /// The remainder changes nothing, but lets the compiler drop bounds checks.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    pub(crate) const fn column(self) -> usize {
        self.index() % STRIDE
    }

    pub(crate) const fn row(self) -> usize {
        self.index() / STRIDE
    }

    /// The point, unless this is a pass.
    pub(crate) fn point(self) -> Option<Point> {
        Size::MAX.point(self.column(), self.row())
    }

    pub(crate) fn to_move(self) -> Move {
        self.point().map_or(Move::Pass, Move::Place)
    }

    /// The cell `steps` along `line`. The caller knows that it is on the board.
    pub(super) const fn along(self, line: usize, steps: isize) -> Self {
        const ROW: isize = STRIDE as isize;
        let step = [1, ROW, 1 + ROW, 1 - ROW][line];
        Self::from_index(self.index().wrapping_add_signed(step * steps))
    }

    /// The steps across and up from `other`.
    #[inline(always)]
    pub(crate) fn offset(self, other: Self) -> Offset {
        /// Cells on a grid that is wide enough for a difference to tell the offset.
        static SPREAD: [u16; Cell::COUNT] = {
            let (mut spread, mut index) = ([32 * 64 + 32; Cell::COUNT], 0);
            while index < STRIDE * STRIDE {
                spread[index] = (index / STRIDE * 64 + index % STRIDE) as u16;
                index += 1;
            }
            spread
        };
        let spread = |cell: Self| usize::from(SPREAD[cell.index()]);
        Offset((spread(self) + (spread(Self::PASS) - spread(other))) % Offset::COUNT)
    }

    /// The steps from `other`, a diagonal one counting as one.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.column().abs_diff(other.column()).max(self.row().abs_diff(other.row()))
    }

    /// Whether a row of five could hold both cells.
    pub(crate) const fn is_in_line_with(self, other: Self) -> bool {
        let across = self.column().abs_diff(other.column());
        let up = self.row().abs_diff(other.row());
        (across < 5) & (up < 5) & ((across == 0) | (up == 0) | (across == up))
    }
}

/// Where one cell lies from another, as a number below [`Offset::COUNT`].
#[derive(Clone, Copy)]
pub(crate) struct Offset(pub(crate) usize);

impl Offset {
    pub(crate) const COUNT: usize = 64 * 64;

    /// A number below 64 for the steps across and up, each counted up to 7. Mirror images have the
    /// same number, and a pass is far from everything.
    #[inline]
    pub(crate) fn class(self) -> usize {
        let (across, up) = ((self.0 % 64).abs_diff(32).min(7), (self.0 / 64).abs_diff(32).min(7));
        8 * across.min(up) + across.max(up)
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self::from_index(usize::from(point.row()) * STRIDE + usize::from(point.column()))
    }
}

impl From<Move> for Cell {
    fn from(played: Move) -> Self {
        played.point().map_or(Self::PASS, Self::from)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.to_move(), f)
    }
}

const WORDS: usize = Cell::COUNT / 64;

/// A set of cells, one bit each.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct CellSet([u64; WORDS]);

impl CellSet {
    pub(crate) const EMPTY: Self = Self([0; WORDS]);

    pub(super) const fn from_words(words: [u64; WORDS]) -> Self {
        Self(words)
    }

    pub(crate) const fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 != 0
    }

    pub(crate) const fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    pub(crate) const fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    pub(super) const fn toggle_if(&mut self, cell: Cell, condition: bool) {
        self.0[cell.index() / 64] ^= (condition as u64) << (cell.index() % 64);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Quicker than an iterator where there are many cells.
    #[inline(always)]
    pub(crate) fn visit(self, mut visit: impl FnMut(Cell)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(Cell::from_index(index * 64 + word.trailing_zeros() as usize));
                word &= word - 1;
            }
        }
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        let mark = |(index, &word): (usize, &u64)| u32::from(word != 0) << index;
        Cells { filled: self.0.iter().enumerate().map(mark).sum(), words: self.0 }
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The cells of a [`CellSet`], row by row from the bottom.
pub(crate) struct Cells {
    words: [u64; WORDS],
    /// A bit for each word that still has cells, so that empty words cost no branch.
    filled: u32,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        if self.filled == 0 {
            return None;
        }
        let index = self.filled.trailing_zeros() as usize % WORDS;
        let word = self.words[index];
        let rest = word & word.wrapping_sub(1);
        self.words[index] = rest;
        self.filled ^= u32::from(rest == 0) << index;
        Some(Cell::from_index(index * 64 + word.trailing_zeros() as usize))
    }
}
