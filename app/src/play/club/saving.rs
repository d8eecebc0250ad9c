//! Keeps a club on disk, so that a kill at any moment loses nothing.

use std::time::Instant;

use gomoku_club::Hall;
use gomoku_protocol::Session;

use super::{organiser::Organiser, saved::SavedClub};
use crate::{
    play::resume::ResumeState,
    store::{Autosave, SavedGame, StoreError},
};

impl Organiser {
    /// Writes what has changed in `hall`, with the organiser's `own` game. Returns warnings.
    pub(in crate::play) fn save(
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
            let state = ResumeState::Club(Box::new(SavedClub {
                setup: self.listening.setup(hall),
                folder: self.folder.clone(),
                language: self.language.tag().to_owned(),
                dates: self.dates.clone(),
                register: hall.register().clone(),
                own: hall.snapshot(now),
            }));
            warnings.extend(autosave.save(own, Some(&state)));
        }
        // Only now that the register has ceased to name them.
        let removals = closed.into_iter().map(|id| self.folder.remove_table(&home, id));
        warnings.extend(removals.filter_map(|removed| home.warn_once(removed)));
        warnings
    }

    /// Removes all but the results. Without the register, nothing names the tables.
    pub(super) fn clear_away(
        &self,
        hall: &Hall,
        autosave: &mut Autosave,
    ) -> Result<(), StoreError> {
        autosave.close_resume()?;
        let mut tables = hall.register().tables().into_iter();
        tables.try_for_each(|table| self.folder.remove_table(autosave.home(), table.id))
    }
}
