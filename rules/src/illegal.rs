//! Why a step may be refused.

use serde::{Deserialize, Serialize};

use crate::{Forbidden, Opening, Point, Size, Zone};

/// The rule that an action breaks. The game is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum IllegalAction {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The point is not on a board of this size.
    #[error("{0} is off the {1}x{1} board")]
    OffBoard(Point, Size),
    /// The point has a stone.
    #[error("{0} is occupied")]
    Occupied(Point),
    /// Renju forbids the point to Black.
    #[error("{0} is forbidden to Black: {1}")]
    Forbidden(Point, Forbidden),
    /// The rule has no passing, or the opening stones are still being placed.
    #[error("passing is allowed only in Renju, after the opening")]
    CannotPass,
    /// A choice of colour must come before the next stone.
    #[error("a colour must be chosen first")]
    ChoiceDue,
    /// That choice is not open now.
    #[error("that choice is not open now")]
    NoSuchChoice,
    /// The player's clock ran out before the action.
    #[error("time has run out")]
    OutOfTime,
    /// The opening wants this stone elsewhere.
    #[error("{0} is not allowed: this stone goes {1}")]
    OutsideZone(Point, Zone),
    /// A stone is due, not a number or a proposal.
    #[error("a stone must be played now")]
    StoneDue,
    /// The number of proposals must come first.
    #[error("the number of proposals must be declared first")]
    NumberDue,
    /// This many proposals must come first.
    #[error("moves must be proposed first: {0} of them")]
    ProposalsDue(u16),
    /// One of the proposals must be kept first.
    #[error("one of the proposed moves must be kept first")]
    KeepDue,
    /// The rule does not allow that many proposals, or the board might not have them.
    #[error("the number must be from 1 to {most}")]
    BadNumber {
        /// The largest number that may be declared.
        most: u16,
    },
    /// Too many moves were proposed, or too few.
    #[error("the number of proposed moves must be {wanted}")]
    WrongCount {
        /// How many are due.
        wanted: u16,
    },
    /// The point is among the proposals more than once.
    #[error("{0} is proposed twice")]
    ProposedTwice(Point),
    /// A symmetry of the stones takes one proposal to the other.
    #[error("{0} and {1} are symmetrical, so only one of them may be proposed")]
    Symmetrical(Point, Point),
    /// The point is not among the proposals.
    #[error("{0} was not proposed")]
    NotProposed(Point),
    /// The opening's zones do not fit on a board of this size.
    #[error("the {1}x{1} board is too small for {0}, which needs {n}x{n}", n = .0.smallest_board())]
    BoardTooSmall(Opening, Size),
    /// An opening rule begins on an empty board.
    #[error("handicap stones go only with the free opening")]
    HandicapWithOpening,
}
