//! A position that is typed as moves.

use gomoku_records::{BadMove, Problem, ReadError};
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
    let not_moves = || NotAPosition::NotMoves(text.to_owned());
    let reading = match gomoku_records::read(text.replace('\n', " ").as_bytes()) {
        Err(ReadError::Empty) => return Ok((Board::new(size.unwrap_or_default()), Color::Black)),
        reading => reading.map_err(|_| not_moves())?,
    };
    let mut problems = reading.warnings.into_iter().map(|warning| warning.problem);
    let record = match (
        problems.find(|problem| !matches!(problem, Problem::AgainstRule { .. })),
        &reading.records[..],
    ) {
        (None, [record]) => record,
        (Some(Problem::BadMove { number, text, reason, .. }), _) => {
            return Err(NotAPosition::BadMove { number, text, reason });
        }
        _ => return Err(not_moves()),
    };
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
