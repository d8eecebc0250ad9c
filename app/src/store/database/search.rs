//! Finds games by words, position and filter, and reads what a list shows of them.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap, hash_map::Entry},
    path::PathBuf,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use gomoku_records::{Index, Occurrence, Position, Reader};
use gomoku_rules::{Board, Color};
use rusqlite::{Connection, OptionalExtension};

use super::{
    digest::verified,
    error::{DatabaseError, Result},
    filter::{Filter, Scope},
    handle::Database,
    index::{self, Admits, Posting},
    players::folded,
    tables::GameId,
};
use crate::store::{
    Home,
    library::{self, Group, Opened, Standing, Summary},
    words,
};

/// Between wanted games this close, reading on is quicker than seeking.
const NEAR: u32 = 16;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    /// Each must be part of what a list shows of the game, in this thread's language, or of a name.
    pub words: String,
    /// The stones, and the colour to move.
    pub position: Option<(Board, Color)>,
    pub filter: Filter,
    pub scope: Scope,
    pub order: Order,
    /// One row of the [`Results`] for `filter`.
    pub group: Option<Group>,
}

/// How a list is sorted. Among equals the newest comes first, and a missing name or date goes last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Newest,
    Oldest,
    Black,
    White,
    Event,
}

/// What a list shows of a game.
#[derive(Clone, Debug)]
pub struct Listed {
    pub id: GameId,
    pub summary: Summary,
    /// Its file, if it is one of the player's own.
    pub path: Option<PathBuf>,
    /// What it is sorted by, in seconds since 1970.
    pub time: i64,
}

/// One player's wins and losses.
#[derive(Clone, Debug, Default)]
pub struct Results {
    pub by_opponent: Vec<Standing>,
    pub by_opening: Vec<Standing>,
}

impl Database {
    /// The games that match, in the query's order.
    pub fn search(&self, query: &Query, stop: &AtomicBool) -> Result<Vec<GameId>> {
        self.read(|db| search(db, self.home(), query, stop))
    }

    /// What `describe` makes of each game that matches, in that order. They are all from one
    /// sound database, so damage on the way never leaves half a list.
    pub fn describe_all<T>(&self, query: &Query, describe: fn(&Summary) -> T) -> Result<Vec<T>> {
        self.read(|db| {
            let mut described = Vec::new();
            for games in search(db, self.home(), query, &AtomicBool::new(false))?.chunks(1000) {
                let found = listed(db, self.home(), games)?;
                if found.len() < games.len() {
                    return Err(DatabaseError::Damaged("a game has lost its record".into()));
                }
                described.extend(found.iter().map(|game| describe(&game.summary)));
            }
            Ok(described)
        })
    }

    /// How many games are listed when nothing narrows the search.
    pub fn count(&self) -> Result<usize> {
        let sql = "SELECT ifnull(sum(games), 0) FROM classes WHERE NOT is_copy OR collection = 0";
        self.read(|db| Ok(db.query_row(sql, [], |row| row.get::<_, u32>(0))? as usize))
    }

    /// Those of `games` that are still there, in the same order.
    pub fn listed(&self, games: &[GameId]) -> Result<Vec<Listed>> {
        self.read(|db| listed(db, self.home(), games))
    }

    /// The results of the player that `filter` names, or else of the one at this computer.
    pub fn results(&self, filter: &Filter) -> Result<Results> {
        self.read(|db| {
            let games = of_player(db, self.home(), filter)?;
            let games: Vec<_> = games.into_iter().map(|game| game.summary).collect();
            Ok(Results {
                by_opponent: library::by_opponent(&games),
                by_opening: library::by_opening(&games),
            })
        })
    }

    /// The whole record of a game, and where it first has `position`.
    pub fn open(
        &self,
        game: GameId,
        position: Option<&(Board, Color)>,
    ) -> Result<(Opened, Option<Occurrence>)> {
        let opened = self.record(game)?;
        let find = |(board, to_move): &(Board, Color)| {
            let notebook = opened.notebook(self.home(), 0);
            Index::new(notebook.record()).find(notebook.record(), board, *to_move).next()
        };
        let found = position.and_then(find);
        Ok((opened, found))
    }

    fn record(&self, game: GameId) -> Result<Opened> {
        let sql = "SELECT name, sgf, content FROM games JOIN records ON records.game = id
                   LEFT JOIN files ON files.game = id WHERE id = ?";
        let mut attempts = 0;
        let (name, sgf) = self.read(|db| {
            attempts += 1;
            let row = db.query_row(sql, [game], |row| row.try_into()).optional()?;
            let (name, sgf, content): (Option<String>, Option<String>, _) = row.unwrap_or_default();
            Ok((name, sgf.map(|sgf| verified(sgf, content)).transpose()?))
        })?;
        match (name, sgf) {
            // In the database that took the damaged one's place, the number is another game's.
            _ if attempts > 1 => Err(DatabaseError::Damaged(format!("game {game} was unreadable"))),
            (Some(name), _) => Ok(Opened::file(self.home(), self.home().games()?.join(name))?),
            (None, Some(sgf)) => Ok(Opened::text(Reader::new(), self.home(), &sgf, None)?),
            (None, None) => Err(DatabaseError::Gone),
        }
    }
}

