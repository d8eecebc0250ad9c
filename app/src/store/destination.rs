//! Where the player wants something saved outside the data folder, and how that went. Every export
//! goes through it.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use gomoku_records::{ExportError, ReadError, Warning};

#[cfg(not(target_family = "wasm"))]
use super::database::DatabaseError;
use super::{Home, library, words};
use crate::{locale::Language, task::Task, tr};

#[derive(Debug, thiserror::Error)]
pub enum ExportFailure {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Format(#[from] ExportError),
    #[error(transparent)]
    Write(#[from] io::Error),
    #[cfg(not(target_family = "wasm"))]
    #[error(transparent)]
    Database(DatabaseError),
}

#[cfg(not(target_family = "wasm"))]
impl From<DatabaseError> for ExportFailure {
    fn from(error: DatabaseError) -> Self {
        if let DatabaseError::Io(error) = error {
            Self::Write(error)
        } else {
            Self::Database(error)
        }
    }
}

/// What the format could not hold, or why nothing was written.
pub(crate) type Written = Result<Vec<Warning>, ExportFailure>;

/// A file that has been written, and what to tell the player of it.
pub struct Exported {
    pub path: PathBuf,
    pub text: String,
    /// Its format has left something out.
    pub is_lossy: bool,
}

pub struct Destination {
    /// Where a bare name goes.
    folder: PathBuf,
    /// The path as the player typed it.
    path: String,
    /// What is added to a name that does not end so. It is empty for a folder.
    pub(crate) extension: String,
    writing: Option<(PathBuf, Task<Written>)>,
    failure: Option<ExportFailure>,
}

impl Destination {
    /// Suggests the name `stem` in `folder`.
    pub(crate) fn new(folder: &Path, stem: impl AsRef<Path>, extension: &str) -> Self {
        let path = folder.join(stem).with_added_extension(extension).display().to_string();
        let (folder, extension) = (folder.to_owned(), extension.to_owned());
        Self { folder, path, extension, writing: None, failure: None }
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    pub fn set_path(&mut self, path: String) {
        (self.path, self.failure) = (path, None);
    }

    /// The file to write.
    pub fn target(&self) -> PathBuf {
        let path = self.folder.join(library::typed_path(&self.path));
        if self.is_renamed() { path.with_added_extension(&self.extension) } else { path }
    }

    /// Whether the name lacks the ending of its format.
    pub fn is_renamed(&self) -> bool {
        let path = library::typed_path(&self.path);
        let ending = path.extension().unwrap_or_default();
        !self.extension.is_empty() && !ending.eq_ignore_ascii_case(&self.extension)
    }

    pub fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    /// Whether the latest try met a file, which the next may replace.
    pub fn met_a_file(&self) -> bool {
        matches!(&self.failure, Some(ExportFailure::Write(error)) if error.kind() == io::ErrorKind::AlreadyExists)
    }

    /// Has `work` write the target in the background, in this thread's language.
    pub(crate) fn write(&mut self, work: impl FnOnce(&Path) -> Written + Send + 'static) {
        let (path, language) = (self.target(), Language::current());
        self.writing = Some((path.clone(), Task::in_turn(move || language.say(|| work(&path)))));
    }

    /// The file, once it is written.
    pub fn poll(&mut self) -> Option<Exported> {
        let (path, task) = self.writing.take()?;
        let mut task = Some(task);
        let written = Task::take(&mut task);
        self.writing = task.map(|task| (path.clone(), task));
        let losses = written?.map_err(|why| self.failure = Some(why)).ok()?;
        let shown = path.display().to_string();
        let text = if losses.is_empty() {
            tr!("export-done", path = shown)
        } else {
            let losses = losses.iter().map(words::warning).collect::<Vec<_>>().join(" · ");
            tr!("export-lossy", path = shown, losses = losses)
        };
        Some(Exported { path, text, is_lossy: !losses.is_empty() })
    }

    /// Why the latest try failed.
    pub fn failure(&self) -> Option<String> {
        let name = words::file_name(&self.target());
        let reason = match self.failure.as_ref()? {
            _ if self.met_a_file() => return Some(tr!("export-exists", name = name)),
            ExportFailure::Read(error) => words::read_error(error),
            ExportFailure::Format(ExportError::BoardSize(size)) => {
                tr!("export-size", size = size.get())
            }
            ExportFailure::Format(other) => other.to_string(),
            ExportFailure::Write(error) if error.kind() == io::ErrorKind::NotFound => {
                tr!("export-no-folder")
            }
            ExportFailure::Write(error) => words::io_error(error),
            #[cfg(not(target_family = "wasm"))]
            ExportFailure::Database(error) => words::database_error(error),
        };
        Some(tr!("export-failed", name = name, reason = reason))
    }
}

/// An export that needs nothing from the player but where it goes.
pub struct SimpleExport {
    pub destination: Destination,
    /// It is given the path, and whether it may replace what is there.
    work: Arc<Work>,
}

type Work = dyn Fn(&Path, bool) -> Result<(), ExportFailure> + Send + Sync;

impl SimpleExport {
    pub(crate) fn new(
        destination: Destination,
        work: impl Fn(&Path, bool) -> Result<(), ExportFailure> + Send + Sync + 'static,
    ) -> Self {
        Self { destination, work: Arc::new(work) }
    }

    /// Saves what the disk of `home` has refused, in a new folder that is suggested in `folder`.
    pub fn of_unsaved(home: &Home, folder: &Path) -> Self {
        let (home, destination) = (home.clone(), Destination::new(folder, Home::rescue_name(), ""));
        Self::new(destination, move |path, _| Ok(home.save_elsewhere(path)?))
    }

    pub fn write(&mut self, replace: bool) {
        let work = Arc::clone(&self.work);
        self.destination.write(move |path| work(path, replace).map(|()| Vec::new()));
    }
}
