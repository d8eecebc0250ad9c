//! A club as it lies on disk.

use std::collections::BTreeMap;

use gomoku_club::{ClubHost, Evening};
use gomoku_protocol::{HostOptions, Snapshot};
use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::{
    play::listening::Setup,
    store::{ClubFolder, Home, StoreError},
};

/// What a club's resume file holds. Each table's log has a file of its own, in `folder`.
#[derive(Debug, Serialize, Deserialize)]
pub(in crate::play) struct SavedClub {
    pub(in crate::play) setup: Setup,
    pub(in crate::play) folder: ClubFolder,
    pub(in crate::play) language: String,
    /// The day on which each round began.
    #[serde(default)]
    pub(in crate::play) dates: Vec<String>,
    #[serde(alias = "register")]
    pub(super) evening: Evening,
    /// The organiser's own place, if playing.
    pub(super) own: Option<Snapshot>,
}

impl SavedClub {
    /// A table whose file cannot be read begins again, with a word of it in `warnings`.
    pub(in crate::play) fn reopen(
        &self,
        options: HostOptions,
        home: &Home,
        warnings: &mut Vec<StoreError>,
    ) -> ClubHost {
        let mut tables = BTreeMap::new();
        for id in self.evening.tables().into_iter().map(|table| table.id) {
            match self.folder.read_table(home, id, warnings) {
                Ok(table) => drop(tables.insert(id, table)),
                Err(error) => warnings.push(error),
            }
        }
        // A table that has no backup yet gets it before the first move.
        home.flush().ok();
        ClubHost::open(self.evening.clone(), tables, self.own.clone(), options, Instant::now())
    }
}
