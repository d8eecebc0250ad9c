//! What the computer learns from the saved games.

use std::{fs, path::PathBuf};

use gomoku_engine::Level;
use gomoku_records::Ending;
use gomoku_rules::Game;

use super::{Home, property};

/// Bounds the wait before the computer's first move.
const GAMES_READ: usize = 300;

/// The player's wins against `level` among the latest games, the oldest first.
pub fn recent_wins_against(home: &Home, level: Level) -> impl Iterator<Item = Game> {
    let entries = home.games().ok().and_then(|folder| fs::read_dir(folder).ok());
    let mut paths: Vec<PathBuf> =
        entries.into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort_unstable();
    let latest = paths.split_off(paths.len().saturating_sub(GAMES_READ));
    latest.into_iter().filter_map(move |path| {
        let record = gomoku_records::read_file(path).ok()?.records.pop()?;
        let Ending::Won(winner, _) = record.ending()? else { return None };
        let says =
            |key, value: &str| record.get(record.root(), key).is_some_and(|found| found == value);
        let is_win =
            says(property::LEVEL, level.name()) && says(property::OWN_COLOR, winner.name());
        is_win.then(|| record.to_game().ok())?
    })
}
