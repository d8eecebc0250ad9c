//! The database's file: opening it, creating its schema, and making way for a new one.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{Connection, OpenFlags};

use super::{
    error::{DatabaseError, Result},
    inventory,
    sql::{begin, column},
};
use crate::store::{Home, StoreError, files::open_lock, when_free};

pub(super) const NAME: &str = "games.db";
/// An older or damaged database has this name until all that can be had of it is in the new one.
const FORMER: &str = "games.db.former";
const IMPORT_LOCK: &str = "import.lock";
pub(super) const VERSION: u32 = 2;
/// "GMKU", which tells our file from another program's.
const APPLICATION: u32 = 0x474D_4B55;
const SCHEMA: &str = include_str!("schema.sql");
/// How long to wait for another copy of the program to end its writing.
const PATIENCE: Duration = Duration::from_mins(2);
/// SQLite keeps a database in up to three files, whose names have these endings.
const ENDINGS: [&str; 3] = ["", "-wal", "-shm"];
/// The [`identity`] of a file that holds nothing.
const BLANK: [u32; 3] = [0; 3];

/// Keeps other copies of the program from opening the database while it is created or restored.
pub(super) fn lock(home: &Home) -> Result<File> {
    let lock = open_lock(&home.local("games.db.lock")?)?;
    lock.lock()?;
    Ok(lock)
}

/// Says to every copy of the program, while the result lives, that an import is running.
pub(super) fn announce_import(home: &Home) -> Result<File> {
    let lock = open_lock(&home.local(IMPORT_LOCK)?)?;
    lock.lock_shared()?;
    Ok(lock)
}

pub(super) fn is_importing(home: &Home) -> bool {
    let lock = home.local(IMPORT_LOCK).ok().and_then(|path| File::open(path).ok());
    lock.is_some_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)))
}

/// What tells the database's file from one that takes its name. Windows renames no open database.
pub(super) fn inode(home: &Home) -> Option<u64> {
    let _found = home.local(NAME).ok()?.metadata().ok()?;
    #[cfg(unix)]
    return Some(std::os::unix::fs::MetadataExt::ino(&_found));
    #[cfg(not(unix))]
    None
}

/// Opens the database, under the [`lock`]. If it is new, there may be a [`former`] one to restore.
pub(super) fn open(home: &Home) -> Result<Connection> {
    let path = home.local(NAME)?;
    let mut db = connect(&path)?;
    let is_restoring = home.local(FORMER)?.exists();
    let is_superseded = match identity(&db)? {
        BLANK => !is_restoring && inventory::read(home).is_some_and(|all| !all.is_empty()),
        [APPLICATION, VERSION, _] if has_our_schema(&db)? => {
            !is_restoring && inventory::ahead_of(&db, home)?.is_some()
        }
        [APPLICATION, 1..VERSION, _] => true,
        [APPLICATION, version, _] if version > VERSION => {
            return Err(StoreError::Newer { path }.into());
        }
        _ => return Err(DatabaseError::Damaged("its tables are not Gomoku's".into())),
    };
    if is_superseded {
        drop(db);
        retire(home)?;
        db = connect(&path)?;
    }
    if identity(&db)? == BLANK {
        create(&db)?;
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

/// Opens any version of the database, and makes it its owner's alone.
pub(super) fn connect(path: &Path) -> Result<Connection> {
    let db = Connection::open_with_flags(path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI)?;
    // SQLite gives its log the same mode. Some disks know no modes, so a failure is no fault.
    #[cfg(unix)]
    if let Ok(found) = fs::metadata(path) {
        use std::os::unix::fs::PermissionsExt;
        fs::set_permissions(path, PermissionsExt::from_mode(found.permissions().mode() & 0o700))
            .ok();
    }
    db.busy_timeout(PATIENCE)?;
    Ok(db)
}

/// The database that waits to be restored into the present one. Version 1 lay in the data folder,
/// also where that roams.
pub(super) fn former(home: &Home) -> Option<PathBuf> {
    let roaming =
        home.path(NAME).ok().filter(|path| home.local(NAME).is_ok_and(|local| local != *path));
    [home.local(FORMER).ok(), roaming].into_iter().flatten().find(|path| path.exists())
}

/// Makes the database the [`former`] one, under the [`lock`]. If there is one already, this one
/// has nothing that the other lacks.
pub(super) fn retire(home: &Home) -> Result<()> {
    let (path, former) = (home.local(NAME)?, home.local(FORMER)?);
    Ok(if former.exists() { delete(&path) } else { rename(&path, &former) }?)
}

/// Keeps the damaged database at `former` under a name that nothing reads, and returns that.
pub(super) fn set_aside(former: &Path) -> Result<PathBuf> {
    let ending = format!("db.damaged-{:08x}", rand::random::<u32>());
    let kept_as = former.with_extension("").with_extension(ending);
    rename(former, &kept_as)?;
    Ok(kept_as)
}

pub(super) fn delete(path: &Path) -> io::Result<()> {
    each_file(|ending| fs::remove_file(with_ending(path, ending)))
}

fn rename(from: &Path, to: &Path) -> io::Result<()> {
    each_file(|ending| fs::rename(with_ending(from, ending), with_ending(to, ending)))
}

fn each_file(change: impl Fn(&str) -> io::Result<()>) -> io::Result<()> {
    ENDINGS.into_iter().try_for_each(|ending| match when_free(|| change(ending)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        done => done,
    })
}

fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// The application, the version and the number of tables and indexes.
pub(super) fn identity(db: &Connection) -> Result<[u32; 3]> {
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
    db.execute_batch("PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL")?;
    let change = begin(db)?;
    db.execute_batch(SCHEMA)?;
    db.pragma_update(None, "application_id", APPLICATION)?;
    db.pragma_update(None, "user_version", VERSION)?;
    Ok(change.commit()?)
}
