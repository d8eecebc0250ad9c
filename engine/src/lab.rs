//! What `gomoku-lab` needs of the engine's insides. Not a stable interface.

use std::{
    path::Path,
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use gomoku_rules::{Game, Move, Point, Settings};

use crate::{
    External, Player, PlayerOptions,
    board::{Board, Cell, Shape, Threat},
    network::{self, Network},
    score,
    search::{Limits, Request, Searcher},
};
pub use crate::{
    coach::solver::solve_within,
    score::{plies_to_five, win_chance},
};

/// The network's dimensions, and its fixed-point units as powers of two.
pub mod layout {
    use super::{Shape, network, network::scale, score};

    /// Rows of the embedding table.
    pub const FEATURES: usize = Shape::FEATURES;
    /// Channels in one colour's view of a point.
    pub const VIEW: usize = network::VIEW;
    /// Width of the hidden layers.
    pub const HIDDEN: usize = network::HIDDEN;
    /// Number of heads.
    pub const HEADS: usize = network::HEADS;
    /// Policy biases in a head.
    pub const HINTS: usize = network::HINTS;
    /// The units of an embedding.
    pub const EMBEDDING_SCALE: u32 = scale::EMBEDDING;
    /// The units in which the pool is read.
    pub const POOL_SCALE: u32 = scale::POOL;
    /// The units of a layer's weights.
    pub const WEIGHT_SCALE: u32 = scale::WEIGHT;
    /// The units of a layer's biases.
    pub const ACTIVATION_SCALE: u32 = scale::ACTIVATION;
    /// The units of a policy bias.
    pub const LOGIT_SCALE: u32 = scale::LOGIT;
    /// The score of one logit of the value head.
    pub const SCORE_PER_LOGIT: i32 = score::PER_LOGIT;
}

/// For each feature: its pattern's number, and the own stones in each row of five that has room.
pub fn feature_traits() -> Vec<(usize, Vec<u32>)> {
    Shape::describe_features().map(|(pattern, rows)| (pattern as usize, rows)).collect()
}

/// An engine with arguments, that hears `infos` at the start of each game and counts as hung once
/// it has taken twice its time and `grace`.
pub fn external(
    program: &Path,
    arguments: Vec<String>,
    infos: Vec<String>,
    grace: Duration,
) -> External {
    let mut external = External::new(program, arguments, infos);
    external.grace = grace;
    external
}

/// `options` with at most `nodes` for each of Master's moves.
pub fn with_nodes(mut options: PlayerOptions, nodes: Option<u64>) -> PlayerOptions {
    options.nodes = nodes;
    options
}

/// How long the engine's last move took, without any start-up.
pub fn last_thought(external: &External) -> Duration {
    external.last_thought
}

/// The moves up to the five, if the search behind the player's last action proved a win.
pub fn proven_win(player: &Player) -> Option<usize> {
    let score = player.last_report.as_ref()?.score();
    plies_to_five(score).filter(|_| score::is_win(score))
}

/// The contents of a weights file.
#[derive(Clone)]
pub struct Weights(pub(crate) Arc<Network>);

impl Weights {
    /// The weights in `bytes`, if they are of the right length.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        Some(Self(Arc::new(Network::read(bytes.try_into().ok()?))))
    }
}

impl Default for Weights {
    fn default() -> Self {
        Self(Network::built_in())
    }
}

/// The search, with no level between it and the caller.
pub struct Analyst(Searcher);

impl Analyst {
    /// An analyst whose table suits searches of `nodes`.
    pub fn new(weights: &Weights, nodes: u64) -> Self {
        let bytes = nodes.saturating_mul(64).clamp(1 << 16, 1 << 25) as usize;
        Self(Searcher::with_network(Arc::clone(&weights.0), bytes))
    }

    /// Forgets earlier searches.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// The best move within `nodes`, and its score. A forced move gets a true score too.
    pub fn search(&mut self, game: &Game, nodes: u64) -> (Move, i32) {
        let mut board = Board::of(game);
        let stop_when_plain = board.sensible_moves().len() > 1;
        let request = Request { stop_when_plain, ..Request::new(Limits::nodes(nodes)) };
        let report = self.0.search(&board, &request, &AtomicBool::new(false), &mut |_| {});
        (report.best().to_move(), report.score())
    }

    /// The network's value of the position.
    pub fn guess(&mut self, game: &Game) -> i32 {
        self.0.guess(&Board::of(game))
    }

    /// The moves that the threats on the board leave, with their policy logits, best first.
    pub fn policy(&mut self, game: &Game) -> Vec<(Move, f32)> {
        let mut board = Board::of(game);
        let moves = board.sensible_moves();
        let ranked = self.0.rank(&board, moves).into_iter();
        let nat = network::Ranked::NAT as f32;
        ranked.map(|ranked| (ranked.cell().to_move(), ranked.logit() as f32 / nat)).collect()
    }
}

/// A vacant point as the network sees it.
#[derive(Clone, Copy)]
pub struct PointInputs {
    /// The features of its four lines: the mover's, then the opponent's.
    pub features: [[u16; 4]; 2],
    /// Its policy biases, if the search would rank it.
    pub hints: Option<[u8; 3]>,
}

/// A position as the network sees it.
#[derive(Default)]
pub struct Inputs {
    /// The head that judges it.
    pub head: usize,
    /// Every vacant point.
    pub points: Vec<PointInputs>,
    /// Which of `points` is the best move, if the search would rank it.
    pub best: Option<usize>,
}

/// Turns positions of one rule and size into the network's inputs.
pub struct Encoder(Board);

impl Encoder {
    /// An encoder for games of these settings.
    pub fn new(settings: Settings) -> Self {
        Self(Board::of(&Game::new(settings)))
    }

    /// Fills in `inputs` for the position after `moves`, which are legal. False if the search
    /// never asks the network about such a position.
    pub fn encode(&mut self, moves: &[Move], best: Option<Point>, inputs: &mut Inputs) -> bool {
        let board = &mut self.0;
        let is_shared = |&ply: &usize| board.move_at(ply).0 == moves[ply].into();
        let shared = (0..board.ply().min(moves.len())).take_while(is_shared).count();
        (shared..board.ply()).for_each(|_| board.unmake());
        moves[shared..].iter().for_each(|&played| board.make(played.into()));
        let (own, other) = (board.to_move(), board.to_move().other());
        if board.can_make(other, Threat::Five) || board.five(own).or(board.open_four(own)).is_some()
        {
            return false;
        }
        let ranked = board.defenses().unwrap_or_else(|| board.near_stones());
        let point_inputs = |cell| PointInputs {
            features: [own, other]
                .map(|color| board.shapes(cell).map(|line| line[color as usize].feature() as u16)),
            hints: ranked
                .contains(cell)
                .then(|| network::hints(board, cell).map(|hint| hint as u8)),
        };
        inputs.head = network::head_index(board.rule(), own);
        inputs.points.clear();
        inputs.points.extend(board.vacant().into_iter().map(point_inputs));
        let best = best.map(Cell::from).filter(|&best| ranked.contains(best));
        inputs.best =
            best.and_then(|best| board.vacant().into_iter().position(|cell| cell == best));
        true
    }
}
