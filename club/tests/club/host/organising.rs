//! What the organiser's orders do.

use std::time::Duration;

use gomoku_club::{Breach, COMPUTER, GameResult, Objection, Order};
use gomoku_protocol::{
    Event, JoinError, Presence, Request, Session, Visitor,
    club::{Ask, Device, Part},
    limits,
    wire::Reason,
};
use gomoku_rules::{Outcome, Seat, Settings, Win};

use super::{playing::FIRST_WINS, world::World};

const NEXT: Order = Order::NextRound { anyway: false };

fn set(world: &mut World, round: Option<u16>, table: u16, halves: u8) {
    world.order(Order::SetResult { round, table, result: GameResult::from_repr(halves) });
}

#[test]
fn a_round_waits_for_every_result_and_one_can_be_set_or_corrected_later() {
    let mut world = World::playing(4, Settings::default());
    let (top, second) = (world.at(1), world.at(2));
    world.play(top, FIRST_WINS);
    assert_eq!(world.club.obey(NEXT, world.now), Err(Objection::ResultsMissing(vec![2])));
    set(&mut world, None, 2, 0);
    assert_eq!(world.game(second[0]).outcome(), Some(Outcome::Won(Seat::Second, Win::Ruling)));
    world.order(NEXT);
    set(&mut world, Some(1), 1, 1);
    world.kill_host(false);
    assert_eq!(top.map(|member| world.room().people[&(member as u16 + 1)].halves), [1, 1]);
}

#[test]
fn a_pairing_that_breaks_a_rule_is_offered_and_taken_only_on_request() {
    let mut world = World::playing(2, Settings::default());
    set(&mut world, None, 1, 2);
    let Err(Objection::Breaches(breaches)) = world.club.obey(NEXT, world.now) else { panic!() };
    assert!(matches!(breaches[..], [Breach::MeetAgain(..)]) && world.room().heading.round == 1);
    world.order(Order::NextRound { anyway: true });
    assert_eq!(world.room().heading.round, 2);
}

#[test]
fn a_latecomer_waits_at_a_closed_door_and_plays_from_the_next_round() {
    let mut world = World::playing(2, Settings::default());
    world.configure(|options| options.admits_at_once = false);
    let [late, unwanted] = ["Late", "Unwanted"].map(|name| world.join(name));
    assert_eq!(world.room().people[&3].part, Part::Waiting);
    world.order(Order::Admit(3));
    world.order(Order::Withdraw(4));
    assert_eq!(world.members[unwanted].visitor.presence(), Presence::Closed);
    set(&mut world, None, 1, 2);
    world.order(NEXT);
    assert!(world.at(1).contains(&late));
}

#[test]
fn a_withdrawn_player_loses_the_game_in_progress_and_is_paired_no_more() {
    let mut world = World::playing(4, Settings::default());
    let gone = world.at(1)[0] as u16 + 1;
    world.order(Order::Withdraw(gone));
    assert_eq!(world.result(1), Some(0));
    set(&mut world, None, 2, 2);
    world.order(NEXT);
    assert!(world.room().busy_at(gone).is_none() && world.room().heading.bye != Some(gone));
    assert_eq!(world.room().standings().len(), 4);
}

#[test]
fn names_stay_distinct_and_a_new_one_reaches_the_table() {
    let mut world = World::playing(2, Settings::default());
    world.join("p1");
    assert_eq!(world.room().name(3), "p1 (2)");
    assert_eq!(
        world.club.obey(Order::Rename(2, "P1".into()), world.now),
        Err(Objection::NameTaken)
    );
    assert_eq!(world.club.obey(Order::Rename(2, " ".into()), world.now), Err(Objection::NameEmpty));
    world.order(Order::Rename(2, "Bo".into()));
    let view = world.view(0);
    assert_eq!(view.name(view.side.unwrap().other()), "Bo");
}

#[test]
fn a_seat_is_given_back_on_another_device_in_mid_game() {
    let mut world = World::playing(2, Settings::default());
    let [first, second] = world.at(1);
    world.play([first, second], "h8 a1 i8");
    world.members[second].is_in_range = false;
    world.cut(second);
    let (number, name) = (second as u16 + 1, format!("p{}", second + 1));
    let borrowed = world.join(&name);
    assert_eq!(world.room().people[&3].part, Part::Waiting);
    assert!(world.view(borrowed).round.is_none(), "a name alone takes no seat");

    world.order(Order::GiveSeat { from: 3, to: number });
    assert_eq!(world.number(borrowed), Some(number));
    world.play([borrowed, first], "a2 j8 a3 k8 a4 l8");
    assert_eq!((world.result(1), world.room().people.len()), (Some(2), 2));
    world.members[second].is_in_range = true;
    world.pass(Duration::from_secs(5));
    assert_ne!(world.members[second].visitor.presence(), Presence::Here);
}

#[test]
fn somebody_without_a_device_plays_on_wood_and_any_game_can_move_there() {
    let mut world = World::new(3, 2, Settings::default());
    world.order(Order::Add("Grandma".into()));
    world.order(NEXT);
    assert_eq!(world.room().people[&4].device, Device::None);
    let find = |is_wooden| {
        world.room().tables.values().find(|pair| pair.is_wooden == is_wooden).unwrap().number
    };
    let (wooden, on_screen) = (find(true), find(false));
    let back = |table| Order::UseWood { table, is_wooden: false };
    assert_eq!(world.club.obey(back(wooden), world.now), Err(Objection::NoDevice));

    let players = world.at(on_screen);
    world.play(players, "h8");
    world.order(Order::UseWood { table: on_screen, is_wooden: true });
    assert_eq!(world.result(on_screen), None);
    world.order(back(on_screen));
    world.play(players, FIRST_WINS);
    set(&mut world, None, wooden, 1);
    assert_eq!([on_screen, wooden].map(|table| world.result(table)), [Some(2), Some(1)]);
}

