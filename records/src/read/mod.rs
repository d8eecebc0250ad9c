//! Reading files, whose format is told from their content.

mod builder;
mod encoding;
mod move_list;
mod playok;
mod psq;
mod renlib;
mod sgf;
mod sgf_syntax;
mod words;

use std::{fs::File, io::Read, path::Path};

use self::builder::Collection;
use crate::{Limit, Problem, ReadError, Record, Warning, limits, properties::unix_line_ends};

/// A format that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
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
}

/// The games of a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The format that was found.
    pub format: Format,
    /// The games, at least one.
    pub records: Vec<Record>,
    /// Whatever was not taken as written.
    pub warnings: Vec<Warning>,
}

/// Reads the file at `path`, which may be a pipe.
pub fn read_file(path: impl AsRef<Path>) -> Result<Reading, ReadError> {
    let file = File::open(path)?;
    let length = usize::try_from(file.metadata()?.len()).unwrap_or(usize::MAX);
    Limit::Bytes.check(length)?;
    read_from(file)
}

/// Reads `source` to its end, or until it passes the size limit.
pub fn read_from(source: impl Read) -> Result<Reading, ReadError> {
    let mut bytes = Vec::with_capacity(8 << 10);
    source.take(limits::BYTES as u64 + 1).read_to_end(&mut bytes)?;
    read(&bytes)
}

/// Reads the content of a file, in any known format and text encoding.
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    Limit::Bytes.check(bytes.len())?;
    let mut games = Collection::default();
    if bytes.starts_with(renlib::MAGIC) {
        renlib::read(bytes, &mut games)?;
        return games.finish(Format::RenLib);
    }
    let (text, damaged) = encoding::decode(bytes);
    if damaged {
        games.warn_of_file(Problem::Undecodable);
    }
    let text = unix_line_ends(&text);
    if text.trim_matches(is_filler).is_empty() {
        return Err(ReadError::Empty);
    }
    let format = text_format(&text);
    match format {
        Format::Sgf => sgf::read(&text, &mut games),
        Format::Psq => psq::read(&text, &mut games),
        Format::PlayOk => playok::read(&text, &mut games),
        Format::MoveList | Format::RenLib => move_list::read(&text, &mut games),
    }?;
    games.finish(format)
}

/// The format whose mark comes first, since a comment may quote another format.
fn text_format(text: &str) -> Format {
    let sgf_start = sgf_syntax::find_game(text);
    let before_sgf = &text[..sgf_start.unwrap_or(text.len())];
    let marked = lines(before_sgf).find_map(|line| {
        let psq = psq::is_header(line).then_some(Format::Psq);
        psq.or_else(|| playok::is_tag_line(line).then_some(Format::PlayOk))
    });
    marked.or(sgf_start.map(|_| Format::Sgf)).unwrap_or(Format::MoveList)
}

/// The lines that hold something, trimmed.
fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().map(|line| line.trim_matches(is_filler)).filter(|line| !line.is_empty())
}

/// White space, and the invisible marks that editors, web pages and joined files leave behind.
fn is_filler(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\0' | '\u{1a}' | '\u{200b}' | '\u{feff}')
}
