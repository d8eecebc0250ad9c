//! Mends the files that other programs open too, and that nothing here may read for a long time:
//! games and a club's printouts. A JSON file is mended when it is read.

use std::{fs, path::Path, time::Duration};

use super::{Home, StoreError, backlog::is_game, files, record_file};

/// No editor takes this long to save a file, and no computer starts again sooner.
const SETTLED: Duration = Duration::from_secs(10);

/// Mends whatever is damaged and has a backup, and returns the messages.
pub(super) fn mend_all(home: &Home) -> Vec<StoreError> {
    let (Ok(games), Ok(backups)) = (home.games(), home.backups()) else { return Vec::new() };
    let mut all = backups.all();
    all.retain(|(_, path)| path.extension().is_some_and(|extension| extension != "json"));
    all.retain(|(_, path)| files::is_older_than(path, SETTLED));
    let mended = all.iter().filter_map(|(_, path)| {
        if path.starts_with(&games) { mend_game(home, path) } else { mend_printout(home, path) }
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

fn mend_printout(home: &Home, path: &Path) -> Option<StoreError> {
    let whole = backup_if_damaged(home, path, &fs::read(path).ok()?)?;
    let kept_as = home.mend(path, &whole).ok()?;
    Some(StoreError::Restored { path: path.to_owned(), kept_as, detail: "it was cut off".into() })
}

/// A printout, or its backup if it is damaged.
pub(super) fn read_printout(home: &Home, path: &Path) -> Result<Option<Vec<u8>>, StoreError> {
    Ok(home.read(path)?.map(|found| backup_if_damaged(home, path, &found).unwrap_or(found)))
}

/// A printout that was `found` cut off or zeroed is damaged. Any other change is the player's.
fn backup_if_damaged(home: &Home, path: &Path, found: &[u8]) -> Option<Vec<u8>> {
    let whole = home.backups().ok()?.read(path).filter(|whole| whole != found)?;
    let is_remains = found.len() <= whole.len()
        && found.iter().zip(&whole).all(|(&left, &was)| left == was || left == 0);
    // A spreadsheet is a zip, which has zeros of its own.
    let has_hole = !found.starts_with(b"PK") && files::first_hole(found).is_some();
    (is_remains || has_hole || is_game(path) && record_file::is_damaged(found)).then_some(whole)
}
