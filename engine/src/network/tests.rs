use std::sync::Arc;

use gomoku_rules::{Game, Rule, Settings, Size};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use super::{Evaluator, Network, Ranked};
use crate::board::{Board, Cell};

fn judge(evaluator: &mut Evaluator, board: &Board) -> (i32, Vec<Ranked>) {
    let mut moves = Vec::new();
    evaluator.rank(board, board.vacant(), &mut moves);
    (evaluator.value(board), moves)
}

/// Holds the incremental, vectorised evaluator to a portable one that starts afresh each time.
fn check_through_random_moves(network: &Arc<Network>, settings: Settings) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut board = Board::of(&Game::new(settings));
    let mut incremental = Evaluator::new(Arc::clone(network));
    let mut fresh = Evaluator::portable(Arc::clone(network));
    incremental.follow(&board);
    for _ in 0..200 {
        match random.random_range(0..10) {
            0..4 => board.unmake(),
            4 => board.make(Cell::PASS),
            _ => board.make(board.vacant().into_iter().choose(&mut random).unwrap_or(Cell::PASS)),
        }
        if random.random_bool(0.4) {
            let fork = board.fork();
            fresh.follow(&fork);
            assert_eq!(judge(&mut incremental, &board), judge(&mut fresh, &fork));
        }
    }
}

#[test]
fn incremental_vector_results_equal_fresh_portable_ones() {
    // Random weights overflow every sum, which the two paths must also do alike.
    let mut bytes = Box::new([0; Network::BYTES]);
    Xoshiro256PlusPlus::seed_from_u64(2).fill(&mut bytes[..]);
    for network in [Network::built_in(), Arc::new(Network::read(&bytes))] {
        for (&rule, lines) in Rule::ALL.iter().zip([15, 22, 9, 5]) {
            let size = Size::new(lines).unwrap();
            check_through_random_moves(
                &network,
                Settings::default().with_rule(rule).with_size(size),
            );
        }
    }
}
