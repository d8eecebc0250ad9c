//! What a table writes before anybody hears of a change.

use std::{any::Any, time::Instant};

use gomoku_protocol::{Change, Event, Session};

use super::{host_session::as_a, role::Role};
use crate::store::{Autosave, StoreError};

/// Writes the current game, and before it one that `events` ended to start this one. Returns
/// warnings.
pub(super) fn save(
    autosave: &mut Autosave,
    place: &Role,
    session: &(impl Session + Any),
    events: &[Event],
) -> Vec<StoreError> {
    let (table, mut warnings, mut replaced) = (session.view(), Vec::new(), None);
    // A look at another table of a club is no game of one's own.
    let is_kept = table.club.is_none() || table.side.is_some();
    let record = |round| is_kept.then(|| place.record(round, &table));
    for event in events {
        match event {
            Event::Game(Change::Started, _) => {
                if let Some(game) = replaced.take().and_then(record) {
                    warnings.extend(autosave.save_game(&game));
                }
                autosave.next_game();
            }
            Event::Game(_, round) => replaced = Some(&**round),
            _ => {}
        }
    }
    let current = table.round.as_ref().and_then(record);
    if let (Role::Organising(organiser), Some(hall)) = (place, as_a(session)) {
        warnings.extend(organiser.save(hall, current.as_ref(), autosave));
    } else {
        let resume = place.resume_state(&table, session.snapshot(Instant::now()), as_a(session));
        warnings.extend(autosave.save(current.as_ref(), resume.as_ref()));
    }
    warnings
}
