//! The steps of a Swap2 opening: even positions to offer, and the better colour to take.

use std::time::Instant;

use gomoku_rules::{Choice, Game};
use rand::seq::IteratorRandom;

use super::{Player, Turn};
use crate::{
    Level,
    board::{Board, Cell},
    score::Score,
    search::{Limits, Request},
};

/// How many of the stones that look even are searched.
const FINALISTS: u32 = 10;
/// What each judgement may take below Master. An uneven opening would spoil a game at any level.
const NODES: u64 = 10_000;
/// Within this of zero, neither colour is worth more than the chance to set a new problem.
const EVEN: Score = 40;

impl Player {
    /// One of the five opening stones. The last of a turn evens the position; those before it
    /// only make openings differ.
    pub(super) fn opening_stone(&mut self, board: &mut Board, turn: Turn<'_>) -> Cell {
        let stone = match board.stones() {
            0 => {
                // A first stone near the centre is too strong to be made up for.
                let last = usize::from(board.size().get()) - 1;
                let inset = |line: usize| line.min(last - line);
                let is_aside =
                    |cell: &Cell| (1..=3).contains(&inset(cell.column()).min(inset(cell.row())));
                board.vacant().into_iter().filter(is_aside).choose(&mut self.random)
            }
            1 | 3 => {
                let moves = board.sensible_moves();
                let ranked = self.searcher.rank(board, moves);
                ranked.iter().take(6).map(|ranked| ranked.cell()).choose(&mut self.random)
            }
            _ => self.evening_stone(board, turn),
        };
        stone.unwrap_or(Cell::PASS)
    }

    pub(super) fn pick_color(&mut self, game: &Game, board: &Board, turn: Turn<'_>) -> Choice {
        let score = self.judge(board, turn.limits, turn);
        if score.abs() < EVEN && game.phase().choices().contains(&Choice::AddTwo) {
            return Choice::AddTwo;
        }
        Choice::Take(if score >= 0 { board.to_move() } else { board.to_move().other() })
    }

    fn evening_stone(&mut self, board: &mut Board, turn: Turn<'_>) -> Option<Cell> {
        let mut stones: Vec<Cell> = board.legal_among(board.vacant()).into_iter().collect();
        stones.sort_by_cached_key(|&cell| {
            board.make(cell);
            let guess = self.searcher.guess(board);
            board.unmake();
            guess.abs()
        });
        let finalists = stones.into_iter().zip((1..=FINALISTS).rev());
        let imbalance = |(cell, still_to_judge)| {
            let now = Instant::now();
            let share = |end: Instant| now + end.saturating_duration_since(now) / still_to_judge;
            let limits = Limits { deadline: turn.limits.deadline.map(share), ..turn.limits };
            board.make(cell);
            let score = self.judge(board, limits, turn);
            board.unmake();
            (score.abs(), cell)
        };
        finalists.map(imbalance).min().map(|(_, cell)| cell)
    }

    fn judge(&mut self, board: &Board, limits: Limits, turn: Turn<'_>) -> Score {
        let nodes = if self.options.level == Level::Master { limits.nodes } else { Some(NODES) };
        let limits = Limits { nodes, ..limits };
        let request = Request { stop_when_plain: false, ..Request::new(limits) };
        self.searcher.search(board, &request, turn.stop, &mut |_| {}).score()
    }
}
