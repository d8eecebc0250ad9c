//! Puts games into the tables and takes them out, within the caller's transaction.

use gomoku_rules::Color;
use rusqlite::{Connection, OptionalExtension, Params, Statement, params};

use super::{
    error::{DatabaseError, Result},
    index::{self, Facts, Posting, Role},
    new_game::{NewGame, Whereabouts, folded},
};

/// Never used again for another game.
pub type GameId = u32;
pub type CollectionId = u32;

/// The collection of the games that are files in the data folder.
pub const OWN_GAMES: CollectionId = 0;
/// In `seats`, whoever plays at this computer.
pub(super) const OWN_PLAYER: u32 = 0;

/// A table that gives a number to each value that it meets.
pub(super) struct Numbering<'a> {
    find: Statement<'a>,
    add: Statement<'a>,
}

impl<'a> Numbering<'a> {
    pub(super) fn new(db: &'a Connection, table: &str, columns: &[&str]) -> Result<Self> {
        let (names, places) = (columns.join(", "), vec!["?"; columns.len()].join(", "));
        Ok(Self {
            find: db.prepare(&format!("SELECT id FROM {table} WHERE ({names}) = ({places})"))?,
            add: db.prepare(&format!("INSERT INTO {table} ({names}) VALUES ({places})"))?,
        })
    }

    pub(super) fn of(&mut self, values: impl Params + Copy) -> Result<u32> {
        match self.find.query_row(values, |row| row.get(0)).optional()? {
            Some(id) => Ok(id),
            None => id(self.add.insert(values)?),
        }
    }
}

fn id(row: i64) -> Result<u32> {
    row.try_into().map_err(|_| DatabaseError::Damaged(format!("{row} is no row's number")))
}

/// Adds games, which make one segment of the index.
pub(super) struct Adder<'a> {
    db: &'a Connection,
    classes: Numbering<'a>,
    players: Numbering<'a>,
    games: Statement<'a>,
    records: Statement<'a>,
    files: Statement<'a>,
    seats: Statement<'a>,
    postings: Vec<Posting>,
    is_own: bool,
}

impl<'a> Adder<'a> {
    pub(super) fn new(db: &'a Connection) -> Result<Self> {
        Ok(Self {
            db,
            classes: Numbering::new(db, "classes", &["collection", "rule", "opening", "year"])?,
            players: Numbering::new(db, "players", &["name"])?,
            games: db.prepare("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?)")?,
            records: db.prepare("INSERT INTO records VALUES (?, ?, ?, ?)")?,
            files: db.prepare("INSERT INTO files VALUES (?, ?, ?, ?)")?,
            seats: db.prepare("INSERT INTO seats VALUES (?, ?, ?)")?,
            postings: Vec::new(),
            is_own: false,
        })
    }

    /// Either all games are the player's own, or none is.
    pub(super) fn add(&mut self, collection: CollectionId, new: &NewGame) -> Result<()> {
        self.is_own = collection == OWN_GAMES;
        let (rule, opening) = (new.settings.rule.name(), new.settings.opening.name());
        let class = self.classes.of((collection, rule, opening, new.year))?;
        let row = params![class, new.fingerprint, new.time, new.words(), new.wording()];
        let game = id(self.games.insert(row)?)?;
        let sgf = match &new.record {
            Whereabouts::Sgf(sgf) => Some(sgf),
            Whereabouts::File(file) => {
                self.files.execute(params![game, file.name, file.length, file.modified])?;
                None
            }
        };
        let summary = serde_json::to_string(&new.summary).map_err(std::io::Error::from)?;
        self.records.execute(params![game, summary, new.moves, sgf])?;
        let mut roles: Vec<(u32, Role)> = Vec::new();
        let names = new.summary.players.iter().map(|name| folded(name)).zip(Color::ALL);
        for (name, color) in names.filter(|(name, _)| !name.is_empty()) {
            let player = self.players.of([&name])?;
            self.seats.execute([player, game, color as u32])?;
            match roles.first_mut().filter(|(first, _)| *first == player) {
                Some((_, role)) => *role = Role::Both,
                None => roles.push((player, Role::As(color))),
            }
        }
        if let Some(color) = new.summary.own_color {
            self.seats.execute([OWN_PLAYER, game, color as u32])?;
        }
        for visit in &new.positions {
            let facts = Facts::new(class, visit.next, new.outcome());
            let by_player = roles.iter().filter(|_| visit.is_early);
            let keys = by_player.map(|&(player, role)| Posting::key_for(visit.key, player, role));
            self.postings.extend(keys.chain([visit.key]).map(|key| Posting { key, game, facts }));
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<()> {
        index::append(self.db, self.is_own, self.postings)
    }
}

/// Takes out games that are all the player's own, or all imported.
pub(super) fn remove(db: &Connection, is_own: bool, mut games: Vec<GameId>) -> Result<()> {
    if games.is_empty() {
        return Ok(());
    }
    games.sort_unstable();
    index::forget(db, is_own, &games)?;
    let list = serde_json::Value::from(games).to_string();
    for (table, key) in [("games", "id"), ("records", "game"), ("files", "game"), ("seats", "game")]
    {
        let sql = format!("DELETE FROM {table} WHERE {key} IN (SELECT value FROM json_each(?))");
        db.execute(&sql, [&list])?;
    }
    let unseated =
        "DELETE FROM players WHERE NOT EXISTS (SELECT 1 FROM seats WHERE player = players.id)";
    Ok(db.execute_batch(unseated)?)
}
