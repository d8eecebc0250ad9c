//! The stones along a line of a tree, with a way back. It knows no rule, and so is fast enough
//! for every node of a library.

use gomoku_rules::{Board, Color, Move, Point, Size};

use crate::properties::Properties;

/// A moment that a [`Trail`] can go back to.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    changes: usize,
    to_move: Color,
    has_begun: bool,
}

enum Change {
    Stone(Point),
    /// Holds the board as it was before.
    SetUp(Box<Board>),
}

pub(crate) struct Trail {
    board: Board,
    changes: Vec<Change>,
    to_move: Color,
    has_begun: bool,
}

impl Trail {
    pub(crate) fn new(size: Size) -> Self {
        Self {
            board: Board::new(size),
            changes: Vec::new(),
            to_move: Color::Black,
            has_begun: false,
        }
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn to_move(&self) -> Color {
        self.to_move
    }

    /// Applies what a node holds: its set-up, then its move.
    pub(crate) fn enter(&mut self, properties: &Properties, played: Option<(Color, Move)>) {
        if properties.changes_position() {
            self.set_up(properties);
        }
        if let Some((color, played)) = played {
            self.play(color, played);
        }
    }

    pub(crate) fn moment(&self) -> Moment {
        Moment { changes: self.changes.len(), to_move: self.to_move, has_begun: self.has_begun }
    }

    pub(crate) fn go_back(&mut self, moment: Moment) {
        while self.changes.len() > moment.changes {
            match self.changes.pop() {
                Some(Change::Stone(point)) => self.board.set(point, None),
                Some(Change::SetUp(before)) => self.board = *before,
                None => {}
            }
        }
        (self.to_move, self.has_begun) = (moment.to_move, moment.has_begun);
    }

    /// Plays the move, unless its point has a stone.
    pub(crate) fn play(&mut self, color: Color, played: Move) {
        if let Some(point) = played.point().filter(|&point| self.board.is_vacant(point)) {
            self.board.set(point, Some(color));
            self.changes.push(Change::Stone(point));
        }
        (self.to_move, self.has_begun) = (color.other(), true);
    }

    pub(crate) fn set_up(&mut self, properties: &Properties) {
        let (board, to_move) = properties.rearrange(&self.board, self.to_move, self.has_begun);
        self.changes.push(Change::SetUp(Box::new(std::mem::replace(&mut self.board, board))));
        self.to_move = to_move;
    }
}
