//! A cache of summaries, so that listing the games opens only those that have changed. It holds
//! nothing of its own: one that cannot be read is made again.

use std::{borrow::Cow, fs, time::SystemTime};

use serde::{Deserialize, Serialize};

use super::Summary;
use crate::store::Home;

const FILE_NAME: &str = "games.cache";
/// Rises with any change to what a [`Summary`] holds.
const VERSION: u64 = 1;

/// One file in the folder of saved games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(crate) file_name: String,
    pub(super) stamp: Stamp,
    pub(crate) summary: Summary,
}

impl Entry {
    /// When the game was played here, or else when it was last changed, in seconds since 1970.
    pub(crate) fn time(&self) -> i64 {
        let changed = self.stamp.modified.duration_since(SystemTime::UNIX_EPOCH);
        self.summary.played_at.unwrap_or(changed.map_or(0, |time| time.as_secs().cast_signed()))
    }
}

/// What tells one version of a file from the next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Stamp {
    length: u64,
    modified: SystemTime,
}

impl Stamp {
    pub(super) fn of(metadata: &fs::Metadata) -> Self {
        let modified = metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH);
        Self { length: metadata.len(), modified: modified.max(SystemTime::UNIX_EPOCH) }
    }
}

#[derive(Serialize, Deserialize)]
struct Index<'a> {
    version: u64,
    entries: Cow<'a, [Entry]>,
}

pub(super) fn read(home: &Home) -> Vec<Entry> {
    let bytes = home.path(FILE_NAME).ok().and_then(|path| fs::read(path).ok()).unwrap_or_default();
    let index = serde_json::from_slice::<Index<'_>>(&bytes).ok();
    index
        .filter(|index| index.version == VERSION)
        .map(|index| index.entries.into())
        .unwrap_or_default()
}

/// A failure only makes the next listing slower.
pub(super) fn write(home: &Home, entries: &[Entry]) {
    let index = Index { version: VERSION, entries: entries.into() };
    if let (Ok(path), Ok(bytes)) = (home.path(FILE_NAME), serde_json::to_vec(&index)) {
        home.write(&path, &bytes).ok();
    }
}
