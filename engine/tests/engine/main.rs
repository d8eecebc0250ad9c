//! The engine through its public interfaces: the library and the program.

#![expect(clippy::unwrap_used, reason = "a test's helpers fail the test by panicking")]

#[cfg(unix)]
mod external;
mod levels;
mod managers;
mod openings;
mod pbrain;
mod shared_data;
mod strengths;

use std::{sync::atomic::AtomicBool, time::Duration};

use gomoku_engine::{Level, Player, PlayerOptions};
use gomoku_rules::{Answer, Game, Rule, Settings};

const PBRAIN: &str = env!("CARGO_BIN_EXE_pbrain-gomoku");

fn game(rule: Rule, moves: &str) -> Game {
    let mut game = Game::new(Settings::default().with_rule(rule));
    moves.split_whitespace().for_each(|played| game.play(played.parse().unwrap()).unwrap());
    game
}

/// Master gets little time, so tests may ask of it only what needs none.
fn player(level: Level, seed: u64) -> Player {
    let options = PlayerOptions::default().with_level(level).with_seed(seed);
    Player::new(options.with_move_time(Duration::from_millis(2)))
}

fn choose(player: &mut Player, game: &Game) -> Answer {
    player.answer(game, &AtomicBool::new(false)).unwrap()
}

/// Plays to the end, with a player for each seat. The referee judges every action.
fn play_out(mut game: Game, players: [&mut Player; 2]) -> Game {
    while let Some(seat) = game.seat_to_act() {
        game.answer(choose(players[seat.index()], &game), Duration::ZERO).unwrap();
    }
    game
}
