//! The bytes on the wire. A change here is a new version.

use std::time::Instant;

use bytes::BytesMut;
use gomoku_protocol::{
    ClockMode, Host, HostOptions, PeerId, Score, Session,
    Side::{self, Guest},
    Transmit, Visitor,
    club::{Ask, Device, Heading, Pair, Part, Person, Place, Row, Ruling, TableId},
    limits,
    wire::{
        Attempt, ClockReading, Codec, Fault, Hello, Knock, Mark, Message, Origin, Reason, Rules,
        Stamp, Status, Terms, Welcome,
    },
};
use gomoku_rules::{Fouls, Opening, Rule, Settings};
use proptest::prelude::*;
use tokio_util::codec::{Decoder, Encoder};

use crate::world::{ADDRESS, TOKEN};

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

/// A message of each kind, with the bytes of its frame after the length.
fn pinned() -> Vec<(Message, &'static [u8])> {
    let token = u128::from_be_bytes(*b"sixteen byte key").into();
    let (name, passcode) = ("五".to_owned(), Some("pw".to_owned()));
    let (nonce, signed) = (*b"number used once", *b"signed by holder");
    let attempt = Attempt { run: 1, dial: 2 };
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
        (Message::Hello(Hello::OURS), &b"\x00GMKU\x03\x03"[..]),
        (Message::Disconnect(Reason::Left), b"\x01\x00"),
        (Message::Knock(Knock::Look), b"\x02\x00"),
        (
            Message::Knock(Knock::Sit { name: name.clone(), passcode, token }),
            b"\x02\x01\x03\xe4\xba\x94\x01\x02pwsixteen byte key",
        ),
        (
            Message::Knock(Knock::Watch { name, passcode: None, mark: Some(MARK) }),
            b"\x02\x02\x03\xe4\xba\x94\x00\x01\x0912345678",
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
            Message::Knock(Knock::Seek { nonce, hint: signed }),
            b"\x02\x03number used oncesigned by holder",
        ),
        (Message::Proof(nonce, signed), b"\x14number used oncesigned by holder"),
        (Message::Back(MARK, attempt), b"\x15\x0912345678\x01\x02"),
        (Message::Seal(*b"12345678"), b"\x1612345678"),
        (Message::Disconnect(Reason::Fault(Fault::EarlyTimeout)), b"\x01\x01\x06"),
    ]
    .into_iter()
    .chain(pinned_in_club())
    .collect()
}

/// The same for a club's.
fn pinned_in_club() -> Vec<(Message, &'static [u8])> {
    let heading = Heading {
        name: "A".into(),
        rules: Settings::default().into(),
        is_round_robin: true,
        round: 2,
        rounds: 5,
        bye: Some(7),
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
    };
    let pair = Pair { number: 6, players: [1, 2], counts: true, is_wooden: false, halves: Some(1) };
    let id = TableId(8);
    let rows = vec![Row::Clear, Row::Person(3, Some(person)), Row::Table(id, Some(pair))];
    let place = Place { you: Some(3), table: Some(id), side: Some(Guest), counts: true };
    vec![
        (
            Message::Room(vec![Row::Heading(heading)], false),
            b"\x17\x01\x01\x01A\x0f\x00\x00\x00\x00\x00\x01\x02\x05\x01\x07\x00\x00\x01\x00",
        ),
        (
            Message::Room(rows, true),
            b"\x17\x03\x00\x02\x03\x01\x01B\x02\x01\x03\x09\x01\x04\x03\x08\x01\x06\x01\x02\x01\x00\x01\x01\x01",
        ),
        (Message::Place(place), b"\x18\x01\x03\x01\x08\x01\x01\x01"),
        (Message::Placed, b"\x19"),
        (Message::Ask(Ask::Challenge(3)), b"\x1a\x00\x03"),
        (Message::Ask(Ask::Cancel), b"\x1a\x01"),
        (Message::Ask(Ask::Decline(3)), b"\x1a\x02\x03"),
        (Message::Ask(Ask::Watch(id)), b"\x1a\x03\x08"),
        (Message::Ask(Ask::Return), b"\x1a\x04"),
        (Message::Ruling(STAMP, Ruling::Won(Guest)), b"\x1b\xfb\x2c\x01\x01\x00\x01"),
        (Message::Ruling(STAMP, Ruling::Drawn), b"\x1b\xfb\x2c\x01\x01\x01"),
        (Message::Ruling(STAMP, Ruling::Void), b"\x1b\xfb\x2c\x01\x01\x02"),
(Message::Ruling(STAMP, Ruling::PlayOn), b"\x1b\xfb\x2c\x01\x01\x03"),
    ]
}

fn frame(body: &[u8]) -> Vec<u8> {
    [&(body.len() as u32).to_be_bytes(), body].concat()
}

fn encode(message: &Message) -> Vec<u8> {
    let mut bytes = BytesMut::new();
    Codec::default().encode(message, &mut bytes).expect("it fits a frame");
    bytes.into()
}

