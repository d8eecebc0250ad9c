//! Fills a new database with the collections of a former one, which is older or damaged.
//!
//! Every game that the former database can still give is read again from its stored SGF. A
//! collection that then lacks games gets them from its source. If this is cut short, it is
//! simply done again, since the former file goes last.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
};

use gomoku_rules::Rule;
use rusqlite::{Connection, OptionalExtension, params};

use super::{
    collections::{self, Collection, Completeness},
    digest::verified,
    error::{Notice, Result},
    file,
    import::{self, Import, Purpose, Report, Update},
    index, inventory,
    new_game::NewGame,
    sql::begin,
    tables::{CollectionId, GameId},
};
use crate::store::Home;

/// After so many numbers in a row that cannot be read, the rest of the file is given up.
const LONGEST_GAP: u32 = 20_000;

/// How to read one version of the database.
struct Queries {
    collections: fn(&Connection) -> Result<Vec<Collection>>,
    /// Selects a game's collection, SGF, checksum and member, by its number.
    game: &'static str,
}

const VERSION_1: Queries = Queries {
    collections: |db| {
        let sql = "SELECT id, source, NULL, 0, 'whole', games, id - max(id) OVER (), NULL
                   FROM collections ORDER BY id DESC";
        collections::select(db, sql)
    },
    game: "SELECT collection, sgf, NULL, '' FROM games JOIN classes ON classes.id = class
           JOIN records ON game = games.id WHERE games.id = ?",
};
const VERSION_2: Queries = Queries {
    collections: collections::all,
    game: "SELECT collection, sgf, content, member FROM games JOIN classes ON classes.id = class
           JOIN records ON game = games.id WHERE games.id = ?",
};

/// Returns what the player must be told, unless the former database was only older.
pub(super) fn restore(db: &Connection, home: &Home, path: &Path) -> Result<Option<Notice>> {
    let never = AtomicBool::new(false);
    let former = file::connect(path)?;
    let is_older = matches!(file::identity(&former), Ok([_, 1, _]));
    let queries = if is_older { VERSION_1 } else { VERSION_2 };
    let stored = (queries.collections)(&former).ok();
    let ahead = inventory::ahead_of(&former, home).ok().flatten();
    let listed = ahead.or_else(|| stored.clone()).or_else(|| inventory::read(home));
    let mut expected = listed.clone().unwrap_or_default();
    // A roaming profile may bring version 1 back, and it then adds only the collections that are new.
    let present = by_source(collections::all(db)?);
    expected.retain(|was| {
        let is_cut_short =
            |now: &Collection| now.state == Completeness::Unfinished && now.turn == was.turn;
        present.get(&was.source).is_none_or(is_cut_short)
    });
    enter(db, &expected, !is_older)?;

    let salvaged = salvage(db, &former, queries.game, &expected)?;
    drop(former);
    let (stored, mut lost, mut was_sound) = (stored.map(by_source), Vec::new(), is_older);
    let mut refilled = Vec::new();
    for was in &expected {
        let is_short = salvaged.get(&was.id).copied().unwrap_or(0) < was.games;
        let is_outdated = (stored.as_ref())
            .is_some_and(|all| all.get(&was.source).is_none_or(|found| found.turn < was.turn));
        was_sound &= !is_short;
        if is_short || is_outdated || was.state == Completeness::Unfinished {
            let purpose = if is_outdated { Purpose::Restore } else { Purpose::Refill };
            let is_read = read_again(db, was, purpose)?;
            refilled.extend((is_short || is_outdated).then_some(was.id));
            lost.extend((is_outdated && !is_read).then_some(was.id));
        } else if is_older {
            read_again(db, was, Purpose::Share)?;
        }
    }
    let present = by_source(collections::all(db)?);
    let lacks_games = |was: &&Collection| {
        // A source that has changed may have made up the number with other games.
        let must_match = was.digest.is_some() && refilled.contains(&was.id);
        (present.get(&was.source))
            .is_none_or(|now| now.games < was.games || must_match && now.digest != was.digest)
    };
    lost.extend(expected.iter().filter(lacks_games).map(|was| was.id));
    mark(db, &expected, &lost)?;
    index::tidy(db, false, &never)?;

    // The former file must outlive a power cut for as long as the new one may not.
    db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?;
    inventory::write(db, home)?;
    if path.metadata()?.len() == 0 || (was_sound && stored.is_some()) {
        file::delete(path)?;
        return Ok(
            (!lost.is_empty()).then_some(Notice::Restored { kept_as: None, is_whole: false })
        );
    }
    let kept_as = Some(file::set_aside(path)?);
    Ok(Some(Notice::Restored { kept_as, is_whole: listed.is_some() && lost.is_empty() }))
}

