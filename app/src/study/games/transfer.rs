//! An import, and the export of a collection, in the background.

use std::path::Path;

use super::session::Session;
use crate::{
    store::{
        Destination, Home, SimpleExport,
        database::{Collection, Database, Headway, Import, Report},
    },
    task::Task,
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

impl Session {
    /// The export of `collection` as one SGF file, which is suggested in `folder`.
    pub fn export(&self, collection: &Collection, folder: &Path) -> SimpleExport {
        let (database, id) = (self.database.clone(), collection.id);
        let name = collection.source.file_prefix().unwrap_or("games".as_ref());
        let write = move |path: &Path, replace| Ok(database.export(id, path, replace).map(drop)?);
        SimpleExport::new(Destination::new(folder, name, "sgf"), write)
    }
}
