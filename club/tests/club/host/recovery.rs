//! What the organiser's disk has lost of a game comes back from its players.

use std::time::Duration;

use gomoku_protocol::{Presence, Request, Session, Visitor, club::TableId};
use gomoku_rules::Game;
use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::{
    playing::{FIRST_WINS, timed},
    world::World,
};

const MOMENT: Duration = Duration::from_secs(1);

fn table(world: &World) -> TableId {
    *world.room().tables.keys().next().expect("a table")
}

fn game_at_table(world: &World) -> Game {
    world.club.round_at(table(world)).expect("a game").game.clone()
}

/// Plays the first `played` moves of [`FIRST_WINS`], and kills the organiser, whose disk has the
/// first `kept` of them, or no table at all.
fn cut_off(kept: Option<usize>, played: usize) -> (World, [usize; 2]) {
    let mut world = World::playing(2, timed("1+0"));
    let (players, mut disk) = (world.at(1), world.disk.clone());
    disk.tables.clear();
    for (number, point) in FIRST_WINS.split(' ').take(played).enumerate() {
        if kept == Some(number) {
            disk = world.disk.clone();
        }
        world.pass(MOMENT);
        world.play([players[number % 2]; 2], point);
    }
    world.disk = disk;
    world.kill_host(false);
    (world, players)
}

#[test]
fn every_lost_move_comes_back_with_its_time_in_whatever_order_the_players_do() {
    for (seed, kept) in (0..120).zip([None, Some(0), Some(3), Some(5)].into_iter().cycle()) {
        let mut random = StdRng::seed_from_u64(seed);
        let played = random.random_range(6..=9);
        let (mut world, players) = cut_off(kept, played);
        let whole = world.game(players[0]);
        for _ in 0..random.random_range(0..200) {
            let player = players[random.random_range(0..2)];
            match random.random_range(0..40) {
                0 => world.cut(player),
                1 if played < 9 => world.kill_member(player),
                2 => world.kill_host(false),
                _ => drop(world.carry(player, random.random())),
            }
        }
        world.pass(MOMENT);
        assert_eq!(game_at_table(&world), whole, "seed {seed}");
        for (point, number) in FIRST_WINS.split(' ').zip(0..).skip(played) {
            world.play([players[number % 2]; 2], point);
        }
        assert_eq!(world.result(1), Some(2), "seed {seed}");
    }
}

#[test]
fn one_player_is_enough_and_the_clocks_stand_for_the_other() {
    for away in 0..2 {
        let (mut world, players) = cut_off(None, 4);
        let whole = world.game(players[0]);
        world.members[players[away]].is_in_range = false;
        world.pass(MOMENT * 59);
        assert_eq!(game_at_table(&world), whole);
        world.members[players[away]].is_in_range = true;
        world.pass(MOMENT * 5);
        world.play(players, "j8 a3 k8 a4 l8");
        assert_eq!(world.result(1), Some(2));
    }
}

#[test]
fn a_phone_that_has_no_log_gets_the_moves_from_its_opponent() {
    let (mut world, players) = cut_off(Some(1), 6);
    let (whole, token) = (world.game(players[0]), world.token(players[0]));
    let place = world.club.snapshot_for(token, world.now).expect("a place");
    world.members[players[0]].visitor = Visitor::resume(place, world.now);
    world.members[players[1]].is_in_range = false;
    world.pass(MOMENT);
    assert_eq!(world.game(players[0]).history().len(), 1);
    world.members[players[1]].is_in_range = true;
    world.pass(MOMENT);
    assert_eq!(world.game(players[0]), whole);
    world.play(players, "k8 a4 l8");
    assert_eq!(world.result(1), Some(2));
}

#[test]
fn a_player_whose_log_the_table_has_left_behind_goes_on_from_the_tables() {
    let (mut world, players) = cut_off(Some(2), 6);
    let place = world.club.snapshot_for(world.token(players[0]), world.now).expect("a place");
    world.members[players[0]].visitor = Visitor::resume(place, world.now);
    world.members[players[1]].is_in_range = false;
    world.pass(MOMENT);
    world.play(players, "o15");
    world.members[players[1]].is_in_range = true;
    world.pass(MOMENT);
    assert_eq!(world.members[players[1]].visitor.presence(), Presence::Here);
    assert_eq!(world.game(players[1]), game_at_table(&world));
    assert_eq!(world.game(players[1]).history().len(), 3);
}

#[test]
fn a_table_that_was_never_resumed_takes_no_players_word_for_a_result() {
    let mut elsewhere = World::playing(2, timed("1+0"));
    let [cheat, victim] = elsewhere.at(1);
    elsewhere.request(victim, Request::Resign).expect("a running game");
    elsewhere.cut(cheat);

    let mut world = World::new(2, 3, timed("1+0"));
    world.members[cheat].is_in_range = false;
    world.cut(cheat);
    world.order(gomoku_club::Order::NextRound { anyway: false });
    std::mem::swap(&mut world.members[cheat].visitor, &mut elsewhere.members[cheat].visitor);
    world.members[cheat].is_in_range = true;
    world.pass(MOMENT);
    assert_eq!(world.members[cheat].visitor.presence(), Presence::Here);
    assert_eq!((world.result(1), world.game(cheat).outcome()), (None, None));
}
