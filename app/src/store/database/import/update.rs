//! Brings collections up to date with the games that their sources hold.
//!
//! Games are added a batch at a time. One that the database has in another version goes in as a
//! copy, and only the last step takes out what is outdated, so a stop at any point loses nothing.

use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
};

use gomoku_rules::Rule;
use rusqlite::{Connection, params};

use super::report::Report;
use crate::store::database::{
    collections::Completeness,
    copies::{self, Version, Versions},
    digest::checksum,
    error::Result,
    new_game::{NewGame, Whereabouts},
    sql::{Numbering, begin},
    tables::{self, Adder, CollectionId, GameId},
};

/// Bounds the memory of an import, and how long it keeps other writers waiting.
const BATCH_BYTES: usize = if cfg!(test) { 30_000 } else { 16 << 20 };

/// A collection that is being imported.
pub(crate) struct Target {
    source: PathBuf,
    /// It gets a row with its first game.
    id: Option<CollectionId>,
    /// The rule that the player has named for it, and whether for every game.
    pub(super) rule: Option<(Rule, bool)>,
    /// Set once the source has been read, to the members whose games stay though they were not
    /// met. The empty name stands for the whole source.
    pub(super) unread: Option<Vec<String>>,
}

pub(crate) struct Update<'a> {
    db: &'a Connection,
    pub(super) targets: Vec<Target>,
    /// The games that wait for the next transaction, each with the index of its target.
    batch: Vec<(usize, NewGame)>,
    batch_bytes: usize,
    /// The stored games that the sources have been seen to hold.
    held: HashSet<GameId>,
    /// The stored games that the same source holds in another version.
    replaced: HashSet<GameId>,
    /// The fingerprints of the held games that have other versions.
    shared: Vec<i64>,
}

impl<'a> Update<'a> {
    pub(crate) fn new(db: &'a Connection) -> Self {
        let (targets, batch, batch_bytes, held, replaced, shared) = Default::default();
        Self { db, targets, batch, batch_bytes, held, replaced, shared }
    }

    /// Begins the collection of `source`, and returns what to [`push`](Self::push) its games to.
    pub(crate) fn target(&mut self, source: PathBuf) -> usize {
        self.targets.push(Target { source, id: None, rule: None, unread: None });
        self.targets.len() - 1
    }

    pub(crate) fn push(&mut self, target: usize, game: NewGame, report: &mut Report) -> Result<()> {
        self.batch_bytes += game.bytes();
        self.batch.push((target, game));
        if self.batch_bytes >= BATCH_BYTES { self.commit(report) } else { Ok(()) }
    }

    /// Adds the last games, and takes out those that the sources no longer hold.
    pub(crate) fn finish(mut self, report: &mut Report) -> Result<()> {
        self.commit(report)?;
        let (db, change) = (self.db, begin(self.db)?);
        let read =
            self.targets.iter().filter_map(|target| Some((target.id?, target.unread.as_deref()?)));
        let read: HashMap<_, _> = read.collect();
        // Where another copy of the program has changed the same collection, its work stands.
        let Some(gone) = self.gone(&read)? else { return Ok(()) };
        let outdated = self.replaced.difference(&self.held).chain(&gone);
        let removed = tables::remove(db, false, &outdated.copied().collect::<Vec<_>>())?;
        copies::settle(db, [removed, self.shared].concat())?;
        let mut complete = db.prepare("UPDATE collections SET state = ? WHERE id = ?")?;
        for id in read.keys() {
            complete.execute(params![Completeness::Whole.name(), id])?;
        }
        change.commit()?;
        report.removed += gone.len();
        Ok(())
    }

    /// The games of the collections that were `read` which their sources no longer have in any
    /// version. `None` if a game that was held has itself gone from the database.
    fn gone(&self, read: &HashMap<CollectionId, &[String]>) -> Result<Option<Vec<GameId>>> {
        let mut all = self.db.prepare(
            "SELECT games.id, collection FROM games CROSS JOIN classes ON classes.id = class",
        )?;
        let mut member_of = self.db.prepare("SELECT member FROM records WHERE game = ?")?;
        let (mut gone, mut held) = (Vec::new(), 0);
        for game in all.query_map([], |row| <(GameId, CollectionId)>::try_from(row))? {
            let (game, collection) = game?;
            if self.held.contains(&game) {
                held += 1;
            } else if let Some(unread) = read.get(&collection)
                && !self.replaced.contains(&game)
            {
                let member: String = member_of.query_row([game], |row| row.get(0))?;
                let is_unread = unread.iter().any(|part| Path::new(&member).starts_with(part));
                gone.extend((!is_unread).then_some(game));
            }
        }
        Ok((held == self.held.len()).then_some(gone))
    }

