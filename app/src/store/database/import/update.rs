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
    collections::{self, Completeness},
    copies::{self, Version, Versions},
    digest::checksum,
    error::Result,
    new_game::{NewGame, Whereabouts},
    sql::{Numbering, begin},
    tables::{self, Adder, CollectionId, GameId},
};

/// Bounds the memory of an import, and how long it keeps other writers waiting.
const BATCH_BYTES: usize = if cfg!(test) { 30_000 } else { 16 << 20 };

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    /// The player has asked for it, so its games become the latest versions.
    Import,
    /// The collections keep their turns and their states.
    Restore,
    /// A restore that only adds what damage took. The source may have changed since its import.
    Refill,
    /// Version 1 stored a game only for the first source that had it. The others now get it too,
    /// and nothing else changes.
    Share,
}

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
    pub(super) is_cut_off: bool,
}

pub(crate) struct Update<'a> {
    db: &'a Connection,
    purpose: Purpose,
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
    /// The fingerprints that corrected games have taken, each with the game's collection and member.
    lent: HashSet<(i64, CollectionId, String)>,
}

impl<'a> Update<'a> {
    pub(crate) fn new(db: &'a Connection, purpose: Purpose) -> Self {
        let (targets, batch, batch_bytes, held, replaced, shared, lent) = Default::default();
        Self { db, purpose, targets, batch, batch_bytes, held, replaced, shared, lent }
    }

    /// Begins the collection of `source`, and returns what to [`push`](Self::push) its games to.
    pub(crate) fn target(&mut self, source: PathBuf) -> usize {
        self.targets.push(Target { source, id: None, rule: None, unread: None, is_cut_off: false });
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
        let removes = matches!(self.purpose, Purpose::Import | Purpose::Restore);
        let read: HashMap<_, _> = read.filter(|_| removes).collect();
        // Where another copy of the program has changed the same collection, its work stands.
        let Some(gone) = self.gone(&read)? else { return Ok(()) };
        let outdated = self.replaced.difference(&self.held).chain(&gone);
        let removed = tables::remove(db, false, &outdated.copied().collect::<Vec<_>>())?;
        copies::settle(db, [removed, self.shared].concat())?;
        collections::note_digests(db)?;
        let mut complete = db.prepare("UPDATE collections SET state = ? WHERE id = ?")?;
        for target in self.targets.iter().filter(|target| target.unread.is_some()) {
            let state = if target.is_cut_off { Completeness::CutOff } else { Completeness::Whole };
            if self.purpose == Purpose::Import {
                complete.execute(params![state.name(), target.id])?;
            }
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
        let (mut gone, mut held) = (Vec::new(), 0);
        for game in all.query_map([], |row| <(GameId, CollectionId)>::try_from(row))? {
            let (game, collection) = game?;
            if self.held.contains(&game) {
                held += 1;
            } else if let Some(unread) = read.get(&collection)
                && !self.replaced.contains(&game)
            {
                let member = member_of(self.db, game)?;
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
            let collection = self.targets[target].open(db, self.purpose)?;
            let others = self.versions_of(&mut game, collection, &mut versions)?;
            let Whereabouts::Imported { sgf, member } = &game.record else { continue };
            let here = || others.iter().filter(|version| version.collection == collection);
            if self.purpose == Purpose::Share && (others.is_empty() || here().next().is_some()) {
                continue;
            }
            // What was salvaged stays as it is, except that a numbered game takes corrections.
            if self.purpose == Purpose::Refill && game.alias.is_none() && here().next().is_some() {
                continue;
            }
            if let Some(met) = here().find(|version| self.held.contains(&version.game)) {
                let is_correction = game.alias.is_some()
                    && met.content != checksum(sgf)
                    && self.targets[target].is_later(member, &member_of(db, met.game)?);
                if !is_correction {
                    continue;
                }
                self.held.remove(&met.game);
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

    /// The stored versions of `game`. A numbered game whose moves differ from those of an earlier
    /// import, or of another file, is a correction of that one, and takes its fingerprint.
    fn versions_of(
        &mut self,
        game: &mut NewGame,
        collection: CollectionId,
        versions: &mut Versions<'_>,
    ) -> Result<Vec<Version>> {
        let (Some(alias), Whereabouts::Imported { member, .. }) = (game.alias, &game.record) else {
            return versions.of(game.fingerprint);
        };
        // A file that has both the game and what passed for its correction has two games.
        if self.lent.contains(&(game.fingerprint, collection, member.clone())) {
            game.fingerprint = !game.fingerprint;
        }
        let found = versions.of(game.fingerprint)?;
        let called = if found.is_empty() { versions.called(alias)? } else { Vec::new() };
        let Some(&Version { fingerprint, .. }) = called.first() else { return Ok(found) };
        for version in called {
            let is_met = version.collection == collection && self.held.contains(&version.game);
            if version.fingerprint != fingerprint
                || is_met && member_of(self.db, version.game)? == *member
            {
                return Ok(found);
            }
        }
        self.lent.insert((fingerprint, collection, member.clone()));
        game.fingerprint = fingerprint;
        versions.of(fingerprint)
    }
}

fn member_of(db: &Connection, game: GameId) -> Result<String> {
    Ok(db.query_row("SELECT member FROM records WHERE game = ?", [game], |row| row.get(0))?)
}

impl Target {
    /// The collection's number. The first call makes its row say that an import has begun.
    fn open(&mut self, db: &Connection, purpose: Purpose) -> Result<CollectionId> {
        if let Some(id) = self.id {
            return Ok(id);
        }
        let source = [self.source.to_string_lossy()];
        let id = Numbering::new(db, "collections", &["source"], &[])?.of(source.clone(), source)?;
        if purpose == Purpose::Import {
            let sql = "UPDATE collections SET state = ?,
                           turn = (SELECT max(max(turn), 0) + 1 FROM collections) WHERE id = ?";
            db.execute(sql, params![Completeness::Unfinished.name(), id])?;
            if let Some((rule, is_given)) = self.rule {
                let sql = "UPDATE collections SET rule = ?, is_rule_given = ? WHERE id = ?";
                db.execute(sql, params![rule.name(), is_given, id])?;
            }
        }
        Ok(*self.id.insert(id))
    }

    /// Whether `member` is a later download than `other`: by its time in a folder, or else by name.
    fn is_later(&self, member: &str, other: &str) -> bool {
        let time = |name| self.source.join(name).metadata().and_then(|data| data.modified()).ok();
        (time(member), member) > (time(other), other)
    }
}
