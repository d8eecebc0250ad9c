//! The classic one-ply player, as a yardstick: it adds up a weight for every row of five.

use gomoku_rules::{Color, Direction, Game, Move, Point};
use rand::RngExt;

use crate::random::Random;

/// By the stones in a row that only one colour has used: when they are own, and the opponent's.
/// Each step outweighs all the rows of the step before that one point is likely to have.
const WEIGHTS: [[u32; 5]; 2] = [[5, 40, 600, 16_000, 1_000_000], [5, 20, 350, 2_500, 100_000]];

/// The legal point with the highest sum. Ties are broken at random.
pub(crate) fn choose(game: &Game, random: &mut Random) -> Move {
    let legal = game.board().vacant_points().filter(|&point| game.allows(&point.into()).is_ok());
    let best = legal.max_by_key(|&point| (worth(game, point), random.random::<u32>()));
    best.map_or(Move::Pass, Move::Place)
}

fn worth(game: &Game, point: Point) -> u32 {
    let rows = Direction::ALL.into_iter().flat_map(|line| (-4..=0).map(move |first| (line, first)));
    let weight = |(line, first): (Direction, i8)| {
        let mut stones = [0; 2];
        for steps in first..first + 5 {
            let stone = game.board().get(game.settings().size.step(point, line, steps)?);
            stone.inspect(|&color: &Color| stones[usize::from(color != game.to_move())] += 1);
        }
        match stones {
            [own, 0] => Some(WEIGHTS[0][own]),
            [0, other] => Some(WEIGHTS[1][other]),
            _ => None,
        }
    };
    rows.filter_map(weight).sum()
}
