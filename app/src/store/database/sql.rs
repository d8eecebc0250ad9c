//! Short ways to ask SQLite.

use rusqlite::{
    Connection, OptionalExtension, Params, Statement, Transaction, TransactionBehavior,
    types::FromSql,
};

use super::error::{DatabaseError, Result};

/// Begins a change. Other writers wait until it is committed or dropped; readers do not.
pub(super) fn begin(db: &Connection) -> Result<Transaction<'_>> {
    Ok(Transaction::new_unchecked(db, TransactionBehavior::Immediate)?)
}

/// The first column of every row of a query.
pub(super) fn column<T: FromSql>(db: &Connection, sql: &str, with: impl Params) -> Result<Vec<T>> {
    Ok(db.prepare(sql)?.query_map(with, |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

pub(super) fn row_number(row: i64) -> Result<u32> {
    row.try_into().map_err(|_| DatabaseError::Damaged(format!("{row} is no row's number")))
}

/// A table that gives a number to each key that it meets.
pub(super) struct Numbering<'a> {
    find: Statement<'a>,
    add: Statement<'a>,
}

impl<'a> Numbering<'a> {
    /// A row has the columns of the `key`, and then the `rest`.
    pub(super) fn new(
        db: &'a Connection,
        table: &str,
        key: &[&str],
        rest: &[&str],
    ) -> Result<Self> {
        let listed = |columns: &[&str]| (columns.join(", "), vec!["?"; columns.len()].join(", "));
        let ((key, key_values), (row, values)) = (listed(key), listed(&[key, rest].concat()));
        Ok(Self {
            find: db.prepare(&format!("SELECT id FROM {table} WHERE ({key}) = ({key_values})"))?,
            add: db.prepare(&format!("INSERT INTO {table} ({row}) VALUES ({values})"))?,
        })
    }

    /// The number of `key`. If it is new, `row` is added.
    pub(super) fn of(&mut self, key: impl Params, row: impl Params) -> Result<u32> {
        match self.find.query_row(key, |found| found.get(0)).optional()? {
            Some(number) => Ok(number),
            None => row_number(self.add.insert(row)?),
        }
    }
}
