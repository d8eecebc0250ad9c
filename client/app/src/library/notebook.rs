//! A record that saves its edits by itself, and never into a file that is not its own.
//!
//! One of My games is written back in place. Any other record, and one whose file has changed
//! meanwhile, is saved as a new game in My games.

use std::{
    fs,
    hash::{DefaultHasher, Hasher},
    path::{Path, PathBuf},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use gomoku_records::Record;

use crate::store::{Home, StoreError, property, unique_name};

/// Edits within this time of the first are saved together.
const GATHER: Duration = Duration::from_millis(300);

/// Tells whether a file still holds what it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fingerprint(u64);

impl Fingerprint {
    pub(super) fn of_file(path: &Path) -> Option<Self> {
        fs::read(path).ok().map(|content| Self::of(&content))
    }

    fn of(content: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(content);
        Self(hasher.finish())
    }
}

type OwnFile = (PathBuf, Fingerprint);

/// What the player should hear about saving.
#[derive(Debug)]
pub enum SaveEvent {
    /// The edits went to a new game in My games.
    Copied,
    /// Said once, until a save has worked again.
    Failed(StoreError),
}

pub struct Notebook {
    home: Home,
    record: Record,
    file: Option<OwnFile>,
    /// When the first edit that is not yet being saved was made.
    edited: Option<Instant>,
    saving: Option<JoinHandle<Result<OwnFile, StoreError>>>,
    has_failed: bool,
}

impl Notebook {
    pub(super) fn new(home: Home, record: Record, file: Option<OwnFile>) -> Self {
        Self { home, record, file, edited: None, saving: None, has_failed: false }
    }

    /// A record that has no file yet.
    pub fn unsaved(home: Home, record: Record) -> Self {
        Self::new(home, record, None)
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The record, to change. It is saved soon after.
    pub fn edit(&mut self) -> &mut Record {
        self.edited.get_or_insert_with(Instant::now);
        &mut self.record
    }

    /// Whether [`Notebook::poll`] has work to come back for.
    pub fn is_busy(&self) -> bool {
        self.edited.is_some() || self.saving.is_some()
    }

    /// Whether the latest save failed, so that closing would lose edits.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Starts and ends saves, without waiting.
    pub fn poll(&mut self) -> Option<SaveEvent> {
        if self.saving.as_ref().is_some_and(|saving| !saving.is_finished()) {
            return None;
        }
        let event = self.end_save();
        if self.edited.is_some_and(|since| since.elapsed() >= GATHER) {
            self.start_save();
        }
        event
    }

    /// Saves what is unsaved, and waits for it.
    pub fn flush(&mut self) -> Option<SaveEvent> {
        let earlier = self.end_save();
        if self.edited.is_some() || self.has_failed {
            self.start_save();
        }
        self.end_save().or(earlier)
    }

    fn start_save(&mut self) {
        self.edited = None;
        let (home, record, file) = (self.home.clone(), self.record.clone(), self.file.clone());
        self.saving = Some(thread::spawn(move || save(&home, record, file)));
    }

    fn end_save(&mut self) -> Option<SaveEvent> {
        let saved = self.saving.take()?.join().ok()?;
        let had_failed = std::mem::replace(&mut self.has_failed, saved.is_err());
        match saved {
            Ok(file) => {
                let is_copy = self.file.as_ref().is_none_or(|(path, _)| *path != file.0);
                self.file = Some(file);
                is_copy.then(|| {
                    disown(&mut self.record);
                    SaveEvent::Copied
                })
            }
            Err(error) => (!had_failed).then_some(SaveEvent::Failed(error)),
        }
    }
}

impl Drop for Notebook {
    fn drop(&mut self) {
        self.flush();
    }
}

fn save(home: &Home, mut record: Record, file: Option<OwnFile>) -> Result<OwnFile, StoreError> {
    let path = match file.filter(|(path, seen)| Fingerprint::of_file(path) == Some(*seen)) {
        Some((path, _)) => path,
        None => {
            disown(&mut record);
            home.games()?.join(unique_name()).with_added_extension("sgf")
        }
    };
    let sgf = record.to_sgf();
    home.write(&path, sgf.as_bytes())?;
    Ok((path, Fingerprint::of(sgf.as_bytes())))
}

/// A copy is not a game that the player played, and must not count among the wins and losses.
fn disown(record: &mut Record) {
    for key in [property::MODE, property::OWN_COLOR] {
        record.unset(record.root(), key);
    }
}
