//! What the computer learns from the saved games.

use gomoku_engine::Level;
use gomoku_records::{Ending, Record};
use gomoku_rules::Game;

use super::{Home, property};

/// Bounds the wait before the computer's first move.
const GAMES_READ: usize = 300;

/// The player's wins against `level` among the latest games, the oldest first.
pub fn recent_wins_against(home: &Home, level: Level) -> impl Iterator<Item = Game> {
    let files = home.list_games().unwrap_or_default().into_iter();
    wins_against(files, |file| gomoku_records::read_file(file.path()).ok()?.records.pop(), level)
}

/// The same among any saved games, which come newest first and are `read` as they are needed.
pub fn wins_against<T>(
    saved: impl Iterator<Item = T>,
    read: impl Fn(T) -> Option<Record>,
    level: Level,
) -> impl Iterator<Item = Game> {
    Vec::from_iter(saved.take(GAMES_READ)).into_iter().rev().filter_map(read).filter_map(
        move |record| {
            let Ending::Won(winner, _) = record.ending()? else { return None };
            let says = |key, value: &str| {
                record.get(record.root(), key).is_some_and(|found| found == value)
            };
            let is_win =
                says(property::LEVEL, level.name()) && says(property::OWN_COLOR, winner.name());
            is_win.then(|| record.to_game().ok())?
        },
    )
}
