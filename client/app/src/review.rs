//! A review inside a record: one property on each move of the main line.

use gomoku_engine::coach::{Review, Turn};
use gomoku_records::{Key, NodeId, Record};
use gomoku_rules::Ply;

/// On a move: its assessment.
const REVIEW: Key = Key::new("GKREVIEW");
/// In the root: the format's version, and a digest of the game that was reviewed.
const GAME_REVIEWED: Key = Key::new("GKREVIEWED");
const VERSION: &str = "1";
/// More than any game can have, even on the largest board with a pass after every stone.
pub const MOST_MOVES: usize = 1000;

/// The moves of the main line, each in the position that it was played in.
pub fn turns(record: &Record) -> Vec<Turn> {
    let turn = |node: NodeId| {
        let (color, played) = record.played(node)?;
        // Working back from the move takes in any stones that its own node sets up.
        let game = record.game_at(node);
        let mut board = game.board().clone();
        played.point().into_iter().for_each(|point| board.set(point, None));
        let turn = Turn::new(game.settings().rule, board, color, played);
        let ply = game.history().iter().rfind(|ply| ply.answer.played().is_some());
        Some(if ply.is_some_and(Ply::is_opening) { turn.in_opening() } else { turn })
    };
    moves(record).into_iter().filter_map(turn).collect()
}

/// The saved review, if it is whole and is of these very `turns`.
pub fn load(record: &Record, turns: &[Turn]) -> Option<Review> {
    if !record.values(record.root(), GAME_REVIEWED).eq(stamp(turns.iter())) {
        return None;
    }
    let assessments = moves(record).into_iter().map(|node| record.get(node, REVIEW)?.parse().ok());
    let assessments: Vec<_> = assessments.collect::<Option<_>>()?;
    Some(Review::new(turns.iter().cloned().zip(assessments)))
}

pub fn save(record: &mut Record, review: &Review) {
    for (node, (_, assessment)) in moves(record).into_iter().zip(review.moves()) {
        record.set(node, REVIEW, &assessment.to_string());
    }
    let stamp = stamp(review.moves().iter().map(|(turn, _)| turn));
    record.set_values(record.root(), GAME_REVIEWED, stamp);
}

fn moves(record: &Record) -> Vec<NodeId> {
    record.main_line().filter(|&node| record.played(node).is_some()).take(MOST_MOVES).collect()
}

/// Changes with the rule and with any position or move, whichever program edited them.
fn stamp<'a>(turns: impl Iterator<Item = &'a Turn>) -> [String; 2] {
    let describe = |turn: &Turn| {
        let (position, color, played) = (turn.position(), turn.color(), turn.played());
        format!("{} {} {color} {played}", position.settings().rule, position.board()).into_bytes()
    };
    // Unlike the standard library's hash, this is the same in every release.
    let mix = |digest: u64, byte| digest.wrapping_mul(0x0100_0000_01b3) ^ u64::from(byte);
    [VERSION.to_owned(), format!("{:016x}", turns.flat_map(describe).fold(0, mix))]
}
