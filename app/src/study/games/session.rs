//! One screen's use of the database: it keeps the player's own games indexed, knows the
//! collections, and gathers what to warn of.

use std::{collections::HashSet, fs, io, path::PathBuf, sync::atomic::AtomicBool};

use crate::{
    locale::Language,
    store::{
        Home,
        database::{Collection, CollectionId, Database, DatabaseError, Filter, Notice, OWN_GAMES},
        when_free, words,
    },
    task::Task,
    tr,
};

/// So many saved games are read first, so that a list has its first rows at once.
const FIRST_FILES: usize = 200;
/// Past this many, files that could not be read are counted, not named one by one.
const TROUBLES_NAMED: usize = 3;

type Job<T> = Task<Result<T, DatabaseError>>;

/// What a refresh found, after its first files and again after all.
struct Refreshed {
    collections: Vec<Collection>,
    games: usize,
    error: Option<DatabaseError>,
}

pub struct Session {
    pub collections: Vec<Collection>,
    /// How many games the database has.
    pub(super) games: usize,
    pub(super) database: Database,
    /// Rises when answers may have changed.
    revision: Option<u64>,
    refreshing: Option<Task<Refreshed>>,
    removing: Option<Job<()>>,
    deleting: Option<Task<io::Result<()>>>,
    warnings: Vec<String>,
    told: HashSet<String>,
    troubles: usize,
}

impl Session {
    pub fn new(home: Home) -> Self {
        let mut session = Self {
            collections: Vec::new(),
            games: 0,
            database: Database::new(home),
            revision: None,
            refreshing: None,
            removing: None,
            deleting: None,
            warnings: Vec::new(),
            told: HashSet::new(),
            troubles: 0,
        };
        session.refresh();
        session
    }

    pub fn database(&self) -> &Database {
        &self.database
    }

    /// Looks for changes: to the saved games, by an import, or by another copy of the program.
    pub fn refresh(&mut self) {
        let database = self.database.clone();
        self.refreshing = Some(Task::reporting(move |stop, tell| {
            // An import or another copy may have put a new file in the place of a damaged one.
            database.disconnect();
            for most in [FIRST_FILES, usize::MAX] {
                let is_all = database.refresh_newest(most, stop);
                let has_more = matches!(is_all, Ok(false));
                tell(match database.collections().and_then(|all| Ok((all, database.count()?))) {
                    Ok((collections, games)) => {
                        Refreshed { collections, games, error: is_all.err() }
                    }
                    Err(error) => {
                        Refreshed { collections: Vec::new(), games: 0, error: Some(error) }
                    }
                });
                if !has_more {
                    break;
                }
            }
        }));
    }

    pub fn is_busy(&self) -> bool {
        self.refreshing.is_some() || self.removing.is_some() || self.deleting.is_some()
    }

    /// Deletes a saved game for good.
    pub fn delete(&mut self, path: PathBuf) {
        self.deleting = Some(Task::in_turn(move || match when_free(|| fs::remove_file(&path)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => Ok(()),
        }));
    }

    pub fn remove(&mut self, collection: CollectionId) {
        self.removing = Some(self.start(move |database, _| database.remove(collection)));
    }

    /// Takes in what has been done, and returns what to warn the player of.
    pub fn poll(&mut self) -> Vec<String> {
        let deleted = Task::take(&mut self.deleting);
        if let Some(Err(error)) = &deleted {
            self.warnings.push(tr!("delete-failed", reason = words::io_error(error)));
        }
        let removed = Task::take(&mut self.removing);
        if let Some(Err(error)) = &removed {
            self.warnings
                .push(tr!("collection-not-removed", reason = words::database_error(error)));
        }
        if deleted.is_some() || removed.is_some() {
            self.refresh();
        }
        if let Some(found) = self.refreshing.as_mut().and_then(Task::latest) {
            (self.collections, self.games) = (found.collections, found.games);
            self.revision = Some(self.revision.map_or(0, |revision| revision + 1));
            for warning in
                Vec::from_iter(self.collections.iter().filter_map(words::collection_warning))
            {
                self.warn(warning);
            }
            found.error.iter().for_each(|error| self.fail(error));
        }
        let is_done = self.refreshing.take_if(|task| !task.is_running()).is_some();
        self.database.take_notices().iter().for_each(|notice| self.note(notice));
        if is_done && self.troubles > TROUBLES_NAMED {
            let folder = self.database.home().games().unwrap_or_default().display().to_string();
            let count = self.troubles - TROUBLES_NAMED;
            self.warn(tr!("troubles-more", count = count, folder = folder));
        }
        self.take_warnings()
    }

    pub(super) fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// Stops `filter` from asking for a collection that has gone.
    pub(super) fn check(&self, filter: &mut Filter) {
        let is_there = |id| id == OWN_GAMES || self.collections.iter().any(|known| known.id == id);
        filter.collection.take_if(|id| self.revision.is_some() && !is_there(*id));
    }

    /// `None` until there is something to ask about.
    pub(super) fn revision(&self) -> Option<u64> {
        self.revision
    }

    /// Does `work` in the background, in this thread's language.
    pub(super) fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Database, &AtomicBool) -> Result<T, DatabaseError> + Send + 'static,
    ) -> Job<T> {
        let (database, language) = (self.database.clone(), Language::current());
        Task::start(move |stop| Some(language.say(|| work(&database, stop))))
    }

    /// The answer of the job in `slot`, if it has come. A failure becomes a warning.
    pub(super) fn take<T: Send + 'static>(&mut self, slot: &mut Option<Job<T>>) -> Option<T> {
        Task::take(slot)?.map_err(|error| self.fail(&error)).ok()
    }

    pub(super) fn note(&mut self, notice: &Notice) {
        let text = words::database_notice(notice);
        match notice {
            Notice::File(_) if self.told.contains(&text) => {}
            Notice::File(_) if self.troubles >= TROUBLES_NAMED => {
                self.troubles += usize::from(self.told.insert(text));
            }
            Notice::File(_) => {
                self.troubles += 1;
                self.warn(text);
            }
            Notice::OwnGamesOnly { .. } => self.warn(text),
            Notice::Restored { .. } => {
                self.warn(text);
                self.refresh();
            }
        }
    }

    fn fail(&mut self, error: &DatabaseError) {
        self.warn(tr!("database-failed", reason = words::database_error(error)));
    }

    /// Says each thing once.
    fn warn(&mut self, text: String) {
        if self.told.insert(text.clone()) {
            self.warnings.push(text);
        }
    }
}

impl Drop for Session {
    /// The last connection to close writes the log back, which a window must not wait for.
    fn drop(&mut self) {
        let database = self.database.clone();
        Task::<()>::reporting(move |_, _| database.disconnect());
    }
}
