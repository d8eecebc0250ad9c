//! Why a command gets `ERROR`.

use gomoku_rules::Size;

#[derive(Debug, thiserror::Error)]
pub(super) enum Refusal {
    #[error("{found:?} is not {expected}")]
    Malformed { found: String, expected: &'static str },
    #[error("the board must be square, with a size from {} to {}", Size::MIN, Size::MAX)]
    Size,
    #[error(
        "unsupported rule {0}: use 0 (freestyle), 1 (standard), 4 (renju) or 9 (caro, exactly five)"
    )]
    Rule(i64),
    #[error("START must come first")]
    NotStarted,
    #[error("{0},{1} is off the board")]
    OffBoard(i64, i64),
    #[error("{0},{1} is occupied")]
    Occupied(i64, i64),
    #[error("{0},{1} has no stone")]
    Vacant(i64, i64),
    #[error("more stones than any board holds")]
    TooManyStones,
    #[error("BEGIN needs an empty board")]
    NotEmpty,
    #[error("Swap2 has a step for 0, 3 and 5 stones, and the board must fit the step")]
    NotAnOpening,
    #[error("the board is full")]
    Full,
}

impl Refusal {
    pub(super) fn malformed(found: &str, expected: &'static str) -> Self {
        Self::Malformed { found: crate::gomocup::excerpt(found, 40), expected }
    }
}
