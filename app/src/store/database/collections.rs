//! Lists, exports and removes imported collections.

use std::{
    collections::HashSet,
    io::{BufWriter, Write},
    path::{Path, PathBuf},
};

use gomoku_rules::Rule;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::{
    copies,
    digest::verified,
    error::{DatabaseError, Result},
    file,
    handle::Database,
    inventory,
    sql::{begin, column},
    tables::{self, CollectionId},
};
use crate::store::{as_text, library, words};

/// The games of one file or folder, as it was when it was last imported.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collection {
    pub id: CollectionId,
    pub source: PathBuf,
    pub games: u32,
    pub state: Completeness,
    /// The rule that the player named for it. It stands wherever a game's rule is open.
    #[serde(with = "as_text::optional")]
    pub(super) rule: Option<Rule>,
    /// Whether that rule was put on every game, whatever the source says.
    pub(super) is_rule_given: bool,
    /// The later its latest import, the higher. What version 1 imported is below 1.
    pub(super) turn: i64,
    /// Tells its games from as many others. Version 1 has none.
    pub(super) digest: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Completeness {
    Whole,
    /// A part of its source was cut off or could not be read. It has all the rest.
    CutOff,
    /// It is unfinished, and an import is running. This state is never stored.
    Importing,
    /// Its latest import did not come to its end.
    Unfinished,
    /// Damage took games that its source could not give back.
    Damaged,
}

impl Completeness {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Whole => "whole",
            Self::CutOff => "cut_off",
            Self::Importing | Self::Unfinished => "unfinished",
            Self::Damaged => "damaged",
        }
    }
}

impl Collection {
    pub fn name(&self) -> String {
        words::file_name(&self.source)
    }
}

const GAMES_OF_COLLECTION: &str =
    "SELECT id FROM games WHERE class IN (SELECT id FROM classes WHERE collection = ?) ORDER BY id";

/// Every collection, the latest first.
pub(super) fn all(db: &Connection) -> Result<Vec<Collection>> {
    select(
        db,
        "SELECT id, source, rule, is_rule_given, state,
                (SELECT ifnull(sum(games), 0) FROM classes WHERE collection = collections.id), turn,
                digest
         FROM collections ORDER BY id DESC",
    )
}

/// The collections in the rows of `sql`, which has the columns of [`all`].
pub(super) fn select(db: &Connection, sql: &str) -> Result<Vec<Collection>> {
    let mut query = db.prepare(sql)?;
    let found = query.query_map([], |row| {
        let (id, source, rule, is_rule_given, state, games, turn, digest) = row.try_into()?;
        let (source, rule, state): (String, Option<String>, String) = (source, rule, state);
        let known = [Completeness::Whole, Completeness::CutOff, Completeness::Unfinished];
        let state = known.into_iter().find(|known| known.name() == state);
        let (state, rule) =
            (state.unwrap_or(Completeness::Damaged), rule.and_then(|name| name.parse().ok()));
        Ok(Collection {
            id,
            source: source.into(),
            games,
            state,
            rule,
            is_rule_given,
            turn,
            digest,
        })
    })?;
    Ok(found.collect::<rusqlite::Result<_>>()?)
}

/// Brings the digests up to date. A correction leaves a numbered game the same game.
pub(super) fn note_digests(db: &Connection) -> Result<()> {
    Ok(db.execute_batch(
        "UPDATE collections SET digest = total
         FROM (SELECT collection, sum(ifnull(alias, fingerprint) & 0xffffffff) AS total
               FROM games CROSS JOIN classes ON classes.id = class GROUP BY collection)
         WHERE id = collection",
    )?)
}

/// The files of a folder or a zip that `collection` has games of.
pub(super) fn members(db: &Connection, collection: CollectionId) -> Result<HashSet<String>> {
    let sql = format!("SELECT DISTINCT member FROM records WHERE game IN ({GAMES_OF_COLLECTION})");
    Ok(column(db, &sql, [collection])?.into_iter().collect())
}

impl Database {
    /// Every collection, the latest first.
    pub fn collections(&self) -> Result<Vec<Collection>> {
        let was_importing = file::is_importing(self.home());
        let mut collections = self.read(all)?;
        for known in collections.iter_mut().filter(|known| known.state == Completeness::Unfinished)
        {
            if was_importing || file::is_importing(self.home()) {
                known.state = Completeness::Importing;
            }
        }
        Ok(collections)
    }

    /// Takes a collection out of the database. Games that another source has too stay, and the
    /// files that it came from are left alone.
    pub fn remove(&self, collection: CollectionId) -> Result<()> {
        self.write(|db| {
            let change = begin(db)?;
            if db.execute("DELETE FROM collections WHERE id = ?", [collection])? > 0 {
                let games = column(db, GAMES_OF_COLLECTION, [collection])?;
                copies::settle(db, tables::remove(db, false, &games)?)?;
            }
            change.commit()?;
            inventory::write(db, self.home())
        })
    }

    /// Writes its games as one SGF file, and returns their number. A file that exists is an error
    /// unless `replace` is set.
    pub fn export(&self, collection: CollectionId, path: &Path, replace: bool) -> Result<usize> {
        self.read(|db| {
            let games: Vec<u32> = column(db, GAMES_OF_COLLECTION, [collection])?;
            if games.is_empty() {
                return Err(DatabaseError::Gone);
            }
            let mut stored = db
                .prepare("SELECT sgf, content FROM games JOIN records ON game = id WHERE id = ?")?;
            library::write_export_with(path, replace, |file| -> Result<()> {
                let mut output = BufWriter::new(file);
                for game in &games {
                    let (sgf, content) = stored.query_row([game], |row| row.try_into())?;
                    output.write_all(verified(sgf, content)?.as_bytes())?;
                }
                Ok(output.flush()?)
            })?;
            Ok(games.len())
        })
    }
}
