//! Lists the folder of saved games.

use std::{
    collections::HashMap,
    io,
    path::Path,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use gomoku_records::{Problem, ReadError};

use super::{
    Summary,
    index::{self, Entry, Stamp},
};
use crate::store::{Home, StoreError, property};

/// How many files are read between reports.
const BATCH: usize = 200;

/// A step of a [`scan`].
pub(crate) enum Found {
    Games(Vec<Entry>),
    Trouble(StoreError),
}

/// Reports every saved game: at once those that are unchanged since the last scan, then the rest
/// as they are read, the newest first.
pub(crate) fn scan(home: &Home, stop: &AtomicBool, report: &dyn Fn(Found)) {
    let files = match home.list_games() {
        Ok(files) => files,
        Err(error) => return report(Found::Trouble(error)),
    };
    let mut indexed: HashMap<_, _> =
        index::read(home).into_iter().map(|entry| (entry.file_name.clone(), entry)).collect();
    let (mut entries, mut unread) = (Vec::new(), Vec::new());
    for file in files {
        // A file may go between the listing and this look at it.
        let stamp = file.metadata().ok().filter(|data| data.is_file()).map(|data| Stamp::of(&data));
        let Some((name, stamp)) = file.file_name().into_string().ok().zip(stamp) else { continue };
        match indexed.remove(&name).filter(|entry| entry.stamp == stamp) {
            Some(entry) => entries.push(entry),
            None => unread.push((file.path(), name, stamp)),
        }
    }
    report(Found::Games(entries.clone()));
    for batch in unread.chunks(BATCH).take_while(|_| !stop.load(Relaxed)) {
        let first = entries.len();
        for (path, file_name, stamp) in batch.iter().cloned() {
            match summarize(&path) {
                Ok(Some(summary)) => entries.push(Entry { file_name, stamp, summary }),
                Ok(None) => {}
                Err(error) => report(Found::Trouble(error)),
            }
        }
        report(Found::Games(entries[first..].to_vec()));
    }
    if !indexed.is_empty() || !unread.is_empty() {
        index::write(home, &entries);
    }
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
