//! What can go wrong with the database.

use std::{io, path::PathBuf};

use gomoku_records::ReadError;
use rusqlite::{Error, ErrorCode};

use crate::store::StoreError;

pub(super) type Result<T> = std::result::Result<T, DatabaseError>;

/// Why something was not done. The database is as it was before the step that failed.
#[derive(Debug, thiserror::Error)]
pub enum DatabaseError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("the database is damaged: {0}")]
    Damaged(String),
    #[error("the disk is full")]
    Full,
    #[error("another copy of Gomoku is keeping the database busy")]
    Busy,
    #[error("it is no longer in the database")]
    Gone,
    #[error("the work was cancelled")]
    Cancelled,
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the database cannot be used: {0}")]
    Sql(Error),
}

impl From<Error> for DatabaseError {
    fn from(error: Error) -> Self {
        let is_bad_value = matches!(
            error,
            Error::FromSqlConversionFailure(..)
                | Error::IntegralValueOutOfRange(..)
                | Error::InvalidColumnType(..)
                | Error::Utf8Error(..)
        );
        // SQLite gives this damage to the header no code of its own.
        let is_bad_header = error.to_string().contains("unsupported file format");
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Damaged(error.to_string())
            }
            _ if is_bad_value || is_bad_header => Self::Damaged(error.to_string()),
            _ => Self::Sql(error),
        }
    }
}

/// What the player must be told, though the work went on.
#[derive(Debug, thiserror::Error)]
pub enum Notice {
    /// Of one of the player's own games.
    #[error(transparent)]
    File(StoreError),
    #[error(
        "the database was damaged ({detail}), and was set aside as {kept_as}; your own games are \
         listed afresh, and collections must be imported again"
    )]
    SetAside { kept_as: PathBuf, detail: String },
    #[error("only your own games are searched: {0}")]
    OwnGamesOnly(DatabaseError),
}
