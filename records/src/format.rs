//! The formats that can be read, and the file names that stand for them.

use std::path::Path;

/// A format that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    /// Smart Game Format.
    Sgf,
    /// Piskvork and Gomocup.
    Psq,
    /// The game logs of playok.com.
    PlayOk,
    /// RenLib's opening libraries.
    RenLib,
    /// Points such as `h8 i9`, one game a line.
    MoveList,
    /// RenjuNet's database of games, in XML.
    Rif,
    /// Links to Gomocalc or RenjuPortal, which hold their moves.
    Link,
    /// Yixin-Board's saved games.
    Sav,
    /// A byte for each move, as RenLib and Renju solvers save a line.
    Pos,
    /// Piskvork's older format.
    Rec,
    /// ShowRenju's collections.
    Bdt,
    /// The records of China's computer-games contest.
    Contest,
    /// Positions drawn as text.
    Diagram,
    /// Books of puzzles, in JSON.
    Puzzles,
    /// A zip or a folder of files in any of the other formats.
    Bundle,
}

const EXTENSIONS: [(&str, Format); 15] = [
    ("sgf", Format::Sgf),
    ("psq", Format::Psq),
    ("pgn", Format::PlayOk),
    ("lib", Format::RenLib),
    ("txt", Format::MoveList),
    ("csv", Format::MoveList),
    ("renju", Format::MoveList),
    ("json", Format::Puzzles),
    ("zip", Format::Bundle),
    ("rif", Format::Rif),
    ("xml", Format::Rif),
    ("sav", Format::Sav),
    ("pos", Format::Pos),
    ("rec", Format::Rec),
    ("bdt", Format::Bdt),
];

impl Format {
    /// The format that a file of this name is expected to hold, gzipped or not. Reading goes by
    /// the content; this is for listing a folder and for naming a file that is written.
    pub fn of_name(path: impl AsRef<Path>) -> Option<Self> {
        let path = path.as_ref();
        if has_extension(path, "gz") {
            // Of these formats, only RenjuNet's is served gzipped.
            return Self::of_name(path.file_stem()?).or(Some(Self::Rif));
        }
        EXTENSIONS.iter().find(|(extension, _)| has_extension(path, extension)).map(|found| found.1)
    }
}

pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}
