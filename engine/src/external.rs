//! Another program as the opponent, through the Gomocup protocol.

mod conversation;
mod error;
mod orientation;
mod process;
mod ranking;

use std::{
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
    thread::{self, JoinHandle},
    time::Duration,
};

pub use conversation::Remark;
use conversation::{Conversation, Listener};
pub use error::ExternalError;
use error::Interruption;
use gomoku_rules::{Answer, Game, Move, Settings};
use orientation::LineTurner;
use process::Process;

use crate::{
    Level, Player, PlayerOptions,
    board::Board,
    coach::{AnalysisOptions, Candidate},
    player::Pace,
};

/// The time for the first round of an analysis.
const FIRST_LOOK: Duration = Duration::from_millis(250);
const LONGEST: Duration = Duration::from_hours(24);

/// A Gomocup engine in a process of its own, which ends when this is dropped.
///
/// After an error or a stop the process is ended in the background, and the next request starts
/// another. An engine gets a second to end by itself, and dropping this waits for that: so drop it
/// on the thread that asks for moves, and not on one that draws.
pub struct External {
    program: PathBuf,
    arguments: Vec<String>,
    /// What follows `INFO` at the start of each game.
    infos: Vec<String>,
    name: String,
    conversation: Option<Conversation>,
    /// Threads that see earlier processes to their end.
    farewells: Vec<JoinHandle<()>>,
    /// How long past its time the engine may be before it counts as hung.
    pub(crate) grace: Duration,
    /// How long the last move took, without any start-up.
    pub(crate) last_thought: Duration,
}

impl External {
    /// Starts `program` and asks its name. Setting `stop` cuts the wait for that short.
    pub fn start(program: &Path, stop: &AtomicBool) -> Result<Self, ExternalError> {
        let mut external = Self::new(program, Vec::new(), Vec::new());
        let mut conversation = external.launch()?;
        match conversation.ask_name(stop) {
            Ok(name) => {
                if let Some(name) = name.filter(|name| !name.is_empty()) {
                    external.name = name;
                }
                external.conversation = Some(conversation);
            }
            Err(Interruption::Stopped) => external.dismiss(conversation),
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
            farewells: Vec::new(),
            grace: Duration::from_secs(5),
            last_thought: Duration::ZERO,
        }
    }

    /// What the engine calls itself, or else its file's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A legal answer for the seat to act, thought about for `move_time` or as the clock allows.
    /// `None` if the game is over, or `stop` was set first.
    ///
    /// Few engines know opening rules or passing, so our own makes the opening steps and a forced pass.
    pub fn answer(
        &mut self,
        game: &Game,
        move_time: Duration,
        stop: &AtomicBool,
    ) -> Result<Option<Answer>, ExternalError> {
        if game.outcome().is_some()
            || !game.is_free_play()
            || Board::of(game).plausible_moves().is_empty()
        {
            let options =
                PlayerOptions::default().with_level(Level::Master).with_seed(rand::random());
            return Ok(Player::new(options.with_move_time(move_time)).answer(game, stop));
        }
        let move_time = Pace::of(game, Some(move_time)).most().unwrap_or(move_time);
        Ok(self.ask(game, move_time, stop, None)?.map(Answer::from))
    }

