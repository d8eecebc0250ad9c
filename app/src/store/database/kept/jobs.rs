//! The branches that wait to be analysed.

use rusqlite::OptionalExtension;

use super::Kept;
use crate::store::database::error::Result;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Job {
    pub key: i64,
    pub name: String,
    /// For each position.
    pub seconds: u32,
    /// How many of its positions are done, of how many.
    pub done: u32,
    pub total: u32,
    /// How many nodes of its record only lead to the branch.
    pub skipped: u32,
}

impl Kept {
    /// Puts `job` last, under a new key, unless the same one is waiting.
    pub fn add_job(&self, job: &Job, sgf: &str) -> Result<()> {
        self.write(|db| {
            let same = "SELECT 1 FROM jobs JOIN branches USING (key)
                WHERE seconds = ? AND skipped = ? AND sgf = ?";
            if db.prepare(same)?.exists((job.seconds, job.skipped, sgf))? {
                return Ok(());
            }
            let row = (&job.name, job.seconds, job.total, job.skipped);
            db.execute("INSERT INTO jobs VALUES (NULL, ?, ?, 0, ?, ?)", row)?;
            db.execute("INSERT OR REPLACE INTO branches VALUES (last_insert_rowid(), ?)", [sgf])?;
            Ok(())
        })
    }

    /// In their order.
    pub fn jobs(&self) -> Result<Vec<Job>> {
        self.read(|db| {
            let mut query = db.prepare(
                "SELECT key, name, seconds, done, total, skipped FROM jobs ORDER BY key",
            )?;
            let jobs = query.query_map([], |row| {
                let (key, name, seconds, done, total, skipped) = row.try_into()?;
                Ok(Job { key, name, seconds, done, total, skipped })
            })?;
            Ok(jobs.collect::<rusqlite::Result<_>>()?)
        })
    }

    /// The job's record, unless it has been removed.
    pub fn job_record(&self, key: i64) -> Result<Option<String>> {
        let sql = "SELECT sgf FROM branches WHERE key = ?";
        self.read(|db| Ok(db.query_row(sql, [key], |row| row.get(0)).optional()?))
    }

    pub fn note_done(&self, key: i64, done: u32) -> Result<()> {
        self.write(|db| {
            Ok(db.execute("UPDATE jobs SET done = ? WHERE key = ?", (done, key)).map(drop)?)
        })
    }

    pub fn remove_job(&self, key: i64) -> Result<()> {
        self.write(|db| {
            db.execute("DELETE FROM jobs WHERE key = ?", [key])?;
            db.execute("DELETE FROM branches WHERE key = ?", [key])?;
            Ok(())
        })
    }
}
