//! The bytes on the wire. A change here is a new version.

use std::time::Instant;

use gomoku_protocol::{
    ClockMode, Host, HostOptions, PeerId, Score, Session,
    Side::{self, Guest},
    Transmit, Visitor,
    club::{
        Ask, Device, GameResult, Heading, Pair, Part, Person, Place, RoundOff, Row, Ruling, System,
        TableId,
    },
    wire::{
        Attempt, ClockReading, Fault, Knock, Mark, Message, Origin, Reason, Rules, Stamp, Status,
        Terms, Welcome,
    },
};
use gomoku_rules::{Fouls, Opening, Rule, Settings};
use proptest::prelude::*;

use crate::world::{ADDRESS, SECURED, TOKEN};

const STAMP: Stamp = Stamp { after: 300, by: Guest };
const MARK: Mark = Mark { length: 9, digest: *b"12345678" };
const RULES: Rules = Rules {
    size: 19,
    rule: 2,
    opening: 1,
    fouls_lose: true,
    handicap: 0,
    clock: Some([(300_000, 3000), (250, 0)]),
};

/// A message of each kind, with its bytes.
fn pinned() -> Vec<(Message, &'static [u8])> {
    let token = u128::from_be_bytes(*b"sixteen byte key").into();
    let (name, confirmation) = ("五".to_owned(), *b"knows the secret");
    let attempt = Attempt { run: 1, dial: 2, was_down: true };
    let mut score = Score::default();
    (score.host, score.guest, score.draws, score.stopped) = (1, 2, 3, 4);
    let origin = Some(Origin { length: 5, score });
    let welcome = Welcome { host: "A".into(), guest: Some("B".into()), origin, mark: MARK };
    let status = Status {
        id: 7,
        name: "A".into(),
        rules: Settings::default().into(),
        seat_is_free: true,
        admits_watchers: false,
        has_passcode: true,
        is_quick_match: false,
        is_club: true,
    };
    let clock = ClockReading {
        turn_millis: 250,
        mode: ClockMode::Aside,
        away: [false, true],
        is_strict: true,
        extra_millis: [2, 251],
    };
    [
        (Message::Disconnect(Reason::Left), &b"\x01\x00"[..]),
        (Message::Knock(Knock::Look), b"\x00\x00"),
        (
            Message::Knock(Knock::Sit { name: name.clone(), token }),
            b"\x00\x01\x03\xe4\xba\x94sixteen byte key",
        ),
        (
            Message::Knock(Knock::Watch { name, mark: Some(MARK) }),
            b"\x00\x02\x03\xe4\xba\x94\x01\x0912345678",
        ),
        (Message::Welcome(welcome), b"\x03\x01A\x01\x01B\x01\x05\x01\x02\x03\x04\x0912345678"),
        (Message::Status(status), b"\x04\x07\x01A\x0f\x00\x00\x00\x00\x00\x01\x00\x01\x00\x01"),
        (Message::Ready(MARK), b"\x05\x0912345678"),
        (Message::Move(STAMP, "h9".into(), 1000), b"\x06\xfb\x2c\x01\x01\x02h9\xfb\xe8\x03"),
        (
            Message::Start(STAMP, Terms { rules: RULES, first: Side::Host }),
            b"\x07\xfb\x2c\x01\x01\x13\x02\x01\x01\x00\x01\xfc\xe0\x93\x04\x00\xfb\xb8\x0b\xfa\x00\x00",
        ),
        (Message::Stop(STAMP), b"\x08\xfb\x2c\x01\x01"),
        (Message::Resign(STAMP), b"\x09\xfb\x2c\x01\x01"),
        (Message::Timeout(STAMP), b"\x0a\xfb\x2c\x01\x01"),
        (Message::Undo(STAMP, 4), b"\x0b\xfb\x2c\x01\x01\x04"),
        (Message::Draw(STAMP), b"\x0c\xfb\x2c\x01\x01"),
        (Message::Decline(STAMP), b"\x0d\xfb\x2c\x01\x01"),
        (Message::Withdraw(STAMP), b"\x0e\xfb\x2c\x01\x01"),
        (Message::Clock(clock), b"\x0f\xfa\x03\x00\x01\x01\x02\xfb\xfb\x00"),
        (Message::Ping(2), b"\x10\x02"),
        (Message::Pong { entries: 5, turn_millis: 7 }, b"\x11\x05\x07"),
        (Message::Said(3, true, "hi".into()), b"\x12\x03\x01\x02hi"),
        (Message::Heard(3), b"\x13\x03"),
        (
            Message::Knock(Knock::Return { token, mark: MARK, attempt }),
            b"\x00\x03sixteen byte key\x0912345678\x01\x02\x01",
        ),
        (Message::Knock(Knock::Seek(token)), b"\x00\x04sixteen byte key"),
        (Message::AskPasscode(b"B..".into()), b"\x02\x03B.."),
        (Message::Passcode(b"A..".into(), confirmation), b"\x14\x03A..knows the secret"),
        (Message::PasscodeRight(confirmation), b"\x15knows the secret"),
        (Message::Disconnect(Reason::Fault(Fault::EarlyTimeout)), b"\x01\x01\x05"),
    ]
    .into_iter()
    .chain(pinned_in_club())
    .collect()
}