    /// Has the engine think about the move in `game` again and again, each time for longer, until
    /// `stop` is set. `on_remark` hears what it says and which move it prefers. Of the `options`,
    /// the lines, the threads and the memory are passed on.
    ///
    /// It ends sooner if there is no move to think about, or the engine needs no more time.
    pub fn analyze(
        &mut self,
        game: &Game,
        options: &AnalysisOptions,
        stop: &AtomicBool,
        on_remark: &mut dyn FnMut(Remark),
    ) -> Result<(), ExternalError> {
        if game.outcome().is_some() || Board::of(game).plausible_moves().is_empty() {
            return Ok(());
        }
        let bytes = options.megabytes.saturating_mul(1 << 20);
        self.infos = vec![format!("thread_num {}", options.threads), format!("max_memory {bytes}")];
        // A position, so that neither a clock nor an opening's steps bind the engine.
        let settings = Settings::default().with_rule(game.settings().rule);
        let position = Game::from_position(settings, game.board().clone(), game.to_move());
        let (mut time, mut turner) = (FIRST_LOOK, LineTurner::new(game.board()));
        let (mut ranking_turner, mut ranking) = (LineTurner::new(game.board()), Vec::new());
        while time <= LONGEST {
            let mut listen = |remark| match remark {
                Remark::Message(text) => {
                    turner.hear(text).map(Remark::Message).into_iter().for_each(&mut *on_remark)
                }
                Remark::Lines(lines) => {
                    ranking = lines;
                    upright(&ranking, &ranking_turner, &position)
                        .into_iter()
                        .for_each(&mut *on_remark);
                }
                Remark::Best(_) => on_remark(remark),
            };
            let listener = Listener { lines: options.lines, hear: &mut listen };
            let Some(best) = self.ask(&position, time, stop, Some(listener))? else { break };
            turner.conclude(best).into_iter().map(Remark::Message).for_each(&mut *on_remark);
            let worst_first = ranking.iter().rev().map(|candidate| candidate.line.clone());
            ranking_turner.learn(&Vec::from_iter(worst_first), best);
            upright(&ranking, &ranking_turner, &position).into_iter().for_each(&mut *on_remark);
            on_remark(Remark::Best(best));
            time *= 4;
        }
        Ok(())
    }

    /// A legal move, or `None` after a stop.
    fn ask(
        &mut self,
        game: &Game,
        move_time: Duration,
        stop: &AtomicBool,
        listener: Option<Listener<'_>>,
    ) -> Result<Option<Move>, ExternalError> {
        if let Some(unfit) = self.conversation.take_if(|conversation| !conversation.suits(game)) {
            self.dismiss(unfit);
        }
        let mut conversation = self.conversation.take().map_or_else(|| self.launch(), Ok)?;
        let move_time = move_time.min(LONGEST);
        let answer = conversation.prepare(game, &self.infos, stop).and_then(|()| {
            conversation.ask_move(game, move_time, 2 * move_time + self.grace, stop, listener)
        });
        match answer {
            Ok((played, thought)) => {
                (self.conversation, self.last_thought) = (Some(conversation), thought);
                Ok(Some(played))
            }
            Err(interruption) => {
                self.dismiss(conversation);
                match interruption {
                    Interruption::Stopped => Ok(None),
                    Interruption::Failed(error) => Err(error),
                }
            }
        }
    }

    fn launch(&self) -> Result<Conversation, ExternalError> {
        Process::spawn(&self.program, &self.arguments).map(Conversation::new)
    }

    /// Ends a process without waiting for it, unless the system refuses a thread.
    fn dismiss(&mut self, conversation: Conversation) {
        self.farewells.retain(|farewell| !farewell.is_finished());
        self.farewells.extend(thread::Builder::new().spawn(move || drop(conversation)));
    }
}

/// The lines of `ranking` on our board, as far as they are beyond doubt and legal.
fn upright(ranking: &[Candidate], turner: &LineTurner<'_>, position: &Game) -> Option<Remark> {
    let turned = |candidate: &Candidate| {
        let (mut game, line) = (position.clone(), turner.turned_line(&candidate.line).into_iter());
        let line: Vec<_> = line.take_while(|&played| game.play(played).is_ok()).collect();
        Some(Candidate { point: line.first()?.point()?, line, ..*candidate })
    };
    let lines: Vec<_> = ranking.iter().filter_map(turned).collect();
    (!lines.is_empty()).then_some(Remark::Lines(lines))
}

impl Drop for External {
    fn drop(&mut self) {
        self.conversation = None;
        for farewell in self.farewells.drain(..) {
            farewell.join().ok();
        }
    }
}
