//! What can go wrong on disk. None of it stops a game.

use std::{io, path::PathBuf};

use gomoku_records::ReadError;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("no data folder was found, so nothing is saved; set GOMOKU_HOME to a folder")]
    NoFolder,
    #[error("cannot save {path}: {source}; play goes on, and saving is tried again")]
    Write { path: PathBuf, source: io::Error },
    #[error("cannot read {path}: {source}")]
    Read { path: PathBuf, source: io::Error },
    #[error("{path} is damaged ({detail}), and was set aside as {kept_as}")]
    SetAside { path: PathBuf, kept_as: PathBuf, detail: String },
    #[error("{path} is damaged ({detail}), and cannot be set aside: {source}")]
    Damaged { path: PathBuf, detail: String, source: io::Error },
    #[error(
        "{path} is damaged ({detail}), and was set aside as {kept_as}; its backup takes its place, \
         and may lack the very last change"
    )]
    Restored { path: PathBuf, kept_as: PathBuf, detail: String },
    #[error("{path} is damaged ({detail}), and is left as it is")]
    LeftDamaged { path: PathBuf, detail: String },
    #[error(
        "{path} was cut off; the moves that could be saved are kept, and the file as {kept_as}"
    )]
    Mended { path: PathBuf, kept_as: PathBuf },
    #[error(
        "this is an earlier state of what you left: the disk refused the last changes; if you \
         saved them elsewhere, quit and copy them into the data folder"
    )]
    Behind,
    #[error("another copy of Gomoku has changed {path}, so your changes are saved as {kept_as}")]
    KeptApart { path: PathBuf, kept_as: PathBuf },
    #[error("{path} cannot be opened, and is left as it is: {reason}")]
    Unsupported { path: PathBuf, reason: ReadError },
    #[error("{path} was written by a newer Gomoku, and is left as it is; update to use it")]
    Newer { path: PathBuf },
}

/// The files that the disk never took.
#[derive(Debug, thiserror::Error)]
#[error("not saved: {}", .0.iter().map(|path| path.to_string_lossy()).collect::<Vec<_>>().join(", "))]
pub struct Unsaved(pub(super) Vec<PathBuf>);
