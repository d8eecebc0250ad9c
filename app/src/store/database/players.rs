//! Finds players by what is typed of their names.

use std::cmp::Reverse;

use gomoku_records::Record;
use gomoku_rules::Color;
use rusqlite::Connection;
use unicode_normalization::UnicodeNormalization;

use super::{error::Result, handle::Database, sql::column};
use crate::store::library::{LONGEST_NAME, clipped};

/// The players that are offered for a name that is being typed.
const OFFERED: usize = 6;

/// A player as a record names them.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct PlayerName {
    name: String,
    /// The name in the player's own script, which may be empty.
    native: String,
}

impl PlayerName {
    pub(super) fn of(record: &Record, color: Color) -> Option<Self> {
        let name = clipped(record.player(color)?.trim(), LONGEST_NAME);
        let native = clipped(record.native_name(color).unwrap_or_default().trim(), LONGEST_NAME);
        Some(Self { native: if native == name { String::new() } else { native }, name })
    }

    pub(super) fn folded(&self) -> [String; 2] {
        [folded(&self.name), folded(&self.native)]
    }

    /// Typed again, this finds the player and nobody else.
    pub(super) fn shown(&self) -> String {
        let Self { name, native } = self;
        if native.is_empty() { name.clone() } else { format!("{name} ({native})") }
    }
}

/// The players that a typed name may mean.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Candidates {
    /// How many players a filter with that name takes together.
    pub matched: usize,
    /// A few names to choose from: those that match, and then those that it begins. Among either,
    /// the players with the most games come first. A name that is complete is not among them.
    pub offered: Vec<String>,
}

/// How well a typed name fits a player, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Name,
    Words,
    Beginnings,
}

impl Database {
    pub fn candidates(&self, typed: &str) -> Result<Candidates> {
        self.read(|db| {
            let mut fitting = fitting(db, typed)?;
            let matched = best(&fitting).len();
            fitting.retain(|&(fit, _)| fit != Fit::Name || matched > 1);
            let mut details = db.prepare(
                "SELECT shown, (SELECT count(*) FROM seats WHERE player = id) FROM players WHERE id = ?",
            )?;
            let mut ranked = Vec::new();
            for (fit, player) in fitting {
                let (shown, games): (String, u32) = details.query_row([player], |row| row.try_into())?;
                ranked.push((fit, Reverse(games), shown));
            }
            ranked.sort_unstable();
            let offered = ranked.into_iter().take(OFFERED).map(|(.., shown)| shown).collect();
            Ok(Candidates { matched, offered })
        })
    }
}

/// The players with the `typed` name or, if there is none, all whose names have its words.
pub(super) fn matching(db: &Connection, typed: &str) -> Result<Vec<u32>> {
    let named = column(db, "SELECT id FROM players WHERE name = ?", [folded(typed)])?;
    if named.is_empty() { Ok(best(&fitting(db, typed)?)) } else { Ok(named) }
}

fn best(fitting: &[(Fit, u32)]) -> Vec<u32> {
    let best = fitting.iter().fold(Fit::Words, |best, &(fit, _)| best.min(fit));
    fitting.iter().filter(|&&(fit, _)| fit == best).map(|&(_, player)| player).collect()
}

fn fitting(db: &Connection, typed: &str) -> Result<Vec<(Fit, u32)>> {
    let (typed, mut found) = (folded(typed), Vec::new());
    if words(&typed).next().is_some() {
        let mut all = db.prepare("SELECT id, name, native FROM players")?;
        for player in all.query_map([], |row| <(u32, String, String)>::try_from(row))? {
            let (id, name, native) = player?;
            found.extend(fit(&typed, &name, &native).map(|fit| (fit, id)));
        }
    }
    Ok(found)
}

/// All three are folded.
fn fit(typed: &str, name: &str, native: &str) -> Option<Fit> {
    let own_words = || words(name).chain(words(native));
    // RenjuNet puts the surname last, and Chinese puts it first, often with no space after it.
    let spellings = [name, native].map(|name| [words(name).collect(), words(name).rev().collect()]);
    let spellings: &[String] = spellings.as_flattened();
    let is_within = |word: &str| {
        word.chars().any(is_unspaced) && spellings.iter().any(|spelling| spelling.contains(word))
    };
    let has_each = |fits: fn(&str, &str) -> bool| {
        words(typed).all(|word| own_words().any(|own| fits(own, word)) || is_within(word))
    };
    if typed == name || typed == native || (!native.is_empty() && words(typed).eq(own_words())) {
        Some(Fit::Name)
    } else if spellings.contains(&words(typed).collect()) || has_each(|own, word| own == word) {
        Some(Fit::Words)
    } else {
        has_each(|own, word| own.starts_with(word)).then_some(Fit::Beginnings)
    }
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split([' ', ',', '(', ')', '-', '‐', '–', '.', '·', '・']).filter(|word| !word.is_empty())
}

/// Whether `letter` is Chinese, Japanese or Korean, whose names have no spaces between their parts.
fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{1100}'..='\u{11FF}' | '\u{2E80}'..)
}

/// Text as it is compared: in lower case and half width, without accents or apostrophes, with
/// single spaces.
pub(crate) fn folded(text: &str) -> String {
    let mut plain = text.to_lowercase().replace(['\'', '’', '‘', 'ʼ', '`', '´', '＇'], "");
    if !plain.is_ascii() {
        let letters = plain.nfkd().filter(|mark| !('\u{300}'..='\u{36F}').contains(mark));
        plain = letters.flat_map(char::to_lowercase).collect();
        // Unicode does not take these letters apart.
        for (letter, spelled) in
            [('ø', "o"), ('ł', "l"), ('đ', "d"), ('ı', "i"), ('ß', "ss"), ('æ', "ae"), ('œ', "oe")]
        {
            plain = plain.replace(letter, spelled);
        }
    }
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}