#[test]
fn the_computer_stands_in_for_the_bye_and_is_in_no_standings() {
    let mut world = World::new(3, 2, Settings::default());
    world.configure(|options| options.stand_in = Some(7));
    world.order(NEXT);
    assert_eq!(
        (world.room().heading.bye, world.club.stand_in().map(|stand_in| stand_in.1)),
        (None, Some(7))
    );
    let players = world.room().busy_at(COMPUTER).unwrap().1.players;
    let now = world.now;
    world.club.as_stand_in(now, |computer| computer.request(Request::Resign, now));
    world.settle();
    assert_eq!(world.room().people[&players.into_iter().max().unwrap()].halves, 2);
    assert_eq!(world.room().standings().len(), 3);
    assert!(world.members.iter().all(|member| !member.events.contains(&Event::Lost)));
}

#[test]
fn somebody_without_a_device_has_a_plain_bye_in_place_of_the_computer() {
    let mut world = World::new(2, 2, Settings::default());
    world.configure(|options| options.stand_in = Some(7));
    world.order(Order::Add("Grandma".into()));
    world.order(NEXT);
    assert_eq!((world.room().heading.bye, world.room().tables.len()), (Some(3), 1));
}

#[test]
fn to_leave_is_to_lose_on_a_wooden_board_too() {
    let mut world = World::playing(2, Settings::default());
    let [_, second] = world.at(1);
    world.order(Order::UseWood { table: 1, is_wooden: true });
    world.members[second].visitor.leave(world.now);
    world.settle();
    assert_eq!(world.result(1), Some(2));
}

#[test]
fn a_new_round_takes_a_watcher_from_the_old_board() {
    let mut world = World::playing(4, Settings::default());
    let watcher = world.enter(Visitor::watcher("Projector", None, world.now));
    let top = *world.room().tables.keys().next().unwrap();
    world.ask(watcher, Ask::Watch(top)).unwrap();
    [1, 2].into_iter().for_each(|table| set(&mut world, None, table, 2));
    assert!(world.view(watcher).round.is_some());
    world.order(NEXT);
    assert!(world.view(watcher).round.is_none());
}

#[test]
fn the_organiser_plays_too_and_goes_on_after_a_kill() {
    let mut world = World::new(1, 1, Settings::default());
    world.order(Order::Play);
    world.order(NEXT);
    let organiser_begins = world.at(1)[0] == 1;
    for (index, point) in FIRST_WINS.split(' ').enumerate() {
        let answer = point.parse().unwrap();
        if (index % 2 == 0) == organiser_begins {
            world.club.answer(answer, world.now).unwrap();
        } else {
            world.act(0, |visitor, now| visitor.answer(answer, now)).unwrap();
        }
        world.settle();
        world.kill_host(false);
        world.pass(Duration::from_millis(100));
    }
    assert!(world.result(1) == Some(2) && world.room().heading.is_finished);
}

#[test]
fn ending_early_leaves_running_games_without_a_result() {
    let mut world = World::playing(4, Settings::default());
    let (top, second) = (world.at(1), world.at(2));
    world.play(top, FIRST_WINS);
    world.order(Order::End);
    assert!(world.room().heading.is_finished);
    assert_eq!(world.game(second[0]).outcome(), Some(Outcome::Stopped));
    assert_eq!(world.room().people.values().map(|person| person.halves).sum::<u16>(), 2);
    assert_eq!(world.club.obey(NEXT, world.now), Err(Objection::Finished));
}

#[test]
fn ending_a_round_that_has_no_result_takes_its_bye_back_until_it_gets_one() {
    let mut world = World::playing(3, Settings::default());
    let bye = world.room().heading.bye.unwrap();
    world.order(Order::End);
    world.order(Order::End);
    assert!(world.room().people.values().all(|person| person.halves == 0));
    world.kill_host(false);
    set(&mut world, None, 1, 1);
    assert_eq!(world.room().people[&bye].halves, 2);
}

#[test]
fn a_full_room_says_so() {
    let mut world = World::new(0, 1, Settings::default());
    (1..limits::PLAYERS).for_each(|number| world.order(Order::Add(number.to_string())));
    let [last, over] = ["Last", "Over"].map(|name| world.join(name));
    assert_eq!(world.number(last), Some(256));
    let refusal = Event::NotJoined(JoinError::Refused(Reason::RoomFull));
    assert_eq!(world.members[over].events, [refusal]);
    assert_eq!(world.club.obey(Order::Add("More".into()), world.now), Err(Objection::RoomFull));
}

#[test]
fn watchers_are_listed_and_can_be_sent_away() {
    let mut world = World::playing(2, Settings::default());
    let [eve, max] =
        ["Eve", "Max"].map(|name| world.enter(Visitor::watcher(name, None, world.now)));
    let watchers: Vec<_> =
        world.club.watchers().map(|(peer, name)| (peer, name.to_owned())).collect();
    assert_eq!(watchers.iter().map(|(_, name)| name).collect::<Vec<_>>(), ["Eve", "Max"]);
    let presence = |world: &World, member: usize| world.members[member].visitor.presence();

    world.club.remove_watcher(watchers[0].0, world.now);
    world.settle();
    assert_eq!([eve, max].map(|one| presence(&world, one)), [Presence::Closed, Presence::Here]);

    world.club.configure(|options| options.admits_watchers = false, world.now);
    world.settle();
    assert_eq!([max, 0].map(|one| presence(&world, one)), [Presence::Closed, Presence::Here]);
    assert_eq!(world.club.watchers().count(), 0);
}
