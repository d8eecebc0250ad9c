//! Ranking stones for an analyst: a short look at many, and ever longer ones at fewer.

use std::iter;

use gomoku_rules::{Answer, Game, Point};

use super::{Planner, share::Share};
use crate::{
    board::{Board, Cell, CellSet, Threat},
    score::Score,
    search::Limits,
};

/// The nodes of the first round. Each later one has twice as many.
const FIRST_NODES: u64 = 150_000;
/// How many stones, or pairs, the first round looks at.
const WIDTH: usize = 48;
/// How many more than were asked for stay in every round.
const SPARE: usize = 3;

/// One or two stones, with their score for the first one's player.
pub(crate) type Ranked = (Vec<Point>, Score);

/// Hears of each round's ranking, best first, its mean depth and its nodes. It tells whether to go on.
pub(crate) type Listener<'a> = &'a mut dyn FnMut(&[Ranked], u32, u64) -> bool;

impl Planner<'_> {
    /// Ranks `points` by what each is worth to the seat to act, with the steps that follow it.
    pub(crate) fn rank_stones(
        &mut self,
        game: &Game,
        points: CellSet,
        count: usize,
        hear: Listener<'_>,
    ) {
        let likely = self.by_policy(game).into_iter().filter(|&at| points.contains(at.into()));
        let stones = likely.take(WIDTH).map(|point| (vec![point], 0)).collect();
        let worth = |planner: &mut Self, stones: &[Point], share| {
            planner.weigh(game, &[Answer::from(stones[0])], share, true)[0]
        };
        self.narrow(stones, count, worth, |score| -score, hear);
    }

    /// Ranks `points` by how near they leave the score to `target`. With `pair`, each is followed
    /// by the stone of the other colour that does so best.
    pub(crate) fn rank_even(
        &mut self,
        board: &Board,
        points: CellSet,
        Evenness { pair, target }: Evenness,
        count: usize,
        hear: Listener<'_>,
    ) -> Option<Vec<Point>> {
        let after = |stones: &[Point]| {
            let mut board = board.fork();
            stones.iter().for_each(|&point| board.make(point.into()));
            board
        };
        let sign = if pair { 1 } else { -1 };
        let is_quiet =
            |board: &Board, cell: Cell| board.threat(cell, board.to_move()) != Threat::Five;
        let mut all: Vec<Ranked> = Vec::new();
        for first in points.into_iter().filter(|&at| is_quiet(board, at)).filter_map(Cell::point) {
            if self.is_spent() && !all.is_empty() {
                break;
            }
            let mut next = after(&[first]);
            let seconds = next.plausible_moves().into_iter().filter(|&at| is_quiet(&next, at));
            let lines: Vec<_> = match pair {
                true => seconds.filter_map(Cell::point).map(|second| vec![first, second]).collect(),
                false => vec![vec![first]],
            };
            let guessed = lines.into_iter().map(|line| {
                let guess = sign * self.searcher.guess(&after(&line));
                (line, guess)
            });
            let mut guessed: Vec<_> = guessed.collect();
            guessed.sort_by_key(|&(_, score)| (score - target).abs());
            all.extend(guessed.into_iter().take(SPARE));
        }
        all.sort_by_key(|&(_, score)| (score - target).abs());
        all.truncate(2 * WIDTH);
        let worth = |planner: &mut Self, stones: &[Point], share| {
            sign * planner.search(&after(stones), share)
        };
        self.narrow(all, count, worth, |score| (score - target).abs(), hear)
    }

    /// The best by the last round that was finished, where a lower `flaw` is better.
    fn narrow(
        &mut self,
        mut ranked: Vec<Ranked>,
        count: usize,
        mut worth: impl FnMut(&mut Self, &[Point], Share) -> Score,
        flaw: impl Fn(Score) -> Score,
        hear: Listener<'_>,
    ) -> Option<Vec<Point>> {
        for nodes in iter::successors(Some(FIRST_NODES), |nodes| nodes.checked_mul(2)) {
            self.forget();
            let share = Share::of(Limits::nodes(nodes)).split(ranked.len());
            let weigh = |(stones, _): &Ranked| (stones.clone(), worth(self, stones, share));
            let mut round: Vec<_> = ranked.iter().map(weigh).collect();
            // The first round is told even if the network alone had to finish it.
            if self.is_spent() && nodes > FIRST_NODES {
                break;
            }
            round.sort_by_key(|&(_, score)| flaw(score));
            ranked = round;
            let depth = self.mean_depth(0);
            if !hear(&ranked, depth + 1, nodes) || self.depths.is_empty() {
                break;
            }
            ranked.truncate((count + SPARE).max(ranked.len() * 2 / 3));
        }
        ranked.into_iter().next().map(|(stones, _)| stones)
    }
}

/// What a search for an even game aims at.
#[derive(Clone, Copy)]
pub(crate) struct Evenness {
    /// Whether it lays a stone of each colour.
    pub(crate) pair: bool,
    /// The score that the colour to move should be left with.
    pub(crate) target: Score,
}
