//! A guest looks for its host again, and meets strangers.

use std::mem;

use gomoku_protocol::{Event, Host, HostOptions, JoinError, PeerId, Session, Side, wire::Secured};

use crate::world::{ADDRESS, SECURED, World, seconds};

const OTHER_KEY: Secured = Secured { host_key: [9; 32], ..SECURED };

/// For two seconds the guest finds a new table with its host's name, and then its own again.
/// Returns how many messages it sent to that table.
fn meet_new_table(world: &mut World, secured: Secured) -> usize {
    world.partition();
    let stranger = Host::new("Ann", HostOptions::default(), world.now);
    let own = mem::replace(&mut world.host.session, stranger);
    (world.tap, world.is_down, world.secured) = (Some(Vec::new()), false, secured);
    world.advance(seconds(2.0));
    let sent = world.tap.take().expect("it was set").len();
    (world.host.session, world.secured) = (own, SECURED);
    world.heal();
    sent
}

#[test]
fn a_host_with_another_key_is_told_nothing_and_costs_no_seat() {
    for is_elsewhere in [false, true] {
        let mut world = World::after("h8");
        world.dials_elsewhere = is_elsewhere;
        world.restart(Side::Guest);
        assert_eq!(meet_new_table(&mut world, OTHER_KEY), 0);
        let news = world.guest().news();
        assert!(news.ends_with("Restored") && news.contains("WrongHost") == is_elsewhere, "{news}");
        world.play("i9");
    }
}

#[test]
fn a_host_that_began_anew_is_believed_at_its_old_address_alone() {
    let mut world = World::after("h8");
    world.dials_elsewhere = true;
    meet_new_table(&mut world, SECURED);
    assert!(world.guest().news().ends_with("WrongHost, Restored"));
    world.dials_elsewhere = false;
    meet_new_table(&mut world, SECURED);
    assert_eq!(world.guest().news(), "Lost, Disconnected(Told(UnknownSeat))");
}

#[test]
fn a_seat_saved_without_a_key_learns_that_of_the_host_which_holds_it() {
    let mut world = World::after("h8");
    let mut saved = serde_json::to_value(&world.guest().saved).unwrap();
    saved.as_object_mut().unwrap().remove("host_key").unwrap();
    world.guest().saved = serde_json::from_value(saved).unwrap();
    world.restart(Side::Guest);
    meet_new_table(&mut world, OTHER_KEY);
    assert_eq!(world.guest().reload().host_key(), Some(SECURED.host_key));
    world.play("i9");
}

#[test]
fn a_lost_host_that_answers_in_another_version_is_reported_once_and_waited_for() {
    let mut world = World::after("h8");
    world.partition();
    for peer in [98, 99].map(PeerId) {
        let (guest, now) = world.player(Side::Guest);
        guest.connected(peer, ADDRESS, now);
        guest.secured(peer, Err(JoinError::OtherVersion { host_is_newer: false }), now);
    }
    let events = world.guest().session.take_output().events;
    assert_eq!(events, [Event::OtherVersion { host_is_newer: false }]);
    world.heal();
    assert_eq!(world.guest().news(), "Lost, Restored");
}
