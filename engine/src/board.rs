//! The fast board: stones, and what each colour would make on every vacant point.
//!
//! A line is a number from 0 to 3, in the order of [`gomoku_rules::Direction::ALL`].

mod cell;
mod keys;
mod lines;
mod pattern;
mod tables;
mod tactics;
#[cfg(test)]
mod tests;

pub(crate) use cell::{Cell, CellSet};
use gomoku_rules::{Color, Game, Rule, Size};
use lines::{Lines, Window};
pub(crate) use pattern::{Pattern, Threat};
pub(crate) use tables::Shape;
use tables::{Cross, Tables};

/// Moves that can be made without allocating.
const RESERVED_PLIES: usize = 144;
/// The most lines of vacant points that one stone changes.
pub(crate) const CHANGES_PER_MOVE: usize = 8 * pattern::REACH;

/// What each colour would make on a vacant point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Prospects {
    crosses: [Cross; 2],
    threats: [Threat; 2],
}

impl Prospects {
    const NONE: Self = Self { crosses: [Cross::NONE; 2], threats: [Threat::None; 2] };
}

/// How a stone changed one line of a vacant point. Shapes are by colour.
#[derive(Clone, Copy)]
pub(crate) struct Change {
    pub(crate) cell: Cell,
    pub(crate) before: [Shape; 2],
    pub(crate) after: [Shape; 2],
    line: u16,
    prospects: Prospects,
}

/// The part of the board that is quicker to copy back than to work back.
#[derive(Clone, Copy)]
struct Summary {
    hash: u64,
    /// By colour: nine bits for each threat above `None`, counting the points that make it.
    tallies: [u64; 2],
    fours: [CellSet; 2],
    near_stones: CellSet,
    /// The last move, and the one before.
    recent: [Cell; 2],
}

/// What undoes one move.
#[derive(Clone, Copy)]
struct Frame {
    cell: Cell,
    prospects: Prospects,
    summary: Summary,
    first_change: usize,
}

/// A position that is quick to change and change back. It does not judge moves: callers play
/// only vacant points, and look for a five or a forbidden point before they play it.
#[derive(Clone)]
pub(crate) struct Board {
    rule: Rule,
    size: Size,
    tables: &'static Tables,
    to_move: Color,
    stones: usize,
    vacant: CellSet,
    lines: Lines,
    /// By cell, line and colour. An occupied cell keeps what it had when it was last vacant.
    shapes: [[[Shape; 2]; 4]; Cell::COUNT],
    prospects: [Prospects; Cell::COUNT],
    summary: Summary,
    frames: Vec<Frame>,
    changes: Vec<Change>,
}

impl Board {
    /// The position of `stones`, which are not judged.
    pub(crate) fn new(rule: Rule, stones: &gomoku_rules::Board, to_move: Color) -> Self {
        let size = stones.size();
        let vacant: CellSet = size.points().map(Cell::from).collect();
        let mut board = Self {
            rule,
            size,
            tables: Tables::of(rule),
            to_move,
            stones: 0,
            vacant,
            lines: Lines::new(vacant),
            shapes: [[[Shape::default(); 2]; 4]; Cell::COUNT],
            prospects: [Prospects::NONE; Cell::COUNT],
            summary: Summary {
                hash: keys::start(rule, size, to_move),
                tallies: [0; 2],
                fours: [CellSet::EMPTY; 2],
                near_stones: CellSet::EMPTY,
                recent: [Cell::PASS; 2],
            },
            frames: Vec::with_capacity(RESERVED_PLIES),
            changes: Vec::with_capacity(RESERVED_PLIES * CHANGES_PER_MOVE),
        };
        for cell in vacant {
            board.shapes[cell.index()] =
                [0, 1, 2, 3].map(|line| board.tables.shapes(board.lines.window(cell, line)));
        }
        for (point, color) in stones.stones() {
            board.place(point.into(), color);
            board.changes.clear();
        }
        board
    }

