//! The append-only log of a table.
//!
//! Only the current game and the one before it are kept. A guest is never further behind than
//! that, since every game needs its consent.

use crate::{
    Change, Event, Refusal, Round,
    entry::{Deed, Entry, Proposal},
    limits,
    table::Table,
    wire::{self, Mark, Message, Origin},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Log {
    /// What came before the entries that are kept.
    origin: Origin,
    /// What came before the current game.
    game_origin: Origin,
    entries: Vec<Entry>,
    table: Option<Table>,
}

impl Log {
    /// A log whose first entry will start a game.
    pub(crate) fn new(origin: Origin) -> Self {
        Self { origin, game_origin: origin, ..Self::default() }
    }

    /// How many entries there have ever been.
    pub(crate) fn length(&self) -> u32 {
        self.origin.length.saturating_add(self.entries.len() as u32)
    }

    pub(crate) fn origin(&self) -> Origin {
        self.origin
    }

    pub(crate) fn game_origin(&self) -> Origin {
        self.game_origin
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(crate) fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    /// For the endings that are no entry: a claim, and the players parting.
    pub(crate) fn table_mut(&mut self) -> Option<&mut Table> {
        self.table.as_mut()
    }

    pub(crate) fn round(&self) -> Option<&Round> {
        self.table().map(|table| &table.round)
    }

    pub(crate) fn is_running(&self) -> bool {
        self.round().is_some_and(Round::is_running)
    }

    /// Whether the game's log has room for `entry`. Only offers could make it grow for ever.
    pub(crate) fn has_room_for(&self, entry: Entry) -> bool {
        self.length() - self.game_origin.length < limits::ENTRIES_PER_GAME
            || self.table().is_none_or(|table| !table.is_new_offer(entry))
    }

    /// Adds `entry` if the rules allow it, and says what came of it.
    pub(crate) fn append(&mut self, entry: Entry) -> Result<Vec<Event>, Refusal> {
        if !self.has_room_for(entry) {
            return Err(Refusal::TooFast);
        }
        let events = match (&mut self.table, entry.deed) {
            (Some(table), _) => table.apply(entry)?,
            (None, Deed::Propose(Proposal::Start(terms))) => {
                let table = self.table.insert(Table::new(terms, self.origin.score));
                vec![table.round.event(Change::Started)]
            }
            (None, _) => return Err(Refusal::NoGame),
        };
        if let Some(Event::Game(Change::Started, round)) = events.last() {
            let length = self.length();
            self.entries.drain(..(self.game_origin.length - self.origin.length) as usize);
            self.origin = self.game_origin;
            self.game_origin = Origin { length, score: round.earlier_score() };
        }
        self.entries.push(entry);
        Ok(events)
    }

    /// The kept entries after the first `length`, ready to send.
    pub(crate) fn messages_after(&self, length: u32) -> impl Iterator<Item = Message> + '_ {
        let numbered = (self.origin.length..u32::MAX).zip(&self.entries);
        numbered.filter(move |(after, _)| *after >= length).map(|(after, e)| e.message(after))
    }

    pub(crate) fn mark(&self) -> Mark {
        self.mark_at(self.length())
    }

    /// Whether this log once was the one that `mark` describes.
    pub(crate) fn passed_through(&self, mark: Mark) -> bool {
        let is_kept = mark.length > self.origin.length || self.origin.length == 0;
        is_kept && mark.length <= self.length() && self.mark_at(mark.length) == mark
    }

    fn mark_at(&self, length: u32) -> Mark {
        let game = if length > self.game_origin.length { self.game_origin } else { self.origin };
        let entries = self.messages_after(game.length).take((length - game.length) as usize);
        Mark { length, digest: wire::digest(entries) }
    }
}
