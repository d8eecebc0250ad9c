//! Reads a file in the folder of saved games, and deals with damage to it.

use std::path::Path;

use gomoku_records::{Problem, Record};

use super::{Home, StoreError, property};

/// The game at `path`, if there is one, and what the player must be told of it. A damaged file is
/// set aside, and what can be read of one that was cut off takes its place.
pub(crate) fn read_record(home: &Home, path: &Path) -> (Option<Record>, Option<StoreError>) {
    let reading = match home.read(path).map(|bytes| Some(gomoku_records::read(&bytes?))) {
        Ok(Some(Ok(reading))) => reading,
        Ok(None) => return (None, None),
        Ok(Some(Err(error))) if error.is_damage() => {
            return (None, Some(Home::set_aside(path, error)));
        }
        Ok(Some(Err(reason))) => {
            return (None, Some(StoreError::Unsupported { path: path.into(), reason }));
        }
        Err(error) => return (None, Some(error)),
    };
    let Some(record) = reading.records.first() else { return (None, None) };
    let is_cut = reading.warnings.iter().any(|warning| warning.problem == Problem::Truncated);
    // Another program's file, put here by hand, may have its quirks. Our own have none.
    let is_ours = record.get(record.root(), property::MODE).is_some();
    let Some(damage) = reading.warnings.first().filter(|_| is_cut || is_ours) else {
        return (reading.records.into_iter().next(), None);
    };
    match Home::set_aside(path, damage) {
        StoreError::SetAside { path, kept_as, .. } if is_cut && record.moves().next().is_some() => {
            let mended: String = reading.records.iter().map(Record::to_sgf).collect();
            // If this fails, the backlog has it.
            home.write_or_keep(&path, mended.as_bytes()).ok();
            (reading.records.into_iter().next(), Some(StoreError::Mended { path, kept_as }))
        }
        error => (None, Some(error)),
    }
}
