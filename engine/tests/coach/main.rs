//! The coach, on positions whose truth does not depend on the evaluation.

mod advice;
mod analysis;
mod mistakes;
mod proofs;
mod puzzles;
mod review;
mod solver;

use std::sync::atomic::AtomicBool;

use gomoku_rules::{Board, Color, Game, Point, Rule, Settings, Size};

static NEVER: AtomicBool = AtomicBool::new(false);
static STOPPED: AtomicBool = AtomicBool::new(true);

fn at(point: &str) -> Point {
    point.parse().expect("a point")
}

fn points(text: &str) -> Vec<Point> {
    text.split_whitespace().map(at).collect()
}

fn position(rule: Rule, black: &str, white: &str, to_move: Color) -> Game {
    let mut board = Board::new(Size::default());
    for (stones, color) in [(black, Color::Black), (white, Color::White)] {
        points(stones).into_iter().for_each(|point| board.set(point, Some(color)));
    }
    Game::from_position(Settings::default().with_rule(rule), board, to_move)
}

/// Actions are separated by spaces, and `take` is left out: `h8 pass white`.
fn after(game: &Game, actions: &str) -> Game {
    let mut game = game.clone();
    for word in actions.split_whitespace() {
        let action = word.parse().or_else(|_| format!("take {word}").parse()).expect("an action");
        game.answer(action, Default::default()).expect("a legal action");
    }
    game
}

/// Black has a four-three at h8, and White has nothing.
fn four_three(rule: Rule, to_move: Color) -> Game {
    position(rule, "e8 f8 g8 h9 h10", "d8 a1 o1 a15 o15", to_move)
}
