//! A list of games, and the search through it.

use std::{cell::OnceCell, path::PathBuf};

use crate::{library::Summary, tr, words};

pub struct Row {
    pub game: Summary,
    /// Its file, if it has one to itself.
    pub path: PathBuf,
    /// Its place in a file of several games, from 1.
    pub number: Option<usize>,
    /// A time in seconds since 1970, to show if the record has no date of its own.
    pub(super) time: Option<i64>,
    searchable: OnceCell<String>,
}

impl Row {
    pub(super) fn new(game: Summary, path: PathBuf, time: Option<i64>) -> Self {
        Self { game, path, number: None, time, searchable: OnceCell::new() }
    }

    pub fn title(&self) -> String {
        let title = words::title(&self.game);
        self.number.map_or_else(|| title.clone(), |number| format!("{number}. {title}"))
    }

    pub fn result(&self) -> String {
        words::result(&self.game, self.game.own_color)
    }

    /// The date, the terms and the length.
    pub fn detail(&self) -> String {
        let game = &self.game;
        let written =
            Some(game.date.clone()).filter(|date| !date.is_empty() && game.played_at.is_none());
        let parts = [
            written.or_else(|| self.time.map(words::local_time)),
            game.rule.map(words::rule),
            Some(format!("{0}×{0}", game.size)),
            Some(tr!("move-count", count = game.moves)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// Whether each of the lower-case `words` is in what the row shows, or in a name.
    fn has(&self, words: &[&str]) -> bool {
        let text = || {
            let ([black, white], event) = (&self.game.players, &self.game.title);
            let shown = [self.title(), self.detail(), self.result()].join(" ");
            format!("{shown} {black} {white} {event} {0}x{0}", self.game.size).to_lowercase()
        };
        words.iter().all(|word| self.searchable.get_or_init(text).contains(word))
    }
}

#[derive(Default)]
pub struct List {
    pub(super) rows: Vec<Row>,
    pub query: String,
    /// The rows that match the query.
    matches: Vec<usize>,
}

impl List {
    /// The games of one file.
    pub fn numbered(games: Vec<Summary>) -> Self {
        let row = |(game, number)| Row { number: Some(number), ..Row::new(game, "".into(), None) };
        let rows: Vec<_> = games.into_iter().zip(1..).map(row).collect();
        Self { matches: (0..rows.len()).collect(), rows, query: String::new() }
    }

    /// How many rows match, and how many there are.
    pub fn counts(&self) -> (usize, usize) {
        (self.matches.len(), self.rows.len())
    }

    /// One of the rows that match.
    pub fn row(&self, index: usize) -> &Row {
        &self.rows[self.matches[index]]
    }

    /// Call it when the query has changed.
    pub fn search(&mut self) {
        let query = self.query.to_lowercase();
        let words: Vec<_> = query.split_whitespace().collect();
        self.matches = (0..self.rows.len()).filter(|&index| self.rows[index].has(&words)).collect();
    }
}
