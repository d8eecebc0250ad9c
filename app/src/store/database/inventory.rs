//! A list of the collections outside the database, so that they can be imported again whatever
//! becomes of it. It lies beside the database, and so does not roam.

use std::collections::HashMap;

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::{
    collections::{self, Collection},
    error::Result,
    tables::CollectionId,
};
use crate::store::{Home, Versioned, versioned};

const NAME: &str = "collections.json";

#[derive(Serialize, Deserialize)]
struct Inventory {
    collections: Vec<Collection>,
}

impl Versioned for Inventory {
    const VERSION: u64 = 1;
}

/// The collections that the database had after its latest change, if that is known.
pub(super) fn read(home: &Home) -> Option<Vec<Collection>> {
    let read = versioned::read::<Inventory>(home, &home.local(NAME).ok()?, &mut Vec::new());
    Some(read.ok()??.collections)
}

/// The list, if it has an import that `db` has lost, as it does with its log.
pub(super) fn ahead_of(db: &Connection, home: &Home) -> Result<Option<Vec<Collection>>> {
    let Some(listed) = read(home) else { return Ok(None) };
    let turns: HashMap<_, _> =
        collections::all(db)?.into_iter().map(|found| (found.id, found.turn)).collect();
    // A collection that was removed has left its number in the sequence.
    let sql = "SELECT ifnull(max(seq), 0) FROM sqlite_sequence WHERE name = 'collections'";
    let last: CollectionId = db.query_row(sql, [], |row| row.get(0))?;
    let is_lost = |known: &Collection| {
        turns.get(&known.id).map_or(known.id > last, |&turn| turn < known.turn)
    };
    Ok(listed.iter().any(is_lost).then_some(listed))
}

/// Brings the list up to date with `db`, which goes to the device first. The database needs the
/// list only after damage, so a disk that refuses it fails nothing, and the next use tries again.
pub(super) fn write(db: &Connection, home: &Home) -> Result<()> {
    let inventory = Inventory { collections: collections::all(db)? };
    if read(home).as_ref() != Some(&inventory.collections) {
        db.execute_batch("PRAGMA wal_checkpoint(PASSIVE)").ok();
        versioned::write(home, &home.local(NAME)?, &inventory).ok();
    }
    Ok(())
}
