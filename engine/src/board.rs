//! The fast board: stones, and what each colour would make on every vacant point.
//!
//! A line is a number from 0 to 3, in the order of [`gomoku_rules::Direction::ALL`].

mod cell;
mod keys;
mod lines;
mod pattern;
mod prospects;
mod tables;
mod tactics;
#[cfg(test)]
mod tests;

pub(crate) use cell::{Cell, CellSet, Offset};
use gomoku_rules::{Color, Game, Rule, Size};
use lines::Lines;
pub(crate) use pattern::{Pattern, Threat};
use prospects::Prospects;
use tables::{Crosses, Tables};
pub(crate) use tables::{Shape, Shapes};

use crate::vector::{Processor, with_kernels};

/// The most lines of vacant points that one stone changes.
pub(crate) const CHANGES_PER_MOVE: usize = 8 * pattern::REACH;

/// How a stone changed one line of a vacant point.
#[derive(Clone, Copy)]
pub(crate) struct Change {
    pub(crate) before: Shapes,
    pub(crate) after: Shapes,
    crosses: Crosses,
    pub(crate) cell: Cell,
    line: u16,
}

impl Change {
    const UNUSED: Self = Self {
        before: Shapes::NONE,
        after: Shapes::NONE,
        crosses: Crosses::NONE,
        cell: Cell::PASS,
        line: 0,
    };

    #[inline(always)]
    pub(crate) fn line(&self) -> usize {
        usize::from(self.line) % 4
    }
}

/// The part of the board that is quicker to copy back than to work back.
#[derive(Clone, Copy)]
struct Summary {
    hash: u64,
    near_stones: CellSet,
    /// By colour, the greatest threat that it can make.
    greatest: [Threat; 2],
    /// The last move, and the one before.
    recent: [Cell; 2],
}

/// One move, and what undoes it.
#[derive(Clone)]
struct Frame {
    cell: Cell,
    crosses: Crosses,
    summary: Summary,
    count: usize,
    changes: [Change; CHANGES_PER_MOVE],
}

impl Frame {
    #[inline(always)]
    fn changes(&self) -> &[Change] {
        &self.changes[..self.count]
    }
}

/// A position that is quick to change and change back. It does not judge moves: callers play
/// only vacant points, and look for a five or a forbidden point before they play it.
#[derive(Clone)]
pub(crate) struct Board {
    rule: Rule,
    size: Size,
    tables: &'static Tables,
    processor: Processor,
    to_move: Color,
    stones: usize,
    vacant: CellSet,
    lines: Lines,
    /// By cell and line. An occupied cell keeps what it had when it was last vacant.
    shapes: [[Shapes; 4]; Cell::COUNT],
    prospects: Prospects,
    summary: Summary,
    ply: usize,
    /// Those from `ply` on are kept to be used again.
    frames: Vec<Frame>,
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
            processor: Processor::fastest(),
            to_move,
            stones: 0,
            vacant,
            lines: Lines::new(vacant),
            shapes: [[Shapes::NONE; 4]; Cell::COUNT],
            prospects: Prospects::NONE,
            summary: Summary {
                hash: keys::start(rule, size, to_move),
                near_stones: CellSet::EMPTY,
                greatest: [Threat::None; 2],
                recent: [Cell::PASS; 2],
            },
            ply: 0,
            frames: Vec::new(),
        };
        for (point, color) in stones.stones() {
            board.put(point.into(), color);
        }
        for cell in board.vacant {
            let shapes =
                [0, 1, 2, 3].map(|line| board.tables.shapes(board.lines.window(cell, line)));
            let crosses = (0..4).fold(Crosses::NONE, |all, line| all.with(line, shapes[line]));
            board.shapes[cell.index()] = shapes;
            board.prospects.set(cell, crosses, board.tables);
        }
        board.summary.greatest = Color::ALL.map(|color| board.prospects.greatest(color));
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
        let (lines, prospects) = (self.lines.clone(), self.prospects.clone());
        Self { lines, prospects, ply: 0, frames: Vec::new(), ..*self }
    }

    /// The same position, worked on with other instructions.
    #[cfg(test)]
    pub(crate) fn with_processor(self, processor: Processor) -> Self {
        Self { processor, ..self }
    }

    #[inline(always)]
    pub(crate) fn processor(&self) -> Processor {
        self.processor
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
        self.ply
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

    /// The shapes of a vacant point, by line.
    pub(crate) fn shapes(&self, cell: Cell) -> &[Shapes; 4] {
        &self.shapes[cell.index()]
    }

    /// An empty board of the same rule and size.
    pub(crate) fn emptied(&self) -> Self {
        Self::new(self.rule, &gomoku_rules::Board::new(self.size), Color::Black)
    }

    /// What a stone of `color` on `cell` would make along each line. Nothing, if it is occupied.
    pub(crate) fn patterns(&self, cell: Cell, color: Color) -> [Pattern; 4] {
        self.prospects.cross(cell, color).patterns()
    }

    /// What a stone of `color` on `cell` would make. Nothing, if it is occupied.
    #[inline(always)]
    pub(crate) fn threat(&self, cell: Cell, color: Color) -> Threat {
        self.prospects.threat(cell, color)
    }

    /// The greatest threat that `color` can make.
    #[inline(always)]
    pub(crate) fn greatest_threat(&self, color: Color) -> Threat {
        self.summary.greatest[color as usize]
    }

    /// Whether `color` can make `least` or a greater threat.
    #[inline(always)]
    pub(crate) fn can_make(&self, color: Color, least: Threat) -> bool {
        self.greatest_threat(color) >= least
    }

    /// The points where `color` makes `least`, which is above `None`, or a greater threat.
    #[inline(always)]
    pub(crate) fn points_reaching(&self, color: Color, least: Threat) -> CellSet {
        with_kernels!(self.processor, |kernels| self.prospects.reaching(kernels, color, least))
    }

    /// The points where `color` makes a four or better.
    #[inline(always)]
    pub(crate) fn fours(&self, color: Color) -> CellSet {
        self.points_reaching(color, Threat::Four)
    }

    /// The hash as it was at `ply`, if the board has come that far.
    #[inline(always)]
    pub(crate) fn hash_at(&self, ply: usize) -> Option<u64> {
        let past = self.frames[..self.ply].get(ply).map(|frame| frame.summary.hash);
        past.or((ply == self.ply).then_some(self.summary.hash))
    }

    /// The move that was made at `ply`, and what it changed.
    #[inline(always)]
    pub(crate) fn move_at(&self, ply: usize) -> (Cell, &[Change]) {
        (self.frames[ply].cell, self.frames[ply].changes())
    }
}

