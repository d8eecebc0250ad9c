//! What a club leaves behind: an evening's cross table and games, and the term's table.

use std::path::PathBuf;

use gomoku_club::{Captions, ClubHost, GameRecord, PastEvening, Printout, System};
use gomoku_records::{Key, Record};
use jiff::ZonedDateTime;

use crate::{
    locale::Language,
    play::words,
    store::{ClubFolder, ClubHistory, Home, StoreError},
    tr,
};

pub(super) fn today() -> String {
    ZonedDateTime::now().date().to_string()
}

/// Writes the evening in the thread's language, and returns its folder. `dates` are its rounds'.
pub(super) fn write(
    club: &ClubHost,
    folder: &ClubFolder,
    dates: &[String],
    home: &Home,
) -> Result<PathBuf, StoreError> {
    let (room, title) = (club.room(), words::club_title(club.room()));
    let captions = Captions {
        language: Language::current().tag().to_owned(),
        title: title.clone(),
        subtitle: [span(dates), words::club_facts(room)].join(" · "),
        legend: match room.heading.system {
            System::Swiss => tr!("cross-legend-swiss"),
            System::RoundRobin | System::DoubleRoundRobin => tr!("cross-legend-round-robin"),
        },
    };
    let say = |word| words::printed(word, room.heading.system);
    let table = Printout::of_evening(club.evening(), captions, say);
    let games: Vec<_> = club.records().map(|game| dated(game, &title, dates)).collect();
    let (id, date) = (folder.name().to_owned(), dates.first().cloned().unwrap_or_else(today));
    let evening = PastEvening { id, title, date, ..club.evening().for_term() };
    ClubHistory::write_evening(home, &evening, &table, &games)
}

/// A game's record, with its event and its day.
pub(super) fn dated(
    GameRecord { round, mut record, .. }: GameRecord,
    title: &str,
    dates: &[String],
) -> Record {
    let date = round.and_then(|round| dates.get(usize::from(round) - 1)).or(dates.last());
    date.inspect(|date| record.set_date(date));
    record.set(record.root(), Key::EVENT, title);
    record
}

/// Writes the term's table in the thread's language, and returns the page to print.
pub fn print_term(history: &ClubHistory, home: &Home) -> Result<PathBuf, StoreError> {
    let dates: Vec<_> =
        history.term_evenings().iter().map(|evening| evening.date.clone()).collect();
    let captions = Captions {
        language: Language::current().tag().to_owned(),
        title: words::term_title(&history.name),
        subtitle: [span(&dates), tr!("term-evening-count", count = dates.len())].join(" · "),
        legend: tr!("term-legend"),
    };
    let say = |word| words::printed(word, System::default());
    history.write_term(home, &Printout::of_term(&history.term, captions, say))
}

/// The days from the first of `dates` to the last.
fn span(dates: &[String]) -> String {
    match dates {
        [first, .., last] if first != last => format!("{first} – {last}"),
        _ => dates.first().cloned().unwrap_or_else(today),
    }
}
