//! My games: every game in the database, of which only the rows on show are read.

use std::collections::HashMap;

use super::{
    inquiry::Inquiry,
    list::{Row, Rows},
    session::Session,
};
use crate::store::{
    Home,
    database::{Database, DatabaseError, Filter, GameId, Listed, Query, Results, Scope},
};

/// Rows are read this many at a time.
const PAGE: usize = 100;

pub struct Catalog {
    pub session: Session,
    pub query: Query,
    /// The games that match, the newest first.
    games: Vec<GameId>,
    /// How many games they were picked from.
    total: usize,
    rows: HashMap<GameId, Row>,
    searching: Inquiry<Query, (Vec<GameId>, Vec<Listed>)>,
    reading: Inquiry<Vec<GameId>, Vec<Listed>>,
    counting: Inquiry<Filter, Results>,
    results: Option<Results>,
}

impl Catalog {
    pub fn new(home: Home, query: Query) -> Self {
        Self {
            session: Session::new(home),
            query,
            games: Vec::new(),
            total: 0,
            rows: HashMap::new(),
            searching: Inquiry::default(),
            reading: Inquiry::default(),
            counting: Inquiry::default(),
            results: None,
        }
    }

    /// Keeps up with the query and the database, and returns what to warn the player of.
    pub fn poll(&mut self) -> Vec<String> {
        let mut warnings = self.session.poll();
        self.session.check(&mut self.query.filter);
        // The explorer's choice of games goes with its position.
        if self.query.position.is_none() {
            self.query.scope = Scope::Listed;
        }
        self.search();
        warnings.extend(self.session.take_warnings());
        warnings
    }

    pub fn is_busy(&self) -> bool {
        self.session.is_busy() || self.searching.is_waiting()
    }

    /// The results of the filter's player, once they have been counted.
    pub fn results(&mut self) -> Option<&Results> {
        let count = |database: &Database, filter: &Filter, _: &_| database.results(filter);
        let counted = self.counting.follow(&mut self.session, &self.query.filter, count);
        self.results = counted.or(self.results.take());
        self.results.as_ref()
    }

    fn keep(&mut self, rows: Vec<Listed>) {
        self.rows.extend(rows.into_iter().map(|game| (game.id, game.into())));
    }
}

impl Rows for Catalog {
    fn words(&mut self) -> &mut String {
        &mut self.query.words
    }

    fn search(&mut self) {
        let search = |database: &Database, query: &Query, stop: &_| -> Result<_, DatabaseError> {
            let games = database.search(query, stop)?;
            let first = database.listed(&games[..games.len().min(PAGE)])?;
            Ok((games, first))
        };
        if let Some((games, first)) = self.searching.follow(&mut self.session, &self.query, search)
        {
            (self.games, self.total) = (games, self.session.games);
            self.reading = Inquiry::default();
            self.keep(first);
        }
    }

    fn counts(&self) -> (usize, usize) {
        (self.games.len(), self.total)
    }

    fn row(&self, index: usize) -> Option<&Row> {
        self.rows.get(self.games.get(index)?)
    }

    fn want(&mut self, indices: &[usize]) {
        let mut pages: Vec<_> = indices.iter().map(|index| index / PAGE).collect();
        pages.dedup();
        let page = |page| self.games.chunks(PAGE).nth(page).unwrap_or_default();
        let wanted: Vec<_> = pages.into_iter().flat_map(page).copied().collect();
        let read = |database: &Database, games: &Vec<GameId>, _: &_| database.listed(games);
        if let Some(rows) = self.reading.follow(&mut self.session, &wanted, read) {
            self.rows.clear();
            self.keep(rows);
        }
    }
}
