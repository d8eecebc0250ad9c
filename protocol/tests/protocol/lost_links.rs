//! The link goes down, and mostly comes back.

use gomoku_protocol::{
    Presence, Refusal,
    Request::{Resign, Stop},
    Side::{self, Guest, Host},
    Visitor,
};
use gomoku_rules::{Outcome, Seat, Win};

use crate::world::{FOUR_IN_A_ROW, Program, World, act, seconds};

const FULL: &str = "NotJoined(Refused(Full))";
const SEATED: &str = "Connected(\"Ann\"), Started";

fn claim(world: &mut World, side: Side) -> Result<(), Refusal> {
    let now = world.now;
    let claimed = world.session(side).claim(now);
    world.flush();
    claimed
}

#[test]
fn an_idle_link_stays_up_and_a_silent_one_is_noticed_within_five_seconds() {
    let mut world = World::after("h8");
    world.advance(seconds(600.0));
    assert_eq!(world.news(), [""; 2]);
    world.is_down = true;
    world.advance(seconds(4.9));
    assert_eq!(world.news(), ["Lost"; 2]);
    world.heal();
    assert_eq!(world.news(), ["Restored"; 2]);
}

#[test]
fn the_winning_move_arrives_once_wherever_the_stream_is_cut() {
    for (winner, before) in [(Host, FOUR_IN_A_ROW), (Guest, "o1 h8 a1 i8 a2 j8 a3 k8 a4")] {
        for half_trips in 0..4 {
            let mut world = World::after(before);
            world.latency = seconds(0.01);
            world.ask(winner, act("l8"));
            world.advance(world.latency * half_trips);
            world.partition();
            world.heal();
            assert_eq!(world.host.round(), world.guest().round());
            for news in world.news() {
                assert_eq!(news.matches("l8 Won").count(), 1, "{winner:?} {half_trips}: {news}");
            }
        }
    }
}

#[test]
fn a_move_made_in_an_outage_is_delivered_afterwards() {
    let mut world = World::after("h8");
    world.partition();
    world.tell(Guest, act("i9"));
    world.heal();
    assert_eq!(world.news(), ["Lost, Restored, i9"; 2]);
    world.partition();
    world.tell(Host, act("j10"));
    world.heal();
    assert_eq!(world.news(), ["Lost, j10, Restored"; 2]);
}

#[test]
fn the_token_replaces_a_half_open_connection() {
    let mut world = World::after("h8");
    world.cut(&[Guest]);
    world.heal();
    world.play("i9");
    assert_eq!(world.news(), ["Lost, Restored, i9"; 2]);
}

#[test]
fn a_second_copy_of_the_guest_takes_the_seat_and_the_first_gives_way() {
    let mut world = World::after("h8");
    let snapshot = world.guest().saved.clone().unwrap();
    let copy = world.arrive(Visitor::resume(snapshot.clone(), world.now));
    assert_eq!(world.visitors[copy].news(), "Restored");
    assert_eq!(world.guest().news(), "Disconnected(Told(Replaced))");
    assert_eq!(world.guest().saved, Some(snapshot));
}

#[test]
fn the_seat_is_held_for_as_long_as_the_game_runs() {
    let mut world = World::after("h8");
    world.partition();
    world.advance(seconds(3600.0));
    assert_eq!(world.newcomer(), FULL);
    world.heal();
    assert_eq!(world.news(), ["Lost, Claimable, Restored"; 2]);
}

#[test]
fn a_guest_that_vanishes_between_games_keeps_the_seat_only_until_somebody_wants_it() {
    let mut world = World::after("h8");
    world.tell(Guest, Resign);
    world.partition();
    world.heal();
    assert_eq!(world.newcomer(), FULL);
    world.partition();
    world.news();
    assert_eq!(world.newcomer(), SEATED);
    world.heal();
    let [host, guest] = world.news();
    assert_eq!(host, "Disconnected(Told(Left)), Connected(\"Cy\"), Started");
    assert_eq!(guest, "Disconnected(Told(UnknownSeat))");
}

