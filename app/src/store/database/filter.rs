//! Which games a question is about.

use gomoku_rules::{Color, Opening, Rule};
use rusqlite::{Connection, OptionalExtension, params};

use super::{
    error::Result,
    index::{Admits, Posting, Reader, Role},
    players,
    sql::column,
    tables::{CollectionId, GameId, OWN_PLAYER},
};

/// Which of the player's own records a question takes in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    /// Every file, as My games lists them.
    #[default]
    Listed,
    /// The games that the explorer counts: no study, abandoned try or copy of an imported game.
    Counted,
}

/// By default, it lets every game pass.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub collection: Option<CollectionId>,
    /// A whole name, or else whole words of names. Case and accents do not matter.
    pub player: String,
    /// The colour of `player` or, if none is named, of the player at this computer.
    pub color: Option<Color>,
    pub rule: Option<Rule>,
    pub opening: Option<Opening>,
    /// The first and the last. Either leaves out the games that have no date.
    pub years: [Option<u16>; 2],
}

impl Filter {
    /// How many of its parts are set.
    pub fn count(&self) -> usize {
        let terms = [self.rule.is_some(), self.opening.is_some(), self.years != [None; 2]];
        let people = [self.collection.is_some(), self.names_player(), self.color.is_some()];
        terms.into_iter().chain(people).filter(|&is_set| is_set).count()
    }

    pub fn names_player(&self) -> bool {
        !self.player.trim().is_empty()
    }

    fn is_of_player(&self) -> bool {
        self.names_player() || self.color.is_some()
    }

    /// The keys to read for a position of `key` and so many `stones`, and what to admit under them.
    /// It spares reading all games of the player, or all of a crowded position.
    pub(super) fn look_up(
        &self,
        db: &Connection,
        key: i64,
        stones: usize,
    ) -> Result<(Vec<i64>, Admits)> {
        let admits = Admits { classes: self.classes(db, Scope::Counted)?, games: None };
        if !self.is_of_player() {
            return Ok((vec![key], admits));
        }
        match self.players(db)?[..] {
            ref players if stones > Posting::EARLY => {
                let games = Reader::new(db, &[key], &admits)?.games()?;
                let games = Some(self.played_by(db, players, &games)?);
                Ok((vec![key], Admits { games, ..admits }))
            }
            [player] if player != OWN_PLAYER => {
                let colors =
                    Color::ALL.into_iter().filter(|&color| self.color != Some(color.other()));
                let roles = colors.map(Role::As).chain([Role::Both]);
                Ok((roles.map(|role| Posting::key_for(key, player, role)).collect(), admits))
            }
            // Under the keys of two players, a game between them would count twice.
            _ => Ok((vec![key], self.admits(db, Scope::Counted)?)),
        }
    }

    /// Those of the sorted `games` in which one of `players` had the colour, sorted.
    fn played_by(&self, db: &Connection, players: &[u32], games: &[GameId]) -> Result<Vec<GameId>> {
        let mut first_from = db.prepare(
            "SELECT game FROM seats WHERE player = ? AND game >= ? AND ifnull(color = ?, 1)
             ORDER BY game LIMIT 1",
        )?;
        let (mut found, color) = (Vec::new(), self.color.map(|color| color as u8));
        for player in players {
            let mut rest = games;
            while let Some(least) = rest.first()
                && let Some(game) =
                    first_from.query_row((player, least, color), |row| row.get(0)).optional()?
            {
                let passed;
                (passed, rest) = rest.split_at(rest.partition_point(|&next| next <= game));
                found.extend(passed.last().filter(|&&last| last == game));
            }
        }
        found.sort_unstable();
        Ok(found)
    }

    pub(super) fn admits(&self, db: &Connection, scope: Scope) -> Result<Admits> {
        let mut games = None;
        if self.is_of_player() {
            let seats = self.seats(db)?;
            games.insert(seats.into_iter().map(|(game, _)| game).collect::<Vec<_>>()).dedup();
        }
        Ok(Admits { classes: self.classes(db, scope)?, games })
    }

    /// The classes whose games pass, sorted. In one collection a copy stands for its game.
    pub(super) fn classes(&self, db: &Connection, scope: Scope) -> Result<Vec<u32>> {
        let (rule, opening) = (self.rule.map(Rule::name), self.opening.map(Opening::name));
        let sql = "SELECT id FROM classes
                   WHERE ifnull(collection = ?1, NOT is_copy OR ?2 AND collection = 0)
                     AND (?2 OR NOT is_trial) AND ifnull(rule = ?3, 1) AND ifnull(opening = ?4, 1)
                     AND ifnull(year >= ?5, 1) AND ifnull(year <= ?6, 1)
                   ORDER BY id";
        let [first, last] = self.years;
        let first = first.or(last.and(Some(0))).map(|year| year.max(1));
        let is_listed = scope == Scope::Listed;
        column(db, sql, params![self.collection, is_listed, rule, opening, first, last])
    }

    /// The games of the named player, or else of the one at this computer, sorted.
    pub(super) fn seats(&self, db: &Connection) -> Result<Vec<(GameId, Color)>> {
        let mut of_player =
            db.prepare("SELECT game, color FROM seats WHERE player = ? AND ifnull(color = ?, 1)")?;
        let (mut seats, color) = (Vec::new(), self.color.map(|color| color as u8));
        for player in self.players(db)? {
            for seat in of_player.query_map((player, color), |row| <(_, bool)>::try_from(row))? {
                seats.push(seat.map(|(game, is_white)| (game, Color::ALL[usize::from(is_white)]))?);
            }
        }
        seats.sort_unstable();
        Ok(seats)
    }

    fn players(&self, db: &Connection) -> Result<Vec<u32>> {
        if self.names_player() { players::matching(db, &self.player) } else { Ok(vec![OWN_PLAYER]) }
    }
}
