//! The host's clock, with lag and gaps.

use std::time::Duration;

use gomoku_protocol::{
    Offer::Undo,
    Request::{Accept, Offer},
    Side::{self, Guest, Host},
    Visitor,
    wire::{ClockReading, Message, Stamp},
};
use gomoku_rules::{Outcome, Seat, Settings, Win};

use crate::world::{Program, World, act, seconds};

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
fn clocks_stand_for_all_of_every_gap() {
    let mut world = timed("1+0", "h8");
    for _ in 0..3 {
        world.partition();
        world.advance(seconds(200.0));
        assert_clocks(&mut world, [60.0, 60.0]);
        world.is_down = false;
        world.settle();
    }
    world.advance(seconds(60.0));
    assert_eq!(world.guest().outcome(), Some(Outcome::Won(Seat::First, Win::Time)));
}

/// The guest has 24 seconds left when the host is lost for 90, and moves `after` some of them.
/// Returns the time that it is charged for that move.
fn charged_in_outage(world: &mut World, clock_stood: Option<bool>, after: f64) -> Option<Duration> {
    world.advance(seconds(36.0));
    match clock_stood {
        Some(_) => world.suspend(Program::Host),
        None => world.host_is_unplugged = true,
    }
    world.advance(seconds(after));
    world.ask(Guest, act("i9"));
    world.advance(seconds(90.0 - after));
    world.wake(clock_stood == Some(true));
    world.host_is_unplugged = false;
    world.advance(seconds(10.0));
    assert_eq!(world.host.round(), world.guest().round());
    world.host.round().game.history().get(1).map(|step| step.spent)
}

#[test]
fn a_move_in_the_hosts_outage_is_charged_by_when_it_was_made() {
    for outage in [None, Some(false), Some(true)] {
        let charged = |after| charged_in_outage(&mut timed("1+0", "h8"), outage, after);
        assert_eq!(charged(2.0), Some(seconds(38.0)), "{outage:?}");
        // Once the guest has been told, its clock stands.
        assert_eq!(charged(80.0), Some(seconds(36.0)), "{outage:?}");
    }
}

#[test]
fn a_move_that_was_really_too_late_loses_though_the_link_was_down() {
    assert_eq!(charged_in_outage(&mut timed("0.625+0", "h8"), None, 1.0), Some(seconds(37.0)));
    let mut world = timed("0.625+0", "h8");
    assert_eq!(charged_in_outage(&mut world, None, 2.0), None);
    assert_eq!(world.guest().outcome(), Some(Outcome::Won(Seat::First, Win::Time)));
}

#[test]
fn a_stall_of_the_host_is_not_charged_whoever_is_heard_first_afterwards() {
    for (stall, moves) in [(25.0, "h8"), (25.0, ""), (3.0, "h8")] {
        let mut world = World::hosting(|options| options.settings.clock = "1+0".parse().ok());
        world.arrive(Visitor::watcher("Cy", None, world.now));
        world.first_guest = 1;
        world.newcomer();
        world.play(moves);
        world.suspend(Program::Host);
        world.advance(seconds(stall));
        world.wake(false);
        world.settle();
        assert_clocks(&mut world, [60.0, 60.0]);
    }
}

#[test]
fn a_guest_that_feigns_hiccups_gains_about_a_minute_a_game() {
    let mut world = timed("1+0", "h8");
    let mut hiccups = 0;
    while world.host.outcome().is_none() && hiccups < 100 {
        world.is_down = true;
        world.advance(seconds(3.0));
        world.is_down = false;
        world.settle();
        hiccups += 1;
    }
    assert!((39..=41).contains(&hiccups), "{hiccups} of three seconds each");
}

#[test]
fn a_guest_takes_no_timeout_while_it_has_time() {
    let mut world = timed("5+0", "h8");
    world.advance(seconds(0.2));
    world.forge(Guest, Message::Clock(ClockReading { turn_millis: 299_999, in_gap: false }));
    world.forge(Guest, Message::Timeout(Stamp { after: 2, by: Host }));
    let news = ["Disconnected(Told(Fault(EarlyTimeout)))", "Disconnected(Caught(EarlyTimeout))"];
    assert_eq!(world.news(), news);
    assert_eq!(world.guest().outcome(), Some(Outcome::Stopped));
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
