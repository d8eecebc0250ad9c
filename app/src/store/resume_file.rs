//! Resume data: one file for each table with a game to go on with. It holds seat tokens, and so
//! lies apart from the records that people share.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Home, StoreError, Versioned, files::open_lock, versioned};

pub(super) const FOLDER: &str = "resume";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Content<S> {
    /// The name of the game's record, without its extension.
    pub(super) record: String,
    pub(super) table: S,
}

impl<S: Serialize + DeserializeOwned> Versioned for Content<S> {
    const VERSION: u64 = VERSION;
}

/// A table's resume file, locked so that no other copy of the program resumes it meanwhile.
#[derive(Debug)]
pub(super) struct ResumeFile {
    pub(super) path: PathBuf,
    _lock: Option<File>,
}

impl ResumeFile {
    pub(super) fn create(home: &Home, name: &str) -> Result<Self, StoreError> {
        let path = home.path(FOLDER)?.join(name).with_added_extension("json");
        let taken =
            || StoreError::Write { path: path.clone(), source: io::ErrorKind::ResourceBusy.into() };
        Self::claim(&path).ok_or_else(taken)
    }

    /// `None` if another copy holds the file. On a disk that cannot lock, play goes on without.
    pub(super) fn claim(path: &Path) -> Option<Self> {
        let lock = open_lock(&path.with_extension("lock")).ok();
        let is_taken =
            matches!(lock.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock)));
        (!is_taken).then(|| Self { path: path.to_owned(), _lock: lock })
    }

    pub(super) fn write(
        &self,
        home: &Home,
        record: &str,
        table: &impl Serialize,
    ) -> Result<(), StoreError> {
        let content = Content { record: record.to_owned(), table };
        versioned::write(home, &self.path, VERSION, versioned::fields_of(&content, &self.path)?)
    }
}

impl Drop for ResumeFile {
    fn drop(&mut self) {
        if !self.path.exists() {
            fs::remove_file(self.path.with_extension("lock")).ok();
        }
    }
}
