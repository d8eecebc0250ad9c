//! What a club's host holds.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::Arc,
};

use gomoku_protocol::{
    Output, TableView,
    club::{Number, ShownPosition, TableId},
};
use web_time::Instant;

use super::{clocks::Outage, local_player::LocalPlayer};
use crate::{
    connections::Connections,
    evening::Evening,
    members::Members,
    tournament::{Breach, COMPUTER, Round, Standing, Tournament},
};

/// The session of a club's organiser.
pub struct ClubHost {
    pub(super) connections: Connections,
    pub(super) evening: Evening,
    pub(super) members: Members,
    /// Each member's rating before this evening, by the key of their name.
    pub(super) ratings: HashMap<String, i32>,
    /// Who has asked whom for a casual game.
    pub(super) challenges: BTreeMap<Number, Number>,
    /// The organiser is a player here too, if playing.
    pub(super) own: Option<LocalPlayer>,
    pub(super) stand_in: Option<LocalPlayer>,
    pub(super) shown: Option<ShownPosition>,
    pub(super) outage: Option<Outage>,
    pub(super) output: Output,
    pub(super) unsaved: Unsaved,
    pub(super) saving: Unsaved,
    /// This is `None` once the evening has changed, which everybody hears at once.
    pub(super) summary: Option<Summary>,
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
    /// The evening is written after the tables, since it names them.
    pub evening: bool,
    pub tables: BTreeSet<TableId>,
}

/// What follows from the evening, and is too slow to work out for every link that drops.
pub(super) struct Summary {
    pub(super) tournament: Arc<Tournament>,
    pub(super) draft: Option<Arc<(Round, Vec<Breach>)>>,
    pub(super) paired: BTreeSet<Number>,
    pub(super) standings: BTreeMap<Number, Standing>,
    pub(super) rounds: u16,
    pub(super) is_finished: bool,
}

impl ClubHost {
    pub(super) fn with(connections: Connections, evening: Evening, now: Instant) -> Self {
        Self {
            connections,
            evening,
            members: Members::default(),
            ratings: HashMap::new(),
            challenges: BTreeMap::new(),
            own: None,
            stand_in: None,
            shown: None,
            outage: None,
            output: Output::default(),
            unsaved: Unsaved { evening: true, ..Unsaved::default() },
            saving: Unsaved::default(),
            summary: None,
            room_is_stale: false,
            stale_boards: BTreeSet::new(),
            boards: BTreeMap::new(),
            refreshed_at: now,
            settled_at: now,
        }
    }

    /// Whether `player` is inside this program, and so needs no network.
    pub(super) fn is_inside(&self, player: Number) -> bool {
        player == COMPUTER || self.evening.organiser == Some(player)
    }

    /// The evening is to be saved, and the room told.
    pub(super) fn note_change(&mut self) {
        (self.summary, self.unsaved.evening) = (None, true);
    }
}
