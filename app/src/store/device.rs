//! The three operations that decide what a power cut leaves on the disk. Tests follow them, to
//! simulate a cut after each.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

use super::files::{is_absent, when_free};

#[derive(Clone, Copy)]
pub(super) enum DiskOperation<'a> {
    Rename {
        from: &'a Path,
        to: &'a Path,
    },
    Remove(&'a Path),
    /// Waits until a file's content, or a folder's list of names, is on the device.
    Sync(&'a Path),
}

impl DiskOperation<'_> {
    pub(super) fn run(self) -> io::Result<()> {
        #[cfg(test)]
        if let Some(done) = super::simulated_disk::follow(self, || self.carry_out()) {
            return done;
        }
        self.carry_out()
    }

    fn carry_out(self) -> io::Result<()> {
        match self {
            // Unlike tempfile's `persist`, this can replace a file that is open on Windows.
            Self::Rename { from, to } => when_free(|| fs::rename(from, to)),
            Self::Remove(path) => when_free(|| fs::remove_file(path)),
            Self::Sync(path) => sync(path),
        }
    }
}

/// What cannot be synced at all is no failure: a file that has gone, a folder that may not be
/// opened, a file that Windows lets nobody write, or anything on some network drives.
fn sync(path: &Path) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    let is_closed = |data: fs::Metadata| data.is_dir() || data.permissions().readonly();
    if cfg!(windows) && path.metadata().is_ok_and(is_closed) {
        return Ok(());
    }
    match when_free(|| File::options().read(true).write(cfg!(windows)).open(path)?.sync_all()) {
        Err(error) if is_absent(&error) || matches!(error.kind(), InvalidInput | Unsupported) => {
            Ok(())
        }
        Err(error) if error.kind() == PermissionDenied && path.is_dir() => Ok(()),
        synced => synced,
    }
}
