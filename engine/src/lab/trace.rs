//! A whole game as the network sees it. A move changes few points, so its positions share them.

use std::{collections::HashMap, ops::Range};

use gomoku_rules::{Color, Game, Move, Settings};

use crate::{
    board::{Board, Cell, Shapes, Threat},
    network::features,
};

/// A vacant point, for as long as its lines stay the same.
#[derive(Clone, Debug)]
pub struct PointState {
    /// The rows of its four lines, by colour.
    pub rows: [[u16; 4]; 2],
    /// Its class.
    pub place: u8,
    /// The numbers of the lines that cross on it.
    pub crossing: [u8; 4],
}

/// A point's passing from one state to another, as indices in [`Trace::points`].
#[derive(Clone, Copy, Debug)]
pub struct Change {
    /// What it was.
    pub before: u16,
    /// What it becomes, unless it is occupied.
    pub after: Option<u16>,
    line: u8,
}

impl Change {
    /// Which of the point's four lines it concerns.
    #[inline]
    pub fn lines(self) -> Range<usize> {
        if self.after.is_some() { usize::from(self.line)..usize::from(self.line) + 1 } else { 0..4 }
    }
}

/// A move that the search would rank.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    cell: Cell,
    /// Its index in [`Trace::points`].
    pub state: u16,
    /// Its policy biases.
    pub hints: [u8; 3],
}

impl Candidate {
    /// Whether it is `played`.
    pub fn is(&self, played: Move) -> bool {
        self.cell == played.into()
    }
}

/// A position that the search might ask the network about.
#[derive(Clone, Debug)]
pub struct Position {
    /// The moves before it.
    pub ply: usize,
    /// Whose turn it is.
    pub to_move: Color,
    /// The head that judges it.
    pub head: usize,
    /// Its class.
    pub tension: usize,
    /// How many of [`Trace::changes`] lead to it.
    pub changes: usize,
    /// Its part of [`Trace::candidates`].
    pub candidates: Range<usize>,
}

/// The positions of one game.
#[derive(Default)]
pub struct Trace {
    /// The states of every point that changed or was ranked. The others never differ from the
    /// empty board's.
    pub points: Vec<PointState>,
    /// The number of rows, columns and diagonals.
    pub lines: usize,
    /// From the empty board on.
    pub changes: Vec<Change>,
    /// In the order of play.
    pub positions: Vec<Position>,
    /// The moves of all positions.
    pub candidates: Vec<Candidate>,
}

/// Makes traces.
#[derive(Default)]
pub struct Tracer {
    /// An empty board to read, and one to play on.
    boards: HashMap<Settings, [Board; 2]>,
}

impl Tracer {
    /// Fills in `trace` with the positions before each of `moves`, which are legal, from the one
    /// at `first`.
    pub fn trace(&mut self, settings: Settings, moves: &[Move], first: usize, trace: &mut Trace) {
        let new = || [(); 2].map(|()| Board::of(&Game::new(settings)));
        let [empty, board] = self.boards.entry(settings).or_insert_with(new);
        trace.points.clear();
        trace.lines = features::line_count(settings.size);
        trace.changes.clear();
        trace.positions.clear();
        trace.candidates.clear();
        let mut writer = Writer { trace, empty, latest: [None; _] };
        for (ply, &played) in moves.iter().enumerate() {
            if ply >= first && is_judged(board) {
                writer.add_position(board);
            }
            board.make(played.into());
            writer.add_move(board);
        }
        moves.iter().for_each(|_| board.unmake());
    }
}

/// The threats on the board settle the other positions.
fn is_judged(board: &mut Board) -> bool {
    let own = board.to_move();
    !board.can_make(own.other(), Threat::Five) && board.five(own).or(board.open_four(own)).is_none()
}

struct Writer<'a> {
    trace: &'a mut Trace,
    empty: &'a Board,
    latest: [Option<u16>; Cell::COUNT],
}

impl Writer<'_> {
    fn add_position(&mut self, board: &mut Board) {
        let start = self.trace.candidates.len();
        for cell in board.defenses().unwrap_or_else(|| board.near_stones()) {
            let (state, hints) = (self.state(cell), features::hints(board, cell).map(|n| n as u8));
            self.trace.candidates.push(Candidate { cell, state, hints });
        }
        self.trace.positions.push(Position {
            ply: board.ply(),
            to_move: board.to_move(),
            head: features::head_index(board.rule(), board.to_move()),
            tension: features::tension(board),
            changes: self.trace.changes.len(),
            candidates: start..self.trace.candidates.len(),
        });
    }

    fn add_move(&mut self, board: &Board) {
        let (played, changes) = board.move_at(board.ply() - 1);
        for change in changes {
            let (before, after) = (self.state(change.cell), self.begin_state(board, change.cell));
            self.trace.changes.push(Change {
                before,
                after: Some(after),
                line: change.line() as u8,
            });
        }
        if played != Cell::PASS {
            let before = self.state(played);
            self.trace.changes.push(Change { before, after: None, line: 0 });
        }
    }

    fn state(&mut self, cell: Cell) -> u16 {
        self.latest[cell.index()].unwrap_or_else(|| self.begin_state(self.empty, cell))
    }

    fn begin_state(&mut self, board: &Board, cell: Cell) -> u16 {
        let (rule, pairs) = (board.rule(), Shapes::all(board.rule()));
        let shapes = board.shapes(cell).map(|shapes| pairs[shapes.number()]);
        let rows =
            |color| [0, 1, 2, 3].map(|line| features::row(rule, color, line, shapes[line]) as u16);
        let (place, index) = (features::place(board.size(), cell) as u8, self.trace.points.len());
        let crossing = features::crossing(board.size(), cell);
        self.trace.points.push(PointState { rows: Color::ALL.map(rows), place, crossing });
        *self.latest[cell.index()].insert(index as u16)
    }
}