#[test]
fn a_guest_that_has_not_heard_the_result_has_a_minute_to_fetch_it() {
    let mut world = World::after(FOUR_IN_A_ROW);
    world.partition();
    world.tell(Host, act("l8"));
    world.advance(seconds(59.0));
    assert_eq!(world.newcomer(), FULL);
    world.advance(seconds(1.0));
    assert_eq!(world.newcomer(), SEATED);
}

#[test]
fn after_a_minute_both_may_claim_and_each_records_its_own() {
    let mut world = World::after("h8");
    assert_eq!(claim(&mut world, Host), Err(Refusal::CannotClaim));
    world.partition();
    world.advance(seconds(59.9));
    assert_eq!(Side::ALL.map(|side| claim(&mut world, side)), [Err(Refusal::CannotClaim); 2]);
    world.advance(seconds(0.1));
    assert_eq!(Side::ALL.map(|side| claim(&mut world, side)), [Ok(()); 2]);
    world.heal();
    assert_eq!(world.host.outcome(), Some(Outcome::Won(Seat::First, Win::Claim)));
    assert_eq!(world.guest().outcome(), Some(Outcome::Won(Seat::Second, Win::Claim)));
    assert_eq!(
        Side::ALL.map(|side| world.session(side).presence()),
        [Presence::Awaited, Presence::Closed]
    );
    assert!(world.host.saved.is_none() && world.guest().saved.is_none());
}

#[test]
fn a_guest_that_returns_to_a_claim_is_told_and_records_no_loss() {
    let mut world = World::after("h8");
    world.partition();
    world.advance(seconds(60.0));
    claim(&mut world, Host).unwrap();
    world.heal();
    assert_eq!(world.guest().news(), "Lost, Claimable, Disconnected(Told(Claimed))");
    assert_eq!(world.guest().outcome(), Some(Outcome::Stopped));
}

#[test]
fn a_claim_is_accepted_only_by_a_program_that_knows_that_it_was_not_running() {
    let forfeit = Outcome::Won(Seat::First, Win::Forfeit);
    let unaccepted = [Outcome::Won(Seat::First, Win::Claim), Outcome::Stopped];
    for (puts_aside, expected) in [(false, [forfeit; 2]), (true, unaccepted)] {
        let mut world = World::after("h8");
        world.partition();
        if puts_aside {
            let (guest, now) = world.player(Guest);
            guest.put_aside(now);
        }
        world.advance(seconds(60.0));
        claim(&mut world, Host).unwrap();
        world.restart(Guest);
        world.heal();
        assert_eq!([world.host.outcome(), world.guest().outcome()], expected.map(Some));
        assert!(world.host.saved.is_none() && world.guest().saved.is_none());
    }
}

#[test]
fn a_stop_in_an_outage_takes_effect_at_once_and_reaches_the_other_side_later() {
    for side in Side::ALL {
        let mut world = World::after("h8");
        world.partition();
        world.tell(side, Stop);
        assert_eq!(world.session(side).view().round.unwrap().stopped_by, Some(side));
        let now = world.now;
        assert_eq!(world.session(side).snapshot(now), None);
        world.heal();
        assert_eq!(world.host.round(), world.guest().round());
        assert!(world.news().iter().all(|news| news.matches("Stopped").count() == 1));
    }
}

#[test]
fn a_win_that_came_first_takes_the_place_of_a_stop_in_an_outage() {
    let mut world = World::after(FOUR_IN_A_ROW);
    world.partition();
    world.tell(Host, act("l8"));
    world.tell(Guest, Stop);
    world.heal();
    assert_eq!(world.guest().outcome(), Some(Outcome::Won(Seat::First, Win::Five)));
}

#[test]
fn a_player_who_slept_was_not_left_alone() {
    for side in Side::ALL {
        let mut world = World::after("h8");
        world.partition();
        world.advance(seconds(10.0));
        world.suspend(if side == Host { Program::Host } else { Program::Visitor(0) });
        world.advance(seconds(600.0));
        world.wake(false);
        assert_eq!(claim(&mut world, side), Err(Refusal::CannotClaim));
        world.advance(seconds(49.0));
        assert_eq!(claim(&mut world, side), Err(Refusal::CannotClaim));
        world.advance(seconds(1.0));
        assert_eq!(claim(&mut world, side), Ok(()));
    }
}
