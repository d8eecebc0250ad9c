//! What could not be written, kept in memory until the disk takes it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::File,
    mem,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::StoreError;

/// The files that are waiting, and what the player has been told of them.
#[derive(Debug, Default)]
pub(super) struct Backlog {
    files: BTreeMap<PathBuf, Kept>,
    /// The locks that say, until all is written, that their tables' files are behind.
    marks: BTreeSet<PathBuf>,
    /// The messages about files that were kept apart.
    untold: Vec<StoreError>,
    /// The player has heard of the present spell of failing writes.
    has_warned_of_spell: bool,
    /// The player has heard of a trouble that does not pass, such as a newer release's file.
    has_warned_otherwise: bool,
}

#[derive(Debug)]
struct Kept {
    content: Vec<u8>,
    /// When the file that it is to replace was written.
    replaces: Option<SystemTime>,
    is_saved_elsewhere: bool,
}

impl Kept {
    fn is_overtaken(&self, path: &Path) -> bool {
        modified(path).is_some_and(|time| Some(time) != self.replaces)
    }
}

impl Backlog {
    /// A backlog that warns of nothing.
    pub(super) fn silent() -> Self {
        Self { has_warned_otherwise: true, ..Self::default() }
    }

    pub(super) fn keep(&mut self, path: &Path, content: &[u8]) {
        let earlier = self.files.get(path);
        let is_saved_elsewhere =
            earlier.is_some_and(|kept| kept.is_saved_elsewhere && kept.content == content);
        let replaces = earlier.map_or_else(|| modified(path), |kept| kept.replaces);
        self.files
            .insert(path.into(), Kept { content: content.into(), replaces, is_saved_elsewhere });
    }

    /// Whether another copy of the program has written `path` while our content waited.
    pub(super) fn is_overtaken(&self, path: &Path) -> bool {
        self.files.get(path).is_some_and(|kept| kept.is_overtaken(path))
    }

    pub(super) fn take_untold(&mut self) -> Option<StoreError> {
        self.untold.pop()
    }

    pub(super) fn forget(&mut self, path: &Path) {
        self.files.remove(path);
    }

    pub(super) fn content(&self, path: &Path) -> Option<Vec<u8>> {
        self.files.get(path).map(|kept| kept.content.clone())
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.keys().map(PathBuf::as_path)
    }

    pub(super) fn unsaved(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().filter(|(_, kept)| !kept.is_saved_elsewhere).map(|(path, _)| &**path)
    }

    /// Every file that would bring the data folder up to date, the locks without their marks too.
    pub(super) fn all(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let files = self.files.iter().map(|(path, kept)| (path.clone(), kept.content.clone()));
        files.chain(self.marks.iter().map(|lock| (lock.clone(), Vec::new()))).collect()
    }

    pub(super) fn note_saved_elsewhere(&mut self, saved: &BTreeMap<PathBuf, Vec<u8>>) {
        for (path, kept) in &mut self.files {
            kept.is_saved_elsewhere |= saved.get(path) == Some(&kept.content);
        }
    }

    /// Marks `lock`, if any file is waiting.
    pub(super) fn mark(&mut self, lock: &Path) {
        if !self.files.is_empty() && self.marks.insert(lock.to_owned()) {
            set_mark(lock, true);
        }
    }

    pub(super) fn has_marked(&self, lock: &Path) -> bool {
        self.marks.contains(lock)
    }

    /// Offers each file to `write`, which says whether it went. With none left, the spell is over.
    pub(super) fn retry(&mut self, write: impl Fn(&Path, &[u8]) -> bool) {
        self.files.retain(|path, kept| {
            if !kept.is_overtaken(path) {
                return !write(path, &kept.content);
            }
            // Neither copy's changes may be lost.
            let kept_as = if is_game(path) {
                path.with_extension("kept.sgf")
            } else {
                path.with_added_extension("kept")
            };
            let is_written = write(&kept_as, &kept.content);
            let message = StoreError::KeptApart { path: path.clone(), kept_as };
            self.untold.extend(is_written.then_some(message));
            !is_written
        });
        if self.files.is_empty() {
            self.has_warned_of_spell = false;
            mem::take(&mut self.marks).iter().for_each(|lock| set_mark(lock, false));
        }
    }

    /// Whether the player has yet to hear of this kind of trouble.
    pub(super) fn is_news(&mut self, error: &StoreError) -> bool {
        match error {
            StoreError::SetAside { .. }
            | StoreError::Restored { .. }
            | StoreError::Mended { .. }
            | StoreError::KeptApart { .. }
            | StoreError::Behind => true,
            StoreError::Write { .. } => !mem::replace(&mut self.has_warned_of_spell, true),
            StoreError::NoFolder
            | StoreError::Read { .. }
            | StoreError::Damaged { .. }
            | StoreError::LeftDamaged { .. }
            | StoreError::Unsupported { .. }
            | StoreError::Newer { .. } => !mem::replace(&mut self.has_warned_otherwise, true),
        }
    }
}

/// The mark is the length of a file that is there already, which a full disk has room for.
pub(super) fn set_mark(lock: &Path, is_behind: bool) {
    File::options().write(true).open(lock).and_then(|file| file.set_len(is_behind.into())).ok();
}

pub(super) fn is_marked(lock: &Path) -> bool {
    lock.metadata().is_ok_and(|data| data.len() > 0)
}

pub(super) fn is_game(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("sgf"))
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|data| data.modified()).ok()
}
