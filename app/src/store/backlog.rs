//! What could not be written, kept in memory until the disk takes it.

use std::{
    collections::BTreeMap,
    mem,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::StoreError;

/// The files that are waiting, and what the player has been told of them.
#[derive(Debug, Default)]
pub(super) struct Backlog {
    files: BTreeMap<PathBuf, Kept>,
    /// Of the present spell of failing writes.
    has_warned_of_spell: bool,
    /// Of a trouble that does not pass, such as a newer release's file.
    has_warned_otherwise: bool,
}

#[derive(Debug)]
struct Kept {
    content: Vec<u8>,
    /// When the file that it is to replace was written.
    replaces: Option<SystemTime>,
}

impl Backlog {
    /// Warns of nothing.
    pub(super) fn silent() -> Self {
        Self { has_warned_otherwise: true, ..Self::default() }
    }

    pub(super) fn keep(&mut self, path: &Path, content: &[u8]) {
        self.files.insert(path.into(), Kept { content: content.into(), replaces: modified(path) });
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

    /// Offers each file to `write`, which says whether it went. With none left, the spell is over.
    pub(super) fn retry(&mut self, write: impl Fn(&Path, &[u8]) -> bool) {
        self.files.retain(|path, kept| {
            let has_changed = modified(path).is_some_and(|time| Some(time) != kept.replaces);
            match (has_changed, is_game(path)) {
                (false, _) => !write(path, &kept.content),
                // Another copy of the program has written since, and neither's moves may be lost.
                (true, true) => !write(&path.with_extension("kept.sgf"), &kept.content),
                (true, false) => false,
            }
        });
        self.has_warned_of_spell &= !self.files.is_empty();
    }

    /// Whether the player has yet to hear of this kind of trouble.
    pub(super) fn is_news(&mut self, error: &StoreError) -> bool {
        match error {
            StoreError::SetAside { .. } | StoreError::Mended { .. } => true,
            StoreError::Write { .. } => !mem::replace(&mut self.has_warned_of_spell, true),
            _ => !mem::replace(&mut self.has_warned_otherwise, true),
        }
    }
}

pub(super) fn is_game(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("sgf"))
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|data| data.modified()).ok()
}
