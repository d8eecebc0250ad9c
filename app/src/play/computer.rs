//! The computer, which thinks in the background.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, atomic::AtomicBool},
    thread,
    time::Duration,
};

use gomoku_engine::{External, ExternalError, Player, PlayerOptions, Style};
use gomoku_rules::{Answer, Game, Outcome, Seat};
use serde::{Deserialize, Serialize};

use super::engine_choice::EngineChoice;
use crate::{
    store::{self, Home, as_text},
    task::Task,
};

/// After a free opening White stands worse at once, and would take a draw before there was a game.
const STONES_BEFORE_A_DRAW: usize = 12;

/// The opponent in a solo game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Computer {
    pub brain: EngineChoice,
    #[serde(with = "as_text")]
    pub seat: Seat,
    #[serde(with = "as_text")]
    pub style: Style,
    /// How long Master or an external engine may think about a move.
    pub move_time: Duration,
    /// Whether Master sets that aside on a long clock.
    #[serde(default)]
    pub thinks_long: bool,
    /// Makes play repeatable.
    pub seed: Option<u64>,
}

/// What the table wants of the computer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Question {
    Step,
    Draw,
}

pub(super) enum Reply {
    Step(Result<Answer, ExternalError>),
    /// Whether it accepts.
    Draw(bool),
}

pub(super) struct Opponent {
    pub(super) computer: Computer,
    /// There is none before it is ready, or once the table has closed.
    engine: Arc<Mutex<Option<Engine>>>,
    search: Option<(Game, Question, Task<Reply>)>,
    /// Whether it may think on the player's time. A machine that serves others has none to spare.
    ponders: bool,
    pondering: Option<(Game, Task<()>)>,
    has_lost: bool,
}

impl Opponent {
    pub(super) fn new(computer: Computer, home: Home) -> Self {
        let (own_copy, engine, ponders) = (computer.clone(), Arc::default(), !home.is_nowhere());
        let opponent =
            Self { computer, engine, search: None, ponders, pondering: None, has_lost: false };
        opponent.change(move |engine| *engine = Some(Engine::new(own_copy, &home)));
        opponent
    }

    /// Keeps up with `game`: thinks about `question` in it, and about nothing else.
    pub(super) fn follow(&mut self, game: Game, question: Option<Question>) {
        self.search.take_if(|(searched, asked, _)| Some(*asked) != question || *searched != game);
        self.ponder(&game);
        let has_lost = game.outcome().and_then(Outcome::winner) == Some(self.computer.seat.other());
        if !std::mem::replace(&mut self.has_lost, has_lost) && has_lost {
            self.change(move |engine| {
                if let Some(Engine::BuiltIn(player)) = engine {
                    player.remember_loss(&game);
                }
            });
        } else if let Some(question) = question.filter(|_| self.search.is_none()) {
            let (engine, seat, searched) =
                (Arc::clone(&self.engine), self.computer.seat, game.clone());
            let task = Task::start(move |stop| match question {
                Question::Step => {
                    engine.lock().ok()?.as_mut()?.answer(&game, stop).transpose().map(Reply::Step)
                }
                Question::Draw => {
                    let is_under_way = game.board().stones().count() >= STONES_BEFORE_A_DRAW;
                    Some(Reply::Draw(is_under_way && Player::accepts_draw(&game, seat, stop)))
                }
            });
            self.search = Some((searched, question, task));
        }
    }

    /// Thinks ahead, once for each position in which the player is to move.
    fn ponder(&mut self, game: &Game) {
        self.pondering.take_if(|(pondered, _)| pondered != game);
        let is_waiting = game.seat_to_act() == Some(self.computer.seat.other());
        if self.ponders && is_waiting && self.pondering.is_none() {
            let (engine, pondered) = (Arc::clone(&self.engine), game.clone());
            let task = Task::start(move |stop| {
                if let Some(Engine::BuiltIn(player)) = &mut *engine.lock().ok()? {
                    player.ponder(&pondered, stop);
                }
                None
            });
            self.pondering = Some((game.clone(), task));
        }
    }

    /// The reply to the game last followed, or `None` if none is wanted. Safe to cancel.
    pub(super) async fn reply(&mut self) -> Option<Reply> {
        let reply = self.search.as_mut()?.2.next().await;
        let (_, question, _) = self.search.take()?;
        reply.or(Some(match question {
            Question::Step => Reply::Step(Err(ExternalError::Crashed)),
            Question::Draw => Reply::Draw(false),
        }))
    }

    fn change(&self, change: impl FnOnce(&mut Option<Engine>) + Send + 'static) {
        let engine = Arc::clone(&self.engine);
        Task::in_turn(move || engine.lock().map(|mut engine| change(&mut engine)).ok());
    }
}

impl Drop for Opponent {
    /// An external engine must not outlive the game.
    fn drop(&mut self) {
        self.change(|engine| *engine = None);
    }
}

pub(crate) enum Engine {
    BuiltIn(Box<Player>),
    /// Started when it is first needed, so that a failure to start can be retried.
    External(PathBuf, Duration, Option<Box<External>>),
}

impl Engine {
    pub(crate) fn new(computer: Computer, home: &Home) -> Self {
        let Computer { brain, style, move_time, thinks_long, seed, .. } = computer;
        let strength = match brain {
            EngineChoice::BuiltIn(strength) => strength,
            EngineChoice::External(path) => return Self::External(path, move_time, None),
        };
        // One core is left to the window. A browser's game, which is kept nowhere, gets only one.
        let most = if home.is_nowhere() { 1 } else { 4 };
        let threads =
            thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).clamp(1, most));
        let options = PlayerOptions::default().with_strength(strength).with_style(style);
        let options = options.with_move_time(move_time).with_long_thinking(thinks_long);
        let options = options.with_threads(threads);
        let mut player = Player::new(options.with_seed(seed.unwrap_or_else(rand::random)));
        // A seed must repeat a game whatever was played before.
        if seed.is_none() {
            store::recent_wins_against(home, strength.level())
                .for_each(|game| player.remember_loss(&game));
        }
        Self::BuiltIn(Box::new(player))
    }

    pub(crate) fn answer(
        &mut self,
        game: &Game,
        stop: &AtomicBool,
    ) -> Result<Option<Answer>, ExternalError> {
        match self {
            Self::BuiltIn(player) => Ok(player.answer(game, stop)),
            Self::External(path, move_time, running) => {
                let engine = match running {
                    Some(engine) => engine,
                    None => running.insert(Box::new(External::start(path, stop)?)),
                };
                engine.answer(game, *move_time, stop)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use gomoku_engine::Level;
    use gomoku_rules::Settings;

    use super::*;

    #[test]
    fn it_ponders_only_the_position_that_the_player_is_to_move_in_and_never_for_a_browser() {
        let computer = Computer {
            brain: EngineChoice::BuiltIn(Level::Master.into()),
            seat: Seat::Second,
            style: Style::default(),
            move_time: Duration::from_secs(30),
            thinks_long: false,
            seed: Some(1),
        };
        let folder = tempfile::TempDir::new().unwrap();
        for (home, ponders) in [(Home::at(folder.path()), true), (Home::nowhere(), false)] {
            let mut opponent = Opponent::new(computer.clone(), home);
            let mut game = Game::new(Settings::default());
            for (played, is_players_turn) in [("h8", false), ("i9", true), ("j8", false)] {
                game.play(played.parse().unwrap()).unwrap();
                opponent.follow(game.clone(), None);
                let pondered = opponent.pondering.as_ref().map(|(pondered, _)| pondered);
                assert_eq!(pondered, (ponders && is_players_turn).then_some(&game));
            }
        }
    }
}
