//! The computer as a player of whole games.

mod draw;
mod instinct;
mod lessons;
mod notice;
mod options;
mod pace;
mod reading;
mod stone;

use std::sync::atomic::AtomicBool;

use gomoku_rules::{Answer, Game, Point};
use lessons::Lessons;
pub use options::PlayerOptions;
pub(crate) use pace::Pace;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use web_time::Instant;

use crate::{
    Level,
    board::{Board, CellSet},
    opening::{Evenness, Planner},
    search::{Limits, Report, Request, Searcher},
};

/// What a step of an opening takes below Master, and what one position takes of that. An uneven
/// opening would spoil a game at any strength.
const STEP_NODES: u64 = 300_000;
const STEP_NODES_EACH: u64 = 40_000;

/// Chooses actions at one strength. Keep it from move to move, and from game to game.
pub struct Player {
    options: PlayerOptions,
    random: Xoshiro256PlusPlus,
    searcher: Searcher,
    lessons: Lessons,
    /// The pace of its last action.
    pace: Pace,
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
        Self {
            options,
            random,
            searcher,
            lessons,
            pace: Pace::default(),
            excluded,
            last_report: None,
        }
    }

    /// The options in force.
    pub fn options(&self) -> PlayerOptions {
        self.options
    }

    /// Plays on with other options, and still remembers its losses. The seed is not used again.
    pub fn set_options(&mut self, options: PlayerOptions) {
        self.options = options;
    }

    /// A legal answer to the prompt of `game`, and never a foul, or `None` if the game is over.
    ///
    /// It keeps well within the seat's clock. Once `stop` is set, it answers at once with the best
    /// that it has found.
    pub fn answer(&mut self, game: &Game, stop: &AtomicBool) -> Option<Answer> {
        self.answer_at(game, Pace::for_player(game, &self.options), stop)
    }

    /// Thinks ahead while the opponent is to move in `game`, so that the next answer sees further.
    ///
    /// It ends once `stop` is set, or after as long as its last move was allowed, or after 20 s.
    /// Below Master, before its first searched move and in the steps of an opening it returns at once.
    pub fn ponder(&mut self, game: &Game, stop: &AtomicBool) {
        let is_master = self.options.level == Level::Master;
        if is_master
            && self.last_report.is_some()
            && game.is_free_play()
            && game.outcome().is_none()
        {
            let PlayerOptions { nodes, depth, .. } = self.options;
            let limits = Limits { nodes, depth, ..self.pace.pondering().limits(Instant::now()) };
            let board = &mut Board::of(game);
            // If the opponent has only one move, the whole search goes to the answer to it.
            let stop_when_plain = board.sensible_moves().len() > 1;
            let request = Request { stop_when_plain, ..Request::new(limits) };
            self.searcher.search(board, &request, stop, &mut |_| {});
        }
    }

    /// Takes note of a game that the computer lost, so that the same moves never beat it again.
    /// A game without a winner is ignored.
    pub fn remember_loss(&mut self, game: &Game) {
        if let Some(winner) = game.outcome().and_then(gomoku_rules::Outcome::winner) {
            self.lessons.learn(game, winner.other());
        }
    }

    pub(crate) fn answer_at(
        &mut self,
        game: &Game,
        pace: Pace,
        stop: &AtomicBool,
    ) -> Option<Answer> {
        game.seat_to_act()?;
        let turn = Turn { limits: self.limits(pace), stop };
        (self.pace, self.last_report) = (pace, None);
        let answer = if game.is_free_play() {
            Some(self.stone(game, &mut Board::of(game), turn).to_move().into())
        } else {
            self.opening_step(game, turn)
        };
        // Terms that cannot be played have no legal answer.
        answer.filter(|answer| game.allows(answer).is_ok()).or_else(|| {
            debug_assert!(game.settings().check().is_err(), "an illegal answer in {game:?}");
            game.legal_answer(|_| 0)
        })
    }

    fn opening_step(&mut self, game: &Game, Turn { limits, stop }: Turn<'_>) -> Option<Answer> {
        let (limits, each) = match self.options.level {
            Level::Master => (limits, u64::MAX),
            _ => (Limits { nodes: Some(STEP_NODES), ..limits }, STEP_NODES_EACH),
        };
        let planner = Planner::new(&mut self.searcher, limits, stop);
        planner.with_nodes_each(each).answer(game, &mut self.random)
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

    /// The stone, or the two, that leave the game most even at Master's strength.
    pub(crate) fn balance(
        &mut self,
        game: &Game,
        evenness: Evenness,
        pace: Pace,
        stop: &AtomicBool,
    ) -> Option<Vec<Point>> {
        let (board, limits) = (&mut Board::of(game), self.masters_limits(pace));
        let moves = if evenness.pair { board.plausible_moves() } else { board.vacant() };
        let moves = board.avoiding(moves, self.excluded);
        let mut goes_on = |_: &[_], _, nodes| limits.nodes.is_none_or(|most| nodes < most / 2);
        Planner::new(&mut self.searcher, limits, stop).rank_even(
            board,
            moves,
            evenness,
            1,
            &mut goes_on,
        )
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

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use gomoku_rules::Settings;

    use super::*;

    /// How deep the second of two moves is searched, against an equal opponent.
    fn second_depth(level: Level, opening: &str, ponders: bool) -> u32 {
        let options = PlayerOptions::default().with_level(level);
        let mut player = Player::new(options);
        player.options.nodes = Some(20_000);
        let (mut game, stop) = (Game::new(Settings::default()), AtomicBool::new(false));
        opening.split(' ').for_each(|played| game.play(played.parse().unwrap()).unwrap());
        let mut opponent = Player::new(player.options);
        game.answer(player.answer(&game, &stop).unwrap(), Duration::ZERO).unwrap();
        if ponders {
            player.ponder(&game, &stop);
        }
        game.answer(opponent.answer(&game, &stop).unwrap(), Duration::ZERO).unwrap();
        // So few nodes reach only as far as the table already knows.
        player.options.nodes = Some(2000);
        player.answer(&game, &stop).unwrap();
        player.last_report.unwrap().depth
    }

    #[test]
    fn pondering_lets_master_see_further_and_changes_no_other_level() {
        let depths = |level, ponders| {
            let openings = ["c3 d5 e4", "h8 i9 m3 j7", "b7 c9 e8", "n13 l12 k14", "h2 g4 j3 e5"];
            openings.map(|opening| second_depth(level, opening, ponders))
        };
        let [with, without] = [true, false].map(|ponders| depths(Level::Master, ponders));
        assert!(with.iter().sum::<u32>() > without.iter().sum(), "{with:?} and {without:?}");
        assert_eq!(depths(Level::Expert, true), depths(Level::Expert, false));
    }
}
