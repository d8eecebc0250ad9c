//! Finding the game to go on with.

use std::{path::Path, time::Duration};

use gomoku_protocol::Snapshot;
use gomoku_rules::Game;
use gomoku_server::Address;
use serde::{Deserialize, Serialize};

use super::{computer::Computer, hosting::Setup, view::Mode};
use crate::{
    store::{Autosave, Home, StoreError, Unfinished, as_text},
    task,
};

/// What an unfinished game needs, besides its record, to go on.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ResumeState {
    Offline {
        name: String,
        computer: Option<Computer>,
        /// Of the games before this one.
        score: EarlierGames,
        /// Kept so that leaving does not give back the time used on the step in progress.
        turn_time: Duration,
    },
    Lan(Box<LanState>),
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct EarlierGames {
    pub(super) wins: [u32; 2],
    pub(super) draws: u32,
    pub(super) stopped: u32,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum LanState {
    Host {
        setup: Setup,
        table: Snapshot,
    },
    Guest {
        #[serde(with = "as_text")]
        address: Address,
        table: Snapshot,
    },
}

/// An unfinished game. While this value lives, no other copy of the program can resume it.
pub struct Resumable {
    pub(super) autosave: Autosave,
    pub(super) state: ResumeState,
    pub(super) game: Game,
}

impl Resumable {
    /// The latest unfinished game that nobody is playing, and messages about damaged files
    /// that were met on the way.
    pub fn latest(home: &Home) -> (Option<Self>, Vec<StoreError>) {
        let mut warnings = Vec::new();
        for unfinished in left_tables(home) {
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
        let mut tables = left_tables(home).flatten();
        let found = tables.find(|table| table.autosave.path().is_ok_and(|path| path == record));
        found.map_or(Ok(None), Self::open)
    }

    fn open(
        Unfinished { state, mut autosave }: Unfinished<ResumeState>,
    ) -> Result<Option<Self>, StoreError> {
        let game = match &state {
            ResumeState::Lan(saved) => {
                let (LanState::Host { table, .. } | LanState::Guest { table, .. }) = &**saved;
                table.round().map(|round| round.game.clone())
            }
            ResumeState::Offline { .. } => {
                autosave.read_game()?.filter(|game| game.outcome().is_none())
            }
        };
        match game {
            Some(game) => Ok(Some(Self { autosave, state, game })),
            // The player deleted it, or it ended just before the program was killed.
            None => autosave.close_resume().map(|()| None),
        }
    }

    pub fn mode(&self) -> Mode {
        match &self.state {
            ResumeState::Offline { computer: Some(_), .. } => Mode::Solo,
            ResumeState::Offline { .. } => Mode::Local,
            ResumeState::Lan(saved) if matches!(**saved, LanState::Host { .. }) => Mode::Host,
            ResumeState::Lan(_) => Mode::Guest,
        }
    }

    /// The game as it was left, if it had begun.
    pub fn game(&self) -> Option<Game> {
        (!self.game.history().is_empty()).then(|| self.game.clone())
    }
}

/// Waits for a table that this thread has just left, which holds its file until it has closed.
fn left_tables(home: &Home) -> impl Iterator<Item = Result<Unfinished<ResumeState>, StoreError>> {
    task::finish();
    Unfinished::newest_first(home)
}
