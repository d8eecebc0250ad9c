//! Lists the folder of saved games.

use std::{
    collections::HashMap,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use super::{
    Summary,
    index::{self, Entry, Stamp},
};
use crate::store::{Home, StoreError, read_record};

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
            let (record, trouble) = read_record(home, &path);
            let summary = record.as_ref().map(Summary::of);
            entries.extend(summary.map(|summary| Entry { file_name, stamp, summary }));
            trouble.into_iter().map(Found::Trouble).for_each(report);
        }
        report(Found::Games(entries[first..].to_vec()));
    }
    if !indexed.is_empty() || !unread.is_empty() {
        index::write(home, &entries);
    }
}
