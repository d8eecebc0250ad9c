//! Lists, exports and removes imported collections.

use std::{
    io::{BufWriter, Write},
    path::{Path, PathBuf},
};

use super::{
    error::{DatabaseError, Result},
    handle::Database,
    sql::{begin, column},
    tables::{self, CollectionId},
};
use crate::store::{library, words};

/// The games that were new when one file or folder was imported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collection {
    pub id: CollectionId,
    pub source: PathBuf,
    pub games: u32,
}

impl Collection {
    pub fn name(&self) -> String {
        words::file_name(&self.source)
    }
}

const GAMES_OF_COLLECTION: &str =
    "SELECT id FROM games WHERE class IN (SELECT id FROM classes WHERE collection = ?) ORDER BY id";

impl Database {
    /// The latest first.
    pub fn collections(&self) -> Result<Vec<Collection>> {
        self.read(|db| {
            let mut all =
                db.prepare("SELECT id, source, games FROM collections ORDER BY id DESC")?;
            let all = all.query_map([], |row| {
                let (id, source, games): (_, String, _) = row.try_into()?;
                Ok(Collection { id, source: source.into(), games })
            })?;
            Ok(all.collect::<rusqlite::Result<_>>()?)
        })
    }

    /// Takes its games out of the database. The files that they came from are left alone.
    pub fn remove(&self, collection: CollectionId) -> Result<()> {
        self.write(|db| {
            let change = begin(db)?;
            if db.execute("DELETE FROM collections WHERE id = ?", [collection])? > 0 {
                tables::remove(db, false, column(db, GAMES_OF_COLLECTION, [collection])?)?;
                db.execute("DELETE FROM classes WHERE collection = ?", [collection])?;
            }
            Ok(change.commit()?)
        })
    }

    /// Writes its games as one SGF file, and returns their number. A file that exists is an error
    /// unless `replace` is set.
    pub fn export(&self, collection: CollectionId, path: &Path, replace: bool) -> Result<usize> {
        self.read(|db| {
            let games: Vec<u32> = column(db, GAMES_OF_COLLECTION, [collection])?;
            if games.is_empty() {
                return Err(DatabaseError::Gone);
            }
            let mut sgf = db.prepare("SELECT sgf FROM records WHERE game = ?")?;
            library::write_export_with(path, replace, |file| -> Result<()> {
                let mut output = BufWriter::new(file);
                for game in &games {
                    let text: String = sgf.query_row([game], |row| row.get(0))?;
                    output.write_all(text.as_bytes())?;
                }
                Ok(output.flush()?)
            })?;
            Ok(games.len())
        })
    }
}
