//! A list of games, and the search through it.

use std::{cell::OnceCell, path::PathBuf};

use crate::{
    store::{
        database::{GameId, Listed, folded},
        library::{Summary, clipped},
        words,
    },
    tr,
};

/// Games that a list can show and search.
pub trait Rows {
    /// The words to search for. Call [`Rows::search`] after changing them.
    fn words(&mut self) -> &mut String;

    fn search(&mut self);

    /// How many rows match, and how many there are.
    fn counts(&self) -> (usize, usize);

    /// One of the rows that match, unless it has yet to be read.
    fn row(&self, index: usize) -> Option<&Row>;

    /// Says which rows are on show.
    fn want(&mut self, _indices: &[usize]) {}
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// One of the player's own games.
    File(GameId, PathBuf),
    Imported(GameId),
    /// Its place in a file of several games, from 1.
    Numbered(usize),
}

pub struct Row {
    pub game: Summary,
    pub origin: Origin,
    /// A time in seconds since 1970, to show if the record has no date of its own.
    time: Option<i64>,
    searchable: OnceCell<String>,
}

impl From<Listed> for Row {
    fn from(Listed { id, summary, path, time }: Listed) -> Self {
        let time = path.is_some().then_some(time);
        Self::new(summary, path.map_or(Origin::Imported(id), |path| Origin::File(id, path)), time)
    }
}

impl Row {
    fn new(game: Summary, origin: Origin, time: Option<i64>) -> Self {
        Self { game, origin, time, searchable: OnceCell::new() }
    }

    pub fn title(&self) -> String {
        match (&self.origin, words::title(&self.game)) {
            (Origin::Numbered(number), title) => format!("{number}. {title}"),
            (Origin::File(..) | Origin::Imported(_), title) => title,
        }
    }

    pub fn result(&self) -> String {
        words::result(&self.game, self.game.own_color)
    }

    /// The date, the event, the terms, the length and the opening.
    pub fn detail(&self) -> String {
        let game = &self.game;
        let written =
            Some(game.date.clone()).filter(|date| !date.is_empty() && game.played_at.is_none());
        let parts = [
            written.or_else(|| self.time.map(words::local_time)),
            // A game without players has the event as its title.
            Some(clipped(&game.title, 40))
                .filter(|event| !event.is_empty() && words::title(game) != game.title),
            Some(game.rule.map_or_else(|| tr!("rule-unknown"), words::rule)),
            Some(format!("{0}×{0}", game.size)),
            Some(tr!("move-count", count = game.moves)),
            game.opening.map(words::named_opening),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// Whether each of the [`folded`] `words` is in what the row shows, or in a name.
    fn has(&self, words: &[&str]) -> bool {
        let text = || {
            let ([black, white], event) = (&self.game.players, &self.game.title);
            let shown = [self.title(), self.detail(), self.result()].join(" ");
            folded(&format!("{shown} {black} {white} {event} {0}x{0}", self.game.size))
        };
        words.iter().all(|word| self.searchable.get_or_init(text).contains(word))
    }
}

/// The games of one file.
pub struct List {
    rows: Vec<Row>,
    words: String,
    /// The rows that have the words.
    matches: Vec<usize>,
}

impl List {
    pub fn numbered(games: Vec<Summary>) -> Self {
        let row = |(game, number)| Row::new(game, Origin::Numbered(number), None);
        let rows: Vec<_> = games.into_iter().zip(1..).map(row).collect();
        Self { matches: (0..rows.len()).collect(), rows, words: String::new() }
    }
}

impl Rows for List {
    fn words(&mut self) -> &mut String {
        &mut self.words
    }

    fn search(&mut self) {
        let query = folded(&self.words);
        let words: Vec<_> = query.split_whitespace().collect();
        self.matches = (0..self.rows.len()).filter(|&index| self.rows[index].has(&words)).collect();
    }

    fn counts(&self) -> (usize, usize) {
        (self.matches.len(), self.rows.len())
    }

    fn row(&self, index: usize) -> Option<&Row> {
        self.matches.get(index).map(|&row| &self.rows[row])
    }
}
