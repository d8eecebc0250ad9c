//! Programs that speak only version 1. The world checks that nothing newer passes.

use gomoku_protocol::{
    Offer, PeerId, Presence, Request, Session, Side, Transmit, Visitor,
    wire::{Hello, Knock, Mark, Message, Rules, Stamp, Terms, Welcome},
};
use gomoku_rules::{Fouls, Opening, Rule, Settings};

use crate::world::{ADDRESS, TOKEN, World, seconds};

const NEWER_HOST: &str = "NotJoined(OtherVersion { host_is_newer: true })";
const SENT_AWAY: &str = "Disconnected(Told(Fault(Unexpected)))";

fn rif() -> Settings {
    Settings::default().with_opening(Opening::Rif)
}

/// A game under Swap2 with a guest and a watcher, of whom these are outdated.
fn game_with(outdated: &[usize]) -> World {
    let mut world = World::hosting(|options| options.settings.opening = Opening::Swap2);
    world.outdated = outdated.into();
    world.arrive(Visitor::guest("Bo", None, TOKEN.into(), world.now));
    world.arrive(Visitor::watcher("Cy", None, world.now));
    world.play("h8");
    world.news();
    world.visitors[1].news();
    world
}

fn choose_rif(world: &mut World) {
    world.host.session.configure(|options| options.settings = rif(), world.now);
    world.settle();
}

#[test]
fn a_join_is_told_to_update_and_the_host_hears_of_each_visitor_once() {
    let fouls = Settings::default().with_rule(Rule::Renju).with_fouls(Fouls::Lose);
    for settings in [rif(), fouls] {
        let mut world = World::hosting(|options| options.settings = settings);
        world.outdated = vec![0, 1, 2];
        assert_eq!([world.newcomer(), world.newcomer()], [NEWER_HOST; 2]);
        world.arrive(Visitor::watcher("Di", None, world.now));
        assert_eq!(world.visitors[2].news(), NEWER_HOST);
        assert_eq!(world.host.news(), "Outdated(\"Cy\"), Outdated(\"Di\")");
        assert_eq!(world.newcomer(), "Connected(\"Ann\"), Started");
    }
}

#[test]
fn a_guest_plays_its_game_out_and_is_sent_away_by_either_sides_offer_of_the_next() {
    for side in Side::ALL {
        let mut world = game_with(&[0]);
        choose_rif(&mut world);
        assert_eq!(world.news(), ["Outdated(\"Bo\")", ""]);
        world.partition();
        world.heal();
        world.play("h9");
        assert_eq!(world.news(), ["Lost, Restored, h9"; 2]);
        world.tell(side, Request::Offer(Offer::Start));
        let [host, guest] = world.news();
        assert_eq!(host, "Outdated(\"Bo\"), Disconnected(Chosen)");
        assert!(guest.contains("Update the game") && guest.ends_with(SENT_AWAY), "{guest}");
    }
}

#[test]
fn a_guest_that_was_away_when_the_offer_came_is_told_on_its_return() {
    for host_restarts in [false, true] {
        let mut world = game_with(&[0]);
        world.partition();
        if host_restarts {
            world.restart(Side::Host);
        }
        choose_rif(&mut world);
        world.tell(Side::Host, Request::Offer(Offer::Start));
        world.heal();
        assert!(world.guest().news().ends_with(SENT_AWAY));
        assert_eq!(world.host.session.presence(), Presence::Awaited);
    }
}

#[test]
fn a_watcher_stays_until_the_offer_and_then_does_not_dial_for_ever() {
    for is_away in [false, true] {
        let mut world = game_with(&[1]);
        choose_rif(&mut world);
        world.play("h9");
        assert_eq!(world.visitors[1].news(), "h9");
        world.unlucky = 1;
        if is_away {
            world.partition();
        }
        world.tell(Side::Host, Request::Offer(Offer::Start));
        world.tell(Side::Guest, Request::Accept);
        world.heal();
        world.advance(seconds(1.0));
        assert!(world.visitors[1].news().ends_with(SENT_AWAY));
        assert!(world.host.news().contains("Outdated(\"Cy\")"));
        assert_eq!(world.guest().round().game.settings(), rif());
    }
}

#[test]
fn watchers_that_were_away_from_an_empty_table_do_not_dial_for_ever() {
    let mut world = World::hosting(|_| {});
    world.outdated = vec![0, 1];
    for watcher in ["Cy", "Di"].map(|name| world.arrive(Visitor::watcher(name, None, world.now))) {
        world.unlucky = watcher;
        world.cut(&Side::ALL);
    }
    world.host.session.configure(|options| options.settings = rif(), world.now);
    world.advance(seconds(1.0));
    assert!(world.visitors.iter_mut().all(|watcher| watcher.news().ends_with(SENT_AWAY)));
    assert_eq!(world.host.news(), "Outdated(\"Cy\"), Outdated(\"Di\")");
}

#[test]
fn a_look_gets_rules_that_it_can_read_and_a_closed_table_that_says_why() {
    let look = |newest| {
        let World { mut host, now, .. } = World::hosting(|options| options.settings = rif());
        host.session.connected(PeerId(0), ADDRESS, now);
        for message in
            [Message::Hello(Hello { newest, ..Hello::OURS }), Message::Knock(Knock::Look)]
        {
            host.session.received(PeerId(0), Ok(message), now);
        }
        match host.session.take_output().transmits.swap_remove(1) {
            Transmit::Send(_, Message::Status(it)) => (it.name, it.rules, it.seat_is_free),
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(look(1), ("[update/请升级] Ann".into(), Settings::default().into(), false));
    assert_eq!(look(2), ("Ann".into(), rif().into(), true));
}

#[test]
fn a_peer_that_sends_more_than_it_agreed_to_is_dropped() {
    let mut world = game_with(&[0]);
    let terms = Terms { rules: Rules::from(rif()), first: Side::Host };
    world.forge(Side::Host, Message::Start(Stamp { after: 2, by: Side::Guest }, terms));
    assert_eq!(world.host.news(), "Disconnected(Caught(Unexpected))");

    let (mut guest, peer) = (Visitor::guest("Bo", None, TOKEN.into(), world.now), PeerId(0));
    guest.connected(peer, ADDRESS, world.now);
    let welcome = Welcome {
        host: "Ann".into(),
        guest: Some("Bo".into()),
        origin: None,
        mark: Mark { length: 0, digest: [0; 8] },
    };
    let start = Message::Start(Stamp { after: 0, by: Side::Host }, terms);
    for message in
        [Message::Hello(Hello { newest: 1, ..Hello::OURS }), Message::Welcome(welcome), start]
    {
        guest.received(peer, Ok(message), world.now);
    }
    assert_eq!(guest.presence(), Presence::Closed);
}
