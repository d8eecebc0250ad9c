//! The computer as a player of whole games.

mod instinct;
mod lessons;
mod notice;
mod options;
mod pace;
mod reading;
mod stone;
mod swap2;

use std::{sync::atomic::AtomicBool, time::Instant};

use gomoku_rules::{Action, Game, Move, Phase};
use lessons::Lessons;
pub use options::PlayerOptions;
pub(crate) use pace::Pace;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    Level,
    board::{Board, CellSet},
    search::{Limits, Report, Request, Searcher},
};

/// Chooses actions at one strength. Keep it from move to move, and from game to game.
pub struct Player {
    options: PlayerOptions,
    random: Xoshiro256PlusPlus,
    searcher: Searcher,
    lessons: Lessons,
    /// Points that it keeps off while there is any other.
    pub(crate) excluded: CellSet,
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
        let random = Xoshiro256PlusPlus::seed_from_u64(options.seed);
        let (lessons, excluded) = (Lessons::default(), CellSet::EMPTY);
        Self { options, random, searcher, lessons, excluded, last_report: None }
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

    /// Forgets earlier searches.
    pub(crate) fn clear_table(&mut self) {
        self.searcher.clear();
    }

    /// The best `count` moves in `game`, as Master ranks them.
    pub(crate) fn rank_moves(
        &mut self,
        game: &Game,
        count: usize,
        pace: Pace,
        stop: &AtomicBool,
    ) -> Report {
        let board = &mut Board::of(game);
        let moves = board.plausible_moves() | board.sensible_moves();
        let request = Request {
            lines: count,
            moves: Some(board.avoiding(moves, self.excluded)),
            stop_when_plain: false,
            ..Request::new(self.masters_limits(pace))
        };
        self.searcher.search(board, &request, stop, &mut |_| {})
    }

    /// Readies the searcher for this strength, and says how long it may search.
    fn limits(&mut self, pace: Pace) -> Limits {
        if self.options.level == Level::Master {
            return self.masters_limits(pace);
        }
        let (nodes, depth) = (Some(self.options.nodes_below_master()), self.options.depth);
        // Starting afresh keeps a move from depending on searches that were stopped.
        let bytes = Pace::default().table_bytes(nodes);
        self.searcher.resize_table(bytes.min(self.options.table_room()));
        self.searcher.set_threads(1);
        Limits { nodes, depth, soft_deadline: None, ..pace.limits(Instant::now()) }
    }

    fn masters_limits(&mut self, pace: Pace) -> Limits {
        let PlayerOptions { nodes, depth, .. } = self.options;
        let limits = Limits { nodes, depth, ..pace.limits(Instant::now()) };
        let room = self.options.table_room();
        let wanted = pace.table_bytes(nodes).min(room);
        if !(wanted / 2..=room).contains(&self.searcher.table_bytes()) {
            self.searcher.resize_table(wanted);
        }
        self.searcher.set_threads(self.options.usable_threads());
        limits
    }
}
