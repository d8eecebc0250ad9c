//! Two short ways to ask SQLite.

use rusqlite::{Connection, Params, Transaction, TransactionBehavior, types::FromSql};

use super::error::Result;

/// Begins a change. Other writers wait until it is committed or dropped; readers do not.
pub(super) fn begin(db: &Connection) -> Result<Transaction<'_>> {
    Ok(Transaction::new_unchecked(db, TransactionBehavior::Immediate)?)
}

/// The first column of every row of a query.
pub(super) fn column<T: FromSql>(db: &Connection, sql: &str, with: impl Params) -> Result<Vec<T>> {
    Ok(db.prepare(sql)?.query_map(with, |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}
