//! Keeps the index of the player's own games in step with their files.

use std::{
    collections::HashMap,
    fs::DirEntry,
    path::PathBuf,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::UNIX_EPOCH,
};

use rusqlite::{Connection, OptionalExtension};

use super::{
    copies::{self, Versions},
    error::{DatabaseError, Result},
    index,
    new_game::{NewGame, Stamp, Whereabouts},
    sql::begin,
    tables::{self, Adder, GameId, OWN_GAMES},
};
use crate::store::{Home, StoreError, read_record};

/// The files in one transaction.
const BATCH: usize = 2000;

/// Reads up to `most` of the files that have changed, the newest first, and tells whether that was
/// all. If none has, nothing is written.
pub(super) fn refresh(
    db: &Connection,
    home: &Home,
    most: usize,
    stop: &AtomicBool,
    tell: &dyn Fn(StoreError),
) -> Result<bool> {
    let mut stale = indexed(db)?;
    let files = home.list_games().unwrap_or_else(|error| {
        tell(error);
        Vec::new()
    });
    let stamped = files.iter().filter_map(|file| Some((file.path(), stamp(file)?)));
    let mut unread: Vec<_> = stamped.filter(|(_, stamp)| stale.remove(stamp).is_none()).collect();
    let is_all = unread.len() <= most;
    unread.truncate(most);

    let mut has_changed = false;
    for batch in unread.chunks(BATCH) {
        let read = |(path, stamp): &(PathBuf, Stamp)| {
            let (record, trouble) = read_record(home, path);
            trouble.into_iter().for_each(tell);
            Some(NewGame::own(&record?, stamp.clone()))
        };
        let games: Vec<_> =
            batch.iter().take_while(|_| !stop.load(Relaxed)).filter_map(read).collect();
        has_changed |= replace(db, Vec::new(), &games)?;
    }
    if stop.load(Relaxed) {
        return Err(DatabaseError::Cancelled);
    }
    // Stale games go last, so that an imported copy does not stand in for one that was only edited.
    has_changed |= replace(db, stale.into_values().collect(), &[])?;
    if has_changed {
        index::tidy(db, true, stop)?;
    }
    Ok(is_all)
}

fn indexed(db: &Connection) -> Result<HashMap<Stamp, GameId>> {
    let mut files = db.prepare("SELECT game, name, length, modified FROM files")?;
    let files = files.query_map([], |row| {
        let (game, name, length, modified) = row.try_into()?;
        Ok((Stamp { name, length, modified }, game))
    })?;
    Ok(files.collect::<rusqlite::Result<_>>()?)
}

/// A file may go between the listing and this look at it.
fn stamp(file: &DirEntry) -> Option<Stamp> {
    let metadata = file.metadata().ok().filter(|metadata| metadata.is_file())?;
    let age = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    Some(Stamp {
        name: file.file_name().into_string().ok()?,
        length: metadata.len().cast_signed(),
        modified: age.and_then(|age| age.as_nanos().try_into().ok()).unwrap_or(0),
    })
}

/// Tells whether there was anything to do. `games` are the newest first.
fn replace(db: &Connection, mut outdated: Vec<GameId>, games: &[NewGame]) -> Result<bool> {
    if outdated.is_empty() && games.is_empty() {
        return Ok(false);
    }
    let change = begin(db)?;
    // Another copy of the program may have indexed the same files meanwhile.
    let mut by_name = db.prepare("SELECT game FROM files WHERE name = ?")?;
    for game in games {
        if let Whereabouts::File(Stamp { name, .. }) = &game.record {
            outdated.extend(by_name.query_row([name], |row| row.get::<_, GameId>(0)).optional()?);
        }
    }
    let mut fingerprints = tables::remove(db, true, &outdated)?;
    let (mut versions, mut adder) = (Versions::new(db)?, Adder::new(db)?);
    for game in games.iter().rev() {
        let others = versions.of(game.fingerprint)?;
        let is_imported = others.iter().any(|version| !version.is_own() && !version.is_copy);
        // Notes on an imported game are saved as a file, which is no second game.
        adder.add(OWN_GAMES, game, is_imported && game.summary.played_at.is_none())?;
        fingerprints.extend(is_imported.then_some(game.fingerprint));
    }
    adder.finish()?;
    copies::settle(db, fingerprints)?;
    change.commit()?;
    Ok(true)
}
