//! An import, and the export of a collection, in the background.

use std::{
    io,
    path::{Path, PathBuf},
};

use gomoku_records::{Naming, Output};

use super::session::Session;
use crate::{
    store::{
        Home,
        database::{Collection, Database, DatabaseError, Headway, Import, Report},
        library, words,
    },
    task::Task,
    tr,
};

enum Update {
    Headway(Headway),
    Done(Report),
}

/// Dropping it cancels the import.
pub struct Importing {
    pub headway: Headway,
    /// A connection of its own, so that searches go on meanwhile.
    database: Database,
    task: Task<Update>,
}

impl Importing {
    pub fn start(home: Home, import: Import) -> Self {
        let database = Database::new(home);
        let target = database.clone();
        let task = Task::reporting(move |stop, tell| {
            let report = target.import(&import, stop, &|headway| tell(Update::Headway(headway)));
            target.disconnect();
            tell(Update::Done(report));
        });
        Self { headway: Headway::default(), database, task }
    }

    /// It ends soon, with a report.
    pub fn cancel(&self) {
        self.task.stop();
    }

    /// The report, once it is over. `session` is then told of the new games.
    pub fn poll(&mut self, session: &mut Session) -> Option<Report> {
        match self.task.latest()? {
            Update::Headway(headway) => self.headway = headway,
            Update::Done(report) => {
                self.database.take_notices().iter().for_each(|notice| session.note(notice));
                session.refresh();
                return Some(report);
            }
        }
        None
    }
}

pub struct CollectionExport {
    collection: Collection,
    /// Where a bare name goes.
    folder: PathBuf,
    /// As the player typed it.
    path: String,
    writing: Option<Task<Result<usize, DatabaseError>>>,
    failure: Option<DatabaseError>,
}

impl CollectionExport {
    pub fn new(collection: Collection, folder: &Path) -> Self {
        let name = collection.source.file_prefix().unwrap_or("games".as_ref());
        let path = folder.join(name).with_added_extension("sgf").display().to_string();
        Self { collection, folder: folder.into(), path, writing: None, failure: None }
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    pub fn set_path(&mut self, path: String) {
        (self.path, self.failure) = (path, None);
    }

    /// The typed path, with SGF's ending added if it has another.
    pub fn target(&self) -> PathBuf {
        let path = self.folder.join(library::typed_path(&self.path));
        let is_sgf = Output::for_name(&path) == Naming::Writable(Output::Sgf);
        if is_sgf { path } else { path.with_added_extension("sgf") }
    }

    pub fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    /// Whether the latest try met a file, which the next may replace.
    pub fn met_a_file(&self) -> bool {
        matches!(&self.failure, Some(DatabaseError::Io(error)) if error.kind() == io::ErrorKind::AlreadyExists)
    }

    pub fn write(&mut self, session: &Session) {
        let (id, path, replace) = (self.collection.id, self.target(), self.met_a_file());
        self.writing = Some(session.start(move |database, _| database.export(id, &path, replace)));
    }

    /// A word on the file, once it is written.
    pub fn poll(&mut self) -> Option<String> {
        Task::take(&mut self.writing)?.map_err(|why| self.failure = Some(why)).ok()?;
        Some(tr!("export-done", path = self.target().display().to_string()))
    }

    /// Why the latest try failed.
    pub fn failure(&self) -> Option<String> {
        let name = words::file_name(&self.target());
        let reason = match self.failure.as_ref()? {
            _ if self.met_a_file() => return Some(tr!("export-exists", name = name)),
            DatabaseError::Io(error) if error.kind() == io::ErrorKind::NotFound => {
                tr!("export-no-folder")
            }
            error => words::database_error(error),
        };
        Some(tr!("export-failed", name = name, reason = reason))
    }
}
