//! Every kind of file that can be written, text or not, and the names that go with them.

use std::{path::Path, str::FromStr};

use gomoku_rules::Size;

use super::{
    renlib,
    text::{Target, write},
};
use crate::{
    Diagram, Format, Loss, Problem, Record, Style, Warning, format::has_extension,
    problem::Warnings,
};

/// A kind of file that can be written. It succeeds [`Target`], which has only those that are text
/// records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Output {
    /// Each game's main line, a line each.
    Moves,
    /// SGF, which holds everything.
    Sgf,
    /// Piskvork's format.
    Psq,
    /// One RenLib library, into which all the games are merged.
    RenLib,
    /// A diagram of the end of the first game's main line.
    Svg,
}

/// What a file's name says should be written to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// This, and nothing else.
    Writable(Output),
    /// A format that is only read, or a gzipped file. Nothing that can be written agrees.
    ReadOnly(Format),
    /// The name stands for no format of records.
    Unknown,
}

impl Output {
    /// Every kind of file that can be written.
    pub const ALL: &[Self] = &[Self::Moves, Self::Sgf, Self::Psq, Self::RenLib, Self::Svg];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Moves => Target::Moves.name(),
            Self::Sgf => Target::Sgf.name(),
            Self::Psq => Target::Psq.name(),
            Self::RenLib => "lib",
            Self::Svg => "svg",
        }
    }

    /// The usual ending of a file name, without its dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Moves => Target::Moves.extension(),
            _ => self.name(),
        }
    }

    /// What may be written to a file of this name.
    pub fn for_name(path: impl AsRef<Path>) -> Naming {
        let path = path.as_ref();
        match Self::ALL.iter().find(|output| has_extension(path, output.extension())) {
            Some(&output) => Naming::Writable(output),
            None => Format::of_name(path).map_or(Naming::Unknown, Naming::ReadOnly),
        }
    }
}

/// Text that does not name an [`Output`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a format that can be written: use moves, sgf, psq, lib or svg")]
pub struct UnknownOutput(String);

impl FromStr for Output {
    type Err = UnknownOutput;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = Self::ALL.iter().find(|output| output.name().eq_ignore_ascii_case(text.trim()));
        named.copied().ok_or_else(|| UnknownOutput(text.to_owned()))
    }
}

/// The content of a file, and what the format could not hold.
#[derive(Clone, Debug)]
pub struct Export {
    /// The content.
    pub bytes: Vec<u8>,
    /// What was left out.
    pub warnings: Vec<Warning>,
}

/// Why nothing can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportError {
    /// A game is on a board of this size, which the format does not have.
    #[error("a RenLib library is always 15x15, and this game is on {0}x{0}")]
    BoardSize(Size),
    /// A diagram was asked for, of no game.
    #[error("there is no game to draw")]
    NoGame,
}

/// Writes `records` as one file.
pub fn export<'a>(
    records: impl IntoIterator<Item = &'a Record>,
    output: Output,
) -> Result<Export, ExportError> {
    let records: Vec<_> = records.into_iter().collect();
    let text = |target| {
        let writing = write(records.iter().copied(), target);
        Ok(Export { bytes: writing.text.into_bytes(), warnings: writing.warnings })
    };
    let mut warnings = Warnings::default();
    let bytes = match output {
        Output::Moves => return text(Target::Moves),
        Output::Sgf => return text(Target::Sgf),
        Output::Psq => return text(Target::Psq),
        Output::RenLib => match records.iter().find(|record| record.size() != Size::default()) {
            Some(record) => return Err(ExportError::BoardSize(record.size())),
            None => renlib::write(&records, &mut warnings),
        },
        Output::Svg => {
            let (record, others) = records.split_first().ok_or(ExportError::NoGame)?;
            if !others.is_empty() {
                warnings.add(None, Problem::NotWritten(Loss::OtherGames));
            }
            let diagram = Diagram::of(record, record.end_of_line(record.root()));
            diagram.to_svg(Style::default()).into_bytes()
        }
    };
    Ok(Export { bytes, warnings: warnings.finish() })
}
