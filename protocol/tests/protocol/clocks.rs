//! Clocks, with lag and outages.

use std::time::Duration;

use gomoku_protocol::{
    Offer::Undo,
    Presence, Refusal,
    Request::{Accept, Offer},
    Session,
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
    world.try_ask(Guest, act("i9")).ok();
    world.settle();
    assert_eq!(world.host.round(), world.guest().round());
    world.host.round().game.history().get(1).map(|step| step.spent)
}

#[test]
fn lag_is_not_charged() {
    for latency in [0.3, 1.25, 1.9] {
        assert_eq!(charged(latency, 2.0), Some(seconds(2.0)));
        assert_eq!(charged(latency, 59.9), Some(seconds(59.9)));
        assert_eq!(charged(latency, 60.0), None);
    }
}

#[test]
fn thinking_with_the_cable_out_is_charged_and_waiting_for_the_link_is_not() {
    for (side, before, step) in [(Host, "", "h8"), (Guest, "h8", "i9")] {
        let mut world = timed("1+0", before);
        world.is_down = true;
        world.advance(seconds(25.0));
        assert_eq!(shown(&mut world, side, side), seconds(35.0));
        world.ask(side, act(step));
        world.advance(seconds(200.0));
        world.is_down = false;
        world.settle();
        assert_clocks(&mut world, if side == Host { [35.0, 60.0] } else { [60.0, 35.0] });
    }
}

#[test]
fn a_player_who_lets_the_time_run_out_with_the_cable_out_can_neither_move_nor_claim() {
    for (side, before) in [(Host, ""), (Guest, "h8")] {
        let mut world = timed("0.25+0", before);
        world.partition();
        world.advance(seconds(70.0));
        assert!(world.try_ask(side, act("a1")).is_err());
        let (player, now) = world.player(side);
        assert!(player.claim(now).is_err());
        world.heal();
        let lost = Outcome::Won(world.host.round().seat(side.other()), Win::Time);
        assert_eq!([world.host.outcome(), world.guest().outcome()], [Some(lost); 2]);
    }
}

