//! Finding the game to go on with.

use std::path::Path;

use gomoku_rules::Game;
use serde::{Deserialize, Serialize};

use super::{Link, Mode, lan, offline};
use crate::store::{Autosave, Home, StoreError, Unfinished};

/// What an unfinished game needs, besides its record, to go on.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ResumeState {
    Offline(offline::Saved),
    Lan(Box<lan::Saved>),
}

/// An unfinished game. While this value lives, no other copy of the program can resume it.
pub struct Resumable {
    autosave: Autosave,
    table: SavedTable,
}

enum SavedTable {
    Offline(offline::Saved, Box<Game>),
    Lan(Box<lan::Saved>),
}

impl Resumable {
    /// The latest unfinished game that nobody is playing, and messages about damaged files
    /// that were met on the way.
    pub fn latest(home: &Home) -> (Option<Self>, Vec<StoreError>) {
        let mut warnings = Vec::new();
        for unfinished in Unfinished::newest_first(home) {
            match unfinished.and_then(Self::open) {
                Ok(Some(found)) => return (Some(found), warnings),
                Ok(None) => {}
                Err(warning) => warnings.push(warning),
            }
        }
        (None, warnings)
    }

    /// The table that was left at the saved game `record`, unless somebody is playing at it.
    pub fn of_record(home: &Home, record: &Path) -> Result<Option<Self>, StoreError> {
        let mut tables = Unfinished::newest_first(home).flatten();
        let found = tables.find(|table| table.autosave.path().is_ok_and(|path| path == record));
        found.map_or(Ok(None), Self::open)
    }

    fn open(
        Unfinished { state, mut autosave }: Unfinished<ResumeState>,
    ) -> Result<Option<Self>, StoreError> {
        let table = match state {
            ResumeState::Lan(saved) => SavedTable::Lan(saved),
            ResumeState::Offline(saved) => match autosave.read_game()? {
                Some(game) if game.outcome().is_none() => {
                    SavedTable::Offline(saved, Box::new(game))
                }
                // The player deleted it, or it ended just before the program was killed.
                _ => return autosave.close_resume().map(|()| None),
            },
        };
        Ok(Some(Self { autosave, table }))
    }

    pub fn mode(&self) -> Mode {
        match &self.table {
            SavedTable::Offline(saved, _) if saved.computer.is_some() => Mode::Solo,
            SavedTable::Offline(..) => Mode::Local,
            SavedTable::Lan(saved) => saved.mode(),
        }
    }

    /// The game as it was left, if its record can be read.
    pub fn game(&self) -> Option<Game> {
        match &self.table {
            SavedTable::Offline(_, game) => Some(Game::clone(game)),
            SavedTable::Lan(_) => self.autosave.read_game().ok().flatten(),
        }
    }

    pub(super) async fn run(self, discovery: bool, link: Link) {
        match self.table {
            SavedTable::Offline(saved, game) => {
                offline::resume(saved, *game, self.autosave, link).await
            }
            SavedTable::Lan(saved) => lan::resume(*saved, discovery, self.autosave, link).await,
        }
    }
}
