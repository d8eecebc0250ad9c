//! The games of one transaction.

use std::{collections::HashMap, sync::Arc};

use rusqlite::Connection;

use super::report::Report;
use crate::store::database::{
    error::Result,
    new_game::{NewGame, Whereabouts},
    sql::begin,
    tables::{Adder, Numbering},
};

/// Bounds the memory of an import, and how long it keeps other writers waiting.
const BYTES: usize = if cfg!(test) { 20_000 } else { 16 << 20 };

#[derive(Default)]
pub(super) struct Batch {
    /// Each with its collection's source.
    games: Vec<(Arc<str>, NewGame)>,
    bytes: usize,
}

impl Batch {
    pub(super) fn push(&mut self, collection: Arc<str>, game: NewGame) {
        let text = if let Whereabouts::Sgf(sgf) = &game.record { sgf.capacity() } else { 0 };
        self.bytes += size_of::<NewGame>() + text + 32 * game.positions.len();
        self.games.push((collection, game));
    }

    pub(super) fn is_full(&self) -> bool {
        self.bytes >= BYTES
    }

    /// Adds the games that are new, all or none, and empties the batch.
    pub(super) fn commit(&mut self, db: &Connection, report: &mut Report) -> Result<()> {
        let Self { games, .. } = std::mem::take(self);
        let change = begin(db)?;
        let mut is_known = db.prepare("SELECT 1 FROM games WHERE fingerprint = ?")?;
        let mut collections = Numbering::new(db, "collections", &["source"])?;
        let mut adder = Adder::new(db)?;
        let (mut added, mut assumed) = (HashMap::<_, u32>::new(), 0);
        for (source, game) in &games {
            if !is_known.exists([game.fingerprint])? {
                let collection = collections.of([&**source])?;
                adder.add(collection, game)?;
                *added.entry(collection).or_default() += 1;
                assumed += usize::from(game.summary.rule.is_none());
            }
        }
        adder.finish()?;
        for (collection, games) in &added {
            db.execute(
                "UPDATE collections SET games = games + ? WHERE id = ?",
                [games, collection],
            )?;
        }
        change.commit()?;
        let added = added.into_values().sum::<u32>() as usize;
        report.added += added;
        report.known += games.len() - added;
        report.assumed += assumed;
        Ok(())
    }
}