#[test]
fn a_players_sleep_costs_nothing_with_the_link_up_or_down() {
    for (side, before) in [(Host, ""), (Guest, "h8")] {
        for (is_down, clock_stood) in [(false, false), (false, true), (true, false), (true, true)] {
            let mut world = timed("1+0", before);
            world.is_down = is_down;
            world.advance(seconds(10.0));
            world.suspend(world.program(side));
            world.advance(seconds(600.0));
            world.wake(clock_stood);
            world.advance(seconds(5.0));
            world.ask(side, act("a1"));
            world.heal();
            assert_eq!(world.host.round().game.history().last().unwrap().spent, seconds(15.0));
        }
    }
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
    world.try_ask(Guest, act("i9")).ok();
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
        assert_eq!(charged(23.0), Some(seconds(59.0)), "{outage:?}");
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
fn a_stall_of_the_host_costs_it_nothing_whoever_is_heard_first_afterwards() {
    for (stall, moves, left) in [(25.0, "h8", 35.0), (25.0, "", 60.0), (3.0, "h8", 57.0)] {
        let mut world = World::hosting(|options| options.settings.clock = "1+0".parse().ok());
        let watcher = world.arrive(Visitor::watcher("Cy", None, world.now));
        world.first_guest = 1;
        world.newcomer();
        world.play(moves);
        world.suspend(Program::Host);
        world.advance(seconds(stall));
        world.wake(false);
        world.settle();
        assert_clocks(&mut world, [60.0, left]);
        world.advance(seconds(1.0));
        let used = world.visitors[watcher].session.view().turn_time.elapsed(world.now);
        assert_eq!(used, seconds(61.0 - left));
    }
}

#[test]
fn a_guest_whose_stopwatch_never_moves_gains_a_minute_at_most() {
    let mut world = timed("1+0", "h8");
    world.suspend(Program::Visitor(0));
    let mut waited = 0;
    while world.host.outcome().is_none() && waited < 1000 {
        world.advance(seconds(1.0));
        world.forge(Host, Message::Pong { entries: 2, turn_millis: 0 });
        waited += 1;
    }
    assert_eq!(waited, 120);
}

#[test]
fn a_guest_takes_no_timeout_while_it_has_time() {
    let mut world = timed("5+0", "h8");
    world.advance(seconds(0.2));
    world.forge(Guest, Message::Clock(ClockReading { turn_millis: 299_999, ..Default::default() }));
    world.forge(Guest, Message::Timeout(Stamp { after: 2, by: Host }));
    let news = ["Disconnected(Told(Fault(EarlyTimeout)))", "Disconnected(Caught(EarlyTimeout))"];
    assert_eq!(world.news(), news);
    assert_eq!(world.guest().outcome(), Some(Outcome::Stopped));
}

#[test]
fn a_move_in_the_last_second_counts_however_long_it_waits() {
    let mut world = timed("1+0", "h8");
    world.advance(seconds(58.0));
    world.is_down = true;
    world.advance(seconds(1.5));
    world.ask(Guest, act("i9"));
    world.advance(seconds(30.0));
    world.restart(Guest);
    world.is_down = false;
    world.settle();
    assert_eq!(world.news(), ["Lost, Restored, i9"; 2]);
    assert_clocks(&mut world, [60.0, 0.5]);
}

#[test]
fn a_browsers_stopwatch_overrules_that_of_the_visitor_which_stands_in_for_it() {
    for (used, charged) in [(25.0, Some(25.0)), (2.0, Some(2.0)), (60.0, None)] {
        let mut world = timed("1+0", "h8");
        world.advance(seconds(10.0));
        let now = world.now;
        world.guest().session.set_time_used(seconds(used), seconds(100.0), now);
        world.try_ask(Guest, act("i9")).ok();
        world.settle();
        let game = world.host.round().game;
        assert_eq!(game.history().get(1).map(|step| step.spent), charged.map(seconds));
        assert_eq!(game.outcome().is_some(), charged.is_none());
    }
}

#[test]
fn a_guest_that_is_killed_gets_no_time_back() {
    let mut world = timed("1+0", "h8");
    world.advance(seconds(20.0));
    world.restart(Guest);
    world.settle();
    assert_clocks(&mut world, [60.0, 40.0]);
}

#[test]
fn a_game_that_is_put_aside_keeps_its_clocks_and_cannot_be_claimed() {
    for (leaver, before) in [(Host, "h8"), (Guest, "h8"), (Host, "h8 i9"), (Guest, "h8 i9")] {
        let mut world = timed("1+0", before);
        world.advance(seconds(20.5));
        let (player, now) = world.player(leaver);
        player.put_aside(now);
        assert_eq!(player.presence(), Presence::Closed);
        world.advance(seconds(600.0));
        let (other, now) = world.player(leaver.other());
        assert!(other.view().is_aside);
        assert_eq!(other.claim(now), Err(Refusal::Paused));
        other.put_aside(now);
        world.advance(seconds(600.0));
        assert_eq!(world.news().concat(), "Lost");
        world.restart(leaver);
        world.advance(seconds(600.0));
        let (player, now) = world.player(leaver);
        assert_eq!(player.claim(now), Err(Refusal::Paused));
        world.restart(leaver.other());
        while world.host.session.presence() != Presence::Here {
            world.advance(seconds(0.25));
        }
        world.advance(seconds(1.0));
        let to_act = world.host.round().side_to_act().unwrap();
        let left = Side::ALL.map(|viewer| shown(&mut world, viewer, to_act));
        assert!(left[0] == left[1] && (38.25..=38.5).contains(&left[0].as_secs_f64()), "{left:?}");
    }
}

#[test]
fn a_resumed_host_learns_how_long_its_guest_has_been_thinking() {
    let mut world = timed("1+0", "h8");
    world.advance(seconds(20.0));
    world.partition();
    world.restart(Host);
    world.advance(seconds(30.0));
    world.heal();
    assert_clocks(&mut world, [60.0, 9.75]);
}
