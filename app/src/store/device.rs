//! The three steps that decide what a power cut leaves on the disk. Tests follow them, to
//! simulate a cut after each.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

use super::files::when_free;

#[derive(Clone, Copy)]
pub(super) enum Step<'a> {
    Rename {
        from: &'a Path,
        to: &'a Path,
    },
    Remove(&'a Path),
    /// Waits until a file's content, or a folder's list of names, is on the device.
    Sync(&'a Path),
}

impl Step<'_> {
    pub(super) fn take(self) -> io::Result<()> {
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

/// What cannot be synced at all is no failure: a file that has gone, a folder on Windows, or
/// anything on some network drives.
fn sync(path: &Path) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, Unsupported};
    let Ok(file) = File::options().read(true).write(cfg!(windows)).open(path) else {
        return Ok(());
    };
    match file.sync_all() {
        Err(error) if matches!(error.kind(), InvalidInput | Unsupported) => Ok(()),
        synced => synced,
    }
}
