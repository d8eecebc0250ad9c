//! Nothing is lost to a cut link, a bad peer or a kill.

use std::{collections::BTreeMap, time::Duration};

use gomoku_club::{GameResult, NewTable, Options, Order, RoundOff};
use gomoku_protocol::{
    Event, Presence, Request, Session, Transmit,
    club::{Ask, RoomView, Ruling, TableId},
    wire::{Fault, Message, Stamp},
};
use gomoku_rules::{Answer, Game, Opening, Outcome, Rule, Seat, Settings, Size};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::{
    playing::{FIRST_WINS, timed},
    world::World,
};

#[test]
fn a_bad_peer_touches_no_other_table() {
    let forgeries = [
        Err(Fault::Garbled),
        Ok(Message::Room(Vec::new(), true)),
        Ok(Message::Place(Default::default())),
    ];
    for frame in forgeries {
        let mut world = World::playing(4, Settings::default());
        let (bad, players) = (world.at(1)[0], world.at(2));
        world.forge(bad, frame);
        assert_ne!(world.members[bad].visitor.presence(), Presence::Here);
        world.play(players, FIRST_WINS);
        assert_eq!([1, 2].map(|table| world.result(table)), [None, Some(2)]);
        assert!(players.iter().all(|&member| !world.members[member].events.contains(&Event::Lost)));
    }
}

#[test]
fn a_player_cannot_end_a_game_as_the_organiser_does() {
    let forgeries: [fn(Stamp) -> Message; 3] =
        [|stamp| Message::Ruling(stamp, Ruling::Won(stamp.by)), Message::Timeout, Message::Stop];
    for (forgery, seat) in forgeries.into_iter().flat_map(|forgery| [(forgery, 0), (forgery, 1)]) {
        let mut world = World::playing(2, timed("1+0"));
        let (bad, id) = (world.at(1)[seat], *world.room().tables.keys().next().unwrap());
        let visitor = &mut world.members[bad].visitor;
        visitor.request(Request::Resign, world.now).unwrap();
        let sent = visitor.take_output().transmits;
        let [Transmit::Send(_, Message::Resign(stamp))] = sent[..] else { panic!("{sent:?}") };
        world.forge(bad, Ok(forgery(stamp)));
        assert_ne!(world.members[bad].visitor.presence(), Presence::Here);
        assert!(world.club.round_at(id).unwrap().is_running());
    }
}

#[test]
fn the_time_that_the_organiser_is_down_costs_nobody() {
    let mut world = World::playing(2, timed("1+0"));
    let players = world.at(1);
    world.play(players, "h8 a1");
    world.now += Duration::from_secs(600);
    world.kill_host(false);
    world.pass(Duration::from_secs(5));
    world.play(players, "i8 a2 j8 a3 k8 a4 l8");
    assert_eq!(world.result(1), Some(2));
}

/// Every message is delivered on its own, and anything may fail between any two.
#[test]
fn tournaments_come_through_cuts_and_kills_with_every_confirmed_step() {
    let small = Settings::default().with_size(Size::new(7).unwrap());
    let terms = [small, small.with_opening(Opening::Swap2), small.with_rule(Rule::Renju)];
    for seed in 0..200 {
        let mut random = StdRng::seed_from_u64(seed);
        let mut world = World::new(random.random_range(2..8), 3, terms[seed as usize % 3]);
        let mut confirmed = BTreeMap::new();
        for _ in 0..400_000 {
            if world.room().heading.is_finished {
                break;
            }
            let member = random.random_range(0..world.members.len());
            happen(&mut world, member, &mut random);
            let view = world.view(member);
            let place = view
                .club
                .map(|club| club.place)
                .filter(|place| place.counts && place.side.is_some());
            if let Some((id, round)) = place.and_then(|place| place.table).zip(view.round) {
                confirmed.insert((id, member), round.game);
            }
        }
        world.pass(Duration::from_secs(1));
        check(&world, &confirmed, seed);
    }
}

/// With every order, latecomers and leavers, no game is left without its players.
#[test]
fn any_orders_at_any_moments_leave_everybody_at_their_table() {
    let small = Settings::default().with_size(Size::new(7).unwrap());
    for seed in 0..60 {
        let mut random = StdRng::seed_from_u64(seed);
        let mut world = World::new(random.random_range(2..7), 4, small);
        for _ in 0..8 {
            for _ in 0..400 {
                let member = random.random_range(0..world.members.len());
                match random.random_range(0..400) {
                    0 => drop(world.join(&format!("P{}", random.random_range(1..12)))),
                    1 if random.random_bool(0.3) => world.members[member].visitor.leave(world.now),
                    2..22 => drop(world.club.obey(any_order(&mut random), world.now)),
                    _ if world.members[member].visitor.presence() == Presence::Closed => {}
                    _ => happen(&mut world, member, &mut random),
                }
            }
            world.pass(Duration::from_millis(300));
            check_seats(&world, seed);
        }
    }
}

