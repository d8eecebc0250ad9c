//! Who a newcomer is: a member, a player on another device, or somebody else.

use std::time::Duration;

use gomoku_club::{Members, Order};
use gomoku_protocol::{
    Presence, Session, Visitor,
    club::{Ask, Part},
    wire::Reason,
};
use gomoku_rules::Settings;

use super::world::World;

fn join(world: &mut World, name: &str, token: u128) -> usize {
    world.enter(Visitor::guest(name, None, token.into(), world.now))
}

fn waits_for(world: &World, member: usize) -> Option<u16> {
    let person = &world.room().people[&world.number(member)?];
    person.claims.filter(|_| person.part == Part::Waiting)
}

#[test]
fn a_pupil_picks_their_name_once_and_is_recognised_next_week() {
    let class = || Order::AddAll(vec!["Ann Lee".into(), "Bo".into()]);
    let mut world = World::new(0, 1, Settings::default());
    world.order(class());
    let phone = join(&mut world, "annie", 77);
    world.ask(phone, Ask::Claim(1)).unwrap();
    assert_eq!(waits_for(&world, phone), Some(1));
    world.order(Order::GiveSeat { from: 3, to: 1 });
    let mut members = Members::default();
    world.club.evening().enrol_in(&mut members);

    let mut world = World::new(0, 1, Settings::default());
    world.club.set_members(members, &[]);
    world.order(class());
    let stranger = join(&mut world, "Ann Lee", 78);
    assert_eq!(waits_for(&world, stranger), Some(1));
    let phone = join(&mut world, "annie", 77);
    assert_eq!(world.number(phone), Some(1));
}

#[test]
fn a_shared_tablet_is_not_taken_for_last_weeks_pupil() {
    let mut world = World::new(0, 1, Settings::default());
    join(&mut world, "Ann", 77);
    let mut members = Members::default();
    world.club.evening().enrol_in(&mut members);
    let mut world = World::new(0, 1, Settings::default());
    world.club.set_members(members, &[]);
    join(&mut world, "Bo", 77);
    join(&mut world, "ANN", 78);
    assert_eq!([1, 2].map(|number| world.room().name(number)), ["Bo", "Ann"]);
}

#[test]
fn the_second_li_gets_her_own_place_back_and_her_old_phone_enters_no_ghost() {
    let mut world = World::new(0, 3, Settings::default());
    let [_, old] = [1, 2].map(|token| join(&mut world, "Li", token));
    world.order(Order::NextRound { anyway: false });
    world.members[old].is_in_range = false;
    world.cut(old);
    let new = join(&mut world, "Li", 3);
    assert_eq!(waits_for(&world, new), Some(2));
    world.order(Order::GiveSeat { from: 3, to: 2 });

    world.members[old].is_in_range = true;
    world.pass(Duration::from_secs(5));
    assert_eq!(world.members[old].visitor.presence(), Presence::Closed);
    assert_eq!(world.club.snapshot_for(2.into(), world.now).err(), Some(Reason::Replaced));
    world.kill_host(false);
    world.settle();
    let again = join(&mut world, "Li", 4);
    assert_eq!(waits_for(&world, again), Some(2));
    assert_eq!(world.room().standings().len(), 2);
}
