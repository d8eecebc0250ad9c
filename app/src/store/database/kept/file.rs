//! The file of kept analysis: opening it, and saving what can be saved of a damaged one.

use std::path::PathBuf;

use rusqlite::{Connection, Row, params_from_iter, types::Value};

use crate::store::{
    Home, StoreError,
    database::{
        error::{DatabaseError, Result},
        file::{connect, identity, lock, set_aside},
        sql::begin,
    },
};

pub(super) const NAME: &str = "analysis.db";
const VERSION: u32 = 2;
/// "GMKA", which tells our file from another program's.
pub(super) const APPLICATION: u32 = 0x474D_4B41;
pub(super) const FIRST_SCHEMA: &str = "
    CREATE TABLE positions (
        key     INTEGER PRIMARY KEY,  -- of the position in any orientation, and of the rule
        weights INTEGER NOT NULL,     -- the network that made its deepest search
        seconds INTEGER NOT NULL,     -- the longest that the queue has given it
        found   BLOB NOT NULL         -- its moves as text, with a checksum
    );
    CREATE TABLE jobs (
        key     INTEGER PRIMARY KEY AUTOINCREMENT,
        name    TEXT NOT NULL,
        seconds INTEGER NOT NULL,     -- for each position
        done    INTEGER NOT NULL,
        total   INTEGER NOT NULL,
        skipped INTEGER NOT NULL      -- the nodes that only lead to the branch
    );
    -- Apart from its job, whose row is written again with each position.
    CREATE TABLE branches (key INTEGER PRIMARY KEY, sgf TEXT NOT NULL);";
/// What version 2 adds. A key does not tell the stones, so an older row has the family 0 until it
/// is written again.
const FAMILIES: &str = "
    ALTER TABLE positions ADD COLUMN family INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX families ON positions (family);";

pub(super) fn exists(home: &Home) -> bool {
    home.local(NAME).is_ok_and(|path| path.exists())
}

pub(super) fn open(home: &Home) -> Result<Connection> {
    let _lock = lock(home)?;
    open_locked(home)
}

fn open_locked(home: &Home) -> Result<Connection> {
    let path = home.local(NAME)?;
    let db = connect(&path)?;
    match identity(&db)? {
        [0, 0, 0] => {
            db.execute_batch("PRAGMA journal_mode = WAL")?;
            complete(&db, &[FIRST_SCHEMA, FAMILIES].concat())?;
        }
        [APPLICATION, 1, _] if has_our_tables(&db) && !has_families(&db) => {
            complete(&db, FAMILIES)?;
        }
        [APPLICATION, VERSION, _] if has_our_tables(&db) && has_families(&db) => {}
        [APPLICATION, version, _] if version > VERSION => {
            return Err(StoreError::Newer { path }.into());
        }
        _ => return Err(DatabaseError::Damaged("its tables are not Gomoku's".into())),
    }
    db.execute_batch(
        "PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 4194304;
         PRAGMA trusted_schema = OFF",
    )?;
    Ok(db)
}

/// Makes the file one of this version, by adding what it `lacks`.
fn complete(db: &Connection, lacks: &str) -> Result<()> {
    let change = begin(db)?;
    db.execute_batch(lacks)?;
    db.pragma_update(None, "application_id", APPLICATION)?;
    db.pragma_update(None, "user_version", VERSION)?;
    Ok(change.commit()?)
}

fn has_families(db: &Connection) -> bool {
    db.prepare("SELECT family FROM positions INDEXED BY families").is_ok()
}

/// SQLite does not notice if a name in its schema is damaged.
fn has_our_tables(db: &Connection) -> bool {
    let every_column = "SELECT positions.key, weights, positions.seconds, found, jobs.key, name,
                               jobs.seconds, done, total, skipped, branches.key, sgf
                        FROM positions, jobs, branches";
    db.prepare(every_column).is_ok()
}

/// Sets the damaged file aside, copies every row that it still gives into a new one, and returns
/// the name that it then has.
pub(super) fn salvage(home: &Home) -> Result<PathBuf> {
    let _lock = lock(home)?;
    let kept_as = set_aside(&home.local(NAME)?)?;
    let (damaged, db) = (connect(&kept_as)?, open_locked(home)?);
    // SQLite then reads a file that has lost its end.
    damaged.execute_batch("PRAGMA writable_schema = ON").ok();
    let change = begin(&db)?;
    for (table, columns) in [("positions", 5), ("jobs", 6), ("branches", 2)] {
        let insert =
            format!("INSERT OR IGNORE INTO {table} VALUES ({})", vec!["?"; columns].join(", "));
        let mut insert = db.prepare(&insert)?;
        let Ok(mut select) = damaged.prepare(&format!("SELECT * FROM {table} WHERE key >= ?"))
        else {
            continue;
        };
        // A row of version 1 ends before its family.
        let stored = select.column_count();
        let values = |row: &Row<'_>| {
            let value = |at| if at < stored { row.get(at) } else { Ok(Value::Integer(0)) };
            (0..columns).map(value).collect::<rusqlite::Result<Vec<_>>>()
        };
        // A damaged page hides a run of keys, which ever longer leaps get past.
        let (mut from, mut leap) = (Some(i64::MIN), 1_u64);
        while let Some(first) = from.take() {
            let (mut next, rows) = (first, select.query_map([first], values)?);
            for row in rows {
                match row {
                    Ok(row) if let [Value::Integer(key), ..] = row[..] => {
                        insert.execute(params_from_iter(&row))?;
                        if key >= next {
                            (next, leap) = (key.saturating_add(1), 1);
                        }
                    }
                    Ok(_) | Err(_) => {
                        from = next.checked_add_unsigned(leap);
                        leap = leap.saturating_add(leap / 8 + 1);
                        break;
                    }
                }
            }
        }
    }
    change.commit()?;
    Ok(kept_as)
}
