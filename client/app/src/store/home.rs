//! The data folder, and the one safe way to write into it.

use std::{
    fmt::Display,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use super::{StoreError, syncer};

/// A draft this old belongs to a program that was killed while writing.
const ABANDONED_DRAFT: Duration = Duration::from_hours(1);

/// The folder for settings and saved games. Nothing is created until something is saved.
#[derive(Clone, Debug)]
pub struct Home {
    root: Option<PathBuf>,
    has_warned: Arc<AtomicBool>,
}

impl Home {
    /// `GOMOKU_HOME`, or else the platform's data folder.
    pub fn locate() -> Self {
        let chosen = std::env::var_os("GOMOKU_HOME").filter(|path| !path.is_empty());
        let usual = || Some(directories::ProjectDirs::from("", "", "Gomoku")?.data_dir().into());
        let home =
            Self { root: chosen.map(PathBuf::from).or_else(usual), has_warned: Arc::default() };
        home.sweep_drafts();
        home
    }

    pub fn at(root: &Path) -> Self {
        Self { root: Some(root.to_owned()), has_warned: Arc::default() }
    }

    /// For somebody else's games: nothing is read or saved, and that is no cause for a warning.
    pub(crate) fn nowhere() -> Self {
        Self { root: None, has_warned: Arc::new(true.into()) }
    }

    pub(crate) fn is_nowhere(&self) -> bool {
        self.root.is_none()
    }

    /// The path of something inside the folder.
    pub fn path(&self, name: &str) -> Result<PathBuf, StoreError> {
        self.root.as_ref().map(|root| root.join(name)).ok_or(StoreError::NoFolder)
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
        files.retain(|file| file.path().extension().is_some_and(|e| e.eq_ignore_ascii_case("sgf")));
        files.sort_by_cached_key(|file| std::cmp::Reverse(file.file_name()));
        Ok(files)
    }

    /// Replaces a file inside the folder in one step: a kill leaves the old content or the new.
    /// On Unix only its owner can read it, since some files hold seat tokens.
    pub fn write(&self, path: &Path, content: &[u8]) -> Result<(), StoreError> {
        let drafts = self.path("drafts")?;
        replace(&drafts, path, content)
            .map_err(|source| StoreError::Write { path: path.to_owned(), source })?;
        syncer::sync_later(path.to_owned());
        Ok(())
    }

    /// Lets the first failure to save through, and no later one: a full disk warns once.
    pub fn warn_once(&self, saving: Result<(), StoreError>) -> Option<StoreError> {
        match saving.err()? {
            error @ StoreError::SetAside { .. } => Some(error),
            error => (!self.has_warned.swap(true, Ordering::Relaxed)).then_some(error),
        }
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

const DRAFT_PREFIX: &str = ".gomoku-draft-";

fn replace(drafts: &Path, path: &Path, content: &[u8]) -> io::Result<()> {
    fs::create_dir_all(drafts)?;
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let write_in = |folder: &Path| {
        let mut draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempfile_in(folder)?;
        draft.as_file_mut().write_all(content)?;
        let draft = draft.into_temp_path().keep()?;
        // Unlike `persist`, this can replace a file that is open on Windows, where the disk allows.
        when_free(|| fs::rename(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))
    };
    match (write_in(drafts), path.parent()) {
        // The folder may be a link to another disk.
        (Err(error), Some(folder)) if error.kind() == io::ErrorKind::CrossesDevices => {
            write_in(folder)
        }
        (written, _) => written,
    }
}

/// On Windows a file may refuse to be moved or removed while anything has it open: a virus scanner,
/// another copy of the game, or our own syncing. That soon passes.
fn when_free(change: impl Fn() -> io::Result<()>) -> io::Result<()> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let mut pauses = (0..10).map(|attempt| Duration::from_millis(1 << attempt));
    loop {
        let Err(error) = change() else { return Ok(()) };
        let is_busy = cfg!(windows)
            && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION));
        thread::sleep(pauses.next().filter(|_| is_busy).ok_or(error)?);
    }
}

/// Opens a file that is only ever locked. The system lets go of a lock when its holder dies.
pub(super) fn open_lock(path: &Path) -> io::Result<File> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    File::options().create(true).append(true).read(true).open(path)
}

/// Removes a file, if it is there.
pub(super) fn remove(path: &Path) -> Result<(), StoreError> {
    match when_free(|| fs::remove_file(path)) {
        Err(source) if !is_absent(&source) => {
            Err(StoreError::Write { path: path.to_owned(), source })
        }
        _ => Ok(()),
    }
}

/// Reads a file, if it is there.
pub(super) fn read(path: &Path) -> Result<Option<Vec<u8>>, StoreError> {
    match fs::read(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if is_absent(&error) => Ok(None),
        Err(source) => Err(StoreError::Read { path: path.to_owned(), source }),
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}
