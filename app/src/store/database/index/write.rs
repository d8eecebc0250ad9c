//! Writes one segment.

use std::collections::BTreeMap;

use rusqlite::{Connection, Statement, params};

use super::posting::{Facts, Posting, Tally};
use crate::store::database::error::Result;

/// As many postings as fit in one of SQLite's pages of 4 KiB. Tests need few games to fill many.
const PAGE: usize = if cfg!(test) { 8 } else { 250 };
/// A position with this many postings in a segment gets tallies.
const CROWDED: usize = PAGE;

/// Adds a segment. The player's own games change often, so they never share one with the rest.
pub(crate) fn append(db: &Connection, is_own: bool, mut postings: Vec<Posting>) -> Result<()> {
    postings.sort_unstable();
    let mut writer = Writer::new(db, is_own)?;
    postings.into_iter().try_for_each(|posting| writer.push(posting))?;
    writer.finish()
}

/// Takes postings in order, and holds no more than a page of them.
pub(super) struct Writer<'a> {
    db: &'a Connection,
    insert_page: Statement<'a>,
    insert_tallies: Statement<'a>,
    segment: i64,
    page: Vec<Posting>,
    /// The latest key, with those of its postings that are not yet in `tallies`.
    key: i64,
    uncounted: Vec<Posting>,
    tallies: BTreeMap<Facts, Tally>,
    postings: i64,
    games: (u32, u32),
}

impl<'a> Writer<'a> {
    pub(super) fn new(db: &'a Connection, is_own: bool) -> Result<Self> {
        db.execute("INSERT INTO segments VALUES (NULL, ?, 0, 0, 0)", [is_own])?;
        Ok(Self {
            db,
            segment: db.last_insert_rowid(),
            insert_page: db.prepare("INSERT INTO pages VALUES (?, ?, ?, ?)")?,
            insert_tallies: db.prepare("INSERT INTO tallies VALUES (?, ?, ?)")?,
            page: Vec::new(),
            key: 0,
            uncounted: Vec::new(),
            tallies: BTreeMap::new(),
            postings: 0,
            games: (u32::MAX, 0),
        })
    }

    pub(super) fn push(&mut self, posting: Posting) -> Result<()> {
        if posting.key != self.key {
            self.end_position()?;
            self.key = posting.key;
        }
        self.uncounted.push(posting);
        if self.uncounted.len() == CROWDED {
            self.count();
        }
        self.page.push(posting);
        if self.page.len() == PAGE {
            self.end_page()?;
        }
        self.postings += 1;
        self.games = (self.games.0.min(posting.game), self.games.1.max(posting.game));
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<()> {
        self.end_position()?;
        self.end_page()?;
        self.db.execute(
            "UPDATE segments SET postings = ?, first_game = ?, last_game = ? WHERE id = ?",
            params![self.postings, self.games.0, self.games.1, self.segment],
        )?;
        self.db.execute("DELETE FROM segments WHERE id = ? AND postings = 0", [self.segment])?;
        Ok(())
    }

    fn count(&mut self) {
        for posting in self.uncounted.drain(..) {
            let none = Tally { games: 0, ..posting.into() };
            let tally = self.tallies.entry(posting.facts).or_insert(none);
            (tally.games, tally.latest_game) = (tally.games + 1, posting.game);
        }
    }

    fn end_position(&mut self) -> Result<()> {
        if !self.tallies.is_empty() {
            self.count();
            let data = Tally::encode(std::mem::take(&mut self.tallies).into_values());
            self.insert_tallies.execute(params![self.segment, self.key, data])?;
        }
        self.uncounted.clear();
        Ok(())
    }

    fn end_page(&mut self) -> Result<()> {
        if let Some(first) = self.page.first() {
            let data = Posting::encode(&self.page);
            self.insert_page.execute(params![self.segment, first.key, first.game, data])?;
        }
        self.page.clear();
        Ok(())
    }
}
