//! The host's clock, with lag and gaps.

use std::time::Duration;

use gomoku_protocol::{
    Offer::Undo,
    Request::{Accept, Offer},
    Side::{self, Guest, Host},
};
use gomoku_rules::{Outcome, Seat, Settings, Win};

use crate::world::{World, act, seconds};

fn timed(clock: &str, moves: &str) -> World {
    World::playing(Settings::default().with_clock(Some(clock.parse().expect("a clock"))), moves)
}

/// What the clock of `side` shows on the screen of `viewer`.
fn shown(world: &mut World, viewer: Side, side: Side) -> Duration {
    let view = world.session(viewer).view();
    let round = view.round.expect("a game");
    let left = round.game.time_left(round.seat(side)).expect("a clock");
    let is_acting = round.side_to_act() == Some(side);
    left.saturating_sub(if is_acting { view.turn_time.elapsed(world.now) } else { Duration::ZERO })
}

#[track_caller]
fn assert_clocks(world: &mut World, expected: [f64; 2]) {
    for viewer in Side::ALL {
        assert_eq!(
            Side::ALL.map(|side| shown(world, viewer, side)),
            expected.map(seconds),
            "{viewer:?}"
        );
    }
}

#[test]
fn thinking_is_charged_and_an_undo_gives_it_back() {
    let mut world = timed("1+2", "");
    world.advance(seconds(10.0));
    world.play("h8");
    world.advance(seconds(5.0));
    assert_clocks(&mut world, [52.0, 55.0]);
    world.play("i9");
    world.advance(seconds(3.0));
    assert_clocks(&mut world, [49.0, 57.0]);
    world.tell(Guest, Offer(Undo));
    world.tell(Host, Accept);
    assert_clocks(&mut world, [52.0, 60.0]);
    world.advance(seconds(59.9));
    assert_eq!(world.host.outcome(), None);
    world.advance(seconds(0.1));
    assert_eq!(world.guest().outcome(), Some(Outcome::Won(Seat::First, Win::Time)));
}

#[test]
fn the_host_loses_on_time_too() {
    let mut world = timed("1+0", "");
    world.advance(seconds(60.0));
    assert_eq!(world.news(), ["Won(Second, Time)"; 2]);
}

/// The time that the host charges a guest who thinks for `thinking`, if it is in time.
fn charged(latency: f64, thinking: f64) -> Option<Duration> {
    let mut world = timed("1+0", "");
    world.latency = seconds(latency);
    world.advance(seconds(50.0));
    world.ask(Host, act("h8"));
    world.advance(seconds(latency + thinking));
    world.tell(Guest, act("i9"));
    assert_eq!(world.host.round(), world.guest().round());
    world.host.round().game.history().get(1).map(|step| step.spent)
}

#[test]
fn lag_is_not_charged_to_the_guest_up_to_a_second() {
    assert_eq!(charged(0.3, 2.0), Some(seconds(2.0)));
    assert_eq!(charged(0.3, 59.9), Some(seconds(59.9)));
    assert_eq!(charged(1.25, 2.0), Some(seconds(3.5)));
    assert_eq!(charged(1.25, 59.0), None);
}

#[test]
fn clocks_stand_for_sixty_seconds_of_gaps_in_a_game() {
    let mut world = timed("1+0", "h8");
    world.partition();
    world.advance(seconds(45.0));
    assert_clocks(&mut world, [60.0, 60.0]);
    world.heal();
    world.partition();
    world.advance(seconds(25.0));
    assert_clocks(&mut world, [60.0, 49.75]);
    world.advance(seconds(50.0));
    assert_eq!(world.host.outcome(), Some(Outcome::Won(Seat::First, Win::Time)));
    world.heal();
    assert_eq!(world.guest().outcome(), world.host.outcome());

    world.tell(Host, Offer(gomoku_protocol::Offer::Start));
    world.tell(Guest, Accept);
    world.partition();
    world.advance(seconds(59.0));
    assert_clocks(&mut world, [60.0, 60.0]);
}

#[test]
fn a_flag_does_not_fall_while_a_silent_link_goes_unnoticed() {
    let mut world = timed("1+0", "h8");
    world.advance(seconds(58.0));
    world.is_down = true;
    world.advance(seconds(30.0));
    assert_clocks(&mut world, [60.0, 2.0]);
    world.heal();
    world.play("i9");
    assert_eq!(world.news(), ["Lost, Restored, i9"; 2]);
}

#[test]
fn a_resumed_host_has_the_clocks_as_they_were_saved() {
    let mut world = timed("1+0", "h8");
    world.advance(seconds(20.0));
    world.partition();
    world.restart(Host);
    world.advance(seconds(30.0));
    world.heal();
    assert_clocks(&mut world, [60.0, 39.75]);
}
