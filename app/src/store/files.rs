//! Reading, replacing and locking a file, alike on every platform.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
    thread,
    time::Duration,
};

use tempfile::NamedTempFile;

use super::{StoreError, device::DiskOperation, privacy};

const DRAFT_PREFIX: &str = ".gomoku-draft-";
/// A draft this old belongs to a program that was killed while writing.
const ABANDONED_DRAFT: Duration = Duration::from_hours(1);

/// A new file that takes its name in one step, when it is whole. If it is dropped, it is removed.
pub(super) struct Draft(NamedTempFile);

impl Draft {
    /// A draft of `content` in `folder`, which only its owner can read.
    pub(super) fn private(folder: &Path, content: &[u8]) -> io::Result<Self> {
        privacy::create_folder(folder)?;
        let mut draft = Self::create(folder, &privacy::file_options())?;
        draft.file().write_all(content).map(|()| draft)
    }

    /// An empty draft in `folder`, with the permissions that the player's own files get.
    pub(super) fn ordinary(folder: &Path) -> io::Result<Self> {
        Self::create(folder, &File::options())
    }

    fn create(folder: &Path, options: &fs::OpenOptions) -> io::Result<Self> {
        let open = |path: &Path| options.clone().write(true).create_new(true).open(path);
        tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, open).map(Self)
    }

    pub(super) fn file(&mut self) -> &mut File {
        self.0.as_file_mut()
    }

    /// Waits until the content is on the device. Without this, a power cut soon after
    /// [`put`](Self::put) can leave an empty file in place of the old one.
    pub(super) fn synced(self) -> io::Result<Self> {
        DiskOperation::Sync(self.0.path()).run().map(|()| self)
    }

    pub(super) fn put(self, path: &Path) -> io::Result<()> {
        let mut draft = self.0.into_temp_path();
        DiskOperation::Rename { from: &draft, to: path }.run()?;
        draft.disable_cleanup(true);
        Ok(())
    }
}

pub(super) fn is_draft(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(DRAFT_PREFIX))
}

pub(super) fn remove_if_abandoned(path: &Path) {
    if is_draft(path) && is_older_than(path, ABANDONED_DRAFT) {
        fs::remove_file(path).ok();
    }
}

/// A time in the future counts too, since the clock has been set back since then.
pub(super) fn is_older_than(path: &Path, age: Duration) -> bool {
    let modified = path.metadata().and_then(|data| data.modified());
    modified.is_ok_and(|time| time.elapsed().unwrap_or_else(|ahead| ahead.duration()) > age)
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref())
}

/// On Windows a file may refuse to be read, moved or removed while anything has it open: a virus
/// scanner, another copy of the game, or our own syncing. That soon passes.
pub(crate) fn when_free<T>(attempt: impl Fn() -> io::Result<T>) -> io::Result<T> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    let mut pauses = (0..10).map(|tries| Duration::from_millis(1 << tries));
    loop {
        let error = match attempt() {
            Ok(done) => return Ok(done),
            Err(error) => error,
        };
        let is_busy = cfg!(windows)
            && matches!(
                error.raw_os_error(),
                Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION)
            );
        thread::sleep(pauses.next().filter(|_| is_busy).ok_or(error)?);
    }
}

/// Opens a file that is there to be locked. The system lets go of a lock when its holder dies.
pub(super) fn open_lock(path: &Path) -> io::Result<File> {
    privacy::create_folder(folder_of(path))?;
    privacy::file_options().create(true).append(true).read(true).open(path)
}

/// Reads a file, if it is there.
pub(super) fn read(path: &Path) -> Result<Option<Vec<u8>>, StoreError> {
    match when_free(|| fs::read(path)) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if is_absent(&error) => Ok(None),
        Err(source) => Err(StoreError::Read { path: path.to_owned(), source }),
    }
}

/// What a folder holds. One that cannot be read holds nothing.
pub(super) fn list(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

pub(super) fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// Where a power cut has left zeros in place of a text. UTF-16 has at most two in a row.
pub(super) fn first_hole(text: &[u8]) -> Option<usize> {
    if text.starts_with(&[0]) { Some(0) } else { text.windows(3).position(|run| run == [0; 3]) }
}