    /// Adds the games of the batch that are new, all or none.
    fn commit(&mut self, report: &mut Report) -> Result<()> {
        let (db, change) = (self.db, begin(self.db)?);
        let (mut versions, mut adder) = (Versions::new(db)?, Adder::new(db)?);
        let mut move_to =
            db.prepare("UPDATE records SET member = ?2 WHERE game = ?1 AND member != ?2")?;
        let (batch, mut added, mut updated) = (std::mem::take(&mut self.batch), 0, 0);
        let (games, mut without_rule) = (batch.len(), 0);
        self.batch_bytes = 0;
        for (target, mut game) in batch {
            let collection = self.targets[target].open(db)?;
            let others = self.versions_of(&mut game, collection, &mut versions)?;
            let Whereabouts::Imported { sgf, member } = &game.record else { continue };
            let here = || others.iter().filter(|version| version.collection == collection);
            if here().any(|version| self.held.contains(&version.game)) {
                continue;
            }
            let stored = match here().find(|version| version.content == checksum(sgf)) {
                Some(same) if member.is_empty() => same.game,
                Some(same) => move_to.execute(params![same.game, member]).map(|_| same.game)?,
                None => {
                    added += usize::from(others.is_empty());
                    updated += usize::from(here().next().is_some());
                    adder.add(collection, &game, !others.is_empty())?
                }
            };
            without_rule += usize::from(game.summary.rule.is_none());
            self.held.insert(stored);
            self.replaced.extend(here().map(|version| version.game).filter(|&old| old != stored));
            if others.iter().any(|version| version.game != stored) {
                self.shared.push(game.fingerprint);
            }
        }
        adder.finish()?;
        change.commit()?;
        report.added += added;
        report.known += games - added;
        report.updated += updated;
        report.without_rule += without_rule;
        Ok(())
    }

    /// The stored versions of `game`. A numbered game whose moves differ from those in another
    /// collection is a correction of that one, and takes its fingerprint.
    fn versions_of(
        &self,
        game: &mut NewGame,
        collection: CollectionId,
        versions: &mut Versions<'_>,
    ) -> Result<Vec<Version>> {
        let found = versions.of(game.fingerprint)?;
        let Some(alias) = game.alias.filter(|_| found.is_empty()) else { return Ok(found) };
        let called = versions.called(alias)?;
        let Some(other) = called.iter().find(|version| version.collection != collection) else {
            return Ok(found);
        };
        let is_unmet = |version: &Version| {
            version.collection != collection || !self.held.contains(&version.game)
        };
        if !called
            .iter()
            .all(|version| version.fingerprint == other.fingerprint && is_unmet(version))
        {
            return Ok(found);
        }
        game.fingerprint = other.fingerprint;
        versions.of(game.fingerprint)
    }
}

impl Target {
    /// The collection's number. The first call makes its row say that an import has begun.
    fn open(&mut self, db: &Connection) -> Result<CollectionId> {
        if let Some(id) = self.id {
            return Ok(id);
        }
        let source = [self.source.to_string_lossy()];
        let id = Numbering::new(db, "collections", &["source"], &[])?.of(source.clone(), source)?;
        let (unfinished, whole) = (Completeness::Unfinished.name(), Completeness::Whole.name());
        let sql = "UPDATE collections SET state = ? WHERE id = ? AND state = ?";
        db.execute(sql, params![unfinished, id, whole])?;
        if let Some((rule, is_given)) = self.rule {
            let sql = "UPDATE collections SET rule = ?, is_rule_given = ? WHERE id = ?";
            db.execute(sql, params![rule.name(), is_given, id])?;
        }
        Ok(*self.id.insert(id))
    }
}
