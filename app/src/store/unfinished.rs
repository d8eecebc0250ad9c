//! Finds the tables that were left with a game to go on with.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
};

use super::{
    Autosave, Home, StoreError, Versioned,
    autosave::is_unique_name,
    files, recovery,
    resume_file::{Content, FOLDER, ResumeFile},
    versioned,
};

/// A table that was left, with the means to go on saving it.
pub struct Unfinished<S> {
    pub state: S,
    pub autosave: Autosave,
    /// What was wrong with its resume file, if a backup has stood in.
    pub warnings: Vec<StoreError>,
}

impl<S: Versioned> Unfinished<S> {
    /// The tables that nobody is playing at, read one by one. The errors tell of damaged
    /// files, mended or not.
    pub fn newest_first(home: &Home) -> impl Iterator<Item = Result<Self, StoreError>> {
        let folder = home.path(FOLDER).ok();
        let waiting = folder.as_ref().map(|folder| home.waiting_in(folder)).unwrap_or_default();
        let entries = folder.iter().flat_map(|folder| files::list(folder));
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        paths.extend(waiting.iter().cloned());
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
        let modified = |path: &Path| path.metadata().and_then(|data| data.modified()).ok();
        // What the disk has yet to take is the newest, and has only its name to tell its age.
        paths.sort_by_cached_key(|path| {
            let is_waiting = waiting.contains(path);
            Reverse((is_waiting, modified(path).filter(|_| !is_waiting), path.clone()))
        });
        paths.dedup();
        let open = |path: PathBuf| Self::open(home, ResumeFile::claim(&path)?).transpose();
        recovery::mend_all(home).into_iter().map(Err).chain(paths.into_iter().filter_map(open))
    }

    fn open(home: &Home, file: ResumeFile) -> Result<Option<Self>, StoreError> {
        let mut warnings = Vec::new();
        let Some(Content { record, table }) = versioned::read(home, &file.path, &mut warnings)?
        else {
            return Ok(None);
        };
        if !is_unique_name(&record) {
            return Err(Home::set_aside(&file.path, "it names no saved game"));
        }
        let autosave = Autosave::resumed(home.clone(), record, file);
        Ok(Some(Self { state: table, autosave, warnings }))
    }
}
