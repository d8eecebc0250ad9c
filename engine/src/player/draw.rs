//! Answering an offer of a draw.

use std::sync::atomic::AtomicBool;

use gomoku_rules::{Game, Seat};

use super::{Pace, Player};
use crate::{
    board::Board,
    score,
    search::{Limits, Request, Searcher},
};

const NODES: u64 = 50_000;
/// With a smaller chance than this, half a point is welcome at any time.
const WORSE: f32 = 0.35;
/// Up to this chance, it is welcome once the game has been played out for a while.
const NO_BETTER: f32 = 0.6;
/// A game has been played for a while when one point in this many has a stone.
const POINTS_PER_STONE: usize = 5;

impl Player {
    /// Whether the computer, in `seat`, takes a draw: when it stands clearly worse, or no better
    /// in a game that is well on. It never does during the opening. This takes a moment, and the
    /// same position always gets the same answer.
    pub fn accepts_draw(game: &Game, seat: Seat, stop: &AtomicBool) -> bool {
        if game.outcome().is_some() || game.in_opening() {
            return false;
        }
        let board = Board::of(game);
        let request = Request { stop_when_plain: false, ..Request::new(Limits::nodes(NODES)) };
        let mut searcher = Searcher::new(Pace::default().table_bytes(Some(NODES)));
        let score = searcher.search(&board, &request, stop, &mut |_| {}).score();
        let own = if game.seat_to_act() == Some(seat) { score } else { -score };
        let is_well_on = board.stones() * POINTS_PER_STONE >= board.size().area();
        score::win_chance(own, board.rule()) < if is_well_on { NO_BETTER } else { WORSE }
    }
}
