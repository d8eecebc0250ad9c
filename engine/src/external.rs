//! Another program as the opponent, through the Gomocup protocol.

mod conversation;
mod process;

use std::{
    io,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use conversation::Conversation;
use gomoku_rules::{Action, Game, IllegalAction, Rule, Size};
use process::Process;

use crate::{Level, Player, PlayerOptions, board::Board, player::Pace};

/// Why an external engine gave no move. The game is unharmed, and it can be asked again.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExternalError {
    /// The system could not run the program.
    #[error("the engine could not be started: {0}")]
    CannotStart(#[source] io::Error),
    /// The program ended, or closed its output.
    #[error("the engine ended unexpectedly")]
    Crashed,
    /// The program said nothing until long after its time was up.
    #[error("the engine did not answer in time")]
    NoAnswer,
    /// The program said this where an answer was due.
    #[error("the engine's answer {0:?} is not a move on this board")]
    Unreadable(String),
    /// The program reported this error.
    #[error("the engine refused: {0}")]
    Refused(String),
    /// The program's move breaks the rules.
    #[error("the engine made an illegal move: {0}")]
    IllegalMove(#[source] IllegalAction),
    /// The program does not play on this board.
    #[error("the engine does not play on a {0}x{0} board")]
    UnsupportedSize(Size),
    /// The program does not play by this rule.
    #[error("the engine does not play the {0} rule")]
    UnsupportedRule(Rule),
}

/// Why a wait for the engine ended early.
enum Interruption {
    Stopped,
    Failed(ExternalError),
}

impl From<ExternalError> for Interruption {
    fn from(error: ExternalError) -> Self {
        Self::Failed(error)
    }
}

/// A Gomocup engine in a process of its own, which ends when this is dropped.
///
/// After an error or a stop the process is ended, and the next request starts another.
pub struct External {
    program: PathBuf,
    arguments: Vec<String>,
    /// What follows `INFO` at the start of each game.
    infos: Vec<String>,
    name: String,
    conversation: Option<Conversation>,
    /// How long past its time the engine may be before it counts as hung.
    pub(crate) grace: Duration,
    /// How long the last move took, without any start-up.
    pub(crate) last_thought: Duration,
}

impl External {
    /// Starts `program` and asks its name. Setting `stop` cuts the wait for that short.
    pub fn start(program: &Path, stop: &AtomicBool) -> Result<Self, ExternalError> {
        let mut external = Self::new(program, Vec::new(), Vec::new());
        let conversation = external.launch()?;
        match conversation.ask_name(stop) {
            Ok(name) => {
                external.name = name.filter(|name| !name.is_empty()).unwrap_or(external.name);
                external.conversation = Some(conversation);
            }
            Err(Interruption::Stopped) => {}
            Err(Interruption::Failed(error)) => return Err(error),
        }
        Ok(external)
    }

    /// An engine that is started when it is first asked for a move.
    pub(crate) fn new(program: &Path, arguments: Vec<String>, infos: Vec<String>) -> Self {
        let stem = program.file_stem().unwrap_or_default().to_string_lossy();
        Self {
            name: stem.strip_prefix("pbrain-").unwrap_or(&stem).to_owned(),
            program: program.to_owned(),
            arguments,
            infos,
            conversation: None,
            grace: Duration::from_secs(5),
            last_thought: Duration::ZERO,
        }
    }

    /// What the engine calls itself, or else its file's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A legal action for the seat to act, thought about for `move_time` or as the clock allows.
    /// `None` if the game is over, or `stop` was set first.
    ///
    /// Few engines know Swap2 or passing, so our own makes the opening steps and a forced pass.
    pub fn choose(
        &mut self,
        game: &Game,
        move_time: Duration,
        stop: &AtomicBool,
    ) -> Result<Option<Action>, ExternalError> {
        if game.outcome().is_some()
            || !game.colors_settled()
            || Board::of(game).plausible_moves().is_empty()
        {
            let options =
                PlayerOptions::default().with_level(Level::Master).with_seed(rand::random());
            return Ok(Player::new(options.with_move_time(move_time)).choose(game, stop));
        }
        match self.ask(game, move_time, stop) {
            Ok(action) => Ok(Some(action)),
            Err(Interruption::Stopped) => Ok(None),
            Err(Interruption::Failed(error)) => Err(error),
        }
    }

    fn ask(
        &mut self,
        game: &Game,
        move_time: Duration,
        stop: &AtomicBool,
    ) -> Result<Action, Interruption> {
        const LONGEST: Duration = Duration::from_hours(24);
        let running = self.conversation.take().filter(|conversation| conversation.suits(game));
        let mut conversation = running.map_or_else(|| self.launch(), Ok)?;
        conversation.prepare(game, &self.infos, stop)?;
        let move_time = Pace::of(game, Some(move_time)).most().unwrap_or(move_time).min(LONGEST);
        let start = Instant::now();
        let action =
            conversation.ask_move(game, move_time, 2 * move_time + self.grace, stop)?.into();
        self.last_thought = start.elapsed();
        game.check(action).map_err(ExternalError::IllegalMove)?;
        self.conversation = Some(conversation);
        Ok(action)
    }

    fn launch(&self) -> Result<Conversation, ExternalError> {
        let process = Process::spawn(&self.program, &self.arguments);
        process.map(Conversation::new).map_err(ExternalError::CannotStart)
    }
}
