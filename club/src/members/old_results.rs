//! Reads an evening of which only the cross table's CSV and the games are left.

use std::collections::HashMap;

use gomoku_records::{Ending, Key, Record};
use gomoku_rules::Color;

use super::{PastEvening, class_list::rows_of_text};
use crate::printout::{Captions, Printout};

impl PastEvening {
    /// Gives the evening, for the caller to fill in its id and date, and its cross table.
    pub fn of_results(csv: &str, records: &[Record]) -> (Self, Printout) {
        let mut rows = rows_of_text(csv);
        // A table may have a column of row numbers before the ranks.
        let is_numbered = rows.first().and_then(|row| row.first()).is_some_and(|cell| cell == "#");
        let name_column = 1 + usize::from(is_numbered);
        for name in rows.iter_mut().filter_map(|row| row.get_mut(name_column)) {
            *name = name.strip_prefix('\'').unwrap_or(name).replace(";'", ";");
        }
        let player = |row: &Vec<String>| {
            let points: f64 = row.iter().nth_back(1)?.replace(',', ".").parse().ok()?;
            Some((row.get(name_column)?.clone(), (2.0 * points) as u16))
        };
        let players: Vec<_> = rows.iter().skip(1).filter_map(player).collect();
        let indices: HashMap<_, u16> =
            players.iter().map(|(name, _)| name.as_str()).zip(0..).collect();
        let game = |record: &Record| {
            let index = |color| indices.get(&*record.player(color)?).copied();
            let halves = match record.ending()? {
                Ending::Won(Color::Black, _) => 2,
                Ending::Drawn(_) => 1,
                Ending::Won(Color::White, _) => 0,
                Ending::Stopped => return None,
            };
            record.get(record.root(), Key::ROUND)?;
            Some([index(Color::Black)?, index(Color::White)?, halves])
        };
        let games = records.iter().filter_map(game).collect();
        let title = records.first().and_then(|record| record.get(record.root(), Key::EVENT));
        let title = title.unwrap_or_default().into_owned();
        let captions = Captions { title: title.clone(), ..Captions::default() };
        (
            Self { title, players, games, ..Self::default() },
            Printout::of_text(rows, name_column, captions),
        )
    }
}
