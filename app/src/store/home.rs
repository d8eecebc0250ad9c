//! The data folder, and the one safe way to write into it.

use std::{
    fmt::Display,
    fs, io,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use super::{
    StoreError, Unsaved,
    backlog::{Backlog, is_game},
    files::{DRAFT_PREFIX, is_absent, read, replace, when_free},
    syncer,
};
use crate::task::Task;

const RETRY_PAUSE: Duration = Duration::from_secs(1);
/// A draft this old belongs to a program that was killed while writing.
const ABANDONED_DRAFT: Duration = Duration::from_hours(1);

/// The folder for settings and saved games. Nothing is created until something is saved.
#[derive(Clone, Debug)]
pub struct Home {
    root: Option<PathBuf>,
    /// The folder that stays on this computer, where the platform has another one than `root`.
    local_root: Option<PathBuf>,
    shared: Arc<Shared>,
}

#[derive(Debug, Default)]
struct Shared {
    backlog: Mutex<Backlog>,
    /// Counted apart, for a thread that may not wait for the lock.
    unsaved_games: AtomicUsize,
    is_retrying: AtomicBool,
    has_written: AtomicBool,
}

impl Home {
    /// `GOMOKU_HOME`, or else the platform's data folder.
    pub fn locate() -> Self {
        let chosen = std::env::var_os("GOMOKU_HOME").filter(|path| !path.is_empty());
        let home = match (chosen, directories::ProjectDirs::from("", "", "Gomoku")) {
            (Some(chosen), _) => Self::at(chosen.as_ref()),
            (None, Some(usual)) => Self::at(usual.data_dir()).with_local(usual.data_local_dir()),
            (None, None) => Self { root: None, local_root: None, shared: Arc::default() },
        };
        home.sweep_drafts();
        home
    }

    pub fn at(root: &Path) -> Self {
        Self { root: Some(root.to_owned()), local_root: None, shared: Arc::default() }
    }

    pub(super) fn with_local(self, folder: &Path) -> Self {
        Self { local_root: Some(folder.to_owned()), ..self }
    }

    /// For somebody else's games: nothing is read or saved, and that is no cause for a warning.
    pub(crate) fn nowhere() -> Self {
        let shared = Shared { backlog: Backlog::silent().into(), ..Shared::default() };
        Self { root: None, local_root: None, shared: shared.into() }
    }

    pub(crate) fn is_nowhere(&self) -> bool {
        self.root.is_none()
    }

    /// The path of something inside the folder.
    pub fn path(&self, name: &str) -> Result<PathBuf, StoreError> {
        self.root.as_ref().map(|root| root.join(name)).ok_or(StoreError::NoFolder)
    }

    /// The path of something that must stay on this computer. On Windows the data folder roams.
    pub fn local(&self, name: &str) -> Result<PathBuf, StoreError> {
        self.local_root.as_ref().map_or_else(|| self.path(name), |root| Ok(root.join(name)))
    }

    /// The folder of saved games, one SGF file each.
    pub fn games(&self) -> Result<PathBuf, StoreError> {
        self.path("games")
    }

    /// The files in that folder, the newest first: saved games are named by their time.
    pub(crate) fn list_games(&self) -> Result<Vec<fs::DirEntry>, StoreError> {
        let Ok(path) = self.games() else { return Ok(Vec::new()) };
        let mut files: Vec<_> = match fs::read_dir(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            files => files.map_err(|source| StoreError::Read { path, source })?.flatten().collect(),
        };
        files.retain(|file| is_game(&file.path()));
        files.sort_by_cached_key(|file| std::cmp::Reverse(file.file_name()));
        Ok(files)
    }

    /// Replaces a file inside the folder in one step: a kill leaves the old content or the new.
    /// On Unix only its owner can read it, since some files hold seat tokens.
    pub fn write(&self, path: &Path, content: &[u8]) -> Result<(), StoreError> {
        let drafts = self.path("drafts")?;
        replace(&drafts, path, content)
            .map_err(|source| StoreError::Write { path: path.to_owned(), source })?;
        self.shared.has_written.store(true, Relaxed);
        syncer::sync_later(path.to_owned());
        Ok(())
    }

    /// The same, but what the disk refuses is kept, and tried again every second.
    pub(super) fn write_or_keep(&self, path: &Path, content: &[u8]) -> Result<(), StoreError> {
        let mut backlog = self.backlog();
        let written = self.write(path, content);
        if written.is_ok() {
            backlog.forget(path);
            self.retry(&mut backlog);
        } else if self.can_ever_be_written() {
            backlog.keep(path, content);
            self.count_unsaved(&backlog);
            self.retry_later();
        }
        written
    }

    /// A file, or what is waiting to replace it.
    pub(super) fn read(&self, path: &Path) -> Result<Option<Vec<u8>>, StoreError> {
        let kept = self.backlog().content(path);
        kept.map_or_else(|| read(path), |content| Ok(Some(content)))
    }

    /// The files of `folder` that are waiting for the disk.
    pub(super) fn waiting_in(&self, folder: &Path) -> Vec<PathBuf> {
        self.backlog().paths().filter(|path| path.starts_with(folder)).map(Path::to_owned).collect()
    }

    /// Removes a file, if it is there, and what is waiting to replace it.
    pub(crate) fn remove(&self, path: &Path) -> Result<(), StoreError> {
        let mut backlog = self.backlog();
        backlog.forget(path);
        self.count_unsaved(&backlog);
        match when_free(|| fs::remove_file(path)) {
            Err(source) if !is_absent(&source) => {
                Err(StoreError::Write { path: path.to_owned(), source })
            }
            _ => Ok(()),
        }
    }

    /// The games whose latest moves are waiting for the disk. This never blocks.
    pub fn unsaved_games(&self) -> usize {
        self.shared.unsaved_games.load(Relaxed)
    }

    /// Tries a last time to write what is waiting. Call it before the program ends.
    pub fn finish(&self) -> Result<(), Unsaved> {
        let mut backlog = self.backlog();
        self.retry(&mut backlog);
        let paths: Vec<_> = backlog.paths().map(Path::to_owned).collect();
        if paths.is_empty() { Ok(()) } else { Err(Unsaved(paths)) }
    }

    /// Lets through the first failure of a spell, and no later one.
    pub fn warn_once(&self, saving: Result<(), StoreError>) -> Option<StoreError> {
        saving.err().filter(|error| self.backlog().is_news(error))
    }

    fn backlog(&self) -> MutexGuard<'_, Backlog> {
        self.shared.backlog.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Naming a file or a device as the folder is a way to play without saving.
    fn can_ever_be_written(&self) -> bool {
        let may_be_folder = |root: &PathBuf| root.is_dir() || !root.exists();
        self.shared.has_written.load(Relaxed) || self.root.as_ref().is_some_and(may_be_folder)
    }

    fn retry(&self, backlog: &mut Backlog) {
        backlog.retry(|path, content| self.write(path, content).is_ok());
        self.count_unsaved(backlog);
    }

    fn count_unsaved(&self, backlog: &Backlog) {
        let games = backlog.paths().filter(|path| is_game(path)).count();
        self.shared.unsaved_games.store(games, Relaxed);
    }

    /// Goes on after the table has closed, for as long as anybody has this home.
    fn retry_later(&self) {
        if self.shared.is_retrying.swap(true, Relaxed) {
            return;
        }
        let (root, shared) = (self.root.clone(), Arc::downgrade(&self.shared));
        Task::start(move |_| {
            loop {
                thread::sleep(RETRY_PAUSE);
                let home = Self { root: root.clone(), local_root: None, shared: shared.upgrade()? };
                let mut backlog = home.backlog();
                home.retry(&mut backlog);
                if backlog.paths().next().is_none() {
                    home.shared.is_retrying.store(false, Relaxed);
                    return Some(());
                }
            }
        });
    }

    /// Renames a damaged file so that nothing reads or overwrites it, and returns the message.
    pub fn set_aside(path: &Path, detail: impl Display) -> StoreError {
        let kept_as = path.with_added_extension(format!("damaged-{:08x}", rand::random::<u32>()));
        let (path, detail) = (path.to_owned(), detail.to_string());
        match when_free(|| fs::rename(&path, &kept_as)) {
            Ok(()) => StoreError::SetAside { path, kept_as, detail },
            Err(source) => StoreError::Damaged { path, detail, source },
        }
    }

    fn sweep_drafts(&self) {
        let Ok(Ok(drafts)) = self.path("drafts").map(fs::read_dir) else { return };
        for draft in drafts.flatten() {
            let age = draft.metadata().and_then(|data| data.modified()).map(|time| time.elapsed());
            let is_ours = draft.file_name().to_string_lossy().starts_with(DRAFT_PREFIX);
            if is_ours && matches!(age, Ok(Ok(age)) if age > ABANDONED_DRAFT) {
                fs::remove_file(draft.path()).ok();
            }
        }
    }
}