fn any_order(random: &mut StdRng) -> Order {
    let ([one, other], table) =
        ([(); 2].map(|()| random.random_range(0..10)), random.random_range(1..4));
    let stand_in = random.random::<bool>().then_some(1);
    match random.random_range(0..23) {
        0 => Order::Withdraw(one),
        1 | 2 => Order::Admit(one),
        3 => Order::Add(format!("P{one}")),
        4 => Order::Play,
        5 | 6 => Order::GiveSeat { from: one, to: other },
        7 | 8 => Order::UseWood { table, is_wooden: random.random() },
        9 => Order::Configure(Options { stand_in, ..Options::default() }),
        10 if random.random_bool(0.2) => Order::End,
        11 => Order::SetRounds(Some(one)),
        12 => Order::Draft,
        13 => Order::Exchange([one, other]),
        14 => Order::Unpair,
        15 => Order::PairWithBye(one),
        16 => Order::SitOut(one, random.random::<bool>().then_some(RoundOff::HalfPoint)),
        17 => Order::Pause(random.random_bool(0.3)),
        _ => Order::SetResult {
            round: None,
            table,
            result: GameResult::from_repr(random.random_range(0..8)),
        },
    }
}

fn check_seats(world: &World, seed: u64) {
    for (&id, pair) in world.room().tables.iter().filter(|(_, pair)| pair.counts) {
        let is_running = world.club.round_at(id).is_some_and(|round| round.is_running());
        assert_eq!(is_running, pair.result.is_none() && !pair.is_wooden, "seed {seed}: {pair:?}");
    }
    let views =
        (0..world.members.len()).map(|member| world.view(member)).chain([world.club.view()]);
    for view in views.filter(|view| view.presence != Presence::Closed) {
        let RoomView { room, place, .. } = view.club.expect("a room");
        assert_eq!(*room, *world.room(), "seed {seed}");
        let due = place.you.and_then(|you| room.busy_at(you)).filter(|(_, pair)| !pair.is_wooden);
        if let Some((id, _)) = due {
            assert!(place.table == Some(id) && place.side.is_some(), "seed {seed}: {place:?}");
            let game = world.club.round_at(id).map(|round| round.game.history());
            assert_eq!(view.round.as_ref().map(|round| round.game.history()), game, "seed {seed}");
        }
    }
}

fn happen(world: &mut World, member: usize, random: &mut StdRng) {
    let (now, players) = (world.now, world.members.len() as u16);
    let table = world.room().tables.keys().copied().collect::<Vec<_>>().choose(random).copied();
    let visitor = &mut world.members[member].visitor;
    // What cannot be done at this moment is refused, and changes nothing.
    match random.random_range(0..1000) {
        0 => world.kill_host(random.random()),
        1 => world.kill_member(member),
        2..5 => world.cut(member),
        5 => drop(visitor.request(Request::Resign, now)),
        6..16 => drop(world.club.obey(Order::NextRound { anyway: true }, now)),
        16..26 => drop(visitor.ask(Ask::Challenge(random.random_range(1..=players)), now)),
        26..32 => drop(visitor.ask(table.map_or(Ask::Cancel, Ask::Watch), now)),
        32..35 => drop(visitor.ask(Ask::Return, now)),
        35..38 => world.pass(Duration::from_millis(200)),
        38..200 => {
            let answer = visitor.view().round.and_then(|round| any_answer(&round.game, random));
            answer.map(|answer| visitor.answer(answer, now));
        }
        _ => drop(world.carry(member, random.random())),
    }
}

fn any_answer(game: &Game, random: &mut StdRng) -> Option<Answer> {
    let stone = format!("{}{}", random.random_range('a'..='g'), random.random_range(1..=7));
    let answers =
        [stone.as_str(), "take black", "take white"].map(|text| text.parse().expect("an answer"));
    answers.choose(random).filter(|answer| game.allows(answer).is_ok()).cloned()
}

fn check(world: &World, confirmed: &BTreeMap<(TableId, usize), Game>, seed: u64) {
    assert!(world.room().heading.is_finished, "seed {seed}");
    let games = world.club.evening().tournament().rounds.iter().flat_map(|round| &round.pairings);
    for (NewTable { id, .. }, pairing) in world.club.evening().tables().into_iter().zip(games) {
        let game = &world.club.round_at(id).expect("a log").game;
        let halves = match game.outcome().map(Outcome::winner) {
            Some(Some(Seat::First)) => 2,
            Some(Some(Seat::Second)) => 0,
            Some(None) => 1,
            None => panic!("seed {seed}: an unfinished game"),
        };
        assert_eq!(pairing.result, GameResult::from_repr(halves), "seed {seed}");
        for (_, seen) in confirmed.range((id, 0)..(id, usize::MAX)) {
            assert!(game.history().starts_with(seen.history()), "seed {seed}: a step was lost");
        }
        for (player, seat) in pairing.players.into_iter().zip(Seat::ALL) {
            let has_game =
                |event: &Event| matches!(event, Event::Game(_, round) if round.game == *game);
            let events = &world.members[usize::from(player) - 1].events;
            assert!(
                game.history().iter().all(|step| step.seat != seat) || events.iter().any(has_game),
                "seed {seed}: player {player} lacks {id:?}"
            );
        }
    }
    for (index, member) in world.members.iter().enumerate() {
        assert_eq!(
            member.visitor.presence(),
            Presence::Here,
            "seed {seed}: {:?}",
            member.events.last()
        );
        assert_eq!(*world.view(index).club.expect("a room").room, *world.room(), "seed {seed}");
    }
}
