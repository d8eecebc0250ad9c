//! Puts games into the tables and takes them out, within the caller's transaction.

use std::collections::HashMap;

use gomoku_rules::Color;
use rusqlite::{Connection, Statement, params};

use super::{
    digest::checksum,
    error::Result,
    index::{self, Facts, Posting, Role},
    new_game::{NewGame, Whereabouts},
    players::PlayerName,
    sql::{Numbering, row_number},
};

/// One database never uses a game's number again.
pub type GameId = u32;
pub type CollectionId = u32;

/// The collection of the games that are files in the data folder.
pub const OWN_GAMES: CollectionId = 0;
/// In `seats`, this stands for whoever plays at this computer.
pub(super) const OWN_PLAYER: u32 = 0;

pub(super) const CLASS_COLUMNS: [&str; 6] =
    ["collection", "rule", "opening", "year", "is_trial", "is_copy"];
/// The values of [`CLASS_COLUMNS`].
type Class = (CollectionId, &'static str, &'static str, i16, bool, bool);

/// Adds games, which make one segment of the index.
pub(super) struct Adder<'a> {
    db: &'a Connection,
    classes: Numbering<'a>,
    /// The number of each class that was met, and the games that it has gained.
    gains: HashMap<Class, (u32, i64)>,
    players: Numbering<'a>,
    met: HashMap<PlayerName, u32>,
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
            classes: Numbering::new(db, "classes", &CLASS_COLUMNS, &[])?,
            gains: HashMap::new(),
            players: Numbering::new(db, "players", &["name", "native"], &["shown"])?,
            met: HashMap::new(),
            games: db.prepare("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)")?,
            records: db.prepare("INSERT INTO records VALUES (?, ?, ?, ?, ?)")?,
            files: db.prepare("INSERT INTO files VALUES (?, ?, ?, ?)")?,
            seats: db.prepare("INSERT INTO seats VALUES (?, ?, ?)")?,
            postings: Vec::new(),
            is_own: false,
        })
    }

    /// Either all games are the player's own, or none is.
    pub(super) fn add(
        &mut self,
        collection: CollectionId,
        new: &NewGame,
        is_copy: bool,
    ) -> Result<GameId> {
        self.is_own = collection == OWN_GAMES;
        let rule = new.summary.rule.map_or("", |rule| rule.name());
        let class =
            self.enrol((collection, rule, new.opening.name(), new.year, new.is_trial, is_copy))?;
        let (sgf, member) = match &new.record {
            Whereabouts::Imported { sgf, member } => (Some(sgf), member.as_str()),
            Whereabouts::File(_) => (None, ""),
        };
        let (content, words, wording) = (sgf.map_or(0, checksum), new.words(), new.wording());
        let row = params![class, new.fingerprint, new.alias, content, new.time, words, wording];
        let game = row_number(self.games.insert(row)?)?;
        if let Whereabouts::File(file) = &new.record {
            self.files.execute(params![game, file.name, file.length, file.modified])?;
        }
        let summary = serde_json::to_string(&new.summary).map_err(std::io::Error::from)?;
        self.records.execute(params![game, member, summary, new.moves, sgf])?;
        let roles = self.seat(game, new)?;
        for reached in &new.positions {
            let facts = Facts::new(class, reached.next, new.outcome());
            let by_player = roles.iter().filter(|_| reached.is_early);
            let keys = by_player.map(|&(player, role)| Posting::key_for(reached.key, player, role));
            self.postings.extend(keys.chain([reached.key]).map(|key| Posting { key, game, facts }));
        }
        Ok(game)
    }

    pub(super) fn finish(self) -> Result<()> {
        count(self.db, self.gains.into_values())?;
        index::append(self.db, self.is_own, self.postings)
    }

    /// Counts a game in `class`, and returns the class's number.
    fn enrol(&mut self, class: Class) -> Result<u32> {
        let (number, games) = match self.gains.get(&class) {
            Some(&known) => known,
            None => (self.classes.of(class, class)?, 0),
        };
        self.gains.insert(class, (number, games + 1));
        Ok(number)
    }

    /// Files `game` under its players, and returns the colours that each had.
    fn seat(&mut self, game: GameId, new: &NewGame) -> Result<Vec<(u32, Role)>> {
        let mut roles: Vec<(u32, Role)> = Vec::new();
        for (name, color) in new.players.iter().zip(Color::ALL) {
            let Some(name) = name else { continue };
            let player = match self.met.get(name) {
                Some(&player) => player,
                None => {
                    let [latin, native] = name.folded();
                    let player =
                        self.players.of([&latin, &native], [&latin, &native, &name.shown()])?;
                    *self.met.entry(name.clone()).or_insert(player)
                }
            };
            self.seats.execute([player, game, color as u32])?;
            match roles.first_mut().filter(|(first, _)| *first == player) {
                Some((_, role)) => *role = Role::Both,
                None => roles.push((player, Role::As(color))),
            }
        }
        if let Some(color) = new.summary.own_color {
            self.seats.execute([OWN_PLAYER, game, color as u32])?;
        }
        Ok(roles)
    }
}

/// Adds to the number of games in each of these classes.
pub(super) fn count(db: &Connection, gains: impl IntoIterator<Item = (u32, i64)>) -> Result<()> {
    let mut add = db.prepare("UPDATE classes SET games = games + ?2 WHERE id = ?1")?;
    gains.into_iter().try_for_each(|gain| Ok(add.execute(gain).map(drop)?))
}

/// Takes out games that are all the player's own, or all imported. Returns their fingerprints,
/// which the caller must [`settle`](super::copies::settle).
pub(super) fn remove(db: &Connection, is_own: bool, games: &[GameId]) -> Result<Vec<i64>> {
    if games.is_empty() {
        return Ok(Vec::new());
    }
    index::refile(db, is_own, games.iter().map(|&game| (game, None)).collect())?;
    let (list, listed) =
        (serde_json::Value::from(games).to_string(), "SELECT value FROM json_each(?)");
    let sql = format!("SELECT class, fingerprint FROM games WHERE id IN ({listed})");
    let (mut losses, mut fingerprints) = (HashMap::new(), Vec::new());
    for game in db.prepare(&sql)?.query_map([&list], |row| <(u32, i64)>::try_from(row))? {
        let (class, fingerprint) = game?;
        *losses.entry(class).or_default() -= 1;
        fingerprints.push(fingerprint);
    }
    count(db, losses)?;
    for (table, key) in [("games", "id"), ("records", "game"), ("files", "game"), ("seats", "game")]
    {
        db.execute(&format!("DELETE FROM {table} WHERE {key} IN ({listed})"), [&list])?;
    }
    db.execute_batch(
        "DELETE FROM players WHERE NOT EXISTS (SELECT 1 FROM seats WHERE player = players.id);
         DELETE FROM classes WHERE games = 0",
    )?;
    Ok(fingerprints)
}