fn by_source(collections: Vec<Collection>) -> HashMap<PathBuf, Collection> {
    collections.into_iter().map(|found| (found.source.clone(), found)).collect()
}

/// Tells whether the collection's source could be read.
fn read_again(db: &Connection, collection: &Collection, purpose: Purpose) -> Result<bool> {
    let Collection { source, rule, is_rule_given, .. } = collection;
    let again = Import { rule: rule.filter(|_| *is_rule_given), ..Import::of(source.clone()) };
    let (is_there, mut report) = (import::is_lasting(source), Report::default());
    if is_there {
        import::run(db, &again, purpose, &AtomicBool::new(false), &|_| {}, &mut report)?;
    }
    Ok(is_there && report.failed == 0)
}

/// Gives each collection its row, which says that it is unfinished until it is [`mark`]ed.
fn enter(db: &Connection, collections: &[Collection], keeps_numbers: bool) -> Result<()> {
    let change = begin(db)?;
    let mut add = db.prepare(
        "INSERT OR IGNORE INTO collections (id, source, rule, is_rule_given, turn)
         VALUES (?, ?, ?, ?, ?)",
    )?;
    for Collection { id, source, rule, is_rule_given, turn, .. } in collections.iter().rev() {
        let (id, source) = (keeps_numbers.then_some(id), source.to_string_lossy());
        add.execute(params![id, source, rule.map(Rule::name), is_rule_given, turn])?;
    }
    Ok(change.commit()?)
}

/// Gives each collection the state that it had, unless it is among the `lost`.
fn mark(db: &Connection, collections: &[Collection], lost: &[CollectionId]) -> Result<()> {
    let change = begin(db)?;
    for Collection { id, source, state, .. } in collections {
        let state = if lost.contains(id) { Completeness::Damaged } else { *state };
        let row = params![state.name(), source.to_string_lossy()];
        db.execute("UPDATE collections SET state = ? WHERE source = ?", row)?;
    }
    Ok(change.commit()?)
}

/// Copies every imported game that `former` can give, and returns their number by collection.
fn salvage(
    db: &Connection,
    former: &Connection,
    game_query: &str,
    collections: &[Collection],
) -> Result<HashMap<CollectionId, u32>> {
    let (mut salvaged, mut report) = (HashMap::new(), Report::default());
    let next = former.prepare("SELECT min(id) FROM games WHERE id > ?");
    let (Ok(mut next), Ok(mut stored)) = (next, former.prepare(game_query)) else {
        return Ok(salvaged);
    };
    let mut read = |game: GameId| -> Option<(CollectionId, NewGame)> {
        let row = stored.query_row([game], |row| row.try_into()).optional().ok()??;
        let (collection, sgf, content, member): (_, String, Option<i64>, _) = row;
        let sgf = match content {
            Some(content) => verified(sgf, content).ok()?,
            None => sgf,
        };
        let record = gomoku_records::read(sgf.as_bytes()).ok()?.records.pop()?;
        Some((collection, NewGame::imported(&record, member)))
    };
    let mut update = Update::new(db, Purpose::Restore);
    let targets: HashMap<_, _> =
        collections.iter().map(|found| (found.id, update.target(found.source.clone()))).collect();
    let (mut game, mut gap): (GameId, _) = (0, 0);
    while gap < LONGEST_GAP {
        match next.query_row([game], |row| row.get(0)) {
            Ok(None) => break,
            Ok(Some(found)) if found > game => (game, gap) = (found, 0),
            // A damaged page hides some numbers, and those after it can be read again.
            _ => (game, gap) = (game.saturating_add(1), gap + 1),
        }
        if let Some((collection, new)) = read(game)
            && let Some(&target) = targets.get(&collection)
        {
            *salvaged.entry(collection).or_default() += 1;
            update.push(target, new, &mut report)?;
        }
    }
    update.finish(&mut report)?;
    Ok(salvaged)
}
