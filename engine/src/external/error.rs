//! What can go wrong with an external engine.

use std::io;

use gomoku_rules::{IllegalAction, Size};

/// Why an external engine gave no move. The game is unharmed, and it can be asked again.
#[derive(Debug, thiserror::Error)]
pub enum ExternalError {
    /// The system could not run the program.
    #[error("the engine could not be started: {0}")]
    CannotStart(#[source] io::Error),
    /// The file holds a packed engine, as tournaments offer them.
    #[error("the engine's file is an archive: unpack it, and choose the program inside")]
    Archive,
    /// The program ended, or closed its output.
    #[error("the engine ended unexpectedly")]
    Crashed,
    /// The program said nothing until long after its time was up.
    #[error("the engine did not answer in time")]
    NoAnswer,
    /// The program said this where an answer was due.
    #[error("the engine's answer {0:?} is not a move on this board")]
    Unreadable(String),
    /// The program reported this error, or said this as it failed to start.
    #[error("the engine refused: {0}")]
    Refused(String),
    /// The program's move breaks the rules.
    #[error("the engine made an illegal move: {0}")]
    IllegalMove(#[source] IllegalAction),
    /// The program refused this board, and gave no reason.
    #[error("the engine does not play on a {0}x{0} board")]
    UnsupportedSize(Size),
}

/// Why a wait for the engine ended early.
pub(super) enum Interruption {
    Stopped,
    Failed(ExternalError),
}

impl From<ExternalError> for Interruption {
    fn from(error: ExternalError) -> Self {
        Self::Failed(error)
    }
}
