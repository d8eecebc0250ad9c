//! Finds the tables that were left with a game to go on with.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
};

use serde::{Serialize, de::DeserializeOwned};

use super::{
    Autosave, Home, StoreError,
    autosave::is_unique_name,
    resume_file::{Content, FOLDER, ResumeFile},
    versioned,
};

/// A table that was left, with the means to go on saving it.
pub struct Unfinished<S> {
    pub state: S,
    pub autosave: Autosave,
}

impl<S: Serialize + DeserializeOwned> Unfinished<S> {
    /// The tables that nobody is playing at, read one by one. Damaged files are set aside.
    pub fn newest_first(home: &Home) -> impl Iterator<Item = Result<Self, StoreError>> {
        let folder = home.path(FOLDER).ok();
        let waiting = folder.as_ref().map(|folder| home.waiting_in(folder)).unwrap_or_default();
        let entries = folder.and_then(|folder| fs::read_dir(folder).ok());
        let mut paths: Vec<PathBuf> =
            entries.into_iter().flatten().flatten().map(|entry| entry.path()).collect();
        paths.extend(waiting.iter().cloned());
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
        let modified = |path: &Path| path.metadata().and_then(|data| data.modified()).ok();
        // What the disk has yet to take is the newest, and has only its name to tell its age.
        paths.sort_by_cached_key(|path| {
            let is_waiting = waiting.contains(path);
            Reverse((is_waiting, modified(path).filter(|_| !is_waiting), path.clone()))
        });
        paths.dedup();
        paths.into_iter().filter_map(|path| Self::open(home, ResumeFile::claim(&path)?).transpose())
    }

    fn open(home: &Home, file: ResumeFile) -> Result<Option<Self>, StoreError> {
        let Some((Content { record, table }, _)) = versioned::read::<Content<S>>(home, &file.path)?
        else {
            return Ok(None);
        };
        if !is_unique_name(&record) {
            return Err(Home::set_aside(&file.path, "it names no saved game"));
        }
        Ok(Some(Self { state: table, autosave: Autosave::resumed(home.clone(), record, file) }))
    }
}
