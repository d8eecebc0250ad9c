//! Keeps a club on disk, so that a kill at any moment loses nothing.

use std::{collections::BTreeMap, time::Instant};

use gomoku_club::{Hall, Register};
use gomoku_protocol::{HostOptions, Presence, Session, Snapshot};
use serde::{Deserialize, Serialize};

use super::organiser::Organiser;
use crate::{
    controller::{hosting::Setup, resume::ResumeState},
    store::{Autosave, ClubFolder, Home, SavedGame, StoreError},
};

/// What a club's resume file holds. Each table's log has a file of its own, in `folder`.
#[derive(Debug, Serialize, Deserialize)]
pub(in crate::controller) struct SavedClub {
    pub(in crate::controller) setup: Setup,
    pub(in crate::controller) folder: ClubFolder,
    pub(in crate::controller) language: String,
    register: Register,
    /// The organiser's own place, if playing.
    own: Option<Snapshot>,
}

impl SavedClub {
    /// A table whose file cannot be read begins again, with a word of it in `warnings`.
    pub(in crate::controller) fn reopen(
        &self,
        options: HostOptions,
        home: &Home,
        warnings: &mut Vec<StoreError>,
    ) -> Hall {
        let mut tables = BTreeMap::new();
        for id in self.register.tables().into_iter().map(|table| table.id) {
            match self.folder.read_table(home, id) {
                Ok(table) => tables.extend(table.map(|table| (id, table))),
                Err(error) => warnings.push(error),
            }
        }
        Hall::open(self.register.clone(), tables, self.own.clone(), options, Instant::now())
    }
}

impl Organiser {
    /// Writes what has changed in `hall`, with the organiser's `own` game. Returns warnings.
    pub(in crate::controller) fn save(
        &self,
        hall: &Hall,
        own: Option<&SavedGame>,
        autosave: &mut Autosave,
    ) -> Vec<StoreError> {
        let (home, now) = (autosave.home().clone(), Instant::now());
        let (mut warnings, mut closed) = (Vec::new(), Vec::new());
        for &id in &hall.to_save().tables {
            match hall.venue().table_snapshot(id, now) {
                Some(it) => warnings.extend(home.warn_once(self.folder.write_table(&home, id, it))),
                None => closed.push(id),
            }
        }
        if hall.to_save().register {
            let is_over =
                hall.presence() == Presence::Closed && !hall.venue().room().is_under_way();
            let state = (!is_over).then(|| {
                ResumeState::Club(Box::new(SavedClub {
                    setup: self.listening.setup(hall),
                    folder: self.folder.clone(),
                    language: self.language.tag().to_owned(),
                    register: hall.register().clone(),
                    own: hall.snapshot(now),
                }))
            });
            warnings.extend(autosave.save(own, state.as_ref()));
        }
        // Only now that the register has ceased to name them.
        let removals = closed.into_iter().map(|id| self.folder.remove_table(&home, id));
        warnings.extend(removals.filter_map(|removed| home.warn_once(removed)));
        warnings
    }
}
