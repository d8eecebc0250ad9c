//! What a weak player overlooks: more often a row that is broken, diagonal or far from its work.

use gomoku_rules::{Color, Direction, Game};
use rand::{Rng, RngExt};

use crate::{
    board::{Board, Cell, CellSet, Pattern, Threat},
    strength::Skill,
};

/// A player's attention reaches this many steps from its own last stone.
const ATTENTION: usize = 3;

/// The points of the most pressing threat on the board, if the player fails to notice it.
pub(super) fn overlooked(
    game: &Game,
    board: &Board,
    skill: Skill,
    random: &mut impl Rng,
) -> Option<CellSet> {
    let (own, other) = (board.to_move(), board.to_move().other());
    let (color, threat, keenness) = [
        (own, Threat::Five, skill.fours),
        (other, Threat::Five, skill.fours),
        (own, Threat::OpenFour, skill.threes),
        (other, Threat::OpenFour, skill.threes),
    ]
    .into_iter()
    .find(|&(color, threat, _)| board.can_make(color, threat))?;
    let points: CellSet = board.points_making(color, threat).collect();
    let draws = points.into_iter().map(|cell| obscurity(game, board, cell, color)).min()?;
    (0..draws).any(|_| !random.random_ratio(keenness, 100)).then_some(points)
}

/// How many things hide the row that `color` would complete on `cell`.
fn obscurity(game: &Game, board: &Board, cell: Cell, color: Color) -> usize {
    let lines = board.patterns(cell, color).into_iter().zip(Direction::ALL);
    let (pattern, line) =
        lines.max_by_key(|&(pattern, _)| pattern).unwrap_or((Pattern::None, Direction::Horizontal));
    let stone_beside = |side| game.board().get(board.size().step(cell.point()?, line, side)?);
    let [_, own_last] = board.recent();
    let is_opponents = color != board.to_move();
    let is_broken = [-1, 1].map(stone_beside) == [Some(color); 2];
    let is_diagonal = matches!(line, Direction::Rising | Direction::Falling);
    let is_far = own_last != Cell::PASS && cell.distance(own_last) > ATTENTION;
    let is_two_fours = pattern == Pattern::Four;
    [is_opponents, is_broken, is_diagonal, is_far, is_two_fours]
        .into_iter()
        .filter(|&is| is)
        .count()
}
