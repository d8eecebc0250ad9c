//! A guest looks for its host again, and meets strangers.

use std::mem;

use gomoku_protocol::{
    Event, Host, HostOptions, PeerId, Session, Side, Transmit,
    wire::{Fault, Hello, Knock, Message, Reason, Stamp},
};

use crate::world::{ADDRESS, TOKEN, World, seconds};

/// For two seconds the guest finds a new table of this `name`, and then its own again.
fn meet_stranger(world: &mut World, name: &str) {
    world.partition();
    let stranger = Host::new(name, HostOptions::default(), world.now);
    let own = mem::replace(&mut world.host.session, stranger);
    (world.tap, world.is_down) = (Some(Vec::new()), false);
    world.advance(seconds(2.0));
    world.host.session = own;
    world.heal();
}

#[track_caller]
fn assert_only_sought(world: &World) {
    let sent = world.tap.iter().flatten();
    let knocks: Vec<_> = sent.filter(|message| matches!(message, Message::Knock(_))).collect();
    let is_seek = |knock: &&Message| matches!(knock, Message::Knock(Knock::Seek { .. }));
    assert!(knocks.len() > 1 && knocks.iter().all(is_seek) && knocks[0] != knocks[1], "{knocks:?}");
}

#[test]
fn a_stranger_gets_no_token_and_costs_no_seat() {
    for (is_elsewhere, name) in [(false, "Eve"), (true, "Eve"), (true, "Ann")] {
        let mut world = World::after("h8");
        world.dials_elsewhere = is_elsewhere;
        world.restart(Side::Guest);
        meet_stranger(&mut world, name);
        assert_only_sought(&world);
        let news = world.guest().news();
        assert!(news.ends_with("Restored") && news.contains("WrongHost") == is_elsewhere, "{news}");
        world.play("i9");
    }
}

#[test]
fn a_host_that_began_anew_at_its_old_address_is_believed() {
    let mut world = World::after("h8");
    meet_stranger(&mut world, "Ann");
    assert_eq!(world.guest().news(), "Lost, Disconnected(Told(UnknownSeat))");
}

#[test]
fn a_lost_host_that_answers_in_another_version_is_reported_once_and_waited_for() {
    let mut world = World::after("h8");
    world.partition();
    for peer in [98, 99].map(PeerId) {
        let (guest, now) = world.player(Side::Guest);
        guest.connected(peer, ADDRESS, now);
        guest.received(
            peer,
            Ok(Message::Hello(Hello { oldest: 1, newest: 2, ..Hello::OURS })),
            now,
        );
    }
    let events = world.guest().session.take_output().events;
    assert_eq!(events, [Event::OtherVersion { host_is_newer: false }]);
    world.heal();
    assert_eq!(world.guest().news(), "Lost, Restored");
}

#[test]
fn a_stranger_that_relays_the_proof_can_say_nothing_in_anybodys_name() {
    let resign = |by| Message::Resign(Stamp { after: 2, by });
    for (to, forged) in [
        (Side::Host, vec![resign(Side::Guest)]),
        (Side::Host, vec![Message::Seal([0; 8]), resign(Side::Guest)]),
        (Side::Host, vec![Message::Disconnect(Reason::Left)]),
        (Side::Guest, vec![Message::Seal([0; 8]), resign(Side::Host)]),
        (Side::Guest, vec![Message::Disconnect(Reason::Fault(Fault::Garbled))]),
    ] {
        let mut world = World::after("h8");
        world.dials_elsewhere = true;
        world.partition();
        world.heal();
        world.news();
        forged.into_iter().for_each(|message| world.forge(to, message));
        world.heal();
        world.play("i9");
        assert_eq!(world.news(), ["Lost, Restored, i9"; 2]);
    }
}

#[test]
fn a_return_that_was_overheard_cannot_be_replayed() {
    let mut world = World::after("h8");
    world.partition();
    world.tap = Some(Vec::new());
    world.heal();
    world.partition();
    let (host, peer) = (&mut world.host.session, PeerId(99));
    host.connected(peer, ADDRESS, world.now);
    world.tap.into_iter().flatten().for_each(|message| host.received(peer, Ok(message), world.now));
    let answers = host.take_output().transmits;
    let [
        Transmit::Send(_, Message::Hello(Hello::OURS)),
        Transmit::Send(_, proof),
        Transmit::Close(_),
    ] = &answers[..]
    else {
        panic!("{answers:?}");
    };
    let saved = world.visitors[0].saved.as_ref().unwrap();
    assert!(matches!(proof, Message::Proof(..)) && !saved.challenge().is_met_by(proof));
}

fn sign(key: [u8; 16], parts: &[&[u8]]) -> [u8; 16] {
    siphasher::sip128::SipHasher24::new_with_key(&key).hash(&parts.concat()).as_bytes()
}

#[test]
fn proof_and_seal_are_as_the_docs_give_them() {
    let mut world = World::after("h8");
    let hint = sign(TOKEN.to_be_bytes(), &[b"seek", &[7; 16]]);
    let (host, peer) = (&mut world.host.session, PeerId(99));
    host.connected(peer, ADDRESS, world.now);
    for message in
        [Message::Hello(Hello::OURS), Message::Knock(Knock::Seek { nonce: [7; 16], hint })]
    {
        host.received(peer, Ok(message), world.now);
    }
    let Some(Transmit::Send(_, Message::Proof(nonce, proof))) = host.take_output().transmits.pop()
    else {
        panic!("no proof");
    };
    assert_eq!(proof, sign(TOKEN.to_be_bytes(), &[b"host", &[7; 16], &nonce]));
    let key = sign(TOKEN.to_be_bytes(), &[b"seal", &[7; 16], &nonce]);
    let seal = sign(key, &[&[0], &1_u64.to_be_bytes(), b"\x10\x05"])[..8].try_into().unwrap();
    for message in [Message::Seal(seal), Message::Ping(5)] {
        host.received(peer, Ok(message), world.now);
    }
    // It is out of place, and not forged.
    let refusal = Message::Disconnect(Reason::Fault(Fault::Unexpected));
    assert!(host.take_output().transmits.contains(&Transmit::Send(peer, refusal)));
}