/// A club's messages, with their bytes.
fn pinned_in_club() -> Vec<(Message, &'static [u8])> {
    let heading = Heading {
        name: "A".into(),
        rules: Settings::default().into(),
        title: "T".into(),
        system: System::RoundRobin,
        round: 2,
        rounds: 5,
        bye: Some(7),
        clocks: ClockMode::Paused,
        is_finished: false,
        allows_undo: false,
        allows_chat: true,
    };
    let person = Person {
        name: "B".into(),
        part: Part::Withdrawn,
        device: Device::Away,
        halves: 3,
        tie_break_quarters: 9,
        challenges: Some(4),
        claims: Some(5),
        round_off: Some(RoundOff::NoPoint),
        may_claim: false,
    };
    let pair = Pair {
        number: 6,
        players: [1, 2],
        counts: true,
        is_wooden: false,
        result: Some(GameResult::Draw),
    };
    let id = TableId(8);
    let rows = vec![
        Row::Clear,
        Row::Person(3, Some(person)),
        Row::Score(3, 4, 5),
        Row::Table(id, Some(pair)),
    ];
    let place = Place { you: Some(3), table: Some(id), side: Some(Guest), counts: true };
    vec![
        (
            Message::Room(vec![Row::Heading(heading)], false),
            b"\x17\x01\x01\x01A\x01T\x0f\x00\x00\x00\x00\x00\x01\x02\x05\x01\x07\x02\x00\x00\x01\x00",
        ),
        (
            Message::Room(rows, true),
            b"\x17\x04\x00\x02\x03\x01\x01B\x02\x01\x03\x09\x01\x04\x01\x05\x01\x01\x00\x03\x03\x04\x05\x04\x08\x01\x06\x01\x02\x01\x00\x01\x01\x01",
        ),
        (Message::Place(place), b"\x18\x01\x03\x01\x08\x01\x01\x01"),
        (Message::Placed, b"\x19"),
        (Message::Ask(Ask::Challenge(3)), b"\x1a\x00\x03"),
        (Message::Ask(Ask::Cancel), b"\x1a\x01"),
        (Message::Ask(Ask::Decline(3)), b"\x1a\x02\x03"),
        (Message::Ask(Ask::Watch(id)), b"\x1a\x03\x08"),
        (Message::Ask(Ask::Return), b"\x1a\x04"),
        (Message::Ruling(STAMP, Ruling::Won(Guest)), b"\x16\xfb\x2c\x01\x01\x00\x01"),
        (Message::Ruling(STAMP, Ruling::Drawn), b"\x16\xfb\x2c\x01\x01\x01"),
        (Message::Ruling(STAMP, Ruling::Void), b"\x16\xfb\x2c\x01\x01\x02"),
        (Message::Ruling(STAMP, Ruling::PlayOn), b"\x16\xfb\x2c\x01\x01\x03"),
    ]
}

#[test]
fn every_message_has_its_pinned_bytes() {
    for (message, body) in pinned() {
        assert_eq!(message.to_bytes(), body, "{message:?}");
        assert_eq!(Message::from_bytes(body), Ok(message));
    }
}

