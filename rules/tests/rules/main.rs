//! The rules, tested through the public API.

mod clocks;
mod fouls;
mod games;
mod handicaps;
mod named;
mod openings;
mod positions;
mod properties;
mod random_openings;
mod shared_data;
mod swap2;
mod text;

use gomoku_rules::{Game, Settings};

/// A game after `actions`, which are separated by spaces; `take-two` stands for `take two`.
#[track_caller]
fn played(settings: Settings, actions: &str) -> Game {
    let mut game = Game::new(settings);
    for action in actions.split_whitespace() {
        let result = game.answer(parse(&action.replace('-', " ")), std::time::Duration::ZERO);
        assert_eq!(result, Ok(()), "{action} in {actions}");
    }
    game
}

#[track_caller]
fn parse<T: std::str::FromStr<Err: std::fmt::Debug>>(text: &str) -> T {
    text.parse().expect("the test spells it right")
}
