//! What a hall holds.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Instant,
};

use gomoku_protocol::{
    Output, TableView,
    club::{TableId, Venue},
};

use super::{local::Local, register::Register};
use crate::tournament::{Number, Standing, Tournament};

pub struct Hall {
    pub(super) venue: Venue,
    pub(super) register: Register,
    /// Who has asked whom for a casual game.
    pub(super) challenges: BTreeMap<Number, Number>,
    /// The organiser, if playing.
    pub(super) own: Option<Local>,
    pub(super) stand_in: Option<Local>,
    pub(super) output: Output,
    pub(super) unsaved: Unsaved,
    pub(super) saving: Unsaved,
    /// `None` once the register has changed, which everybody hears at once.
    pub(super) tally: Option<Tally>,
    /// Links and challenges have changed. These, and the boards, are told only so often.
    pub(super) room_is_stale: bool,
    pub(super) stale_boards: BTreeSet<TableId>,
    pub(super) boards: BTreeMap<TableId, Arc<TableView>>,
    pub(super) refreshed_at: Instant,
    pub(super) settled_at: Instant,
}

/// What has changed since it was last written.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Unsaved {
    /// To be written after the tables, since it names them.
    pub register: bool,
    pub tables: BTreeSet<TableId>,
}

/// What follows from the register, and is too slow to work out for every link that drops.
pub(super) struct Tally {
    pub(super) tournament: Arc<Tournament>,
    pub(super) standings: BTreeMap<Number, Standing>,
    pub(super) rounds: u16,
    pub(super) is_finished: bool,
}

impl Hall {
    pub(super) fn with(venue: Venue, register: Register, now: Instant) -> Self {
        Self {
            venue,
            register,
            challenges: BTreeMap::new(),
            own: None,
            stand_in: None,
            output: Output::default(),
            unsaved: Unsaved { register: true, ..Unsaved::default() },
            saving: Unsaved::default(),
            tally: None,
            room_is_stale: false,
            stale_boards: BTreeSet::new(),
            boards: BTreeMap::new(),
            refreshed_at: now,
            settled_at: now,
        }
    }

    /// The register is to be saved, and the room told.
    pub(super) fn note_change(&mut self) {
        (self.tally, self.unsaved.register) = (None, true);
    }
}
