//! A problem set while it is open: its problems, their checking in the background, and its file.

mod import;
#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, path::Path, sync::atomic::Ordering::Relaxed, time::Duration};

use gomoku_records::Record;
pub use import::Import;
use web_time::Instant;

use super::{
    drill::{Depth, Entry, Exercise, Status},
    learner::Learner,
};
use crate::{
    store::{
        Destination, Home, Preferences, SimpleExport, StoreError, library,
        material::{Kind, Material},
    },
    task::Task,
    tr,
};

/// What the prover finds is written this often.
const SAVING_PAUSE: Duration = Duration::from_secs(20);

pub struct Set {
    pub file: Material,
    pub entries: Vec<Entry>,
    home: Home,
    checking: Option<Task<(usize, Entry)>>,
    /// When the oldest finding came that is not written yet.
    unsaved_since: Option<Instant>,
    saving: Option<Task<Result<(), StoreError>>>,
}

impl Preferences {
    /// The set that new problems go to.
    pub fn receiving_set(&self) -> Material {
        let name = self.problem_set.trim();
        Kind::Set.named(&if name.is_empty() { tr!("set-default") } else { name.to_owned() })
    }
}

/// Adds a problem to a set, unless it is there. Returns its number, and whether it is new.
pub fn add(home: &Home, file: &Material, entry: &Entry) -> Result<(usize, bool), StoreError> {
    file.change(home, |records| {
        let known = records.iter().position(|record| Entry::of(record).stamp() == entry.stamp());
        records.extend(known.is_none().then(|| entry.to_record()));
        known.map_or((records.len(), true), |index| (index + 1, false))
    })
}

impl Set {
    /// It reads the file, so it is not for the UI thread.
    pub fn open(home: &Home, file: Material) -> Result<Self, StoreError> {
        let (entries, home) = (file.read(home)?.iter().map(Entry::of).collect(), home.clone());
        Ok(Self { file, entries, home, checking: None, unsaved_since: None, saving: None })
    }

    /// Keeps the prover at work, takes in what it has found, and tells of a failure to save that.
    pub fn poll(&mut self) -> Option<StoreError> {
        let is_waiting = self.count(Status::Waiting) > 0;
        if self.checking.is_none() && is_waiting {
            self.checking = Some(check(self.entries.clone()));
        }
        while let Some((index, entry)) = self.checking.as_mut().and_then(Task::poll) {
            self.entries[index] = entry;
            self.unsaved_since.get_or_insert_with(Instant::now);
        }
        let is_done = self.count(Status::Waiting) == 0;
        if self.unsaved_since.is_some_and(|since| is_done || since.elapsed() > SAVING_PAUSE) {
            self.save();
        }
        Task::take(&mut self.saving)?.err()
    }

    /// Stops the prover until the next [`Set::poll`], and writes what it has found.
    pub fn rest(&mut self) {
        self.checking = None;
        self.save();
    }

    fn save(&mut self) {
        if self.unsaved_since.take().is_some() {
            self.change(|_| {});
        }
    }

    /// Makes `edit` in the file, and writes the findings with it.
    fn change(&mut self, edit: impl FnOnce(&mut Vec<Record>) + Send + 'static) {
        let (home, file, entries) = (self.home.clone(), self.file.clone(), self.entries.clone());
        self.saving = Some(Task::in_turn(move || {
            let found: BTreeMap<_, _> =
                entries.iter().map(|entry| (entry.stamp(), entry)).collect();
            file.change(&home, |records| {
                edit(records);
                for record in records {
                    let stored = Entry::of(record);
                    let news = found.get(&stored.stamp()).filter(|_| stored.awaits(Depth::Deep));
                    news.inspect(|entry| entry.note_in(record));
                }
            })
        }));
    }

    pub fn remove(&mut self, index: usize) {
        self.checking = None;
        let stamp = self.entries.remove(index).stamp();
        // Another window may have moved it, and a book may hold it twice.
        self.change(move |records| {
            let same = (0..records.len()).filter(|&at| Entry::of(&records[at]).stamp() == stamp);
            same.min_by_key(|at| at.abs_diff(index)).map(|at| records.remove(at));
        });
    }

    pub fn count(&self, status: Status) -> usize {
        self.entries.iter().filter(|entry| entry.status() == status).count()
    }

    /// Whether the player has solved each.
    pub fn solved(&self, learner: &Learner) -> Vec<bool> {
        self.entries.iter().map(|entry| learner.has_solved(&entry.key())).collect()
    }

    /// The problems that are set, from the one at `first` on.
    pub fn exercises(&self, first: usize) -> Vec<Exercise> {
        self.entries.iter().skip(first).filter_map(Entry::exercise).collect()
    }

    /// A copy to give away, with what has been found so far, which is suggested in `folder`.
    pub fn export(&mut self, folder: &Path) -> SimpleExport {
        self.save();
        let (home, file) = (self.home.clone(), self.file.clone());
        SimpleExport::new(Destination::new(folder, &file.name, "sgf"), move |path, replace| {
            let records = file.read(&home).map_err(std::io::Error::other)?;
            let sgf: String = records.iter().map(Record::to_sgf).collect();
            Ok(library::write_export(path, sgf.as_bytes(), replace)?)
        })
    }
}

impl Drop for Set {
    fn drop(&mut self) {
        self.save();
    }
}

fn check(mut entries: Vec<Entry>) -> Task<(usize, Entry)> {
    Task::reporting(move |stop, tell| {
        for depth in Depth::ALL {
            for (index, entry) in entries.iter_mut().enumerate() {
                if entry.awaits(depth) && !stop.load(Relaxed) {
                    entry.check(depth, stop);
                    tell((index, entry.clone()));
                }
            }
        }
    })
}
