//! Tables for parents and for spreadsheets: an evening's cross table, and the table of a term.

mod cross_table;
mod formats;

use serde::{Deserialize, Serialize};

use crate::members::TermRow;

/// A table with all its words in the reader's language, ready to be written in any format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Printout {
    pub captions: Captions,
    /// The first row has the headings.
    rows: Vec<Vec<Cell>>,
}

/// The text around a table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Captions {
    /// A tag such as `en` or `zh-CN`.
    pub language: String,
    pub title: String,
    pub subtitle: String,
    pub legend: String,
}

/// What a table needs said in the reader's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Rank,
    Name,
    Round(usize),
    Points,
    TieBreak,
    Evenings,
    Games,
    Rating,
    Computer,
    Bye,
    HalfBye,
    RoundOff,
    NotCounted,
    /// How a game went, to stand alone.
    Verdict(Verdict),
    /// How a game went, to stand before the opponent's name.
    Against(Verdict),
}

/// How a game went for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Drew,
    Lost,
    WonByForfeit,
    LostByForfeit,
    BothAbsent,
    NoResult,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Cell {
    Words(String),
    /// A name is whatever a player typed, so no format may take it for anything but text.
    Name(String),
    /// Words, and then an opponent's name.
    Game(String, String),
    Number(f64),
    /// The score that decides the rank.
    Points(f64),
}

impl Printout {
    pub fn of_term(rows: &[TermRow], captions: Captions, say: impl Fn(Word) -> String) -> Self {
        let headings =
            [Word::Rank, Word::Name, Word::Points, Word::Evenings, Word::Games, Word::Rating];
        let row = |row: &TermRow| {
            vec![
                Cell::Number(row.rank.into()),
                Cell::Name(row.name.clone()),
                Cell::Points(f64::from(row.halves) / 2.0),
                Cell::Number(row.evenings.into()),
                Cell::Number(row.games.into()),
                Cell::Number(row.rating.into()),
            ]
        };
        let headings = headings.map(|word| Cell::Words(say(word))).into();
        Self { captions, rows: [headings].into_iter().chain(rows.iter().map(row)).collect() }
    }

    /// Takes a table of which only the text is known. The names are in `name_column`.
    pub fn of_text(rows: Vec<Vec<String>>, name_column: usize, captions: Captions) -> Self {
        let cell = |(column, text): (usize, String)| match text.parse::<f64>() {
            _ if column == name_column => Cell::Name(text),
            Ok(number) if number.is_finite() => Cell::Number(number),
            Ok(_) | Err(_) => Cell::Words(text),
        };
        let row = |row: Vec<String>| row.into_iter().enumerate().map(cell).collect();
        Self { captions, rows: rows.into_iter().map(row).collect() }
    }

    /// Puts `blank` in place of every name that `is_removed`.
    pub fn blank_out(&mut self, is_removed: impl Fn(&str) -> bool, blank: &str) {
        for cell in self.rows.iter_mut().flatten() {
            if let Cell::Name(name) | Cell::Game(_, name) = cell
                && is_removed(name)
            {
                blank.clone_into(name);
            }
        }
    }
}