    /// The position that `game` has reached.
    pub(crate) fn of(game: &Game) -> Self {
        let mut board = Self::new(game.settings().rule, game.board(), game.to_move());
        for (recent, (_, played)) in board.summary.recent.iter_mut().zip(game.moves().rev()) {
            *recent = played.into();
        }
        board
    }

    /// A copy that cannot unmake the moves so far, and counts its plies from here.
    pub(crate) fn fork(&self) -> Self {
        Self {
            lines: self.lines.clone(),
            frames: Vec::with_capacity(RESERVED_PLIES),
            changes: Vec::with_capacity(RESERVED_PLIES * CHANGES_PER_MOVE),
            ..*self
        }
    }

    pub(crate) fn rule(&self) -> Rule {
        self.rule
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn to_move(&self) -> Color {
        self.to_move
    }

    pub(crate) fn stones(&self) -> usize {
        self.stones
    }

    pub(crate) fn is_full(&self) -> bool {
        self.stones == self.size.area()
    }

    /// The number of moves that can be unmade.
    pub(crate) fn ply(&self) -> usize {
        self.frames.len()
    }

    /// A hash of the rule, the size, the stones and the colour to move.
    pub(crate) fn hash(&self) -> u64 {
        self.summary.hash
    }

    /// What the hash will be after a move on `cell`.
    pub(crate) fn hash_after(&self, cell: Cell) -> u64 {
        self.summary.hash ^ keys::stone(cell, self.to_move) ^ keys::TURN
    }

    /// The last move and the one before it. An unknown move reads as a pass.
    pub(crate) fn recent(&self) -> [Cell; 2] {
        self.summary.recent
    }

    pub(crate) fn vacant(&self) -> CellSet {
        self.vacant
    }

    pub(crate) fn is_vacant(&self, cell: Cell) -> bool {
        self.vacant.contains(cell)
    }

    /// The vacant points within two steps of a stone, or three along a line.
    pub(crate) fn near_stones(&self) -> CellSet {
        self.summary.near_stones & self.vacant
    }

    /// The shapes of a vacant point, by line and colour.
    pub(crate) fn shapes(&self, cell: Cell) -> &[[Shape; 2]; 4] {
        &self.shapes[cell.index()]
    }

    /// The shapes that `cell` has on an empty board of this size, for either colour.
    pub(crate) fn shapes_when_empty(&self) -> impl Iterator<Item = [[Shape; 2]; 4]> + use<> {
        let cells: CellSet = self.size.points().map(Cell::from).collect();
        let (lines, tables) = (Lines::new(cells), self.tables);
        let shapes = move |cell| [0, 1, 2, 3].map(|line| tables.shapes(lines.window(cell, line)));
        cells.into_iter().map(shapes)
    }

    /// What a stone of `color` on `cell` would make along each line. Nothing, if it is occupied.
    pub(crate) fn patterns(&self, cell: Cell, color: Color) -> [Pattern; 4] {
        self.prospects[cell.index()].crosses[color as usize].patterns()
    }

    /// What a stone of `color` on `cell` would make. Nothing, if it is occupied.
    pub(crate) fn threat(&self, cell: Cell, color: Color) -> Threat {
        self.prospects[cell.index()].threats[color as usize]
    }

    /// Whether `color` can make `least`, which is above `None`, or a greater threat.
    pub(crate) fn can_make(&self, color: Color, least: Threat) -> bool {
        self.summary.tallies[color as usize] >= TALLY[least as usize]
    }

    /// The points where `color` makes a four or better.
    pub(crate) fn fours(&self, color: Color) -> CellSet {
        self.summary.fours[color as usize]
    }

    /// Plays a vacant cell, or a pass, for the colour to move.
    pub(crate) fn make(&mut self, cell: Cell) {
        self.frames.push(Frame {
            cell,
            prospects: self.prospects[cell.index()],
            summary: self.summary,
            first_change: self.changes.len(),
        });
        if cell != Cell::PASS {
            self.place(cell, self.to_move);
        }
        self.summary.recent = [cell, self.summary.recent[0]];
        self.summary.hash ^= keys::TURN;
        self.to_move = self.to_move.other();
    }

    /// Takes back the last move that was made.
    pub(crate) fn unmake(&mut self) {
        let Some(frame) = self.frames.last() else { return };
        self.to_move = self.to_move.other();
        self.summary = frame.summary;
        if frame.cell != Cell::PASS {
            for change in &self.changes[frame.first_change..] {
                self.shapes[change.cell.index()][usize::from(change.line) % 4] = change.before;
                self.prospects[change.cell.index()] = change.prospects;
            }
            self.changes.truncate(frame.first_change);
            self.prospects[frame.cell.index()] = frame.prospects;
            self.lines.toggle(frame.cell, lines::stone(self.to_move));
            self.vacant.insert(frame.cell);
            self.stones -= 1;
        }
        self.frames.pop();
    }

    /// The hash as it was at `ply`, if the board has come that far.
    pub(crate) fn hash_at(&self, ply: usize) -> Option<u64> {
        let past = self.frames.get(ply).map(|frame| frame.summary.hash);
        past.or((ply == self.ply()).then_some(self.summary.hash))
    }

    /// The move that was made at `ply`, and what it changed.
    pub(crate) fn move_at(&self, ply: usize) -> (Cell, &[Change]) {
        let end = self.frames.get(ply + 1).map_or(self.changes.len(), |next| next.first_change);
        (self.frames[ply].cell, &self.changes[self.frames[ply].first_change..end])
    }

    fn place(&mut self, cell: Cell, color: Color) {
        debug_assert!(self.is_vacant(cell), "{cell:?} is not vacant");
        self.stones += 1;
        self.vacant.remove(cell);
        self.summary.hash ^= keys::stone(cell, color);
        self.summary.near_stones = self.summary.near_stones | keys::neighbors(cell);
        self.lines.toggle(cell, lines::stone(color));
        self.set_prospects(cell, Prospects::NONE);
        self.update_line::<0>(cell);
        self.update_line::<1>(cell);
        self.update_line::<2>(cell);
        self.update_line::<3>(cell);
    }

    #[inline(always)]
    fn update_line<const LINE: usize>(&mut self, stone: Cell) {
        for (steps, window) in self.lines.vacancies(stone, LINE, self.tables.reach) {
            self.update_point(stone.along(LINE, steps), LINE, window);
        }
    }

    #[inline(always)]
    fn update_point(&mut self, cell: Cell, line: usize, window: Window) {
        let after = self.tables.shapes(window);
        let before = std::mem::replace(&mut self.shapes[cell.index()][line], after);
        let prospects = self.prospects[cell.index()];
        self.changes.push(Change { cell, before, after, line: line as u16, prospects });
        // Dropping a change that is none costs less than a branch that cannot be predicted.
        self.changes.truncate(self.changes.len() - usize::from(before == after));
        let crosses = [0, 1].map(|color| prospects.crosses[color].with(line, after[color]));
        let threats = [0, 1].map(|color| self.tables.threat(color, crosses[color]));
        self.set_prospects(cell, Prospects { crosses, threats });
    }

    #[inline(always)]
    fn set_prospects(&mut self, cell: Cell, new: Prospects) {
        let old = std::mem::replace(&mut self.prospects[cell.index()], new);
        if old.threats == new.threats {
            return;
        }
        for color in 0..2 {
            let (old, new) = (old.threats[color], new.threats[color]);
            let tally = &mut self.summary.tallies[color];
            *tally = *tally - TALLY[old as usize] + TALLY[new as usize];
            let crossed = (old >= Threat::Four) != (new >= Threat::Four);
            self.summary.fours[color].toggle_if(cell, crossed);
        }
    }
}

/// What one point with each threat adds to a tally.
const TALLY: [u64; Threat::COUNT] = [0, 1, 1 << 9, 1 << 18, 1 << 27, 1 << 36, 1 << 45, 1 << 54];
