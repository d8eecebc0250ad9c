//! Hints by degrees.

use std::sync::atomic::AtomicBool;

use gomoku_rules::{Color, Direction, Game, Move, Point};

use super::{Attack, Effort, Means, Shape, Solution, solve};
use crate::board::{Board, Pattern};

/// Enough for any threat that a puzzle asks to stop, and too little to wait for.
const NODES: u64 = 5_000;

/// One degree of help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clue {
    /// The win leads to this shape.
    AimFor(Shape),
    /// The opponent is about to win with this shape.
    Stop(Shape),
    /// These stones matter: those that the move builds on, or that make the threat.
    Stones(Vec<Point>),
    /// The move.
    Play(Move),
    /// The whole answer, where that is more than one move.
    Line(Vec<Move>),
}

/// Ever plainer clues to `answer`: a forced win up to its five, or else a move that defends.
pub fn clues(game: &Game, answer: &[Move]) -> Vec<Clue> {
    let Some(&first) = answer.first() else { return Vec::new() };
    let mut clues = Vec::new();
    if is_win(game, answer) {
        if let Some(attack) = Attack::along(game, answer, answer.len().div_ceil(2) as u8) {
            clues.extend(attack.blow.map(|(shape, _)| Clue::AimFor(shape)));
            clues.extend(stones_behind(game, game.to_move(), attack.start));
        }
    } else if let Some(attack) = threat(game) {
        clues.extend(attack.blow.map(|(shape, _)| Clue::Stop(shape)));
        clues.extend(stones_behind(game, game.to_move().other(), attack.start));
    }
    clues.push(Clue::Play(first));
    clues.extend((answer.len() > 1).then(|| Clue::Line(answer.to_vec())));
    clues
}

fn is_win(game: &Game, line: &[Move]) -> bool {
    let mut end = game.clone();
    line.iter().all(|&played| end.play(played).is_ok())
        && end.outcome().and_then(|outcome| outcome.winner()) == game.seat_to_act()
}

/// The win by fours that the opponent would have after a pass.
fn threat(game: &Game) -> Option<Attack> {
    let passed = Game::from_position(game.settings(), game.board().clone(), game.to_move().other());
    match solve(&passed, Means::Fours, Effort::Nodes(NODES), &AtomicBool::new(false)) {
        Solution::Win(proof) => {
            Attack::along(&passed, &proof.line(&passed), proof.moves().try_into().ok()?)
        }
        _ => None,
    }
}

/// The stones of `color` in the strongest rows through the vacant `point`.
fn stones_behind(game: &Game, color: Color, point: Point) -> Option<Clue> {
    let (board, lines) = (game.board(), Board::of(game).patterns(point.into(), color));
    let best = lines.into_iter().max()?;
    let least = if best >= Pattern::OpenFour { best } else { best.min(Pattern::OpenThree) };
    let strong = Direction::ALL.into_iter().zip(lines).filter(|&(_, pattern)| pattern >= least);
    let arms = strong.flat_map(|(line, _)| [(line, -1), (line, 1)]).flat_map(|(line, side)| {
        let points = (1..=4).map_while(move |n| board.size().step(point, line, n * side));
        points.take_while(|&at| board.get(at) != Some(color.other()))
    });
    let stones: Vec<Point> = arms.filter(|&at| board.get(at) == Some(color)).collect();
    (!stones.is_empty()).then_some(Clue::Stones(stones))
}
