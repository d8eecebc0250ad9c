//! What can go wrong in the lab.

use std::{
    io,
    path::{Path, PathBuf},
};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("{path}: {source}")]
    File { path: PathBuf, source: io::Error },
    #[error("{path}, line {line}: not {expected}")]
    Line { path: PathBuf, line: usize, expected: &'static str },
    #[error("{0} does not fit this version of the network")]
    Layout(PathBuf),
    #[error("training has diverged, and nothing more was saved: try a lower --rate")]
    Diverged,
    #[error("Renju has weights of its own: train on its games apart from those of other rules")]
    MixedRules,
    #[error("there are no {0} to work on")]
    Nothing(&'static str),
    #[error("{0} of the claims could not be confirmed")]
    Unconfirmed(usize),
    #[error(transparent)]
    Rules(#[from] gomoku_rules::IllegalAction),
    #[error(transparent)]
    Engine(#[from] gomoku_engine::ExternalError),
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Names the file that an I/O error is about.
pub(crate) fn about(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |source| Error::File { path: path.to_owned(), source }
}
