//! The append-only log of a table.
//!
//! Only the current game and the one before it are kept. A guest is never further behind than
//! that, since every game needs its consent.

use gomoku_rules::Game;

use crate::{
    entry::{Entry, EntryKind, Offered, Side, Terms},
    event::{Change, Event, Refusal},
    limits,
    round::Round,
    table::Table,
    wire::{
        encoding::digest,
        message::{Mark, Message, Origin},
    },
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Log {
    /// What came before the entries that are kept.
    pub(crate) origin: Origin,
    /// What came before the current game.
    pub(crate) game_origin: Origin,
    pub(crate) entries: Vec<Entry>,
    /// What they add up to. A claim and a parting change it without an entry.
    pub(crate) table: Option<Table>,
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

    pub(crate) fn round(&self) -> Option<&Round> {
        self.table.as_ref().map(|table| &table.round)
    }

    pub(crate) fn is_running(&self) -> bool {
        self.round().is_some_and(Round::is_running)
    }

    /// Whether there is room for `entry`. Only offers could make a log grow for ever.
    /// A new game can always be had: in the end its offer is not closed.
    pub(crate) fn has_room_for(&self, entry: &Entry) -> bool {
        let used = self.length() - self.game_origin.length;
        match entry.kind {
            _ if used < limits::ENTRIES_PER_GAME => true,
            EntryKind::Offer(Offered::Start(_)) => true,
            EntryKind::Decline | EntryKind::Withdraw => {
                used < limits::ENTRIES_PER_GAME + limits::SPARE_ENTRIES
                    || !self.is_offering_a_game()
            }
            EntryKind::Move(..)
            | EntryKind::Stop
            | EntryKind::Resign
            | EntryKind::Timeout
            | EntryKind::Ruling(_) => true,
            EntryKind::Offer(_) => {
                self.table.as_ref().is_none_or(|table| !table.is_new_offer(entry))
            }
        }
    }

    fn is_offering_a_game(&self) -> bool {
        let offers = self.table.iter().flat_map(|table| Side::ALL.map(|side| table.offer_by(side)));
        offers.flatten().any(|offered| matches!(offered, Offered::Start(_)))
    }

    /// Adds `entry` if the rules allow it, and says what came of it.
    pub(crate) fn append(&mut self, entry: &Entry) -> Result<Vec<Event>, Refusal> {
        if !self.has_room_for(entry) {
            return Err(Refusal::LogFull);
        }
        let events = match (&mut self.table, &entry.kind) {
            // Nobody will ask for its entries.
            (Some(table), _) if table.is_offline => return table.apply(entry),
            (Some(table), _) => table.apply(entry)?,
            (None, &EntryKind::Offer(Offered::Start(Terms { settings, first }))) => {
                let round = Round::new(Game::new(settings), first, self.origin.score);
                let table = self.table.insert(Table::new(round, false));
                vec![Event::game(Change::Started, &table.round)]
            }
            (None, _) => return Err(Refusal::NoGame),
        };
        if let Some(Event::Game(Change::Started, round)) = events.last() {
            let length = self.length();
            self.entries.drain(..(self.game_origin.length - self.origin.length) as usize);
            self.origin = self.game_origin;
            self.game_origin = Origin { length, score: round.earlier };
        }
        self.entries.push(entry.clone());
        Ok(events)
    }

    /// The kept entries after the first `length`, ready to send.
    pub(crate) fn messages_after(&self, length: u32) -> impl Iterator<Item = Message> + '_ {
        let numbered = (self.origin.length..u32::MAX).zip(&self.entries);
        numbered
            .filter(move |(after, _)| *after >= length)
            .map(|(after, entry)| entry.message(after))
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
        Mark { length, digest: digest(entries) }
    }
}
