//! Keeps a club on disk, so that a kill at any moment loses nothing.

use gomoku_club::ClubHost;
use gomoku_protocol::Session;
use web_time::Instant;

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
        let mut warnings = Vec::new();
        // A closed table's file stays until the end, as the evening on the device may still name it.
        for &id in &club.to_save().tables {
            if let Some(table) = club.table_snapshot(id, now) {
                warnings.extend(home.warn_once(self.folder.write_table(&home, id, table)));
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
        warnings
    }

    /// Removes all but the results. Without the evening, nothing names the tables.
    pub(super) fn clear_away(&self, autosave: &mut Autosave) -> Result<(), StoreError> {
        // Each step is on the device before the next, or a power cut could leave only the later.
        if autosave.home().flush().is_err() {
            return Ok(());
        }
        autosave.close_resume()?;
        autosave.home().flush().ok();
        self.folder.remove_tables(autosave.home())
    }
}
