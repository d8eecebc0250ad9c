//! The computer as a player of whole games.

mod instinct;
mod lessons;
mod options;
mod pace;
mod reading;
mod swap2;

use std::{sync::atomic::AtomicBool, time::Instant};

use gomoku_rules::{Action, Game, Move, Phase};
use lessons::Lessons;
pub use options::PlayerOptions;
pub(crate) use pace::Pace;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    Level,
    board::{Board, Cell, CellSet},
    search::{Limits, Report, Searcher},
};

type Random = Xoshiro256PlusPlus;

/// Chooses actions at one level. Keep it from move to move, and from game to game.
pub struct Player {
    options: PlayerOptions,
    random: Random,
    searcher: Searcher,
    lessons: Lessons,
    /// What the search behind the last action found, if there was one.
    pub(crate) last_report: Option<Report>,
}

/// What bounds the work on one action.
#[derive(Clone, Copy)]
struct Turn<'a> {
    limits: Limits,
    stop: &'a AtomicBool,
}

impl Player {
    /// A player. Below Master, the same options and the same games give the same actions.
    pub fn new(options: PlayerOptions) -> Self {
        Self::with_searcher(options, Searcher::new(0))
    }

    pub(crate) fn with_searcher(options: PlayerOptions, searcher: Searcher) -> Self {
        let random = Random::seed_from_u64(options.seed);
        Self { options, random, searcher, lessons: Lessons::default(), last_report: None }
    }

    /// The options in force.
    pub fn options(&self) -> PlayerOptions {
        self.options
    }

    /// Plays on with other options, and still remembers its losses. The seed is not used again.
    pub fn set_options(&mut self, options: PlayerOptions) {
        self.options = options;
    }

    /// A legal action for the seat to act, or `None` if the game is over.
    ///
    /// It keeps well within the seat's clock. Once `stop` is set, it answers at once with the best
    /// that it has found.
    pub fn choose(&mut self, game: &Game, stop: &AtomicBool) -> Option<Action> {
        let move_time = (self.options.level == Level::Master).then_some(self.options.move_time);
        self.choose_at(game, Pace::of(game, move_time), stop)
    }

    /// Takes note of a game that the computer lost, so that the same moves never beat it again.
    /// A game without a winner is ignored.
    pub fn remember_loss(&mut self, game: &Game) {
        if let Some(winner) = game.outcome().and_then(gomoku_rules::Outcome::winner) {
            self.lessons.learn(game, winner.other());
        }
    }

    pub(crate) fn choose_at(
        &mut self,
        game: &Game,
        pace: Pace,
        stop: &AtomicBool,
    ) -> Option<Action> {
        game.seat_to_act()?;
        let turn = Turn { limits: self.limits(pace), stop };
        let mut board = Board::of(game);
        self.last_report = None;
        let action = match game.phase() {
            Phase::PlaceThree | Phase::PlaceTwo => {
                self.opening_stone(&mut board, turn).to_move().into()
            }
            Phase::FirstChoice | Phase::FinalChoice => self.pick_color(game, &board, turn).into(),
            _ => self.stone(game, &mut board, turn).to_move().into(),
        };
        debug_assert_eq!(game.check(action), Ok(()), "{action} on {:?}", game.board());
        let others = game.board().vacant_points().map(Action::from).chain([Move::Pass.into()]);
        std::iter::once(action).chain(others).find(|&action| game.check(action).is_ok())
    }

    /// Readies the searcher for this level, and says how long it may search.
    fn limits(&mut self, pace: Pace) -> Limits {
        let limits = pace.limits(Instant::now());
        if self.options.level == Level::Master {
            let room = self.options.table_room();
            let wanted = pace.table_bytes().min(room);
            if !(wanted / 2..=room).contains(&self.searcher.table_bytes()) {
                self.searcher.resize_table(wanted);
            }
            self.searcher.set_threads(self.options.usable_threads());
            return limits;
        }
        // Starting afresh keeps a move from depending on searches that were stopped.
        self.searcher.resize_table(reading::TABLE_BYTES);
        self.searcher.set_threads(1);
        Limits { nodes: Some(reading::NODES), soft_deadline: None, ..limits }
    }

    fn stone(&mut self, game: &Game, board: &mut Board, turn: Turn<'_>) -> Cell {
        let PlayerOptions { level, style, .. } = self.options;
        let choices = match level {
            Level::Easy => instinct::easy_choices(board),
            Level::Medium => instinct::medium_choices(board, style),
            Level::Hard => self.hard_choices(board, turn),
            Level::Expert | Level::Master => board.sensible_moves(),
        };
        let choices = self.without_past_mistakes(game, board, choices);
        match level {
            Level::Easy | Level::Medium => {
                instinct::pick(board, choices, level, style, &mut self.random)
            }
            _ => self.read(board, choices, turn),
        }
    }

    fn without_past_mistakes(&self, game: &Game, board: &mut Board, choices: CellSet) -> CellSet {
        let mistakes = self.lessons.mistakes(game.board());
        if !(choices - mistakes).is_empty() {
            return choices - mistakes;
        }
        let others = board.sensible_moves() - mistakes;
        if others.is_empty() { choices } else { others }
    }
}
