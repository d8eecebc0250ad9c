//! Reads a file in the folder of saved games. It is the player's, who may be saving it from an
//! editor just now, so reading leaves even a damaged one as it is.

use std::path::Path;

use gomoku_records::{Problem, ReadError, Record};

use super::{Home, StoreError, files::first_hole};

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
    // Moves after a hole do not follow from those before it.
    if let Some(hole) = first_hole(bytes) {
        let readable = parse(&bytes[..hole]).ok().and_then(|(record, _)| record);
        return Ok((readable, Some("zeros stand in place of its content".into())));
    }
    let reading = gomoku_records::read(bytes)?;
    let damage = reading.warnings.iter().find(|found| found.problem == Problem::Truncated);
    Ok((reading.records.into_iter().next(), damage.map(ToString::to_string)))
}

pub(super) fn is_damaged(sgf: &[u8]) -> bool {
    parse(sgf).map_or_else(|error| error.is_damage(), |(_, damage)| damage.is_some())
}

/// Puts `record` in place of the damaged file at `path`, and returns the message.
pub(super) fn mend(home: &Home, path: &Path, record: &Record) -> Result<StoreError, StoreError> {
    let kept_as = home.mend(path, record.to_sgf().as_bytes())?;
    Ok(StoreError::Mended { path: path.to_owned(), kept_as })
}
