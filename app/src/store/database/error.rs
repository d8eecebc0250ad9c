//! What can go wrong with the database.

use std::{io, path::PathBuf};

use gomoku_records::ReadError;
use rusqlite::{Error, ErrorCode, ffi};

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
    #[error("the disk refuses to write, and may be full")]
    Unwritable,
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
                | Error::QueryReturnedNoRows
                | Error::Utf8Error(..)
        );
        // SQLite gives this damage to the header no code of its own.
        let is_bad_header = error.to_string().contains("unsupported file format");
        // A full disk or a quota often comes as one of these.
        let refusals = [
            ffi::SQLITE_IOERR_WRITE,
            ffi::SQLITE_IOERR_SHMSIZE,
            ffi::SQLITE_IOERR_SHMOPEN,
            ffi::SQLITE_IOERR_FSYNC,
            ffi::SQLITE_IOERR_TRUNCATE,
        ];
        let is_refused =
            error.sqlite_error().is_some_and(|error| refusals.contains(&error.extended_code.get()));
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Damaged(error.to_string())
            }
            _ if is_bad_value || is_bad_header => Self::Damaged(error.to_string()),
            _ if is_refused => Self::Unwritable,
            _ => Self::Sql(error),
        }
    }
}

/// What the player must be told, though the work went on.
#[derive(Debug, thiserror::Error)]
pub enum Notice {
    /// One of the player's own games could not be read.
    #[error(transparent)]
    File(StoreError),
    #[error(
        "the database was damaged, and has been built again{}{}",
        if *is_whole { " with all its games" } else { ", but some imported games could not be had back" },
        kept_as.as_ref().map(|path| format!("; the damaged file is {}", path.display())).unwrap_or_default()
    )]
    Restored { kept_as: Option<PathBuf>, is_whole: bool },
    #[error("only your own games are searched: {error}")]
    OwnGamesOnly { error: DatabaseError, has_collections: bool },
}

impl Notice {
    /// Whether imported games that the player counts on are missing from the answers.
    pub fn leaves_games_out(&self) -> bool {
        match *self {
            Self::File(_) => false,
            Self::Restored { is_whole, .. } => !is_whole,
            Self::OwnGamesOnly { has_collections, .. } => has_collections,
        }
    }
}
