//! A table of two connections, whose host has no player of its own.

use gomoku_protocol::{
    Offer, Presence, Refusal, Request, Session,
    Side::{self, Guest},
    Visitor,
    wire::{Message, Stamp},
};
use gomoku_rules::{Outcome, Seat, Settings, Win};

use crate::world::{FOUR_IN_A_ROW, TOKEN, World, act, seconds};

fn news(world: &mut World) -> [String; 2] {
    [0, 1].map(|guest| world.visitors[guest].news())
}

fn timed() -> World {
    let mut world = World::refereed(Settings::default().with_clock("1+0".parse().ok()));
    news(&mut world);
    world
}

#[test]
fn the_first_to_come_waits_for_the_second_and_a_third_is_refused() {
    let mut world = World::hosting(|_| {});
    world.only_referee();
    world.arrive(Visitor::guest("Bo", None, TOKEN.into(), world.now));
    world.advance(seconds(30.0));
    world.partition();
    world.heal();
    assert_eq!(world.host.session.presence(), Presence::Awaited);
    assert_eq!(world.guest().news(), "Lost, Restored");
    assert_eq!(world.newcomer(), "Connected(\"Bo\"), Started");
    assert_eq!(world.guest().news(), "Connected(\"Cy\"), Started");
    assert_eq!(world.newcomer(), "NotJoined(Refused(Full))");
}

#[test]
fn two_guests_play_chat_and_start_again_and_the_host_cannot() {
    let mut world = World::refereed(Settings::default());
    let now = world.now;
    assert_eq!(world.host.session.request(act("h8"), now), Err(Refusal::Watching));
    world.play(FOUR_IN_A_ROW);
    news(&mut world);
    world.session(Guest).say("well played", now).unwrap();
    world.play("l8");
    world.tell(Side::Host, Request::Offer(Offer::Start));
    world.tell(Guest, Request::Accept);
    let both = "l8 Won(First, Five), Offered(Host, Start), Started";
    assert_eq!(news(&mut world), [both.to_owned(), format!("Chat(\"well played\"), {both}")]);
    assert_eq!((world.guest().round().first, world.host.round().score().host), (Guest, 1));
}

#[test]
fn either_clock_runs_out_and_stands_while_either_guest_is_away() {
    for (away, moves, winner) in
        [(0, "", Seat::Second), (1, "", Seat::Second), (1, "h8", Seat::First)]
    {
        let mut world = timed();
        world.play(moves);
        world.unlucky = away;
        world.partition();
        world.advance(seconds(30.0));
        world.restart(Side::Host);
        world.heal();
        world.advance(seconds(59.0));
        assert_eq!(world.host.outcome(), None);
        world.advance(seconds(2.0));
        let outcomes = [0, 1].map(|guest| world.visitors[guest].outcome());
        assert_eq!(outcomes, [Some(Outcome::Won(winner, Win::Time)); 2]);
    }
}

#[test]
fn a_referee_that_lost_the_end_of_its_log_gets_it_back_from_both() {
    let mut world = timed();
    world.play("h8");
    let early = world.host.saved.clone();
    world.play("i9 j10");
    (world.host.saved, world.latency) = (early, seconds(0.01));
    world.restart(Side::Host);
    world.heal();
    world.play("k11");
    assert_eq!([world.host.moves(), world.visitors[1].moves()], ["h8 i9 j10 k11"; 2]);
}

#[test]
fn the_guest_on_the_hosts_side_cannot_call_a_flag() {
    let mut world = timed();
    world.play("h8");
    let (peer, timeout) = (world.peer_of(1).unwrap(), Stamp { after: 2, by: Side::Host });
    world.host.session.received(peer, Ok(Message::Timeout(timeout)), world.now);
    world.settle();
    let told = ["h8, Disconnected(Told(Left))", "h8, Disconnected(Told(Fault(IllegalMove)))"];
    assert_eq!(news(&mut world), told);
    assert_eq!(world.host.session.presence(), Presence::Awaited);
}

#[test]
fn a_guest_hears_that_the_other_is_away_and_may_claim_when_left_alone() {
    let mut world = timed();
    world.partition();
    world.heal();
    assert_eq!(news(&mut world), ["Lost, Restored"; 2]);
    world.partition();
    world.advance(seconds(60.0));
    let (other, now) = world.player(Side::Host);
    assert!(other.view().player_is_away);
    other.claim(now).unwrap();
    world.heal();
    let told = [
        "Lost, Claimable, Disconnected(Told(Claimed))",
        "Lost, Claimable, Won(First, Claim), Disconnected(Chosen)",
    ];
    assert_eq!(news(&mut world), told);
}
