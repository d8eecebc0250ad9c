//! `gomoku convert`: writes a game record in another format.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use gomoku_records::{ReadError, Reading, Target};

use crate::terminal;

/// The file name that stands for standard input.
const STANDARD_INPUT: &str = "-";

#[derive(Debug, thiserror::Error)]
pub(crate) enum ConvertError {
    #[error("{}: {reason}", path.display())]
    Read { path: PathBuf, reason: ReadError },
    #[error("cannot write to standard output: {0}")]
    Write(io::Error),
}

/// Prints the games in the file at `path` as `target`, and any warnings on standard error.
pub(crate) fn run(path: &Path, target: Target) -> Result<(), ConvertError> {
    let reading = read(path)?;
    let writing = gomoku_records::write(&reading.records, target);
    for warning in reading.warnings.iter().chain(&writing.warnings) {
        terminal::warn(format_args!("{}: {warning}", path.display()));
    }

    let mut output = io::stdout().lock();
    match output.write_all(writing.text.as_bytes()).and_then(|()| output.flush()) {
        // A reader such as `head` has had enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.map_err(ConvertError::Write),
    }
}

pub(crate) fn read(path: &Path) -> Result<Reading, ConvertError> {
    let reading = if path == Path::new(STANDARD_INPUT) {
        gomoku_records::read_from(io::stdin().lock())
    } else {
        gomoku_records::read_file(path)
    };
    reading.map_err(|reason| ConvertError::Read { path: path.into(), reason })
}
