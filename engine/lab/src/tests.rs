//! The solver against the checker, and the checker against false claims.

use std::sync::atomic::AtomicBool;

use gomoku_engine::{
    coach::{self, Effort, Means, Solution},
    lab::{Claim, check},
};
use gomoku_rules::{Board, Color, Game, Move, Point, Rule, Settings, Size};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{Win, confirm, defenses, refuter::refutes, winning_moves, wins};

fn solve(game: &Game, means: Means, nodes: u64) -> Solution {
    coach::solve(game, means, Effort::Nodes(nodes), &AtomicBool::new(false))
}

fn position(rule: Rule, black: &str, white: &str, to_move: Color) -> Game {
    let mut board = Board::new(Size::default());
    for (points, color) in [(black, Color::Black), (white, Color::White)] {
        points.split_whitespace().for_each(|at| board.set(at.parse().unwrap(), Some(color)));
    }
    Game::from_position(Settings::default().with_rule(rule), board, to_move)
}

/// Whether the checker accepts a win in `moves` that takes the first vacant one of `points`.
fn is_accepted(game: &Game, moves: usize, points: &str) -> bool {
    let points: Vec<Point> = points.split(' ').map(|point| point.parse().unwrap()).collect();
    let strategy = |game: &Game| points.iter().copied().find(|&at| game.board().is_vacant(at));
    check(game, Claim { attacker: game.to_move(), moves, by_fours: false }, strategy).is_ok()
}

#[test]
fn the_checker_holds_a_claim_to_its_length() {
    let game = position(Rule::Freestyle, "h8 i8 j8", "", Color::Black);
    assert!(is_accepted(&game, 2, "k8"));
    assert!(!is_accepted(&game, 1, "k8"));
    assert!(!is_accepted(&game, 2, "l8"));
}

#[test]
fn the_checker_sees_a_block_that_makes_a_four() {
    let four_three = |white| position(Rule::Freestyle, "e8 f8 g8 h9 h10", white, Color::Black);
    assert!(is_accepted(&four_three("d8"), 3, "h8 h11"));
    assert!(!is_accepted(&four_three("d8 i5 i6 i7"), 3, "h8 h11"));
}

#[test]
fn the_checker_knows_each_rule() {
    let is_win = |rule, black, white, first| {
        is_accepted(&position(rule, black, white, Color::Black), 2, first)
    };
    // One end of the open four makes an overline.
    assert!(is_win(Rule::Freestyle, "h8 i8 j8 m8", "", "k8"));
    assert!(!is_win(Rule::Standard, "h8 i8 j8 m8", "", "k8"));
    // A block at the near end leaves a five that is shut in.
    assert!(is_win(Rule::Standard, "h8 i8 j8", "m8", "k8"));
    assert!(!is_win(Rule::Caro, "h8 i8 j8", "m8", "k8"));
    // Two fours.
    assert!(is_win(Rule::Standard, "e8 f8 g8 h9 h10 h11", "d8 h12", "h8"));
    assert!(!is_win(Rule::Renju, "e8 f8 g8 h9 h10 h11", "d8 h12", "h8"));
    // Black may not block on h8.
    let trap = |rule| position(rule, "f8 g8 h6 h7 m13", "j10 k11 l12", Color::White);
    assert!(is_accepted(&trap(Rule::Renju), 2, "i9"));
    assert!(!is_accepted(&trap(Rule::Standard), 2, "i9"));
}

#[test]
fn the_checker_refuses_a_three_in_a_win_by_fours() {
    let game = position(Rule::Freestyle, "f8 g8 h9 h10", "", Color::Black);
    let Solution::Win(proof) = solve(&game, Means::ThreesAndFours, 10_000) else { panic!() };
    assert_eq!(confirm(&game, Means::ThreesAndFours, &proof), Ok(()));
    assert!(confirm(&game, Means::Fours, &proof).is_err());
}

#[test]
fn exactly_the_moves_that_win_or_defend_are_listed() {
    let names =
        |points: Vec<Point>| points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ");
    let winners = |game: &Game, win| names(winning_moves(game, win).unwrap());
    let three = |to_move| position(Rule::Freestyle, "f8 g8 i8", "", to_move);
    assert_eq!(winners(&three(Color::Black), Win::by_fours(1)), "");
    assert_eq!(winners(&three(Color::Black), Win::by_fours(2)), "h8");
    assert_eq!(names(defenses(&three(Color::White), Win::by_threes(3)).unwrap()), "e8 h8 j8");
    let fork = |rule| position(rule, "f8 g8 h9 h10", "", Color::Black);
    assert_eq!(winners(&fork(Rule::Freestyle), Win::by_threes(3)), "h8");
    assert_eq!(winners(&fork(Rule::Freestyle), Win::by_fours(9)), "");
    assert_eq!(winners(&fork(Rule::Renju), Win::by_threes(3)), "");
    let trap = position(Rule::Renju, "f8 g8 h6 h7 m13", "j10 k11 l12", Color::White);
    assert_eq!(winners(&trap, Win::by_fours(2)), "i9");
}

