//! What a member may and may not do.

use std::time::Duration;

use gomoku_club::Order;
use gomoku_protocol::{
    Event, Offer, Refusal, Request, Session, Visitor,
    club::{Ask, Device, Part},
};
use gomoku_rules::{Outcome, Seat, Settings, Win};

use super::world::World;

pub(super) const FIRST_WINS: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

pub(super) fn timed(clock: &str) -> Settings {
    Settings::default().with_clock(Some(clock.parse().expect("a clock")))
}

#[test]
fn a_round_is_played_and_every_member_sees_the_same_standings() {
    let mut world = World::playing(5, Settings::default());
    let (top, second) = (world.at(1), world.at(2));
    world.play(top, FIRST_WINS);
    world.request(second[0], Request::Offer(Offer::Draw)).unwrap();
    world.request(second[1], Request::Accept).unwrap();
    let halves = |member: usize| world.room().people[&(member as u16 + 1)].halves;
    assert_eq!([top, second].map(|players| players.map(halves)), [[2, 0], [1, 1]]);
    assert_eq!(world.room().people[&world.room().heading.bye.unwrap()].halves, 2);
    assert!((0..5).all(|member| *world.view(member).club.unwrap().room == *world.room()));
}

#[test]
fn a_tournament_game_has_no_stop_and_no_undo_or_chat_but_what_the_organiser_allows() {
    let mut world = World::playing(2, Settings::default());
    let [first, second] = world.at(1);
    world.play([first, second], "h8");
    let undo = Request::Offer(Offer::Undo);
    assert_eq!(world.request(first, Request::Stop), Err(Refusal::GameCounts));
    assert_eq!(world.request(first, Request::Offer(Offer::Start)), Err(Refusal::GameCounts));
    assert_eq!(world.ask(first, Ask::Return), Err(Refusal::GameCounts));
    assert_eq!(world.request(first, undo), Err(Refusal::UndoOff));
    world.act(first, |visitor, now| visitor.say("hello", now)).unwrap();
    assert!(world.members[second].events.contains(&Event::Chat("hello".into())));

    world.configure(|options| (options.allows_undo, options.allows_chat) = (true, false));
    assert_eq!(world.act(first, |visitor, now| visitor.say("again", now)), Err(Refusal::ChatOff));
    world.request(first, undo).unwrap();
    world.request(second, Request::Accept).unwrap();
    assert!(world.game(first).history().is_empty());
}

#[test]
fn absence_runs_the_clock_and_shows_in_the_room() {
    let mut world = World::playing(2, timed("1+0"));
    let [first, second] = world.at(1);
    world.members[second].is_in_range = false;
    world.cut(second);
    world.play([first, second], "h8");
    world.pass(Duration::from_secs(55));
    assert_eq!(world.room().people[&(second as u16 + 1)].device, Device::Away);
    assert_eq!(world.act(first, |visitor, now| visitor.claim(now)), Err(Refusal::AskOrganiser));
    world.order(Order::AddTime {
        table: 1,
        seat: Some(Seat::Second),
        time: Duration::from_secs(30),
    });
    world.pass(Duration::from_secs(30));
    assert_eq!(world.result(1), None);
    world.pass(Duration::from_secs(10));
    assert_eq!(world.result(1), Some(2));

    world.members[second].is_in_range = true;
    world.settle();
    assert_eq!(world.game(second).outcome(), Some(Outcome::Won(Seat::First, Win::Time)));
}

#[test]
fn a_player_who_never_makes_the_first_move_loses_on_time() {
    let mut world = World::playing(2, timed("1+0"));
    world.pass(Duration::from_secs(125));
    assert_eq!(world.result(1), Some(0));
}

#[test]
fn a_casual_game_counts_for_nothing_and_gives_way_to_the_round() {
    let mut world = World::new(3, 1, Settings::default());
    world.ask(0, Ask::Challenge(2)).unwrap();
    world.ask(1, Ask::Decline(1)).unwrap();
    assert!(world.view(0).round.is_none() && world.room().people[&1].challenges.is_none());
    world.ask(0, Ask::Challenge(2)).unwrap();
    world.ask(1, Ask::Challenge(1)).unwrap();
    assert_eq!(world.ask(2, Ask::Challenge(1)), Err(Refusal::NotFree));
    world.play([0, 1], FIRST_WINS);
    assert!(world.room().people.values().all(|person| person.halves == 0));
    world.request(1, Request::Offer(Offer::Start)).unwrap();
    world.request(0, Request::Accept).unwrap();
    world.play([1, 0], "h8");

    world.order(Order::NextRound { anyway: false });
    assert!(world.room().tables.values().all(|pair| pair.counts));
    assert!(world.at(1).iter().all(|&member| world.game(member).history().is_empty()));
}

#[test]
fn whoever_is_not_playing_can_watch_any_table() {
    let mut world = World::playing(5, Settings::default());
    let (players, id) = (world.at(1), *world.room().tables.keys().next().unwrap());
    world.play(players, "h8 i9");
    let idle = usize::from(world.room().heading.bye.unwrap()) - 1;
    let visitor = world.enter(Visitor::watcher("Dad", None, world.now));
    assert_eq!(world.ask(world.at(2)[0], Ask::Watch(id)), Err(Refusal::Playing));
    for watcher in [idle, visitor] {
        world.ask(watcher, Ask::Watch(id)).unwrap();
    }
    world.play(players, "j10");
    for watcher in [idle, visitor] {
        assert_eq!(world.game(watcher), world.game(players[0]));
        assert_eq!(world.request(watcher, Request::Resign), Err(Refusal::Watching));
        world.ask(watcher, Ask::Return).unwrap();
        assert!(world.view(watcher).round.is_none());
    }
}

#[test]
fn to_leave_is_to_resign_and_withdraw() {
    let mut world = World::playing(4, Settings::default());
    let [first, second] = world.at(1);
    world.members[first].visitor.leave(world.now);
    world.settle();
    assert!(!world.members[second].events.contains(&Event::Lost));
    assert_eq!(world.result(1), Some(0));
    assert_eq!(world.room().people[&(first as u16 + 1)].part, Part::Withdrawn);
}
