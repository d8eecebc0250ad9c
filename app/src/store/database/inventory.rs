//! A list of the collections outside the database, so that they can be imported again whatever
//! becomes of it.

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::{
    collections::{self, Collection},
    error::Result,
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
    let read = versioned::read::<Inventory>(home, &home.path(NAME).ok()?, &mut Vec::new());
    Some(read.ok()??.collections)
}

/// Brings the list up to date with `db`. The database needs it only after damage, so a disk that
/// refuses it fails nothing, and the next use tries again.
pub(super) fn write(db: &Connection, home: &Home) -> Result<()> {
    let inventory = Inventory { collections: collections::all(db)? };
    if read(home).as_ref() != Some(&inventory.collections) {
        versioned::write(home, &home.path(NAME)?, &inventory).ok();
    }
    Ok(())
}
