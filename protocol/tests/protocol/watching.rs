//! Watchers.

use gomoku_protocol::{
    Offer::Start,
    Refusal,
    Request::{Accept, Offer, Resign},
    Session,
    Side::{Guest, Host},
    Visitor,
    wire::{Message, Stamp},
};
use gomoku_rules::Settings;

use crate::world::{World, act, seconds};

fn watch(world: &mut World) -> usize {
    world.arrive(Visitor::watcher("Cy", None, world.now))
}

#[test]
fn a_late_watcher_sees_this_game_the_score_and_the_clock() {
    let mut world = World::playing(Settings::default().with_clock("1+0".parse().ok()), "a1");
    world.tell(Guest, Resign);
    world.tell(Guest, Offer(Start));
    world.tell(Host, Accept);
    world.play("h8 i9");
    world.advance(seconds(7.0));
    let watcher = watch(&mut world);
    assert_eq!(world.visitors[watcher].news(), "Connected(\"Ann\"), Started, h8, i9");
    world.advance(seconds(1.0));
    world.partition();
    world.advance(seconds(5.0));
    let view = world.visitors[watcher].session.view();
    assert_eq!((view.name(Host), view.name(Guest), view.watchers), ("Ann", "Bo", 1));
    assert_eq!(view.turn_time.elapsed(world.now), seconds(8.0));
    assert_eq!(view.round, Some(world.host.round()));
}

#[test]
fn a_watcher_stays_while_guests_come_and_go() {
    let mut world = World::after("h8");
    let early = watch(&mut world);
    world.host.session.remove_guest(world.now);
    let late = watch(&mut world);
    world.newcomer();
    world.tell(Host, act("c3"));
    assert_eq!(
        world.visitors[early].news(),
        "Connected(\"Ann\"), Started, h8, Stopped, Started, c3"
    );
    assert_eq!(world.visitors[late].news(), "Connected(\"Ann\"), Started, c3");
}

#[test]
fn a_watcher_that_lost_its_link_hears_only_what_it_missed() {
    let mut world = World::after("h8");
    let watcher = watch(&mut world);
    world.visitors[watcher].news();
    world.tell(Guest, act("i9"));
    world.restart(Host);
    world.ask(Host, act("j10"));
    world.heal();
    assert_eq!(world.visitors[watcher].news(), "i9, Lost, j10, Restored");
}

#[test]
fn a_watcher_can_change_nothing() {
    let mut world = World::after("h8");
    let watcher = watch(&mut world);
    let refusal = world.visitors[watcher].session.answer("i9".parse().unwrap(), world.now);
    assert_eq!(refusal, Err(Refusal::Watching));
    let resignation = Message::Resign(Stamp { after: 2, by: Guest });
    world.host.session.received(world.peer_of(watcher).unwrap(), Ok(resignation), world.now);
    world.settle();
    assert!(world.visitors[watcher].news().ends_with("Disconnected(Told(Fault(Unexpected)))"));
    assert_eq!(world.news(), [""; 2]);
}

#[test]
fn thirty_two_may_watch_until_the_host_says_otherwise() {
    let mut world = World::after("h8");
    let watchers = [(); 33].map(|()| watch(&mut world));
    assert_eq!(world.visitors[watchers[32]].news(), "NotJoined(Refused(TooManyWatchers))");
    world.host.session.remove_watcher(world.peer_of(watchers[0]).unwrap());
    assert_eq!(world.host.session.watchers().count(), 31);
    world.host.session.configure(|options| options.admits_watchers = false, world.now);
    let late = watch(&mut world);
    assert!(world.visitors[watchers[0]].news().ends_with("Disconnected(Told(Removed))"));
    assert!(world.visitors[watchers[1]].news().ends_with("Disconnected(Told(NoWatching))"));
    assert_eq!(world.visitors[watchers[1]].outcome(), None, "the game goes on without it");
    assert_eq!(world.visitors[late].news(), "NotJoined(Refused(NoWatching))");
}

#[test]
fn a_watcher_that_stops_answering_is_dropped() {
    let mut world = World::hosting(|_| {});
    watch(&mut world);
    world.is_down = true;
    world.advance(seconds(5.0));
    assert_eq!(world.host.session.view().watchers, 0);
    assert_eq!(world.host.session.deadline(), None);
}

#[test]
fn watchers_are_told_when_a_players_link_is_lost() {
    let mut world = World::after("h8");
    let early = watch(&mut world);
    world.visitors[early].news();
    world.partition();
    let late = watch(&mut world);
    assert!(world.visitors[early].session.view().player_is_away);
    world.advance(seconds(90.0));
    world.heal();
    assert_eq!(world.visitors[early].news(), "Lost, Restored");
    assert_eq!(world.visitors[late].news(), "Connected(\"Ann\"), Started, h8, Lost, Restored");
    world.partition();
    world.host.session.remove_guest(world.now);
    world.settle();
    assert_eq!(world.visitors[early].news(), "Lost, Stopped");
    assert_eq!(world.visitors[early].session.presence(), gomoku_protocol::Presence::Here);
}
