//! The lab's files. A run that is killed leaves each of them fit to resume from.

use std::{
    fs::{self, File, OpenOptions},
    io::{Read, Write},
    path::{Path, PathBuf},
};

use gomoku_engine::lab::Weights;

use crate::error::{Error, Result, about};

/// Parses each line that is not blank.
pub(crate) fn read_lines<T>(
    path: &Path,
    expected: &'static str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Vec<T>> {
    let text = fs::read_to_string(path).map_err(about(path))?;
    let lines = text.lines().zip(1..).filter(|(text, _)| !text.trim().is_empty());
    let error = |line| Error::Line { path: path.to_owned(), line, expected };
    lines.map(|(text, line)| parse(text).ok_or_else(|| error(line))).collect()
}

/// The weights in a file, or the engine's own.
pub(crate) fn read_weights(path: Option<&Path>) -> Result<Weights> {
    let Some(path) = path else { return Ok(Weights::default()) };
    let bytes = fs::read(path).map_err(about(path))?;
    Weights::read(&bytes).ok_or_else(|| Error::Layout(path.to_owned()))
}

/// Replaces a file in one step, once the new content is on the device.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let folder = std::path::absolute(path)?.with_file_name("");
        let create = |draft: &Path| File::create_new(draft);
        let mut draft = tempfile::Builder::new().make_in(folder, create)?;
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        Ok(draft.persist(path).map(drop)?)
    };
    write().map_err(about(path))
}

/// A file that grows a line at a time.
pub(crate) struct Journal {
    path: PathBuf,
    file: File,
}

impl Journal {
    /// Opens or creates it, drops a half-written last line, and counts the rest.
    pub(crate) fn open(path: &Path) -> Result<(Self, usize)> {
        let open = || {
            let mut file = OpenOptions::new()
                .read(true)
                .write(true)
                .create(true)
                .truncate(false)
                .open(path)?;
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes)?;
            let whole = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
            file.set_len(whole as u64)?;
            let lines = bytes.iter().filter(|&&byte| byte == b'\n').count();
            Ok((OpenOptions::new().append(true).open(path)?, lines))
        };
        let (file, lines) = open().map_err(about(path))?;
        Ok((Self { path: path.to_owned(), file }, lines))
    }

    pub(crate) fn append(&mut self, line: &impl std::fmt::Display) -> Result<()> {
        self.file.write_all(format!("{line}\n").as_bytes()).map_err(about(&self.path))
    }
}
