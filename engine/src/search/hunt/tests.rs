use std::sync::atomic::AtomicBool;

use gomoku_rules::{Game, Point, Rule, Settings};

use super::*;
use crate::{
    board::Board,
    coach::{
        self, Effort, Goal, Means, Puzzle, Solution,
        checker::{self, Claim},
    },
    search::{Budget, Limits, Searcher},
};

/// Whether the hunt reports a win, which the proof checker must then confirm within its length.
fn is_won(game: &Game, nodes: u64) -> bool {
    let (mut searcher, board, never) = (Searcher::new(0), Board::of(game), AtomicBool::new(false));
    let (moves, budget) = (board.vacant(), Budget::new(Limits::nodes(nodes), [&never; 2]));
    let mut hunt =
        Hunt::new(Worker::new(board, &mut searcher.main, &searcher.shared, budget), moves);
    let Some(Variation { score, .. }) = hunt.run() else { return false };
    let strategy = |game: &Game| -> Option<Point> {
        let win = hunt.wins.get(&Board::of(game).hash()).copied().unwrap_or_default();
        // The hunt notes only the first four of a win by fours, and nothing of a plain win.
        let solved = |means| match coach::solve(game, means, Effort::Nodes(20_000), &never) {
            Solution::Win(proof) if win.plies == 0 || 2 * proof.moves() - 1 <= win.plies => {
                Some(proof.attack(game)?.0)
            }
            Solution::Win(_) | Solution::NoneExists | Solution::NoneFound => None,
        };
        let noted = win.next.and_then(Cell::point);
        solved(Means::Fours).or(noted).or_else(|| solved(Means::ThreesAndFours))
    };
    let moves = score::plies_to_five(score).unwrap().div_ceil(2);
    let claim = Claim { attacker: game.to_move(), moves, by_fours: false };
    assert_eq!(checker::check(game, claim, strategy), Ok(()), "{game:?}");
    true
}

#[test]
fn a_win_by_quiet_threats_is_found_and_holds() {
    let mut game = Game::new(Settings::default().with_rule(Rule::Renju));
    for played in "h8 h9 j7 i9 h6 h7 i6 i7 j6 k6 h5 i5 h4 g4 h2 h3".split(' ') {
        game.play(played.parse().unwrap()).unwrap();
    }
    assert!(is_won(&game, 50_000));
}

#[test]
fn its_wins_hold_against_every_defence_under_every_rule() {
    for &rule in Rule::ALL {
        let puzzles =
            Puzzle::collection().iter().filter(|puzzle| puzzle.game.settings().rule == rule);
        let (wins, others): (Vec<_>, Vec<_>) = puzzles.partition(|puzzle| puzzle.goal == Goal::Win);
        let long = wins.iter().filter(|puzzle| puzzle.moves > 3).take(40);
        let found =
            long.chain(others.iter().take(40)).filter(|puzzle| is_won(&puzzle.game, 10_000));
        assert!(found.count() >= 30, "{rule}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn its_wins_in_shared_data_hold() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/data/problems.txt");
    let is_solved = |line: &&str| {
        let (mut board, mut color) = (gomoku_rules::Board::new(Default::default()), Color::Black);
        for point in line.split(' ') {
            board.set(point.parse().unwrap(), Some(color));
            color = color.other();
        }
        is_won(
            &Game::from_position(Settings::default().with_rule(Rule::Renju), board, color),
            80_000,
        )
    };
    let solved = std::fs::read_to_string(path).unwrap().lines().filter(is_solved).count();
    println!("{solved} wins confirmed");
    assert!(solved > 0);
}
