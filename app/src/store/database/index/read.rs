//! Looks one position up.

use rusqlite::{Connection, OptionalExtension, Statement, params};

use super::posting::{Posting, Tally};
use crate::store::database::error::Result;

/// Which games count. Each list is sorted, and a missing one admits all.
pub(crate) struct Admits {
    pub(crate) classes: Vec<u32>,
    pub(crate) games: Option<Vec<u32>>,
}

impl Admits {
    fn class(&self, class: u32) -> bool {
        self.classes.binary_search(&class).is_ok()
    }

    pub(crate) fn game(&self, game: u32, class: u32) -> bool {
        self.games.as_ref().is_none_or(|games| games.binary_search(&game).is_ok())
            && self.class(class)
    }

    /// The latest game that may count, up to `most`.
    fn latest(&self, most: u32) -> Option<u32> {
        let Some(games) = &self.games else { return Some(most) };
        games[..games.partition_point(|&game| game <= most)].last().copied()
    }
}

/// A segment and a key, whose postings lie together.
type Run = [i64; 2];

pub(crate) struct Reader<'a> {
    /// No game has more than one of them.
    keys: &'a [i64],
    admits: &'a Admits,
    segments: Vec<i64>,
    page: Statement<'a>,
    tallies: Statement<'a>,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(db: &'a Connection, keys: &'a [i64], admits: &'a Admits) -> Result<Self> {
        let mut segments =
            db.prepare("SELECT id FROM segments ORDER BY is_own DESC, last_game DESC")?;
        let segments = segments.query_map([], |row| row.get(0))?;
        Ok(Self {
            keys,
            admits,
            segments: segments.collect::<rusqlite::Result<_>>()?,
            page: db.prepare(
                "SELECT data FROM pages WHERE segment = ? AND (key, game) <= (?, ?)
                 ORDER BY key DESC, game DESC LIMIT 1",
            )?,
            tallies: db.prepare("SELECT data FROM tallies WHERE segment = ? AND key = ?")?,
        })
    }

    /// Every game that reached the position, sorted.
    pub(crate) fn games(mut self) -> Result<Vec<u32>> {
        let mut games = Vec::new();
        for segment in std::mem::take(&mut self.segments) {
            for &key in self.keys {
                self.scan([segment, key], u32::MAX, usize::MAX, |posting| {
                    games.push(posting.game)
                })?;
            }
        }
        games.sort_unstable();
        Ok(games)
    }

    /// Tells `count` of every game, and returns up to `wanted` of them: the player's own first, and
    /// the latest added first. Unless games are picked one by one, a crowd costs no more than a few.
    pub(crate) fn count(mut self, wanted: usize, mut count: impl FnMut(Tally)) -> Result<Vec<u32>> {
        let mut games = Vec::new();
        for segment in std::mem::take(&mut self.segments) {
            let (mut found, lacking) = (Vec::new(), wanted - games.len());
            for &key in self.keys {
                found.extend(self.count_run([segment, key], lacking, &mut count)?);
            }
            found.sort_unstable();
            games.extend(found.into_iter().rev().take(lacking));
        }
        Ok(games)
    }

    fn count_run(
        &mut self,
        run: Run,
        wanted: usize,
        mut count: impl FnMut(Tally),
    ) -> Result<Vec<u32>> {
        let mut games = Vec::new();
        let Some(tallies) = self.tallies(run)? else {
            self.scan(run, u32::MAX, usize::MAX, |posting| {
                count(posting.into());
                games.extend((games.len() < wanted).then_some(posting.game));
            })?;
            return Ok(games);
        };
        let (mut latest, mut found) = (0, 0);
        for tally in tallies.into_iter().filter(|tally| self.admits.class(tally.facts.class())) {
            (latest, found) = (latest.max(tally.latest_game), found + tally.games as usize);
            count(tally);
        }
        self.scan(run, latest, found.min(wanted), |posting| games.push(posting.game))?;
        Ok(games)
    }

    /// The position's tallies, if it has them and they can tell which games count.
    fn tallies(&mut self, run: Run) -> Result<Option<Vec<Tally>>> {
        if self.admits.games.is_some() {
            return Ok(None);
        }
        let data = self.tallies.query_row(run, |row| row.get::<_, Vec<u8>>(0));
        data.optional()?.map(|data| Tally::decode(&data)).transpose()
    }

    /// Gives `each` up to `wanted` postings, from game `from` downwards. Pages that hold no game
    /// that counts are skipped.
    fn scan(
        &mut self,
        [segment, key]: Run,
        from: u32,
        mut wanted: usize,
        mut each: impl FnMut(Posting),
    ) -> Result<()> {
        let mut bound = self.admits.latest(from);
        while let Some(most) = bound.filter(|_| wanted > 0) {
            let found = params![segment, key, most];
            let data = self.page.query_row(found, |row| row.get::<_, Vec<u8>>(0)).optional()?;
            let page = data.map_or(Ok(Vec::new()), |data| Posting::decode(&data))?;
            let here =
                page.iter().rev().filter(|posting| posting.key == key && posting.game <= most);
            let admitted =
                here.filter(|posting| self.admits.game(posting.game, posting.facts.class()));
            for &posting in admitted.take(wanted) {
                each(posting);
                wanted -= 1;
            }
            let goes_on = page.first().filter(|first| first.key == key);
            bound =
                goes_on.and_then(|first| self.admits.latest(first.game.min(most).checked_sub(1)?));
        }
        Ok(())
    }
}
