//! The computer, which thinks in the background.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, atomic::AtomicBool},
    thread,
    time::Duration,
};

use gomoku_engine::{External, ExternalError, Level, Player, PlayerOptions, Style};
use gomoku_protocol::{Host, Session};
use gomoku_rules::{Answer, Game, Outcome, Seat};
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::{command::Command, engine_choice::EngineChoice, news::News};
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
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    Step,
    Draw,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Step(Answer),
    #[serde(skip)]
    Failed(ExternalError),
    /// Whether it accepts.
    Draw(bool),
}

impl Question {
    /// An offer comes first, since to play on would decline it.
    pub(super) fn at(host: &Host) -> Option<Self> {
        host.computer_offered_draw().map(|_| Self::Draw).or(host.computer_due().map(|_| Self::Step))
    }

    /// What stands for the reply of an engine that has crashed.
    pub fn unanswered(self) -> Reply {
        match self {
            Self::Step => Reply::Failed(ExternalError::Crashed),
            Self::Draw => Reply::Draw(false),
        }
    }

    /// The reply of `engine`, which has `seat` in `game`.
    pub fn put(
        self,
        engine: &mut Engine,
        game: &Game,
        seat: Seat,
        stop: &AtomicBool,
    ) -> Option<Reply> {
        match self {
            Self::Step => engine
                .answer(game, stop)
                .transpose()
                .map(|step| step.map_or_else(Reply::Failed, Reply::Step)),
            Self::Draw => {
                let is_under_way = game.board().stones().count() >= STONES_BEFORE_A_DRAW;
                Some(Reply::Draw(is_under_way && Player::accepts_draw(game, seat, stop)))
            }
        }
    }
}

impl Reply {
    /// Returns what to tell the player if the computer has failed.
    pub(super) fn give_to(self, host: &mut Host, now: Instant) -> Option<News> {
        host.tick(now);
        match self {
            Self::Draw(accepts) => {
                host.answer_draw_for_computer(accepts, now);
                None
            }
            Self::Step(answer) => {
                let refusal = host.answer_for_computer(answer.clone(), now).err()?;
                Some(News::Refused(Command::Answer(answer), refusal))
            }
            Self::Failed(error) => {
                host.computer_due()?;
                host.set_stalled(true, now).ok().map(|()| News::warning(error))
            }
        }
    }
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
            let task = Task::start(move |stop| {
                question.put(engine.lock().ok()?.as_mut()?, &game, seat, stop)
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
        reply.or(Some(question.unanswered()))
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

pub enum Engine {
    BuiltIn(Box<Player>),
    /// Started when it is first needed, so that a failure to start can be retried.
    External(PathBuf, Duration, Option<Box<External>>),
}

impl Engine {
    pub(crate) fn new(computer: Computer, home: &Home) -> Self {
        // A browser's game, which is kept nowhere, gets only one thread.
        let most_threads = if home.is_nowhere() { 1 } else { 4 };
        Self::with(computer, most_threads, |level| store::recent_wins_against(home, level))
    }

    /// `losses` gives the games that a level has lost to this player, the oldest first.
    pub fn with<G: IntoIterator<Item = Game>>(
        computer: Computer,
        most_threads: usize,
        losses: impl FnOnce(Level) -> G,
    ) -> Self {
        let Computer { brain, style, move_time, thinks_long, seed, .. } = computer;
        let strength = match brain {
            EngineChoice::BuiltIn(strength) => strength,
            EngineChoice::External(path) => return Self::External(path, move_time, None),
        };
        // One core is left to the window.
        let threads = thread::available_parallelism()
            .map_or(1, |cores| (cores.get() - 1).clamp(1, most_threads));
        let options = PlayerOptions::default().with_strength(strength).with_style(style);
        let options = options.with_move_time(move_time).with_long_thinking(thinks_long);
        let options = options.with_threads(threads);
        let mut player = Player::new(options.with_seed(seed.unwrap_or_else(rand::random)));
        // A seed must repeat a game whatever was played before.
        if seed.is_none() {
            losses(strength.level()).into_iter().for_each(|game| player.remember_loss(&game));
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
