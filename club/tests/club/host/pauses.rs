//! The clocks of a round, when the network fails or the organiser steps in.

use std::time::Duration;

use gomoku_club::{GameResult, Objection, Order};
use gomoku_protocol::{ClockMode, Session};

use super::{
    playing::{FIRST_WINS, timed},
    world::World,
};

const CLEAR: Order = Order::SetResult { round: None, table: 1, result: None };

fn set_range(world: &mut World, members: impl IntoIterator<Item = usize>, is_in_range: bool) {
    for member in members {
        world.members[member].is_in_range = is_in_range;
        if !is_in_range {
            world.cut(member);
        }
    }
}

#[test]
fn every_clock_stands_while_most_of_the_room_is_cut_off() {
    let mut world = World::playing(6, timed("1+2"));
    world.pass(Duration::from_secs(50));
    set_range(&mut world, 0..5, false);
    world.pass(Duration::from_secs(90));
    set_range(&mut world, 0..2, true);
    world.pass(Duration::from_secs(90));
    assert_eq!((world.room().games_left(), world.room().heading.clocks), (3, ClockMode::Standing));
    set_range(&mut world, 2..5, true);
    world.pass(Duration::from_secs(5));
    assert_eq!((world.room().games_left(), world.room().heading.clocks), (3, ClockMode::Running));
    world.play(world.at(1), FIRST_WINS);
    world.pass(Duration::from_secs(10));
    assert_eq!([1, 2, 3].map(|table| world.result(table)), [Some(2), Some(0), Some(0)]);
}

#[test]
fn the_clocks_run_for_a_few_who_are_away_and_for_those_who_go_one_by_one() {
    let mut world = World::playing(6, timed("1+0"));
    for member in 0..5 {
        set_range(&mut world, [member], false);
        world.pass(Duration::from_secs(15));
    }
    assert_eq!(world.room().games_left(), 0);
}

#[test]
fn phones_that_are_put_away_after_their_games_stop_no_clock() {
    let mut world = World::playing(6, timed("1+0"));
    let finished = [1, 2].map(|table| world.at(table));
    finished.into_iter().for_each(|players| world.play(players, FIRST_WINS));
    set_range(&mut world, finished.concat(), false);
    world.pass(Duration::from_secs(62));
    assert_eq!(world.result(3), Some(0));
}

#[test]
fn phones_that_were_put_away_earlier_neither_make_an_outage_nor_hide_one() {
    let mut world = World::playing(6, timed("1+0"));
    let finished = [1, 2].map(|table| world.at(table));
    finished.into_iter().for_each(|players| world.play(players, FIRST_WINS));
    set_range(&mut world, finished.concat(), false);
    world.pass(Duration::from_secs(30));
    for (member, clocks) in world.at(3).into_iter().zip([ClockMode::Running, ClockMode::Standing]) {
        set_range(&mut world, [member], false);
        world.pass(Duration::from_secs(5));
        assert_eq!(world.room().heading.clocks, clocks);
    }
}

#[test]
fn a_paused_round_takes_no_move_and_no_time_even_through_a_restart() {
    let mut world = World::playing(2, timed("1+0"));
    let players = world.at(1);
    world.order(Order::Pause(true));
    world.kill_host(false);
    world.pass(Duration::from_secs(200));
    assert!(world.act(players[0], |own, now| own.answer("h8".parse().unwrap(), now)).is_err());
    world.order(Order::Pause(false));
    world.play(players, FIRST_WINS);
    assert_eq!(world.result(1), Some(2));
    assert_eq!(world.club.obey(Order::Pause(true), world.now), Err(Objection::NoGame));
}

#[test]
fn a_game_goes_on_once_a_flag_or_a_set_result_is_cleared() {
    let mut world = World::playing(2, timed("1+0"));
    let players = world.at(1);
    world.play(players, "h8 a1");
    world.pass(Duration::from_secs(62));
    assert_eq!(world.result(1), Some(0));
    world.order(CLEAR);
    world.play(players, "i8 a2");
    for result in [GameResult::Draw, GameResult::BothAbsent, GameResult::SecondByForfeit] {
        world.order(Order::SetResult { round: None, table: 1, result: Some(result) });
        world.order(CLEAR);
        assert_eq!(world.result(1), None);
    }
    world.kill_host(false);
    world.pass(Duration::from_secs(1));
    world.play(players, "j8 a3 k8 a4 l8");
    assert_eq!(world.club.obey(CLEAR, world.now), Err(Objection::DecidedOnBoard));
    world.order(Order::SetResult { round: None, table: 1, result: Some(GameResult::Draw) });
    world.order(CLEAR);
    assert_eq!(world.result(1), Some(2));
}
