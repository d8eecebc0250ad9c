//! A record that saves its edits by itself, and never into a file that is not its own.
//!
//! One of My games is written back in place. Any other record, and one whose file has changed
//! meanwhile, is saved as a new game in My games.

use std::{
    fs,
    hash::{DefaultHasher, Hasher},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use gomoku_records::Record;
use web_time::Instant;

use crate::{
    store::{Home, StoreError, property, unique_name},
    task::Task,
};

/// Edits within this time of the first are saved together.
const GATHER: Duration = Duration::from_millis(300);
/// Or within this many times what the last save took, so that a large library is seldom written.
const REST: u32 = 8;
const LONGEST_REST: Duration = Duration::from_secs(15);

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

/// The file that edits go to.
#[derive(Clone)]
pub(super) struct OwnFile {
    pub(super) path: PathBuf,
    pub(super) seen: Fingerprint,
    pub(super) is_copy: bool,
}

impl OwnFile {
    fn is_unchanged(&self) -> bool {
        Fingerprint::of_file(&self.path) == Some(self.seen)
    }
}

/// What the player should hear about saving.
#[derive(Debug)]
pub enum SaveEvent {
    /// The edits went to a new game in My games.
    Copied,
    /// Said once, until a save has worked again.
    Failed(StoreError),
}

pub struct Notebook {
    /// `None` if edits are not to be kept.
    home: Option<Home>,
    /// Edits are not saved for now.
    is_scratch: bool,
    record: Record,
    file: Option<OwnFile>,
    /// Runs from the first edit that is not yet being saved.
    gathering: Option<Task<()>>,
    saving: Option<Task<(Result<OwnFile, StoreError>, Duration)>>,
    rest: Duration,
    has_failed: bool,
}

impl Notebook {
    pub(super) fn new(home: Option<Home>, record: Record, file: Option<OwnFile>) -> Self {
        Self {
            home,
            is_scratch: false,
            record,
            file,
            gathering: None,
            saving: None,
            rest: GATHER,
            has_failed: false,
        }
    }

    /// A record that has no file yet. With no `home`, it never gets one.
    pub fn unsaved(home: Option<Home>, record: Record) -> Self {
        Self::new(home, record, None)
    }

    /// Holds saving back until there is work to [keep](Self::keep).
    pub(crate) fn hold(&mut self) {
        self.is_scratch = true;
    }

    pub(crate) fn keep(&mut self) {
        self.is_scratch = false;
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    /// The record, to change. It is saved soon after.
    pub fn edit(&mut self) -> &mut Record {
        if self.home.is_some() && !self.is_scratch && self.gathering.is_none() {
            let rest = self.rest;
            self.gathering = Some(Task::reporting(move |_, tell| {
                thread::park_timeout(rest);
                tell(());
            }));
        }
        &mut self.record
    }

    /// Whether all edits are saved, or `None` while that is being tried.
    pub fn is_saved(&self) -> Option<bool> {
        (self.gathering.is_none() && self.saving.is_none()).then_some(!self.has_failed)
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Whether there are edits that are, or soon will be, in a copy in My games.
    pub fn has_copy(&self) -> bool {
        self.file.as_ref().map_or(self.is_saved() != Some(true), |file| file.is_copy)
    }

    /// Deletes that copy, since the edits are kept elsewhere or are not wanted. The next edit makes
    /// another.
    pub fn drop_copy(&mut self) {
        let Some(home) = self.home.clone().filter(|_| self.has_copy()) else { return };
        let (mut earlier, file) = (self.saving.take(), self.file.take());
        (self.gathering, self.has_failed) = (None, false);
        Task::in_turn(move || {
            let file = Task::take(&mut earlier).and_then(|(saved, _)| saved.ok()).or(file);
            // If it will not go, it is still in My games, to be deleted there.
            file.filter(OwnFile::is_unchanged).and_then(|file| home.remove(&file.path).ok())
        });
    }

    /// Starts and ends saves, without waiting.
    pub fn poll(&mut self) -> Option<SaveEvent> {
        let event = self.end_save();
        if self.saving.is_none() && Task::take(&mut self.gathering).is_some() {
            self.start_save();
        }
        event
    }

    fn end_save(&mut self) -> Option<SaveEvent> {
        let (saved, took) = Task::take(&mut self.saving)?;
        self.rest = (took * REST).clamp(GATHER, LONGEST_REST);
        let had_failed = std::mem::replace(&mut self.has_failed, saved.is_err());
        match saved {
            Ok(file) => {
                let path = file.path.clone();
                self.file.replace(file).is_none_or(|old| old.path != path).then(|| {
                    disown(&mut self.record);
                    SaveEvent::Copied
                })
            }
            Err(error) => (!had_failed).then_some(SaveEvent::Failed(error)),
        }
    }

    /// Starts at once to save what is unsaved.
    pub fn save(&mut self) {
        if self.gathering.take().is_some() || self.has_failed {
            self.start_save();
        }
    }

    fn start_save(&mut self) {
        let Some(home) = self.home.clone() else { return };
        let (mut earlier, record, file) =
            (self.saving.take(), self.record.clone(), self.file.clone());
        self.saving = Some(Task::in_turn(move || {
            let (began, earlier) = (Instant::now(), Task::take(&mut earlier));
            (
                save(&home, record, earlier.and_then(|(saved, _)| saved.ok()).or(file)),
                began.elapsed(),
            )
        }));
    }
}

impl Drop for Notebook {
    fn drop(&mut self) {
        self.save();
    }
}

fn save(home: &Home, mut record: Record, file: Option<OwnFile>) -> Result<OwnFile, StoreError> {
    let (path, is_copy) = match file.filter(OwnFile::is_unchanged) {
        Some(file) => (file.path, file.is_copy),
        None => (home.games()?.join(unique_name()).with_added_extension("sgf"), true),
    };
    if is_copy {
        disown(&mut record);
    }
    let sgf = record.to_sgf();
    home.write(&path, sgf.as_bytes())?;
    Ok(OwnFile { path, seen: Fingerprint::of(sgf.as_bytes()), is_copy })
}

/// A copy is not a game that the player played, and must not count among the wins and losses.
fn disown(record: &mut Record) {
    for key in [property::MODE, property::OWN_COLOR] {
        record.unset(record.root(), key);
    }
}
