//! `gomoku convert`: writes a game record in another format.

use std::{
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use gomoku_app::{
    learn::{
        handout::{self, TooLong},
        review::MOST_MOVES,
    },
    locale::Language,
};
use gomoku_records::{Export, ExportError, Output, ReadError, Reader, Reading};

use crate::{
    cli::{Source, Target},
    terminal,
};

/// The file name that stands for standard input.
const STANDARD_INPUT: &str = "-";

#[derive(Debug, thiserror::Error)]
pub(crate) enum ConvertError {
    #[error("{}: {reason}", path.display())]
    Read { path: PathBuf, reason: ReadError },
    #[error(
        "{}: game {game} names no rule, and its moves fit both Renju and another; \
         give --rule renju, freestyle, standard or caro",
        path.display()
    )]
    NeedsRule { path: PathBuf, game: usize },
    #[error(
        "{}: game {game} cannot be reviewed: it has more than {MOST_MOVES} moves, \
         or three passes in a row",
        path.display()
    )]
    Endless { path: PathBuf, game: usize },
    #[error(transparent)]
    Export(#[from] ExportError),
    #[error(transparent)]
    Handout(#[from] TooLong),
    #[error("a RenLib library is not text; send it to a file, as in `> games.lib`")]
    NotText,
    #[error("cannot write to standard output: {0}")]
    Write(io::Error),
}

/// Prints the games of `source` as `target`, and any warnings on standard error.
pub(crate) fn run(source: &Source, target: Target) -> Result<(), ConvertError> {
    if target == Target::Record(Output::RenLib) && io::stdout().is_terminal() {
        return Err(ConvertError::NotText);
    }
    let records = read(source)?.records;
    let export = match target {
        Target::Record(format) => gomoku_records::export(&records, format)?,
        Target::Handout => {
            let page = Language::of_system().say(|| handout::of_records(&records))?;
            Export { bytes: page.into_bytes(), warnings: Vec::new() }
        }
    };
    for warning in &export.warnings {
        terminal::warn(format_args!("{}: {warning}", source.file.display()));
    }
    print(&export.bytes)
}

pub(crate) fn print(bytes: &[u8]) -> Result<(), ConvertError> {
    let mut output = io::stdout().lock();
    match output.write_all(bytes).and_then(|()| output.flush()) {
        // A reader such as `head` has had enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.map_err(ConvertError::Write),
    }
}

/// Warns of what was not read as it stands.
pub(crate) fn read(Source { file, rule }: &Source) -> Result<Reading, ConvertError> {
    let reader = Reader::new().with_rule(*rule);
    let reading = if file == Path::new(STANDARD_INPUT) {
        reader.read_from(io::stdin().lock())
    } else {
        reader.read_file(file)
    };
    let reading = reading.map_err(|reason| ConvertError::Read { path: file.clone(), reason })?;
    for warning in &reading.warnings {
        terminal::warn(format_args!("{}: {warning}", file.display()));
    }
    Ok(reading)
}
