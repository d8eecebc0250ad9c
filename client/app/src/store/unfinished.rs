//! Resume data: one file for each table with a game to go on with. It holds seat tokens, and so
//! lies apart from the records that people share.

use std::{
    cmp::Reverse,
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Autosave, Home, StoreError, Versioned, home::open_lock, versioned};

const FOLDER: &str = "resume";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Content<S> {
    /// The name of the game's record, without its extension.
    record: String,
    table: S,
}

impl<S: Serialize + DeserializeOwned> Versioned for Content<S> {
    const VERSION: u64 = VERSION;
}

/// A table's resume file, locked so that no other copy of the program resumes it meanwhile.
#[derive(Debug)]
pub(super) struct ResumeFile {
    path: PathBuf,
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
    fn claim(path: &Path) -> Option<Self> {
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

    pub(super) fn remove(self) -> Result<(), StoreError> {
        super::home::remove(&self.path)
    }
}

impl Drop for ResumeFile {
    fn drop(&mut self) {
        if !self.path.exists() {
            fs::remove_file(self.path.with_extension("lock")).ok();
        }
    }
}

/// A table that was left, with the means to go on saving it.
pub struct Unfinished<S> {
    pub state: S,
    pub autosave: Autosave,
}

impl<S: Serialize + DeserializeOwned> Unfinished<S> {
    /// The tables that nobody is playing at, read one by one. Damaged files are set aside.
    pub fn newest_first(home: &Home) -> impl Iterator<Item = Result<Self, StoreError>> {
        let entries = home.path(FOLDER).ok().and_then(|folder| fs::read_dir(folder).ok());
        let mut paths: Vec<PathBuf> =
            entries.into_iter().flatten().flatten().map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
        let modified = |path: &Path| path.metadata().and_then(|data| data.modified()).ok();
        paths.sort_by_cached_key(|path| Reverse((modified(path), path.clone())));
        paths.into_iter().filter_map(|path| Self::open(home, ResumeFile::claim(&path)?).transpose())
    }

    fn open(home: &Home, file: ResumeFile) -> Result<Option<Self>, StoreError> {
        let Some((Content { record, table }, _)) = versioned::read::<Content<S>>(&file.path)?
        else {
            return Ok(None);
        };
        if record.is_empty() || !record.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') {
            return Err(Home::set_aside(&file.path, "it names no saved game"));
        }
        Ok(Some(Self { state: table, autosave: Autosave::resumed(home.clone(), record, file) }))
    }
}
