//! The player's saved games, and the results against each opponent.

use std::{fs, io, path::PathBuf};

use super::{List, Row};
use crate::{
    library::{self, Found, Standing},
    store::Home,
    task::Task,
    tr, words,
};

/// Past this many, files that could not be read are counted, not named one by one.
const TROUBLES_NAMED: usize = 3;

#[derive(Default)]
pub struct SavedGames {
    pub list: List,
    pub standings: Vec<Standing>,
    folder: PathBuf,
    scan: Option<Task<Found>>,
    /// The rows of the scan before stay on show until the first new ones come.
    has_old_rows: bool,
    troubles: usize,
    deleting: Option<Task<io::Result<PathBuf>>>,
}

impl SavedGames {
    /// Reads the folder, or reads it again.
    pub fn scan(&mut self, home: Home) {
        (self.folder, self.has_old_rows, self.troubles) =
            (home.games().unwrap_or_default(), true, 0);
        self.scan = Some(Task::reporting(move |stop, tell| library::scan(&home, stop, tell)));
    }

    pub fn is_scanning(&self) -> bool {
        self.scan.is_some()
    }

    /// Deletes a saved game for good.
    pub fn delete(&mut self, path: PathBuf) {
        self.deleting = Some(Task::in_turn(move || match fs::remove_file(&path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => Ok(path),
        }));
    }

    /// Takes in what has been read or deleted, and returns what to warn the player of.
    pub fn poll(&mut self) -> Vec<String> {
        let (mut found, mut warnings) = (Vec::new(), Vec::new());
        match Task::take(&mut self.deleting) {
            Some(Ok(path)) => self.change_rows(|rows| rows.retain(|row| row.path != path)),
            Some(Err(error)) => {
                warnings.push(tr!("delete-failed", reason = words::io_error(&error)))
            }
            None => {}
        }
        while let Some(report) = self.scan.as_mut().and_then(Task::poll) {
            match report {
                Found::Games(entries) => found.extend(entries.into_iter().map(|entry| {
                    let time = Some(entry.time());
                    Row::new(entry.summary, self.folder.join(entry.file_name), time)
                })),
                Found::Trouble(error) => {
                    self.troubles += 1;
                    warnings.extend(
                        (self.troubles <= TROUBLES_NAMED).then(|| words::store_error(&error)),
                    );
                }
            }
        }
        let is_done = self.scan.take_if(|scan| !scan.is_running()).is_some();
        if is_done && self.troubles > TROUBLES_NAMED {
            let (count, folder) =
                (self.troubles - TROUBLES_NAMED, self.folder.display().to_string());
            warnings.push(tr!("troubles-more", count = count, folder = folder));
        }
        if is_done || !found.is_empty() {
            let has_old_rows = std::mem::take(&mut self.has_old_rows);
            self.change_rows(|rows| {
                rows.retain(|_| !has_old_rows);
                rows.extend(found);
                rows.sort_by(|a, b| (b.time, &b.path).cmp(&(a.time, &a.path)));
            });
        }
        warnings
    }

    fn change_rows(&mut self, change: impl FnOnce(&mut Vec<Row>)) {
        change(&mut self.list.rows);
        self.list.search();
        self.standings = library::standings(self.list.rows.iter().map(|row| &row.game));
    }
}
