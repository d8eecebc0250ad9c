//! Rewrites segments: several as one, or one with some games changed.

use std::{
    cmp::Reverse,
    collections::BinaryHeap,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use rusqlite::{Connection, OptionalExtension};

use super::{posting::Posting, write::Writer};
use crate::store::database::{
    error::{DatabaseError, Result},
    sql::begin,
};

/// Merges segments until each is over twice as large as all smaller ones together. So there are
/// few of them, and a posting is rewritten only a logarithmic number of times.
pub(crate) fn tidy(db: &Connection, is_own: bool, stop: &AtomicBool) -> Result<()> {
    let change = begin(db)?;
    let mut by_size =
        db.prepare("SELECT id, postings FROM segments WHERE is_own = ? ORDER BY postings")?;
    let (mut segments, mut smaller, mut merged) = (Vec::new(), 0_i64, 0);
    for segment in by_size.query_map([is_own], |row| Ok((row.get(0)?, row.get::<_, i64>(1)?)))? {
        let (id, postings) = segment?;
        segments.push(id);
        if postings / 2 <= smaller && smaller > 0 {
            merged = segments.len();
        }
        smaller = smaller.saturating_add(postings);
    }
    if merged > 0 {
        rewrite(db, &segments[..merged], is_own, &[], stop)?;
    }
    Ok(change.commit()?)
}

/// A game with its new class, or with none if it leaves the index.
type Change = (u32, Option<u32>);

/// Makes the `changes`, within the caller's transaction.
pub(crate) fn refile(db: &Connection, is_own: bool, mut changes: Vec<Change>) -> Result<()> {
    if changes.is_empty() {
        return Ok(());
    }
    changes.sort_unstable();
    let mut ranges =
        db.prepare("SELECT id, first_game, last_game FROM segments WHERE is_own = ?")?;
    let mut touched = Vec::new();
    for segment in ranges.query_map([is_own], |row| <(i64, u32, u32)>::try_from(row))? {
        let (id, first, last) = segment?;
        let next = changes.get(changes.partition_point(|&(game, _)| game < first));
        touched.extend(next.filter(|&&(game, _)| game <= last).map(|_| id));
    }
    rewrite(db, &touched, is_own, &changes, &AtomicBool::new(false))
}

fn rewrite(
    db: &Connection,
    segments: &[i64],
    is_own: bool,
    changes: &[Change],
    stop: &AtomicBool,
) -> Result<()> {
    let mut writer = Writer::new(db, is_own)?;
    let mut first_page =
        db.prepare("SELECT rowid, data FROM pages WHERE segment = ? ORDER BY key, game LIMIT 1")?;
    // Each page goes as it is read, so that the new segment takes its room in the file.
    let mut delete_page = db.prepare("DELETE FROM pages WHERE rowid = ?")?;
    let mut pages = vec![Vec::new().into_iter(); segments.len()];
    let mut next_of = |source: usize| -> Result<_> {
        if pages[source].len() == 0 {
            if stop.load(Relaxed) {
                return Err(DatabaseError::Cancelled);
            }
            let page =
                first_page.query_row([segments[source]], |row| <(i64, Vec<u8>)>::try_from(row));
            if let Some((row, data)) = page.optional()? {
                delete_page.execute([row])?;
                pages[source] = Posting::decode(&data)?.into_iter();
            }
        }
        Ok(pages[source].next().map(|posting| Reverse((posting, source))))
    };
    let mut heads = BinaryHeap::new();
    for source in 0..segments.len() {
        heads.extend(next_of(source)?);
    }
    while let Some(Reverse((posting, source))) = heads.pop() {
        let change = changes.binary_search_by_key(&posting.game, |&(game, _)| game);
        if let Some(class) = change.map_or(Some(posting.facts.class()), |place| changes[place].1) {
            writer.push(Posting { facts: posting.facts.in_class(class), ..posting })?;
        }
        heads.extend(next_of(source)?);
    }
    for segment in segments {
        db.execute("DELETE FROM tallies WHERE segment = ?", [segment])?;
        db.execute("DELETE FROM segments WHERE id = ?", [segment])?;
    }
    writer.finish()
}