fn decode<'a>(chunks: impl IntoIterator<Item = &'a [u8]>) -> Vec<Result<Message, Fault>> {
    let (mut codec, mut buffer, mut frames) = (Codec::default(), BytesMut::new(), Vec::new());
    for chunk in chunks {
        buffer.extend_from_slice(chunk);
        frames.extend(std::iter::from_fn(|| codec.decode(&mut buffer).expect("no I/O")));
    }
    frames
}

#[test]
fn every_message_has_its_pinned_bytes() {
    for (message, body) in pinned() {
        assert_eq!(encode(&message), frame(body), "{message:?}");
    }
}

#[test]
fn reasons_and_faults_keep_their_numbers() {
    let numbered = |prefix: &[u8], count: u8| {
        let bytes: Vec<u8> = (0..count).flat_map(|n| frame(&[prefix, &[n]].concat())).collect();
        let names = decode([&bytes[..]]).into_iter().map(|frame| match frame {
            Ok(Message::Disconnect(reason)) => format!("{reason:?}"),
            _ => "-".to_owned(),
        });
        names.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        numbered(b"\x01", 15),
        "Left - Full PasscodeNeeded WrongPasscode TooManyGuesses NoWatching TooManyWatchers \
         UnknownSeat Claimed Removed Replaced RoomFull Aside -"
    );
    assert_eq!(
        numbered(b"\x01\x01", 6),
        "Fault(IllegalMove) Fault(Oversized) Fault(Garbled) Fault(Unexpected) Fault(Flooding) \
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
    let sent = |session: &mut dyn Session| -> Vec<u8> {
        let bytes = |transmit| match transmit {
            Transmit::Send(_, message) => encode(&message),
            Transmit::Close(_) => Vec::new(),
        };
        session.take_output().transmits.into_iter().flat_map(bytes).collect()
    };
    let mut guest = Visitor::guest("Bo", None, TOKEN.into(), now);
    let mut host = Host::new("Ann", HostOptions::default(), now);
    guest.connected(peer, ADDRESS, now);
    host.connected(peer, ADDRESS, now);
    decode([&sent(&mut guest)[..]]).into_iter().for_each(|frame| host.received(peer, frame, now));
    let answer: [&[u8]; 5] = [
        b"\x00GMKU\x03\x03",
        b"\x03\x03Ann\x01\x02Bo\x00\x00\xcb\xf2\x9c\xe4\x84\x22\x23\x25",
        b"\x07\x00\x00\x0f\x00\x00\x00\x00\x00\x00",
        b"\x05\x01\x6f\xdb\x17\x60\x8c\x82\x01\x43",
        b"\x10\x00",
    ];
    assert_eq!(sent(&mut host), answer.map(frame).concat());
}

#[test]
fn frames_split_at_every_byte_decode_alike() {
    let (messages, bodies): (Vec<_>, Vec<_>) =
        pinned().into_iter().map(|(m, b)| (Ok(m), b)).unzip();
    let stream: Vec<u8> = bodies.into_iter().flat_map(frame).collect();
    for split in 0..=stream.len() {
        assert_eq!(decode(<[_; 2]>::from(stream.split_at(split))), messages);
    }
    assert_eq!(decode(stream.chunks(1)), messages);
}

#[test]
fn bad_frames_name_their_fault() {
    let too_long = (limits::FRAME_BYTES as u32 + 1).to_be_bytes();
    assert_eq!(decode([&too_long[..]]), [Err(Fault::Oversized)]);
    assert_eq!(decode([&b"GET / HTTP/1.1\r\n"[..]]), [Err(Fault::Oversized)]);
    let endless_text = b"\x12\x00\x00\xfd\xff\xff\xff\xff\xff\xff\xff\x7f";
    for body in
        [&b""[..], b"\x7f", b"\x08\x00", b"\x10\x03\x00", b"\x12\x00\x00\x01\xff", endless_text]
    {
        assert_eq!(decode([&frame(body)[..]]), [Err(Fault::Garbled)], "{body:?}");
    }
}

#[test]
fn the_longest_text_fits_a_frame() {
    let text = |chars| "🀄".repeat(chars);
    let (name, passcode) = (text(limits::NAME_CHARS), Some(text(limits::PASSCODE_CHARS)));
    let knock = Knock::Watch { name, passcode, mark: Some(MARK) };
    for message in [Message::Said(u32::MAX, true, text(limits::CHAT_CHARS)), Message::Knock(knock)]
    {
        assert_eq!(decode([&encode(&message)[..]]), [Ok(message)]);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_damaged_frame_is_a_fault_or_a_message_and_spoils_no_other(
        which in 0..pinned().len(),
        place: prop::sample::Index,
        byte: u8,
    ) {
        let mut body = pinned()[which].1.to_vec();
        *place.get_mut(&mut body) = byte;
        let frames = decode([&frame(&body)[..], &frame(b"\x10\x05")]);
        prop_assert_eq!(&frames[1..], [Ok(Message::Ping(5))]);
    }
}
