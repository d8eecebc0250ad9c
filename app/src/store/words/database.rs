//! The database, its imports and its results in the player's language.

use gomoku_records::{Problem, ReadError};

use super::{
    disk::{file_name, io_error, read_error, store_error},
    records,
};
use crate::words::{self, named_opening};
use crate::{
    store::{
        StoreError,
        database::{Collection, Completeness, DatabaseError, Flaw, Notice, Report, Score},
        library::Group,
    },
    tr,
};

/// A few words to put inside a sentence.
pub fn database_error(error: &DatabaseError) -> String {
    match error {
        DatabaseError::Store(StoreError::NoFolder) => tr!("database-no-folder"),
        DatabaseError::Store(StoreError::Newer { .. }) => tr!("database-newer"),
        DatabaseError::Store(StoreError::Damaged { .. }) | DatabaseError::Damaged(_) => {
            tr!("database-damaged")
        }
        DatabaseError::Store(error) => store_error(error),
        DatabaseError::Full => tr!("io-full"),
        DatabaseError::Unwritable => tr!("database-unwritable"),
        DatabaseError::Busy => tr!("database-busy"),
        DatabaseError::Gone => tr!("database-gone"),
        DatabaseError::Cancelled => tr!("database-cancelled"),
        DatabaseError::Read(error) => read_error(error),
        DatabaseError::Io(error) => io_error(error),
        DatabaseError::Sql(error) => error.to_string(),
    }
}

pub fn database_notice(notice: &Notice) -> String {
    match notice {
        Notice::File(error) => store_error(error),
        Notice::Restored { is_whole: true, .. } => tr!("database-restored"),
        Notice::Restored { is_whole: false, .. } => tr!("database-restored-in-part"),
        Notice::OwnGamesOnly { error, .. } => {
            tr!("database-own-only", reason = database_error(error))
        }
    }
}

/// How many games a collection has, and whether that is only a part.
pub fn collection_size(collection: &Collection) -> String {
    let games = tr!("collection-games", count = collection.games);
    match collection.state {
        Completeness::Whole => games,
        Completeness::CutOff
        | Completeness::Importing
        | Completeness::Unfinished
        | Completeness::Damaged => tr!("collection-part", games = games),
    }
}

/// The warning that answers lack games which the collection's source has, or had.
pub fn collection_warning(collection: &Collection) -> Option<String> {
    match collection.state {
        Completeness::Whole | Completeness::CutOff | Completeness::Importing => None,
        Completeness::Unfinished => Some(tr!("collection-unfinished", name = collection.name())),
        Completeness::Damaged => Some(tr!("collection-damaged", name = collection.name())),
    }
}

/// A sentence for each thing that an import has to say, but for its flaws.
pub fn import_report(report: &Report) -> String {
    let Report { added, known, updated, removed, bad, without_rule, passed_over, .. } = *report;
    let ended = |error| tr!("import-ended", reason = database_error(error));
    let lines = [
        report.error.as_ref().map(ended),
        Some(tr!("import-added", count = added)),
        (known > 0).then(|| tr!("import-known", count = known)),
        (updated > 0).then(|| tr!("import-updated", count = updated)),
        (removed > 0).then(|| tr!("import-removed", count = removed)),
        (bad > 0).then(|| tr!("import-bad", count = bad)),
        (without_rule > 0).then(|| tr!("import-without-rule", count = without_rule)),
        (passed_over > 0).then(|| tr!("import-passed-over", count = passed_over)),
    ];
    super::sentences(lines.into_iter().flatten())
}

pub fn import_flaw(flaw: &Flaw) -> String {
    match flaw {
        Flaw::BadGame { path, number, title, problem } => {
            let title = if title.is_empty() { tr!("game-untitled") } else { title.clone() };
            let (file, reason) = (file_name(path), fault(problem));
            tr!("import-bad-game", file = file, number = *number, title = title, reason = reason)
        }
        Flaw::File { path, problem } => {
            tr!("import-file-flaw", file = file_name(path), flaw = records::flaw(problem))
        }
        Flaw::Unread { path, error } => {
            tr!("unread", source = file_name(path), reason = read_error(error))
        }
    }
}

/// Why a game is left out. A reader's own sentence would say that part of it is kept.
fn fault(problem: &Problem) -> String {
    match problem {
        Problem::BadMove { number, text, reason, .. } => {
            let reason = records::bad_move(*reason);
            tr!("import-bad-move", number = *number, text = text.as_str(), reason = reason)
        }
        Problem::Truncated => tr!("import-cut-off"),
        Problem::BoardSize(size) => read_error(&ReadError::BoardSize(size.clone())),
        Problem::OtherGame(name) => read_error(&ReadError::OtherGame(name.clone())),
        other => records::flaw(other),
    }
}

pub fn group(group: &Group) -> String {
    match group {
        Group::Against(opponent) => records::opponent(opponent),
        Group::Opening(opening, color) => {
            let opening = opening.map_or_else(|| tr!("results-other-openings"), named_opening);
            tr!("results-opening", opening = opening, color = words::color(*color))
        }
    }
}

/// The games of a move, and how they went.
pub fn games_score(Score { games, black_wins, draws, white_wins }: Score) -> String {
    tr!("explorer-score", count = games, black = black_wins, draws = draws, white = white_wins)
}
