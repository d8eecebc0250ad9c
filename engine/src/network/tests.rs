use gomoku_rules::{Game, Rule, Settings, Size};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use super::{Evaluator, Guess, Network, Ranked, Weights};
use crate::{
    board::{Board, Cell},
    vector::Processor,
};

fn judge(evaluator: &mut Evaluator, board: &Board) -> (Guess, Vec<Ranked>) {
    (evaluator.guess(board), evaluator.rank(board, board.vacant()))
}

/// Holds the incremental, vectorised evaluator to a portable one that starts afresh each time.
fn check_through_random_moves(weights: &Weights, settings: Settings, processor: Processor) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut board = Board::of(&Game::new(settings)).with_processor(processor);
    let mut incremental = Evaluator::new(weights.clone());
    let mut fresh = Evaluator::new(weights.clone());
    incremental.follow(&board);
    for _ in 0..200 {
        match random.random_range(0..10) {
            0..4 => board.unmake(),
            4 => board.make(Cell::PASS),
            _ => board.make(board.vacant().into_iter().choose(&mut random).unwrap_or(Cell::PASS)),
        }
        if random.random_bool(0.4) {
            let fork = board.fork().with_processor(Processor::Portable);
            fresh.follow(&fork);
            assert_eq!(judge(&mut incremental, &board), judge(&mut fresh, &fork));
        }
    }
}

#[test]
fn incremental_vector_results_equal_fresh_portable_ones() {
    // Random weights overflow every sum, which the two paths must also do alike.
    let mut bytes = vec![0; 2 * Network::NUMBERS];
    Xoshiro256PlusPlus::seed_from_u64(2).fill(&mut bytes[..]);
    for weights in [Weights::default(), Weights::read(&bytes).unwrap()] {
        for (&rule, lines) in Rule::ALL.iter().zip([15, 22, 9, 5]) {
            let settings = Settings::default().with_rule(rule).with_size(Size::new(lines).unwrap());
            Processor::all()
                .for_each(|processor| check_through_random_moves(&weights, settings, processor));
        }
    }
}

#[test]
fn any_numbers_come_back_from_their_file() {
    let mut numbers = vec![0i16; Network::NUMBERS];
    Xoshiro256PlusPlus::seed_from_u64(3).fill(&mut numbers[..]);
    let file = Weights::pack(numbers.clone());
    assert!(Weights::unpack(&file) == Some(numbers));
    assert!(Weights::unpack(&file[1..]).is_none());
}

#[test]
fn one_evaluator_takes_each_rules_own_weights() {
    let files: [&[u8]; 2] =
        [include_bytes!("../../weights/gomoku.bin"), include_bytes!("../../weights/renju.bin")];
    let mut evaluator = Evaluator::new(Weights::default());
    for (rule, file) in [(Rule::Renju, 1), (Rule::Caro, 0), (Rule::Renju, 1)] {
        let mut game = Game::new(Settings::default().with_rule(rule));
        game.play("h8".parse().unwrap()).unwrap();
        let (board, mut own) =
            (Board::of(&game), Evaluator::new(Weights::read(files[file]).unwrap()));
        evaluator.follow(&board);
        own.follow(&board);
        assert_eq!(judge(&mut evaluator, &board), judge(&mut own, &board), "{rule}");
    }
}