fn search(db: &Connection, home: &Home, query: &Query, stop: &AtomicBool) -> Result<Vec<GameId>> {
    let mut admits = query.filter.admits(db, query.scope)?;
    if let Some(group) = &query.group {
        let games = of_player(db, home, &query.filter)?.into_iter();
        admits.games =
            Some(games.filter(|game| group.has(&game.summary)).map(|game| game.id).collect());
    }
    if let Some((board, to_move)) = &query.position {
        let key = Posting::key_of(&Position::of(board, *to_move));
        let games = index::Reader::new(db, &[key], &admits)?.games()?;
        admits.games = Some(games);
    }
    let mut found = scan(db, home, &admits, &query.words, stop)?;
    let field = match query.order {
        Order::Newest | Order::Oldest => None,
        Order::Black => Some(0),
        Order::White => Some(1),
        Order::Event => Some(2),
    };
    if let Some(field) = field {
        return by_name(db, found, field);
    }
    found.sort_unstable_by_key(|&game| Reverse(game));
    if query.order == Order::Oldest {
        let dated = found.partition_point(|&(time, _)| time != i64::MIN);
        found[..dated].reverse();
    }
    Ok(found.into_iter().map(|(_, game)| game).collect())
}

/// Sorts the `found` games by one of the fields that their words begin with.
fn by_name(db: &Connection, found: Vec<(i64, GameId)>, field: usize) -> Result<Vec<GameId>> {
    let mut words_of = db.prepare("SELECT words FROM games WHERE id = ?")?;
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (time, game) in found {
        let words: String = words_of.query_row([game], |row| row.get(0))?;
        let name = words.split('\t').nth(field).unwrap_or_default();
        groups.entry((name.is_empty(), name.to_owned())).or_default().push(Reverse((time, game)));
    }
    groups.values_mut().for_each(|games| games.sort_unstable());
    Ok(groups.into_values().flatten().map(|Reverse((_, game))| game).collect())
}

pub(super) fn listed(db: &Connection, home: &Home, games: &[GameId]) -> Result<Vec<Listed>> {
    let mut by_id = db.prepare(
        "SELECT summary, time, name FROM games
         JOIN records ON records.game = id LEFT JOIN files ON files.game = id WHERE id = ?",
    )?;
    let mut found = Vec::new();
    for &id in games {
        let row = by_id.query_row([id], |row| <(String, i64, Option<String>)>::try_from(row));
        let Some((summary, time, name)) = row.optional()? else { continue };
        let summary = serde_json::from_str(&summary)
            .map_err(|error| DatabaseError::Damaged(format!("game {id}: {error}")))?;
        let path = name.and_then(|name| Some(home.games().ok()?.join(name)));
        found.push(Listed { id, summary, path, time });
    }
    Ok(found)
}

/// The games of the filter's player in the order of their numbers, each as that player's own.
fn of_player(db: &Connection, home: &Home, filter: &Filter) -> Result<Vec<Listed>> {
    let seats = filter.seats(db)?;
    let games = Some(seats.iter().map(|&(game, _)| game).collect());
    let admits = Admits { classes: filter.classes(db, Scope::Listed)?, games };
    let found = scan(db, home, &admits, "", &AtomicBool::new(false))?;
    let found: Vec<_> = found.into_iter().map(|(_, game)| game).collect();
    let mut games = listed(db, home, &found)?;
    for Listed { id, summary, .. } in &mut games {
        let own_color = seats.get(seats.partition_point(|seat| seat.0 < *id)).map(|seat| seat.1);
        summary.level.take_if(|_| summary.own_color != own_color);
        summary.own_color = own_color;
    }
    Ok(games)
}

/// The time and the number of each admitted game that has all the typed words.
fn scan(
    db: &Connection,
    home: &Home,
    admits: &Admits,
    typed: &str,
    stop: &AtomicBool,
) -> Result<Vec<(i64, GameId)>> {
    let typed = folded(typed);
    // By wording, the typed words that its translated text lacks.
    let mut lacking: HashMap<i64, Vec<&str>> = HashMap::new();
    let runs = match &admits.games {
        Some(games) => {
            games.chunk_by(|a, b| b - a <= NEAR).map(|run| (run[0], run[run.len() - 1])).collect()
        }
        None => vec![(0, GameId::MAX)],
    };
    let mut between =
        db.prepare("SELECT id, class, time, wording, words FROM games WHERE id BETWEEN ? AND ?")?;
    let mut found = Vec::new();
    for run in runs {
        let mut rows = between.query(run)?;
        while let Some(row) = rows.next()? {
            if stop.load(Relaxed) {
                return Err(DatabaseError::Cancelled);
            }
            let game = row.get(0)?;
            if !admits.game(game, row.get(1)?) {
                continue;
            }
            if !typed.is_empty() {
                let lacking = match lacking.entry(row.get(3)?) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(new) => {
                        let game = listed(db, home, &[game])?.pop();
                        let text = game.map(|game| folded(&words::searchable(&game.summary)));
                        let text = text.unwrap_or_default();
                        new.insert(typed.split(' ').filter(|word| !text.contains(word)).collect())
                    }
                };
                let text: String = row.get(4)?;
                if !lacking.iter().all(|word| text.contains(word)) {
                    continue;
                }
            }
            found.push((row.get(2)?, game));
        }
    }
    Ok(found)
}
