//! A game that several sources hold is stored for each of them. One of its versions counts, and
//! the rest are copies, which show only in their own collection until they are needed.

use std::collections::HashMap;

use rusqlite::{Connection, Row, Statement};

use super::{
    error::Result,
    index,
    sql::Numbering,
    tables::{self, CollectionId, GameId, OWN_GAMES},
};

/// One source's version of a game.
#[derive(Clone, Copy)]
pub(super) struct Version {
    pub(super) game: GameId,
    pub(super) collection: CollectionId,
    pub(super) fingerprint: i64,
    pub(super) content: i64,
    pub(super) is_copy: bool,
    class: u32,
    has_rule: bool,
    /// The turn of its collection.
    turn: i64,
}

impl Version {
    fn of(row: &Row<'_>) -> rusqlite::Result<Self> {
        let (game, collection, fingerprint, content, is_copy, class, has_rule, turn) =
            row.try_into()?;
        Ok(Self { game, collection, fingerprint, content, is_copy, class, has_rule, turn })
    }

    pub(super) fn is_own(&self) -> bool {
        self.collection == OWN_GAMES
    }
}

/// Finds the versions of a game.
pub(super) struct Versions<'a> {
    by_fingerprint: Statement<'a>,
    by_alias: Statement<'a>,
}

impl<'a> Versions<'a> {
    pub(super) fn new(db: &'a Connection) -> Result<Self> {
        let select =
            "SELECT games.id, collection, fingerprint, content, is_copy, class, rule != '',
                             ifnull((SELECT turn FROM collections WHERE id = collection), 0)
                      FROM games JOIN classes ON classes.id = class";
        Ok(Self {
            by_fingerprint: db.prepare(&format!("{select} WHERE fingerprint = ?"))?,
            // A careless file may give all its games one number.
            by_alias: db.prepare(&format!("{select} WHERE alias = ? LIMIT 8"))?,
        })
    }

    pub(super) fn of(&mut self, fingerprint: i64) -> Result<Vec<Version>> {
        let found = self.by_fingerprint.query_map([fingerprint], Version::of)?;
        Ok(found.collect::<rusqlite::Result<_>>()?)
    }

    /// Some of the games that have `alias`.
    pub(super) fn called(&mut self, alias: i64) -> Result<Vec<Version>> {
        Ok(self.by_alias.query_map([alias], Version::of)?.collect::<rusqlite::Result<_>>()?)
    }
}

/// Chooses anew which version counts for each of `fingerprints`, within the caller's transaction.
pub(super) fn settle(db: &Connection, mut fingerprints: Vec<i64>) -> Result<()> {
    fingerprints.sort_unstable();
    fingerprints.dedup();
    let mut versions = Versions::new(db)?;
    let mut refile = db.prepare("UPDATE games SET class = ? WHERE id = ?")?;
    let (mut twins, mut gains) = (HashMap::new(), HashMap::new());
    let (mut own, mut imported) = (Vec::new(), Vec::new());
    for fingerprint in fingerprints {
        for version in misfiled(&versions.of(fingerprint)?) {
            let twin = match twins.get(&version.class) {
                Some(&twin) => twin,
                None => *twins.entry(version.class).or_insert(twin_of(db, version.class)?),
            };
            refile.execute([twin, version.game])?;
            *gains.entry(version.class).or_default() -= 1;
            *gains.entry(twin).or_default() += 1;
            if version.is_own() { &mut own } else { &mut imported }
                .push((version.game, Some(twin)));
        }
    }
    tables::count(db, gains)?;
    index::refile(db, true, own)?;
    index::refile(db, false, imported)
}

/// The versions that count and should not, or should and do not. The player's own games go before
/// imported ones, unless they were copied from those. Then comes the latest import with a rule.
fn misfiled(versions: &[Version]) -> Vec<Version> {
    let (own, imported): (Vec<_>, Vec<_>) = versions.iter().copied().partition(Version::is_own);
    let is_own_counted = own.iter().any(|version| !version.is_copy);
    let Some(best) =
        imported.iter().max_by_key(|version| (version.has_rule, version.turn, version.game))
    else {
        return own.into_iter().filter(|version| version.is_copy).collect();
    };
    // An equal version that counts already spares the index a change.
    let equal = imported.iter().find(|version| !version.is_copy && version.content == best.content);
    let counted = (!is_own_counted).then_some(equal.unwrap_or(best).game);
    imported
        .into_iter()
        .filter(|version| version.is_copy == (Some(version.game) == counted))
        .collect()
}

/// The class that differs from `class` only in whether its games are copies.
fn twin_of(db: &Connection, class: u32) -> Result<u32> {
    let sql =
        "SELECT collection, rule, opening, year, is_trial, NOT is_copy FROM classes WHERE id = ?";
    let twin: (CollectionId, String, String, i16, bool, bool) =
        db.query_row(sql, [class], |row| row.try_into())?;
    Numbering::new(db, "classes", &tables::CLASS_COLUMNS, &[])?.of(twin.clone(), twin)
}
