//! Reading, replacing and locking a file, alike on every platform.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
    thread,
    time::Duration,
};

use super::StoreError;

pub(super) const DRAFT_PREFIX: &str = ".gomoku-draft-";

/// Writes a draft, and renames it to `path`.
pub(super) fn replace(drafts: &Path, path: &Path, content: &[u8]) -> io::Result<()> {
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
pub(crate) fn when_free(change: impl Fn() -> io::Result<()>) -> io::Result<()> {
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

/// Reads a file, if it is there.
pub(super) fn read(path: &Path) -> Result<Option<Vec<u8>>, StoreError> {
    match fs::read(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if is_absent(&error) => Ok(None),
        Err(source) => Err(StoreError::Read { path: path.to_owned(), source }),
    }
}

pub(super) fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}
