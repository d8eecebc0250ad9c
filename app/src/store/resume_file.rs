//! Resume data: one file for each table with a game to go on with. It holds seat tokens, and so
//! lies apart from the records that people share.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Fields, Home, StoreError, Versioned,
    backlog::{is_marked, set_mark},
    files::open_lock,
    versioned,
};

pub(super) const FOLDER: &str = "resume";

#[derive(Serialize, Deserialize)]
pub(super) struct Content<S> {
    /// The name of the game's record, without its extension.
    pub(super) record: String,
    pub(super) table: S,
}

/// The file has the version of the table's state.
impl<S: Versioned> Versioned for Content<S> {
    const VERSION: u64 = S::VERSION;

    fn migrate(from: u64, fields: &mut Fields) {
        if let Some(Value::Object(table)) = fields.get_mut("table") {
            S::migrate(from, table);
        }
    }
}

/// A table's resume file, locked so that no other copy of the program resumes it meanwhile.
#[derive(Debug)]
pub(super) struct ResumeFile {
    pub(super) path: PathBuf,
    _lock: Option<File>,
    /// The lock has the mark of a program that could not write its last changes.
    has_earlier_mark: bool,
}

impl ResumeFile {
    pub(super) fn create(home: &Home, name: &str) -> Result<Self, StoreError> {
        let path = home.path(FOLDER)?.join(name).with_added_extension("json");
        let taken =
            || StoreError::Write { path: path.clone(), source: io::ErrorKind::ResourceBusy.into() };
        Self::claim(&path).ok_or_else(taken)
    }

    /// Returns `None` if another copy holds the file. On a disk that cannot lock, play goes on without.
    pub(super) fn claim(path: &Path) -> Option<Self> {
        let lock = open_lock(&path.with_extension("lock")).ok();
        let is_taken =
            matches!(lock.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock)));
        let has_earlier_mark = is_marked(&path.with_extension("lock"));
        (!is_taken).then(|| Self { path: path.to_owned(), _lock: lock, has_earlier_mark })
    }

    pub(super) fn write<S: Versioned>(
        &self,
        home: &Home,
        record: &str,
        table: &S,
    ) -> Result<(), StoreError> {
        let content = Content { record: record.to_owned(), table };
        versioned::write_as(home, &self.path, S::VERSION, &content)
    }

    /// What this very program could not write is still in its memory, and is read from there.
    pub(super) fn is_behind(&self, home: &Home) -> bool {
        self.has_earlier_mark && !home.has_marked(&self.lock_path())
    }

    /// Once the player goes on from an earlier state, that is the last one.
    pub(super) fn note_whether_behind(&mut self, home: &Home, has_gone_on: bool) {
        if has_gone_on && self.is_behind(home) {
            set_mark(&self.lock_path(), false);
        }
        self.has_earlier_mark &= !has_gone_on;
        home.mark_while_behind(&self.lock_path());
    }

    fn lock_path(&self) -> PathBuf {
        self.path.with_extension("lock")
    }
}

impl Drop for ResumeFile {
    fn drop(&mut self) {
        if !self.path.exists() {
            fs::remove_file(self.lock_path()).ok();
        }
    }
}
