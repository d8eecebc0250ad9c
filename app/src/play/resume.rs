//! Finding the game to go on with.

use std::{net::IpAddr, path::Path, time::Duration};

use gomoku_protocol::Snapshot;
use gomoku_rules::Game;
use gomoku_server::{Address, ListenError, Listener};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{club::SavedClub, computer::Computer, listening::Setup, mode::Mode, problem::Problem};
use crate::{
    store::{Autosave, Fields, Home, StoreError, Unfinished, Versioned, as_text, strength},
    task,
};

/// What an unfinished game needs, besides its record, to go on.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ResumeState {
    Offline {
        name: String,
        #[serde(default)]
        pair: [String; 2],
        computer: Option<Computer>,
        /// The score of the games before this one.
        score: EarlierGames,
        /// This is kept so that leaving does not give back the time used on the step in progress.
        turn_time: Duration,
        /// How many came before that step.
        steps: Option<usize>,
    },
    Lan(Box<LanState>),
    Club(Box<SavedClub>),
}

impl Versioned for ResumeState {
    const VERSION: u64 = 2;

    /// Version 1 gives the built-in computer a level, and its strength apart from that.
    fn migrate(_from: u64, fields: &mut Fields) {
        let computer = fields.get_mut("offline").and_then(|offline| offline.get_mut("computer"));
        let Some(Value::Object(computer)) = computer else { return };
        if let Some(level) = computer.get("brain").and_then(|brain| brain.get("level")).cloned() {
            let number = strength::of_version_1(level, computer.remove("strength"));
            computer.insert("brain".into(), json!({ "built_in": number }));
        }
    }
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
    /// Only in a club can there be none.
    pub(super) game: Option<Game>,
}

/// Where a resumed host listens, if not where it did.
#[derive(Clone, Copy, Debug, Default)]
pub struct Relocation {
    pub bind: Option<IpAddr>,
    pub port: Option<u16>,
}

impl Resumable {
    /// The latest unfinished game that nobody is playing, and messages about what was met on the
    /// way: damaged files, and hosts that cannot listen now.
    pub fn latest(home: &Home) -> (Option<Self>, Vec<Problem>) {
        Self::latest_at(home, Relocation::default())
    }

    /// Does as [`latest`](Self::latest) does, for a host that may have moved.
    pub fn latest_at(home: &Home, relocation: Relocation) -> (Option<Self>, Vec<Problem>) {
        let mut problems = Vec::new();
        for unfinished in left_tables(home) {
            let mut warnings = Vec::new();
            let opened = unfinished.and_then(|table| Self::open(table, &mut warnings));
            let found = opened.unwrap_or_else(|error| {
                warnings.push(error);
                None
            });
            problems.extend(warnings.into_iter().map(Problem::Store));
            let Some(mut found) = found else { continue };
            match found.relocate(relocation) {
                Ok(()) => return (Some(found), problems),
                Err(error) => problems.push(Problem::NotReopened(error)),
            }
        }
        (None, problems)
    }

    /// Fails for a host that could not listen there.
    fn relocate(&mut self, Relocation { bind, port }: Relocation) -> Result<(), ListenError> {
        let setup = match &mut self.state {
            ResumeState::Club(club) => &mut club.setup,
            ResumeState::Lan(saved) => match &mut **saved {
                LanState::Host { setup, .. } => setup,
                LanState::Guest { .. } => return Ok(()),
            },
            ResumeState::Offline { .. } => return Ok(()),
        };
        (setup.bind, setup.port) = (bind.or(setup.bind), port.unwrap_or(setup.port));
        // A listener needs a runtime. Without one, opening the table will say what is wrong.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build();
        let listen = async { Listener::bind(setup.bind, setup.port).map(drop) };
        runtime.map_or(Ok(()), |runtime| runtime.block_on(listen))
    }

    /// The table that was left at the saved game `record`, unless somebody is playing at it.
    pub fn of_record(home: &Home, record: &Path) -> Result<Option<Self>, StoreError> {
        let mut tables = left_tables(home).flatten();
        let found = tables.find(|table| table.autosave.path().is_ok_and(|path| path == record));
        // Whoever asks has just read the record, and heard of any damage to it.
        found.map_or(Ok(None), |table| Self::open(table, &mut Vec::new()))
    }

    fn open(
        Unfinished { state, autosave, warnings: about_its_file }: Unfinished<ResumeState>,
        warnings: &mut Vec<StoreError>,
    ) -> Result<Option<Self>, StoreError> {
        warnings.extend(about_its_file);
        let game = match &state {
            ResumeState::Lan(saved) => {
                let (LanState::Host { table, .. } | LanState::Guest { table, .. }) = &**saved;
                // A read-only disk may have kept this file past the end of its game. To go on from
                // it would take the last moves and the result out of the record.
                let recorded = autosave.read_game().map_err(|error| warnings.push(error));
                let has_ended = matches!(recorded, Ok(Some(game)) if game.outcome().is_some());
                let game = table.round().map(|round| round.game.clone());
                game.filter(|game| !has_ended || game.outcome().is_some())
            }
            ResumeState::Offline { .. } => {
                autosave.read_game()?.filter(|game| game.outcome().is_none())
            }
            ResumeState::Club(_) => None,
        };
        let mut found = Self { autosave, state, game };
        if found.game.is_none() && found.mode() != Mode::Club {
            // The player deleted it, or it ended just before the program was killed.
            return found.autosave.close_resume().map(|()| None);
        }
        Ok(Some(found))
    }

    pub fn mode(&self) -> Mode {
        match &self.state {
            ResumeState::Offline { computer: Some(_), .. } => Mode::Solo,
            ResumeState::Offline { .. } => Mode::Local,
            ResumeState::Club(_) => Mode::Club,
            ResumeState::Lan(saved) => match &**saved {
                LanState::Host { .. } => Mode::Host,
                LanState::Guest { table, .. } if table.member().is_some() => Mode::Club,
                LanState::Guest { .. } => Mode::Guest,
            },
        }
    }

    /// The game as it was left, if it had begun.
    pub fn game(&self) -> Option<Game> {
        self.game.clone().filter(|game| !game.history().is_empty())
    }
}

/// Waits for a table that this thread has just left, which holds its file until it has closed.
fn left_tables(home: &Home) -> impl Iterator<Item = Result<Unfinished<ResumeState>, StoreError>> {
    task::finish();
    Unfinished::newest_first(home)
}
