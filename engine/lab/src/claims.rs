//! Questions about a position, whose answers are confirmed by the rules alone.

use gomoku_engine::{
    coach::{Means, Proof, Solution},
    lab::{self, Claim, Refutation},
};
use gomoku_rules::{Color, Game, Move, Point};

use crate::refuter;

const NODES: u64 = 2_000_000;

/// A kind of forced win. Ruling out one with threes gets about ten times slower with each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    /// The most moves that the winner may take, the five included.
    pub moves: u8,
    /// What each move before the five must threaten.
    pub means: Means,
}

impl Win {
    /// A win in at most `moves`, by fours. A five is one in 1, and an open four one in 2.
    pub const fn by_fours(moves: u8) -> Self {
        Self { moves, means: Means::Fours }
    }

    /// A win in at most `moves`, by threes and fours.
    pub const fn by_threes(moves: u8) -> Self {
        Self { moves, means: Means::ThreesAndFours }
    }

    fn claim(self, attacker: Color) -> Claim {
        Claim { attacker, moves: self.moves.into(), by_fours: self.means == Means::Fours }
    }
}

/// Why an answer could not be confirmed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Doubt {
    /// The solver gave none.
    #[error("the solver cannot settle it")]
    Unsolved,
    /// The solver's win fails after these moves.
    #[error("the attack fails after:{}", .0.iter().map(|played| format!(" {played}")).collect::<String>())]
    Refuted(Vec<Move>),
    /// The solver sees no win, but not every attack could be shown to fail.
    #[error("the solver sees no win, but one may exist")]
    Overlooked,
}

/// Confirms the solver's `proof` for `game` against every legal defence.
pub fn confirm(game: &Game, means: Means, proof: &Proof) -> Result<(), Doubt> {
    let claim =
        Claim { attacker: proof.attacker(), moves: proof.moves(), by_fours: means == Means::Fours };
    let checked = lab::check(game, claim, |game| Some(proof.attack(game)?.0));
    checked.map_err(|Refutation(line)| Doubt::Refuted(line))
}

/// Whether `attacker` has such a win, or has won, whichever colour is to move.
pub fn wins(game: &Game, attacker: Color, win: Win) -> Result<bool, Doubt> {
    if let Some(outcome) = game.outcome() {
        return Ok(outcome.winner() == Some(game.seat_of(attacker)));
    }
    let solve = |game: &Game, moves| lab::solve_within(game, attacker, win.means, moves, NODES);
    let is_lost = |game: &Game, moves: usize| matches!(solve(game, moves as u8), Solution::Win(_));
    match solve(game, win.moves) {
        Solution::Win(proof) if proof.moves() <= win.moves.into() => {
            confirm(game, win.means, &proof).map(|()| true)
        }
        Solution::NoneExists if refuter::refutes(game, win.claim(attacker), &is_lost) => Ok(false),
        Solution::NoneExists => Err(Doubt::Overlooked),
        _ => Err(Doubt::Unsolved),
    }
}

/// Exactly the stones with which the colour to move starts such a win, in the board's order.
pub fn winning_moves(game: &Game, win: Win) -> Result<Vec<Point>, Doubt> {
    let rest = Win { moves: win.moves.saturating_sub(1), ..win };
    stones_where(game, |after| wins(after, game.to_move(), rest))
}

/// Exactly the stones after which the opponent has no such win, in the board's order. A four that
/// only puts the threat off is one of them, unless the attack can go on from its block.
pub fn defenses(game: &Game, win: Win) -> Result<Vec<Point>, Doubt> {
    stones_where(game, |after| Ok(!wins(after, game.to_move().other(), win)?))
}

fn stones_where(
    game: &Game,
    holds: impl Fn(&Game) -> Result<bool, Doubt>,
) -> Result<Vec<Point>, Doubt> {
    let mut stones = Vec::new();
    for point in game.board().vacant_points() {
        let mut after = game.clone();
        if after.play(point.into()).is_ok() && holds(&after)? {
            stones.push(point);
        }
    }
    Ok(stones)
}
