//! A passcode is shown without being sent, and a false host gains nothing by asking for it.

use std::time::Instant;

use gomoku_protocol::{
    Event, Host, HostOptions, JoinError, Parting, PeerId, Session, Transmit, Visitor,
    wire::{Message, Reason, Secured},
};

use crate::world::{ADDRESS, SECURED, TOKEN, World, seconds};

const PEER: PeerId = PeerId(99);

fn host_with(passcode: &str, now: Instant) -> Host {
    Host::new("Ann", HostOptions { passcode: Some(passcode.into()), ..Default::default() }, now)
}

fn connect(session: &mut dyn Session, secured: Secured, now: Instant) {
    session.connected(PEER, ADDRESS, now);
    session.secured(PEER, Ok(secured), now);
}

/// Delivers what `from` has sent, and returns it.
fn pass(from: &mut dyn Session, to: &mut dyn Session, now: Instant) -> Vec<Message> {
    let message = |transmit| match transmit {
        Transmit::Send(_, message) => Some(message),
        Transmit::Close(_) => None,
    };
    let sent: Vec<_> = from.take_output().transmits.into_iter().filter_map(message).collect();
    sent.iter().for_each(|message| to.received(PEER, Ok(message.clone()), now));
    sent
}

/// What the guest sent, and what it reported in the end. Each has its own view of the channel.
fn join(given: &str, [at_guest, at_host]: [Secured; 2]) -> (Vec<Message>, Event) {
    let now = Instant::now();
    let (mut host, mut guest) =
        (host_with("sesame", now), Visitor::guest("Bo", Some(given), TOKEN.into(), now));
    connect(&mut guest, at_guest, now);
    connect(&mut host, at_host, now);
    let mut sent = pass(&mut guest, &mut host, now);
    pass(&mut host, &mut guest, now);
    sent.extend(pass(&mut guest, &mut host, now));
    host.tick(now + seconds(1.0));
    pass(&mut host, &mut guest, now + seconds(1.0));
    (sent, guest.take_output().events.remove(0))
}

const WRONG: Event = Event::NotJoined(JoinError::Refused(Reason::WrongPasscode));

#[test]
fn the_right_passcode_admits_and_is_in_no_message() {
    let [(sent, event), (again, _)] = [(); 2].map(|()| join("sesame", [SECURED; 2]));
    assert_eq!(event, Event::Connected("Ann".into()));
    let bytes: Vec<u8> = sent.iter().flat_map(Message::to_bytes).collect();
    assert!(!bytes.windows(6).any(|bytes| bytes == b"sesame") && sent[1] != again[1]);
    assert_eq!(join("barley", [SECURED; 2]).1, WRONG);
}

#[test]
fn somebody_in_the_middle_cannot_pass_the_exchange_on() {
    assert_eq!(join("sesame", [SECURED, Secured { channel: [3; 32], ..SECURED }]).1, WRONG);
}

#[test]
fn a_host_that_asks_for_the_passcode_must_have_it() {
    let now = Instant::now();
    let (mut host, mut guest) =
        (host_with("barley", now), Visitor::guest("Bo", Some("sesame"), TOKEN.into(), now));
    connect(&mut guest, SECURED, now);
    connect(&mut host, SECURED, now);
    pass(&mut guest, &mut host, now);
    pass(&mut host, &mut guest, now);
    guest.received(PEER, Ok(Message::PasscodeRight([0; 16])), now);
    assert_eq!(guest.take_output().events, [WRONG]);
}

#[test]
fn a_false_host_that_keeps_hanging_up_gets_only_a_few_guesses() {
    let mut world = World::hosting(|_| {});
    world.arrive(Visitor::watcher("Cy", Some("sesame"), world.now));
    world.partition();
    let (now, watcher) = (world.now, &mut world.visitors[0].session);
    for guess in 0..5 {
        let mut host = host_with(&format!("guess {guess}"), now);
        connect(watcher, SECURED, now);
        connect(&mut host, SECURED, now);
        pass(watcher, &mut host, now);
        pass(&mut host, watcher, now);
        let output = watcher.take_output();
        let has_answered =
            matches!(output.transmits[..], [Transmit::Send(_, Message::Passcode(..))]);
        let has_left =
            output.events.contains(&Event::Disconnected(Parting::Told(Reason::WrongPasscode)));
        assert_eq!([has_answered, has_left], [guess < 4, guess == 4]);
        watcher.closed(PEER, now);
    }
}

#[test]
fn a_guest_that_insists_on_its_passcode_refuses_a_host_that_does_not_ask() {
    let cases = [(None, 1, WRONG), (Some("sesame"), 2, Event::Connected("Ann".into()))];
    for (passcode, exchanges, event) in cases {
        let (now, passcode) = (Instant::now(), passcode.map(String::from));
        let mut host = Host::new("Ann", HostOptions { passcode, ..Default::default() }, now);
        let mut guest = Visitor::guest("Bo", Some("sesame"), TOKEN.into(), now);
        guest.insist_on_passcode();
        connect(&mut guest, SECURED, now);
        connect(&mut host, SECURED, now);
        for now in [now, now + seconds(1.0)].into_iter().take(exchanges) {
            pass(&mut guest, &mut host, now);
            host.tick(now);
            pass(&mut host, &mut guest, now);
        }
        assert_eq!(guest.take_output().events[0], event);
    }
}