#[test]
fn no_advice_makes_the_refuter_deny_a_win_and_it_denies_the_others() {
    let (mut won, mut safe) = (0, 0);
    for game in (0..200).map(scattered) {
        for win in [Win::by_fours(6), Win::by_threes(3)] {
            let attacker = game.to_move();
            if wins(&game, attacker, win).unwrap_or_else(|doubt| panic!("{doubt}: {game:?}")) {
                let claim = Claim {
                    attacker,
                    moves: win.moves.into(),
                    by_fours: win.means == Means::Fours,
                };
                assert!(!refutes(&game, claim, &|_, _| false), "{game:?}");
                won += 1;
            } else {
                safe += 1;
            }
        }
    }
    assert!(won > 40 && safe > 40, "{won} {safe}");
}

/// A crowded small board on which nobody has five, or can make it.
fn scattered(seed: u64) -> Game {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(7 << 32 | seed);
    let rule = Rule::ALL[seed as usize % Rule::ALL.len()];
    let mut board = Board::new(Size::new(random.random_range(7..=9)).unwrap());
    let density = random.random_range(0.25..0.55);
    for point in board.size().points() {
        let color = Color::ALL[random.random_range(0..2)];
        if random.random_bool(density) && !rule.wins(&board, point, color) {
            board.set(point, Some(color));
            if board.vacant_points().any(|five| rule.wins(&board, five, color)) {
                board.set(point, None);
            }
        }
    }
    let to_move = Color::ALL[random.random_range(0..2)];
    Game::from_position(Settings::default().with_rule(rule), board, to_move)
}

#[test]
fn every_win_that_the_solver_reports_holds_against_every_defence() {
    let mut longer_wins = 0;
    for game in (0..1200).map(scattered) {
        for means in [Means::Fours, Means::ThreesAndFours] {
            if let Solution::Win(proof) = solve(&game, means, 5_000) {
                assert_eq!(confirm(&game, means, &proof), Ok(()), "{game:?}");
                longer_wins += usize::from(proof.moves() > 3);
            }
        }
    }
    assert!(longer_wins > 100, "only {longer_wins} wins tested anything");
}

/// Whether fours win within `moves`, by trying every move and every reply.
fn fours_win(game: &mut Game, moves: usize) -> bool {
    let (own, rule, steps) = (game.to_move(), game.settings().rule, game.history().len());
    let can_five =
        |board: &Board, color| board.vacant_points().any(|at| rule.wins(board, at, color));
    let points: Vec<Move> = game.board().vacant_points().map(Move::from).collect();
    let loses = |game: &mut Game, reply| {
        let loses =
            game.play(reply).is_err() || (game.outcome().is_none() && fours_win(game, moves - 1));
        game.rewind(steps + 1);
        loses
    };
    let wins = |game: &mut Game, four| {
        let wins = game.play(four).is_ok()
            && can_five(game.board(), own)
            && points.iter().all(|&reply| loses(game, reply));
        game.rewind(steps);
        wins
    };
    can_five(game.board(), own) || (moves > 1 && points.iter().any(|&four| wins(game, four)))
}

#[test]
fn no_win_by_fours_is_shorter_than_the_solvers_or_exists_where_it_says_none_does() {
    for mut game in (0..160).map(scattered) {
        let too_short = match solve(&game, Means::Fours, 100_000) {
            Solution::Win(proof) => (proof.moves() - 1).min(4),
            Solution::NoneExists => 4,
            Solution::NoneFound => panic!("unsolved: {game:?}"),
        };
        assert!(!fours_win(&mut game, too_short), "{game:?}");
    }
}

/// A win in three starts with a three or a four, so the solver must find every one.
#[test]
fn the_solver_misses_no_win_in_three() {
    let after = |game: &Game, played: Move| {
        let mut next = game.clone();
        next.play(played).ok().map(|()| next)
    };
    let moves = |game: &Game| game.board().vacant_points().map(Move::from).collect::<Vec<_>>();
    let wins_in_two = |game: &Game| match solve(game, Means::Fours, 64) {
        Solution::Win(proof) => proof.moves() <= 2,
        _ => false,
    };
    let mut wins = 0;
    for game in (0..400).map(scattered) {
        let is_lost = |next: Game| {
            moves(&next)
                .into_iter()
                .filter_map(|reply| after(&next, reply))
                .all(|g| wins_in_two(&g))
        };
        let exists = wins_in_two(&game)
            || moves(&game).into_iter().filter_map(|first| after(&game, first)).any(is_lost);
        let is_found = matches!(
            solve(&game, Means::ThreesAndFours, 20_000),
            Solution::Win(proof) if proof.moves() <= 3
        );
        assert_eq!(is_found, exists, "{game:?}");
        wins += usize::from(exists);
    }
    assert!(wins > 40);
}
