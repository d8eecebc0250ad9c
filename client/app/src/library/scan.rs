//! Lists the folder of saved games.

use std::{collections::HashMap, fs, io, path::Path};

use gomoku_records::{Problem, ReadError};

use super::{
    Summary,
    index::{self, Entry, Stamp},
};
use crate::store::{Home, StoreError, property};

/// How many files are read between reports.
const BATCH: usize = 200;

/// A step of a [`scan`].
pub enum Found {
    Games(Vec<Entry>),
    Trouble(StoreError),
}

/// Reports every saved game: at once those that are unchanged since the last scan, then the rest
/// as they are read, the newest first. Stops early when `report` returns `false`.
pub fn scan(home: &Home, mut report: impl FnMut(Found) -> bool) {
    let Ok(folder) = home.games() else { return };
    let files = match list(&folder) {
        Ok(files) => files,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return,
        Err(source) => {
            report(Found::Trouble(StoreError::Read { path: folder, source }));
            return;
        }
    };
    let (mut entries, unread, is_stale) = match_with_index(index::read(home), files);
    let mut is_wanted = report(Found::Games(entries.clone()));
    for batch in unread.chunks(BATCH) {
        if !is_wanted {
            break;
        }
        let first = entries.len();
        for (file_name, stamp) in batch.iter().cloned() {
            match summarize(&folder.join(&file_name)) {
                Ok(Some(summary)) => entries.push(Entry { file_name, stamp, summary }),
                Ok(None) => {}
                Err(error) => is_wanted &= report(Found::Trouble(error)),
            }
        }
        is_wanted &= report(Found::Games(entries[first..].to_vec()));
    }
    if is_stale {
        index::write(home, &entries);
    }
}

/// Deletes a saved game for good.
pub fn delete(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        removal => removal,
    }
}

fn list(folder: &Path) -> io::Result<HashMap<String, Stamp>> {
    let record = |file: fs::DirEntry| {
        let name = file.file_name().into_string().ok()?;
        let is_sgf = Path::new(&name).extension()?.eq_ignore_ascii_case("sgf");
        // A file may go between the listing and this look at it.
        let metadata = file.metadata().ok().filter(|metadata| is_sgf && metadata.is_file())?;
        Some((name, Stamp::of(&metadata)))
    };
    Ok(fs::read_dir(folder)?.flatten().filter_map(record).collect())
}

/// The entries that still hold, the files to read, and whether the index needs writing.
fn match_with_index(
    mut entries: Vec<Entry>,
    mut files: HashMap<String, Stamp>,
) -> (Vec<Entry>, Vec<(String, Stamp)>, bool) {
    let indexed = entries.len();
    entries.retain(|entry| {
        files.get(&entry.file_name) == Some(&entry.stamp)
            && files.remove(&entry.file_name).is_some()
    });
    let mut unread: Vec<_> = files.into_iter().collect();
    // Saved games are named by their time.
    unread.sort_unstable_by(|a, b| b.0.cmp(&a.0));
    let is_stale = entries.len() < indexed || !unread.is_empty();
    (entries, unread, is_stale)
}

/// `None` if the file has gone. A damaged one is set aside.
fn summarize(path: &Path) -> Result<Option<Summary>, StoreError> {
    let reading = match gomoku_records::read_file(path) {
        Ok(reading) => reading,
        Err(ReadError::Io(error)) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(ReadError::Io(source)) => return Err(StoreError::Read { path: path.into(), source }),
        Err(error) => return Err(Home::set_aside(path, error)),
    };
    let Some(record) = reading.records.first() else { return Ok(None) };
    // Another program's file, put here by hand, may have its quirks. Our own have none.
    let is_ours = record.get(record.root(), property::MODE).is_some();
    match reading.warnings.iter().find(|warning| is_ours || warning.problem == Problem::Truncated) {
        Some(damage) => Err(Home::set_aside(path, damage)),
        None => Ok(Some(Summary::of(record))),
    }
}
