//! Every kind of file that can be written, text or not, and the names that go with them.

use std::path::Path;

use gomoku_rules::Size;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{moves, psq, renlib};
use crate::{
    Diagram, Format, Loss, Problem, Record, Style, Warning, format::has_extension,
    problem::Warnings,
};

/// A kind of file that can be written. It is parsed from its name on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownOutput, parse_err_fn = UnknownOutput::from)]
pub enum Output {
    /// Each game's main line, a line each.
    Moves,
    /// SGF, which holds everything.
    Sgf,
    /// Piskvork's format.
    Psq,
    /// One RenLib library, into which all the games are merged.
    #[strum(serialize = "lib")]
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
    /// The usual ending of a file name, without its dot.
    pub fn extension(self) -> &'static str {
        if self == Self::Moves { "txt" } else { self.into() }
    }

    /// What may be written to a file of this name.
    pub fn for_name(path: impl AsRef<Path>) -> Naming {
        let path = path.as_ref();
        match Self::VARIANTS.iter().find(|output| has_extension(path, output.extension())) {
            Some(&output) => Naming::Writable(output),
            None => Format::of_name(path).map_or(Naming::Unknown, Naming::ReadOnly),
        }
    }
}

/// Text that does not name an [`Output`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a format that can be written: use moves, sgf, psq, lib or svg")]
pub struct UnknownOutput(String);

impl From<&str> for UnknownOutput {
    fn from(text: &str) -> Self {
        Self(text.to_owned())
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
    let mut warnings = Warnings::default();
    let mut main_lines = |write: fn(&Record, &mut String, &mut Vec<Loss>)| {
        let mut text = String::new();
        for (record, game) in records.iter().zip(1..) {
            let mut losses = moves::losses(record);
            write(record, &mut text, &mut losses);
            losses.into_iter().for_each(|loss| warnings.add(Some(game), Problem::NotWritten(loss)));
        }
        text.into_bytes()
    };
    let bytes = match output {
        Output::Moves => main_lines(|record, text, _| moves::write(record, text)),
        Output::Psq => main_lines(psq::write),
        Output::Sgf => records.iter().flat_map(|record| record.to_sgf().into_bytes()).collect(),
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
