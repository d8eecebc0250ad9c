//! The moves of lost games, so that no game is lost twice.

use std::collections::HashMap;

use gomoku_rules::{Board, Game, Move, Point, Seat, Symmetry};

use crate::board::{Cell, CellSet};

#[derive(Default)]
pub(super) struct Lessons {
    /// By position, the moves that were played there in lost games.
    played: HashMap<Board, Vec<Point>>,
}

impl Lessons {
    /// With fewer stones there are too few good moves to give any up.
    const LEAST_STONES: usize = 2;

    pub(super) fn learn(&mut self, game: &Game, loser: Seat) {
        let mut board = game.board().clone();
        for step in game.history().iter().rev() {
            let Some(Move::Place(point)) = step.answer.played() else { continue };
            board.set(point, None);
            if step.seat == loser && board.stones().count() >= Self::LEAST_STONES {
                self.played.entry(board.clone()).or_default().push(point);
            }
        }
    }

    /// The moves that lost games had in this position, however it is turned or mirrored.
    pub(super) fn mistakes(&self, board: &Board) -> CellSet {
        let mut mistakes = CellSet::EMPTY;
        if self.played.is_empty() {
            return mistakes;
        }
        for symmetry in Symmetry::ALL {
            let turn = |point| symmetry.apply(board.size(), point);
            if let Some(played) = self.played.get(&board.turned(symmetry)) {
                let points = board.vacant_points().filter(|&point| played.contains(&turn(point)));
                mistakes = mistakes | points.map(Cell::from).collect();
            }
        }
        mistakes
    }
}
