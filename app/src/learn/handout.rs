//! Pages to print: commented games, and sheets of exercises with their answers apart.

mod game;
mod page;
mod sheet;
#[cfg(test)]
mod tests;
mod worksheet;

use std::{num::NonZero, path::Path, sync::atomic::AtomicBool, thread};

pub use game::{Numbering, TooLong};
use gomoku_records::Record;
pub use worksheet::{Difficulty, Worksheet};

use super::drill::{Depth, Entry, is_problem};
use crate::{
    store::{
        Destination, SimpleExport,
        library::{self, Summary},
        words,
    },
    tr,
};

/// The games among `records`, and then the problems. The prover finds any answers that the
/// records lack, on every core.
pub fn of_records(records: &[Record]) -> Result<String, TooLong> {
    let (problems, games): (Vec<_>, Vec<_>) = records.iter().partition(|record| is_problem(record));
    let mut body = game::sections(&games, Numbering::default())?;
    let mut entries: Vec<_> = problems.iter().map(|record| Entry::of(record)).collect();
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let waiting = std::sync::Mutex::new(entries.iter_mut());
    let work = || {
        while let Some(entry) = waiting.lock().ok().and_then(|mut waiting| waiting.next()) {
            Depth::ALL.into_iter().for_each(|depth| entry.check(depth, &AtomicBool::new(false)));
        }
    };
    thread::scope(|scope| (0..cores).for_each(|_| drop(scope.spawn(work))));

    let event =
        problems.first().and_then(|first| first.get(first.root(), gomoku_records::Key::EVENT));
    let sheet_title = event.map_or_else(|| tr!("worksheet-title"), |event| event.into_owned());
    if !entries.is_empty() {
        body += &sheet::sections(
            &sheet_title,
            &Vec::from_iter(entries.iter().map(sheet::Item::of_entry)),
        );
    }
    let title = games.first().map_or(sheet_title, |game| words::title(&Summary::of(game)));
    Ok(page::whole(&title, &body))
}

/// The handout of one game, which is suggested in `folder`.
pub fn of_game(record: Record, numbering: Numbering, folder: &Path) -> SimpleExport {
    let summary = Summary::of(&record);
    let destination = Destination::new(folder, library::file_name_for(&summary), "html");
    SimpleExport::new(destination, move |path, replace| {
        let too_long =
            |TooLong| std::io::Error::other(tr!("handout-too-long", most = game::MOST_FIGURES));
        let body = game::sections(&[&record], numbering).map_err(too_long)?;
        let page = page::whole(&words::title(&summary), &body);
        Ok(library::write_export(path, page.as_bytes(), replace)?)
    })
}
