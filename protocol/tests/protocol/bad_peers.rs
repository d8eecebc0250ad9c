//! Peers that were admitted, and then break the protocol.

use gomoku_protocol::{
    Offer::{Draw, Start, Undo},
    Refusal,
    Request::{Accept, Decline, Offer, Withdraw},
    Session,
    Side::{self, Guest, Host},
    limits,
    wire::{Message, Stamp},
};
use gomoku_rules::Outcome;

use crate::world::{World, act, seconds};

fn stone(after: u32, by: Side, point: &str) -> Message {
    Message::Move(Stamp { after, by }, point.into(), 0)
}

fn chat(text: &str) -> Message {
    Message::Said(1, false, text.into())
}

/// After `moves`, `to` gets `message`, drops the sender for `fault`, and keeps the game on show.
#[track_caller]
fn assert_dropped(moves: &str, to: Side, message: Message, fault: &str) {
    let mut world = World::after(moves);
    world.forge(to, message);
    let mut news =
        [format!("Disconnected(Caught({fault}))"), format!("Disconnected(Told(Fault({fault})))")];
    if to == Guest {
        news.reverse();
    }
    assert_eq!(world.news(), news);
    assert_eq!([world.host.moves(), world.guest().moves()], [moves; 2]);
    assert_eq!([world.host.outcome(), world.guest().outcome()], [Some(Outcome::Stopped); 2]);
}

#[test]
fn the_host_checks_its_guest() {
    let stamp = Stamp { after: 2, by: Guest };
    assert_dropped("h8", Host, stone(2, Guest, "h8"), "IllegalMove");
    assert_dropped("h8", Host, stone(2, Guest, "p1"), "IllegalMove");
    assert_dropped("h8", Host, stone(2, Guest, "z99"), "IllegalMove");
    assert_dropped("", Host, stone(1, Guest, "a1"), "IllegalMove");
    assert_dropped("h8", Host, Message::Move(stamp, "pass".into(), 0), "IllegalMove");
    assert_dropped("h8", Host, Message::Timeout(stamp), "IllegalMove");
    assert_dropped("h8", Host, Message::Undo(stamp, 0), "IllegalMove");
    assert_dropped("h8", Host, Message::Move(stamp, "declare 3".into(), 0), "IllegalMove");
    assert_dropped("h8", Host, Message::Move(stamp, "dance".into(), 0), "Garbled");
    assert_dropped("h8", Host, stone(3, Guest, "a1"), "Unexpected");
    assert_dropped("h8", Host, Message::Resign(Stamp { by: Host, ..stamp }), "Unexpected");
    assert_dropped("h8", Host, Message::Ping(0), "Unexpected");
}

#[test]
fn the_guest_checks_its_host() {
    let stamp = Stamp { after: 2, by: Host };
    assert_dropped("h8 i9", Guest, stone(3, Host, "h8"), "IllegalMove");
    assert_dropped("h8", Guest, stone(2, Host, "a1"), "IllegalMove");
    assert_dropped("h8", Guest, Message::Timeout(stamp), "IllegalMove");
    assert_dropped("h8", Guest, stone(2, Guest, "a1"), "LogsDiffer");
    assert_dropped("h8", Guest, Message::Resign(Stamp { by: Guest, ..stamp }), "LogsDiffer");
    assert_dropped("h8", Guest, stone(1, Host, "a1"), "LogsDiffer");
    assert_dropped("h8", Guest, Message::Pong { entries: 0, turn_millis: 0 }, "Unexpected");
}

#[test]
fn a_host_cannot_confirm_another_move_than_the_one_asked_for() {
    let mut world = World::after("h8");
    world.is_down = true;
    world.ask(Guest, act("i9"));
    world.forge(Guest, stone(2, Guest, "a1"));
    assert_eq!(world.guest().news(), "Disconnected(Caught(LogsDiffer))");
}

#[test]
fn a_repeated_request_is_entered_once() {
    let mut world = World::after("h8 a1 i9");
    world.forge(Host, stone(2, Guest, "a1"));
    assert_eq!(world.news(), [""; 2]);
}

#[test]
fn a_flood_gets_its_sender_dropped() {
    for to in Side::ALL {
        let mut world = World::after("h8");
        let mut sent = 0;
        while world.peer_of(0).is_some() && sent < 2000 {
            world.forge(to, chat("spam"));
            sent += 1;
        }
        assert!((990..=1010).contains(&sent), "{sent}");
        assert!(world.news().iter().all(|news| news.contains("Flooding")));
    }
}

#[test]
fn a_player_who_types_too_fast_is_slowed_and_can_still_move() {
    for (side, moves) in [(Host, ""), (Guest, "h8")] {
        let mut world = World::after(moves);
        let now = world.now;
        let said = (0..5000).filter(|_| world.session(side).say("hello", now).is_ok()).count();
        assert_eq!(said, 100);
        while world.try_ask(side, Offer(Draw)).is_ok() {
            world.tell(side, Withdraw);
        }
        assert_eq!(world.try_ask(side, Offer(Draw)), Err(Refusal::TooFast));
        world.play("a1 a2");
        assert!(world.news().iter().all(|news| news.ends_with("a1, a2")));
    }
}

#[test]
fn answered_offers_and_moves_are_never_throttled() {
    let mut world = World::after("h8");
    for _ in 0..1200 {
        world.play("i9");
        world.tell(Guest, Offer(Undo));
        world.tell(Host, Accept);
        world.news();
    }
    world.play("j10");
    assert_eq!(world.news(), ["j10"; 2]);
}

/// Has the guest make `offer` and withdraw it for as long as it can, and counts the entries.
fn pester(world: &mut World, offer: gomoku_protocol::Offer) -> u32 {
    let mut entries = 0;
    for request in [Offer(offer), Withdraw].into_iter().cycle().take(5000) {
        if world.try_ask(Guest, request).is_err() {
            break;
        }
        world.advance(seconds(0.05));
        entries += 1;
    }
    entries
}

#[test]
fn offers_cannot_make_a_log_grow_for_ever_nor_keep_a_new_game_from_starting() {
    let mut world = World::after("h8");
    assert_eq!(2 + pester(&mut world, Draw), limits::ENTRIES_PER_GAME);
    assert_eq!(world.try_ask(Host, Offer(Undo)), Err(Refusal::LogFull));
    assert_eq!(pester(&mut world, Start), 257);
    assert_eq!(world.try_ask(Host, Decline), Err(Refusal::LogFull));
    world.play("i9");
    world.restart(Host);
    world.heal();
    assert_eq!(world.guest().moves(), "h8 i9");
    world.tell(Host, Accept);
    world.tell(Host, Offer(Draw));
    assert!(world.guest().news().ends_with("Started, Offered(Host, Draw)"));
}

#[test]
fn chat_from_the_wire_is_one_short_line() {
    let mut world = World::after("");
    world.forge(Host, chat("hi\nmove black a1\u{9b}\u{0}"));
    world.forge(Guest, chat(&"x".repeat(4000)));
    let cut = format!("Chat(\"{}\")", "x".repeat(limits::CHAT_CHARS));
    assert_eq!(world.news(), ["Chat(\"hi move black a1\")", &cut]);
    assert_eq!(world.host.session.say(" \t", world.now), Err(Refusal::ChatEmpty));
}
