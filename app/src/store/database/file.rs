//! The database's file: opening it, creating its schema, and setting it aside.

use std::{
    fs,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use rusqlite::{Connection, OpenFlags};

use super::{
    error::{DatabaseError, Result},
    sql::{begin, column},
};
use crate::store::{Home, StoreError, when_free};

pub(super) const NAME: &str = "games.db";
pub(super) const VERSION: u32 = 1;
/// "GMKU", which tells our file from another program's.
const APPLICATION: u32 = 0x474D_4B55;
const SCHEMA: &str = include_str!("schema.sql");
/// How long to wait for another copy of the program to end its writing.
const PATIENCE: Duration = Duration::from_mins(2);

pub(super) fn open(home: &Home) -> Result<Connection> {
    let path = home.path(NAME)?;
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let db = Connection::open_with_flags(&path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI)?;
    db.busy_timeout(PATIENCE)?;
    if identity(&db)? == BLANK {
        create(&db)?;
        // The released program's list of games, which it makes again if it is ever run.
        fs::remove_file(path.with_file_name("games.cache")).ok();
    }
    match identity(&db)? {
        [APPLICATION, VERSION, _] if has_our_schema(&db)? => {}
        [APPLICATION, version, _] if version > VERSION => {
            return Err(StoreError::Newer { path }.into());
        }
        _ => return Err(DatabaseError::Damaged("its tables are not Gomoku's".into())),
    }
    db.execute_batch(
        "PRAGMA synchronous = NORMAL; PRAGMA cache_size = -16384;
         PRAGMA journal_size_limit = 4194304; PRAGMA trusted_schema = OFF",
    )?;
    Ok(db)
}

pub(super) fn in_memory() -> Result<Connection> {
    let db = Connection::open_in_memory()?;
    create(&db)?;
    Ok(db)
}

/// Renames the damaged database with its log, and returns the new path.
pub(super) fn set_aside(home: &Home, detail: &str) -> Result<PathBuf> {
    let with = |path: &Path, ending: &str| {
        let mut name = path.as_os_str().to_owned();
        name.push(ending);
        name
    };
    match Home::set_aside(&home.path(NAME)?, detail) {
        StoreError::SetAside { path, kept_as, .. } => {
            for ending in ["-wal", "-shm"] {
                when_free(|| fs::rename(with(&path, ending), with(&kept_as, ending))).ok();
            }
            Ok(kept_as)
        }
        error => Err(error.into()),
    }
}

const BLANK: [u32; 3] = [0; 3];

/// The application, the version and the number of tables and indexes.
fn identity(db: &Connection) -> Result<[u32; 3]> {
    let query = "SELECT application_id & 0xFFFFFFFF, user_version,
                        (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_application_id, pragma_user_version";
    Ok(db.query_row(query, [], |row| Ok([row.get(0)?, row.get(1)?, row.get(2)?]))?)
}

/// SQLite keeps each `CREATE` as it was written, and does not notice if a name in it is damaged.
fn has_our_schema(db: &Connection) -> Result<bool> {
    let sql = "SELECT sql FROM sqlite_schema WHERE name NOT GLOB 'sqlite_*'";
    let stored: Vec<String> = column(db, sql, [])?;
    let is_ours = |statement: &String| SCHEMA.contains(&format!("\n{statement};"));
    Ok(stored.len() == SCHEMA.matches("\nCREATE ").count() && stored.iter().all(is_ours))
}

fn create(db: &Connection) -> Result<()> {
    // If two copies do this at once, SQLite refuses one of them without waiting.
    let mut pauses = (0..12).map(|attempt| Duration::from_millis(1 << attempt));
    while let Err(error) = db.execute_batch("PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL")
    {
        match (error.into(), pauses.next()) {
            (DatabaseError::Busy, Some(pause)) => thread::sleep(pause),
            (error, _) => return Err(error),
        }
    }
    let change = begin(db)?;
    if identity(db)? == BLANK {
        db.execute_batch(SCHEMA)?;
        db.pragma_update(None, "application_id", APPLICATION)?;
        db.pragma_update(None, "user_version", VERSION)?;
    }
    Ok(change.commit()?)
}
