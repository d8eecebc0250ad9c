//! Mends the files that other programs open too, and that nothing here may read for a long time:
//! games and a club's printouts. A JSON file is mended when it is read.

use std::{fs, path::Path, time::Duration};

use super::{Home, StoreError, files, record_file};

/// No editor takes this long to save a file, and no computer starts again sooner.
const SETTLED: Duration = Duration::from_secs(10);

/// Mends whatever is damaged and has a backup, and returns the messages.
pub(super) fn mend_all(home: &Home) -> Vec<StoreError> {
    let (Ok(games), Ok(backups)) = (home.games(), home.backups()) else { return Vec::new() };
    let mut all = backups.all();
    all.retain(|(_, path)| path.extension().is_some_and(|extension| extension != "json"));
    all.retain(|(_, path)| files::is_older_than(path, SETTLED));
    let mended = all.iter().filter_map(|(backup, path)| {
        if path.starts_with(&games) { mend_game(home, path) } else { mend_cut(home, path, backup) }
    });
    mended.collect()
}

fn mend_game(home: &Home, path: &Path) -> Option<StoreError> {
    let (Some(record), Some(StoreError::LeftDamaged { .. })) = record_file::read_record(home, path)
    else {
        return None;
    };
    record_file::mend(home, path, &record).ok()
}

/// A file that is only the beginning of its backup was cut off. Any other change is the player's.
fn mend_cut(home: &Home, path: &Path, backup: &Path) -> Option<StoreError> {
    (path.metadata().ok()?.len() < backup.metadata().ok()?.len()).then_some(())?;
    let (cut, whole) = (fs::read(path).ok()?, fs::read(backup).ok()?);
    let kept_as = whole.starts_with(&cut).then(|| home.mend(path, &whole))?.ok()?;
    Some(StoreError::Restored { path: path.to_owned(), kept_as, detail: "it was cut off".into() })
}
