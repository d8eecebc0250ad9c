//! Keeps a club on disk, so that a kill at any moment loses nothing.

use std::time::Instant;

use gomoku_club::ClubHost;
use gomoku_protocol::Session;

use super::{organiser::Organiser, saved::SavedClub};
use crate::{
    play::resume::ResumeState,
    store::{Autosave, SavedGame, StoreError},
};

impl Organiser {
    /// Writes what has changed in `club`, with the organiser's `own` game. Returns warnings.
    pub(in crate::play) fn save(
        &self,
        club: &ClubHost,
        own: Option<&SavedGame>,
        autosave: &mut Autosave,
    ) -> Vec<StoreError> {
        let (home, now) = (autosave.home().clone(), Instant::now());
        let (mut warnings, mut closed) = (Vec::new(), Vec::new());
        for &id in &club.to_save().tables {
            match club.table_snapshot(id, now) {
                Some(table) => {
                    warnings.extend(home.warn_once(self.folder.write_table(&home, id, table)))
                }
                None => closed.push(id),
            }
        }
        if club.to_save().evening {
            let state = ResumeState::Club(Box::new(SavedClub {
                setup: self.listening.setup(club),
                folder: self.folder.clone(),
                language: self.language.tag().to_owned(),
                dates: self.dates.clone(),
                evening: club.evening().clone(),
                own: club.snapshot(now),
            }));
            warnings.extend(autosave.save(own, Some(&state)));
        }
        // Only now that the evening has ceased to name them.
        let removals = closed.into_iter().map(|id| self.folder.remove_table(&home, id));
        warnings.extend(removals.filter_map(|removed| home.warn_once(removed)));
        warnings
    }

    /// Removes all but the results. Without the evening, nothing names the tables.
    pub(super) fn clear_away(
        &self,
        club: &ClubHost,
        autosave: &mut Autosave,
    ) -> Result<(), StoreError> {
        // Each step is on the device before the next, or a power cut could leave only the later.
        if autosave.home().flush().is_err() {
            return Ok(());
        }
        autosave.close_resume()?;
        autosave.home().flush().ok();
        let mut tables = club.evening().tables().into_iter();
        tables.try_for_each(|table| self.folder.remove_table(autosave.home(), table.id))
    }
}
