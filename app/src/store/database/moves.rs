//! A position that is typed as moves.

use gomoku_records::{BadMove, Problem, Record};
use gomoku_rules::{Board, Color, Point, Size};

#[derive(Debug, thiserror::Error)]
pub enum NotAPosition {
    #[error("{0:?} is not a list of moves such as h8 i9")]
    NotMoves(String),
    #[error("move {number} ({text}) {reason}")]
    BadMove { number: usize, text: String, reason: BadMove },
    #[error("{0} is off the {1}x{1} board")]
    OffBoard(Point, Size),
}

/// The stones after the moves in `text`, and the colour to move. Without a `size`, the board is the
/// one that a file with these moves would be put on.
pub fn position_after(text: &str, size: Option<Size>) -> Result<(Board, Color), NotAPosition> {
    let record = record_of(text)?;
    let (stones, to_move) = record.position_at(record.end_of_line(record.root()));
    let mut board = Board::new(size.unwrap_or(stones.size()));
    for (point, color) in stones.stones() {
        if !board.size().contains(point) {
            return Err(NotAPosition::OffBoard(point, board.size()));
        }
        board.set(point, Some(color));
    }
    Ok((board, to_move))
}

/// A record of the moves in `text`, every one of which must be read.
pub fn record_of(text: &str) -> Result<Record, NotAPosition> {
    let not_moves = || NotAPosition::NotMoves(text.to_owned());
    let (record, problems) = gomoku_records::read_moves(text).map_err(|_| not_moves())?;
    match problems.into_iter().next() {
        Some(Problem::BadMove { number, text, reason, .. }) => {
            return Err(NotAPosition::BadMove { number, text, reason });
        }
        Some(_) => return Err(not_moves()),
        None => {}
    }
    Ok(record)
}