/// Making moves, and taking them back.
impl Board {
    /// Plays a vacant cell, or a pass, for the colour to move.
    #[inline]
    pub(crate) fn make(&mut self, cell: Cell) {
        if self.ply == self.frames.len() {
            self.add_frame();
        }
        with_kernels!(self.processor, |_| self.make_in_frame(cell));
    }

    /// Takes back the last move that was made.
    #[inline]
    pub(crate) fn unmake(&mut self) {
        if self.ply > 0 {
            with_kernels!(self.processor, |_| self.unmake_frame());
        }
    }

    #[cold]
    fn add_frame(&mut self) {
        let (summary, changes) = (self.summary, [Change::UNUSED; _]);
        self.frames.push(Frame {
            cell: Cell::PASS,
            crosses: Crosses::NONE,
            summary,
            count: 0,
            changes,
        });
    }

    #[inline(always)]
    fn make_in_frame(&mut self, cell: Cell) {
        let frame = &mut self.frames[self.ply];
        (frame.cell, frame.crosses) = (cell, self.prospects.crosses(cell));
        (frame.summary, frame.count) = (self.summary, 0);
        if cell != Cell::PASS {
            debug_assert!(self.is_vacant(cell), "{cell:?} is not vacant");
            self.put(cell, self.to_move);
            self.prospects.set(cell, Crosses::NONE, self.tables);
            let Self { tables, lines, shapes, prospects, .. } = self;
            let frame = &mut self.frames[self.ply];
            let mut update =
                Update { tables, shapes, prospects, changes: &mut frame.changes, count: 0 };
            update.line::<0>(lines, cell);
            update.line::<1>(lines, cell);
            update.line::<2>(lines, cell);
            update.line::<3>(lines, cell);
            frame.count = update.count;
            self.summary.greatest =
                [prospects.greatest(Color::Black), prospects.greatest(Color::White)];
        }
        self.summary.recent = [cell, self.summary.recent[0]];
        self.summary.hash ^= keys::TURN;
        self.to_move = self.to_move.other();
        self.ply += 1;
    }

    #[inline(always)]
    fn unmake_frame(&mut self) {
        self.ply -= 1;
        let (frame, tables) = (&self.frames[self.ply], self.tables);
        self.to_move = self.to_move.other();
        self.summary = frame.summary;
        if frame.cell != Cell::PASS {
            for change in frame.changes() {
                self.shapes[change.cell.index()][change.line()] = change.before;
                self.prospects.set(change.cell, change.crosses, tables);
            }
            self.prospects.set(frame.cell, frame.crosses, tables);
            self.lines.toggle(frame.cell, lines::stone(self.to_move));
            self.vacant.insert(frame.cell);
            self.stones -= 1;
        }
    }

    /// Adds a stone, and leaves shapes and prospects as they were.
    #[inline(always)]
    fn put(&mut self, cell: Cell, color: Color) {
        self.stones += 1;
        self.vacant.remove(cell);
        self.summary.hash ^= keys::stone(cell, color);
        self.summary.near_stones = self.summary.near_stones | keys::neighbors(cell);
        self.lines.toggle(cell, lines::stone(color));
    }
}

/// Brings the points around a new stone up to date, and notes what changed.
struct Update<'a> {
    tables: &'a Tables,
    shapes: &'a mut [[Shapes; 4]; Cell::COUNT],
    prospects: &'a mut Prospects,
    changes: &'a mut [Change; CHANGES_PER_MOVE],
    count: usize,
}

impl Update<'_> {
    #[inline(always)]
    fn line<const LINE: usize>(&mut self, lines: &Lines, stone: Cell) {
        for (steps, window) in lines.vacancies(stone, LINE, self.tables.reach) {
            let (cell, after) = (stone.along(LINE, steps), self.tables.shapes(window));
            let before = std::mem::replace(&mut self.shapes[cell.index()][LINE], after);
            let crosses = self.prospects.crosses(cell);
            self.changes[self.count] = Change { before, after, crosses, cell, line: LINE as u16 };
            // Dropping a change that is none costs less than a branch that cannot be predicted.
            self.count += usize::from(before != after);
            self.prospects.set(cell, crosses.with(LINE, after), self.tables);
        }
    }
}