#[test]
fn reasons_and_faults_keep_their_numbers() {
    let numbered = |prefix: &[u8], count: u8| {
        let names = (0..count).map(|n| match Message::from_bytes(&[prefix, &[n]].concat()) {
            Ok(Message::Disconnect(reason)) => format!("{reason:?}"),
            _ => "-".to_owned(),
        });
        names.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        numbered(b"\x01", 16),
        "Left - Full PasscodeNeeded WrongPasscode TooManyGuesses NoWatching TooManyWatchers \
         UnknownSeat Claimed Removed Replaced RoomFull Aside Forfeited -"
    );
    assert_eq!(
        numbered(b"\x01\x01", 5),
        "Fault(IllegalMove) Fault(Garbled) Fault(Unexpected) Fault(Flooding) \
         Fault(LogsDiffer)"
    );
}

#[test]
fn every_rule_and_opening_has_its_number() {
    // One that is added needs a new version.
    let rules = "freestyle standard renju caro";
    let openings = "free swap2 pro long-pro swap-first swap rif yamaguchi soosorv8 taraguchi10";
    assert_eq!([Rule::ALL.len(), Opening::ALL.len()], [4, 10]);
    for (rule, rule_name) in (0..).zip(rules.split(' ')) {
        for (opening, name) in (0..).zip(openings.split(' ')) {
            for (fouls_lose, fouls) in [(false, Fouls::Refused), (true, Fouls::Lose)] {
                let settings = Settings::default().with_rule(rule_name.parse().unwrap());
                let settings = settings.with_opening(name.parse().unwrap()).with_fouls(fouls);
                let rules = Rules { size: 15, rule, opening, fouls_lose, handicap: 0, clock: None };
                assert_eq!((settings.into(), rules.try_into()), (rules, Ok(settings)));
            }
        }
    }
    for nonsense in [
        Rules { size: 23, ..RULES },
        Rules { rule: 4, ..RULES },
        Rules { opening: 10, ..RULES },
        Rules { size: 5, opening: 9, ..RULES },
        Rules { clock: Some([(1, 1), (0, 0)]), ..RULES },
        Rules { handicap: 5, opening: 0, ..RULES },
        Rules { handicap: 1, ..RULES },
    ] {
        assert_eq!(Settings::try_from(nonsense), Err(Fault::Garbled));
    }
}

/// The example in `docs/dev/protocol.md`. It also pins the digest.
#[test]
fn a_join_is_answered_with_these_bytes() {
    let (now, peer) = (Instant::now(), PeerId(0));
    let sent = |session: &mut dyn Session| -> Vec<Vec<u8>> {
        let bytes = |transmit| match transmit {
            Transmit::Send(_, message) => message.to_bytes(),
            Transmit::Close(_) => Vec::new(),
        };
        session.take_output().transmits.into_iter().map(bytes).collect()
    };
    let mut guest = Visitor::guest("Bo", None, TOKEN.into(), now);
    let mut host = Host::new("Ann", HostOptions::default(), now);
    for session in [&mut guest as &mut dyn Session, &mut host] {
        session.connected(peer, ADDRESS, now);
        session.secured(peer, Ok(SECURED), now);
    }
    host.received(peer, Message::from_bytes(&sent(&mut guest).concat()), now);
    let answer: [&[u8]; 4] = [
        b"\x03\x03Ann\x01\x02Bo\x00\x00\xcb\xf2\x9c\xe4\x84\x22\x23\x25",
        b"\x07\x00\x00\x0f\x00\x00\x00\x00\x00\x00",
        b"\x05\x01\x6f\xdb\x17\x60\x8c\x82\x01\x43",
        b"\x10\x00",
    ];
    assert_eq!(sent(&mut host), answer);
}

#[test]
fn bytes_that_are_no_message_are_garbled() {
    let endless_text = b"\x12\x00\x00\xfd\xff\xff\xff\xff\xff\xff\xff\x7f";
    for body in
        [&b""[..], b"\x7f", b"\x08\x00", b"\x10\x03\x00", b"\x12\x00\x00\x01\xff", endless_text]
    {
        assert_eq!(Message::from_bytes(body), Err(Fault::Garbled), "{body:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_damaged_message_is_garbled_or_another_message(
        which in 0..pinned().len(),
        place: prop::sample::Index,
        byte: u8,
    ) {
        let mut body = pinned()[which].1.to_vec();
        *place.get_mut(&mut body) = byte;
        let read = Message::from_bytes(&body);
        prop_assert_eq!(read == Ok(pinned()[which].0.clone()), body == pinned()[which].1);
    }
}
