//! What a player who is out of reach is charged in a game that counts.

use std::time::Duration;

use gomoku_protocol::Session;

use super::{playing::timed, world::World};

/// The second player of a table is cut off, before or after the first has moved, for 20 seconds.
/// `meanwhile` is given the world and that player. Returns the seconds charged for the answer.
fn charged(sees_the_move: bool, meanwhile: impl FnOnce(&mut World, usize)) -> u64 {
    let mut world = World::playing(8, timed("1+0"));
    let [first, second] = world.at(1);
    if sees_the_move {
        world.play([first, second], "h8");
    }
    world.members[second].is_in_range = false;
    world.cut(second);
    if !sees_the_move {
        world.play([first, second], "h8");
    }
    world.pass(Duration::from_secs(5));
    meanwhile(&mut world, second);
    world.pass(Duration::from_secs(15));
    world.members[second].is_in_range = true;
    world.pass(Duration::from_millis(100));
    if world.game(first).history().len() == 1 {
        world.play([second, first], "i9");
    }
    world.game(first).history()[1].spent.as_secs()
}

#[test]
fn thinking_out_of_reach_is_charged() {
    assert_eq!(charged(true, |_, _| {}), 20);
}

#[test]
fn waiting_for_the_link_is_not_charged() {
    assert_eq!(charged(false, |_, _| {}), 0);
    assert_eq!(charged(true, |world, player| world.play([player; 2], "i9")), 5);
}

#[test]
fn closing_the_program_keeps_the_place_and_stops_no_clock() {
    let close = |world: &mut World, player: usize| {
        world.members[player].visitor.put_aside(world.now);
        world.kill_member(player);
    };
    assert_eq!(charged(true, close), 20);
}
