//! Clocks, on virtual time.

use std::time::{Duration, Instant};

use gomoku_rules::{
    Game, IllegalAction, Opening, Outcome, Seat, Settings, Stopwatch, TimeControl, Win,
};

use crate::parse;

fn timed(clock: &str, opening: Opening, steps: &[(&str, u64)]) -> Game {
    let mut game =
        Game::new(Settings::default().with_clock(Some(parse(clock))).with_opening(opening));
    for &(action, seconds) in steps {
        assert_eq!(game.answer(parse(action), Duration::from_secs(seconds)), Ok(()));
    }
    game
}

fn seconds_left(game: &Game) -> [Option<u64>; 2] {
    Seat::ALL.map(|seat| game.time_left(seat).map(|time| time.as_secs()))
}

#[test]
fn a_move_costs_its_time_and_earns_the_increment() {
    let game = timed("1+2", Opening::Free, &[("h8", 10), ("h9", 1), ("i8", 5)]);
    assert_eq!(seconds_left(&game), [Some(49), Some(61)]);
    assert_eq!(seconds_left(&Game::new(Settings::default())), [None, None]);
}

#[test]
fn undo_gives_back_the_time_and_takes_back_the_increment() {
    let mut game = timed("1+2", Opening::Free, &[("h8", 10), ("h9", 1), ("i8", 0), ("i9", 30)]);
    game.rewind(2);
    assert_eq!(seconds_left(&game), [Some(52), Some(61)]);
}

#[test]
fn the_increment_cannot_save_a_late_move() {
    let mut game = timed("1+30", Opening::Free, &[("h8", 59)]);
    assert_eq!(game.answer(parse("h9"), Duration::from_secs(60)), Err(IllegalAction::OutOfTime));
    game.time_out().unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Won(Seat::First, Win::Time)));
    assert_eq!(seconds_left(&game), [Some(31), Some(0)]);
    game.rewind(0);
    assert_eq!(seconds_left(&game), [Some(60), Some(60)]);
}

#[test]
fn swap2_time_follows_the_seat_with_one_increment_a_turn() {
    let steps = [("h8", 1), ("h9", 2), ("h10", 3), ("take white", 20), ("i8", 10)];
    assert_eq!(seconds_left(&timed("1+2", Opening::Swap2, &steps)), [Some(56), Some(32)]);
}

#[test]
fn with_no_main_time_the_clock_starts_at_one_increment() {
    assert_eq!(seconds_left(&timed("0+5", Opening::Free, &[("h8", 1)])), [Some(9), Some(5)]);
}

#[test]
fn each_seat_may_have_its_own_clock() {
    let game = timed("10+5/3+2", Opening::Free, &[("h8", 10), ("h9", 1)]);
    assert_eq!(seconds_left(&game), [Some(595), Some(181)]);
    let written = |text: &str| text.parse::<TimeControl>().ok().map(|clock| clock.to_string());
    assert_eq!([" 10 + 5 / 3", "5+3/5+3"].map(|text| written(text).unwrap()), ["10+5/3+0", "5+3"]);
    assert_eq!(["5+3/", "/5", "5/0+0", "1/2/3"].map(written), [const { None }; 4]);
}

#[test]
fn a_stopwatch_does_not_count_a_pause() {
    let start = Instant::now();
    let at = |seconds| start + Duration::from_secs(seconds);
    let mut watch = Stopwatch::started(start);
    watch.set_running(false, at(3));
    assert_eq!(watch.reaches(Duration::from_secs(10)), None);
    watch.set_running(true, at(100));
    assert_eq!(watch.elapsed(at(102)), Duration::from_secs(5));
    assert_eq!(watch.reaches(Duration::from_secs(10)), Some(at(107)));
}
