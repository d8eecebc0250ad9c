//! Reads a file in the folder of saved games. It is the player's, who may be saving it from an
//! editor just now, so reading leaves even a damaged one as it is.

use std::path::Path;

use gomoku_records::{Problem, ReadError, Record};

use super::{Home, StoreError};

/// The game at `path`, if there is one, and what the player must be told of it. Of a damaged file
/// it is what can be read, or the backup if that has as many moves.
pub(crate) fn read_record(home: &Home, path: &Path) -> (Option<Record>, Option<StoreError>) {
    let (readable, detail) = match home.read(path).map(|bytes| Some(parse(&bytes?))) {
        Ok(None) => return (None, None),
        Ok(Some(Ok((record, None)))) => return (record, None),
        Ok(Some(Ok((record, Some(damage))))) => (record, damage),
        Ok(Some(Err(error))) if error.is_damage() => (None, error.to_string()),
        Ok(Some(Err(reason))) => {
            return (None, Some(StoreError::Unsupported { path: path.into(), reason }));
        }
        Err(error) => return (None, Some(error)),
    };
    let backup = home.backups().ok().and_then(|backups| parse(&backups.read(path)?).ok()?.0);
    let best = readable.into_iter().chain(backup).max_by_key(|record| record.moves().count());
    let best = best.filter(|record| record.moves().next().is_some());
    (best, Some(StoreError::LeftDamaged { path: path.into(), detail }))
}

/// The first game, and how the file is damaged. A reader's other warnings are no sign of damage.
fn parse(bytes: &[u8]) -> Result<(Option<Record>, Option<String>), ReadError> {
    let reading = gomoku_records::read(bytes)?;
    // A power cut leaves zeros where it lost the content.
    let mut warnings = reading.warnings.iter();
    let damage = warnings.find(|found| found.problem == Problem::Truncated || bytes.contains(&0));
    Ok((reading.records.into_iter().next(), damage.map(ToString::to_string)))
}

/// Puts `record` in place of the damaged file at `path`, and returns the message.
pub(super) fn mend(home: &Home, path: &Path, record: &Record) -> Result<StoreError, StoreError> {
    let kept_as = home.mend(path, record.to_sgf().as_bytes())?;
    Ok(StoreError::Mended { path: path.to_owned(), kept_as })
}
