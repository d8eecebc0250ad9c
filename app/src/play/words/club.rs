//! A club's room, and what its organiser cannot have done.

use std::time::Instant;

use gomoku_club::{Breach, MOST_ROUNDS, Number, Objection, System, half_points, points};
use gomoku_protocol::{
    club::{Device, Pair, Part, Person, Room},
    wire::Reason,
};
use gomoku_rules::Seat;

use crate::{
    play::{ClubView, Connection, GameView, View},
    tr,
};

pub fn club_title(room: &Room) -> String {
    tr!("club-title", name = room.heading.name.as_str())
}

pub fn system(system: System) -> String {
    match system {
        System::Swiss => tr!("club-swiss"),
        System::RoundRobin => tr!("club-round-robin"),
    }
}

/// `Swiss · Round 2 of 5`.
pub fn club_progress(room: &Room) -> String {
    let heading = &room.heading;
    let name = system(if heading.is_round_robin { System::RoundRobin } else { System::Swiss });
    let rounds = match (heading.round, heading.rounds) {
        (0, 0) => return name,
        (0, count) => tr!("club-rounds-planned", count = count),
        (count, _) if heading.is_finished => tr!("club-rounds-planned", count = count),
        (round, rounds) => tr!("club-round-of", round = round, rounds = rounds),
    };
    format!("{name} · {rounds}")
}

/// The same, and the terms of the games.
pub fn club_facts(room: &Room) -> String {
    [club_progress(room), super::terms(room.settings())].join(" · ")
}

pub fn tie_break(room: &Room) -> String {
    if room.heading.is_round_robin { tr!("club-sonneborn-berger") } else { tr!("club-buchholz") }
}

/// What to call the list of players at this stage.
pub fn standings_title(room: &Room) -> String {
    match room.heading.round {
        0 => tr!("club-player-count", count = room.standings().len()),
        _ if room.heading.is_finished => tr!("club-final"),
        _ => tr!("club-standings"),
    }
}

/// Names the [`figures`], once there are any.
pub fn figures_legend(room: &Room) -> Option<String> {
    (room.heading.round > 0).then(|| [tr!("club-points"), tie_break(room)].join(" · "))
}

/// The points, and the tie-break.
pub fn figures(person: &Person) -> [String; 2] {
    [half_points(person.halves), points(person.tie_break_quarters)]
}

/// What is worth saying beside a name: `you · away`.
pub fn about_person(club: &ClubView, number: Number) -> String {
    let Some(person) = club.room.people.get(&number) else { return String::new() };
    let state = match (person.part, person.device) {
        (Part::Withdrawn, _) => Some(tr!("club-withdrawn")),
        (_, Device::Away) => Some(tr!("club-away")),
        (_, Device::None) => Some(tr!("club-no-device")),
        _ => None,
    };
    let you = (club.place.you == Some(number)).then(|| tr!("club-you"));
    you.into_iter().chain(state).collect::<Vec<_>>().join(" · ")
}

/// `Ann – Bo`.
pub fn pair_names(room: &Room, pair: &Pair) -> String {
    pair.players.map(|player| room.name(player)).join(" – ")
}

/// The result, or why there is none.
pub fn pair_state(room: &Room, pair: &Pair) -> String {
    match pair.halves {
        Some(0) => "0–1".into(),
        Some(1) => "½–½".into(),
        Some(_) => "1–0".into(),
        None if pair.counts && room.heading.is_finished => tr!("club-no-result"),
        None if pair.is_wooden => tr!("club-wooden"),
        None if room.lacks_a_player(pair) => tr!("club-away"),
        None if pair.counts => tr!("club-playing"),
        None => tr!("club-casual"),
    }
}

/// Under a board in the hall: `3. Ann · Black`, with the table's number on the first line.
pub fn seat_name(room: &Room, pair: &Pair, game: Option<&GameView>, seat: Seat) -> String {
    let name = room.name(pair.players[seat.index()]);
    let side = match game {
        Some(shown) => super::role(shown, seat),
        None => tr!("club-wooden"),
    };
    match seat {
        Seat::First => format!("{}. {name} · {side}", pair.number),
        Seat::Second => format!("{name} · {side}"),
    }
}

/// Beside that name: the score, or else the clock if there is one.
pub fn seat_figure(pair: &Pair, game: Option<&GameView>, seat: Seat, now: Instant) -> String {
    let own = |halves: u8| if seat == Seat::First { halves } else { 2 - halves.min(2) };
    let clock = || game?.clock(seat, now).map(super::duration);
    pair.halves.map(own).map(half_points).or_else(clock).unwrap_or_default()
}

/// What the viewer is waiting for, as a title and a line more.
pub fn club_status(club: &ClubView) -> (String, Option<String>) {
    let (room, own) = (&club.room, club.own());
    let (heading, you) = (&room.heading, club.place.you);
    let game = you.and_then(|you| room.busy_at(you)).filter(|(_, pair)| pair.counts);
    let title = match (own.map(|(_, it)| it.part).filter(|_| club.desk.is_none()), game) {
        (Some(Part::Waiting), _) => return (tr!("club-not-admitted"), None),
        (_, Some((_, pair))) => return own_game(room, pair, you == Some(pair.players[0])),
        _ if heading.is_finished => return (tr!("club-finished"), winners(room)),
        (Some(Part::Withdrawn), _) => {
            return (tr!("club-you-withdrew"), Some(tr!("club-you-withdrew-detail")));
        }
        _ if heading.round == 0 => tr!("club-not-begun"),
        _ if club.games_left() > 0 => tr!("club-games-left", count = club.games_left()),
        _ => tr!("club-round-over", round = heading.round),
    };
    let detail = if heading.bye == you { tr!("club-your-bye") } else { tr!("club-meanwhile") };
    (title, own.map(|_| detail))
}

fn own_game(room: &Room, pair: &Pair, is_first: bool) -> (String, Option<String>) {
    let name = room.name(pair.players[usize::from(is_first)]);
    let on_wood = if is_first { tr!("club-wooden-first") } else { tr!("club-wooden-second") };
    (tr!("club-your-table", name = name, table = pair.number), pair.is_wooden.then_some(on_wood))
}

fn winners(room: &Room) -> Option<String> {
    let first = room.standings().into_iter().take_while(|(rank, ..)| *rank == 1);
    let names: Vec<_> = first.map(|(.., person)| person.name.as_str()).collect();
    (!names.is_empty()).then(|| tr!("club-winners", names = names.join(", ")))
}

/// What is wrong with a member's link to the room, if anything.
pub fn club_link(view: &View) -> Option<String> {
    let club = view.club.as_ref()?;
    match view.lan.as_ref()?.connection {
        Connection::Connected => None,
        Connection::Closed if club.room.is_under_way() && club.own().is_some() => {
            Some(tr!("club-closed-resume"))
        }
        Connection::Closed => Some(tr!("club-closed")),
        _ => Some(tr!("club-reconnecting")),
    }
}

pub(super) fn objection(objection: &Objection, room: &Room) -> String {
    match objection {
        Objection::ResultsMissing(tables) => {
            let tables: Vec<_> = tables.iter().map(u16::to_string).collect();
            tr!("objection-results", tables = tables.join(", "))
        }
        Objection::TooFewPlayers => tr!("objection-too-few"),
        Objection::Finished => tr!("objection-finished"),
        Objection::Breaches(breaches) => {
            let breaches: Vec<_> = breaches.iter().map(|it| breach(it, room)).collect();
            tr!("objection-breaches", breaches = breaches.join("; "))
        }
        Objection::NoPlayer(_) => tr!("objection-no-player"),
        Objection::NoTable => tr!("refused-no-table"),
        Objection::NameTaken => tr!("objection-name-taken"),
        Objection::NameEmpty => tr!("objection-name-empty"),
        Objection::RoomFull => super::network::reason(Reason::RoomFull),
        Objection::CannotGive => tr!("objection-cannot-give"),
        Objection::NoClock => tr!("objection-no-clock"),
        Objection::HasResult => tr!("objection-has-result"),
        Objection::NoDevice => tr!("objection-no-device"),
        Objection::Begun => tr!("objection-begun"),
        Objection::Rounds(least) => tr!("objection-rounds", least = *least, most = MOST_ROUNDS),
        Objection::NotBegun => tr!("objection-not-begun"),
    }
}

fn breach(breach: &Breach, room: &Room) -> String {
    match *breach {
        Breach::MeetAgain(one, other) => {
            tr!("breach-meet-again", one = room.name(one), other = room.name(other))
        }
        Breach::SecondBye(it) => tr!("breach-second-bye", name = room.name(it)),
        Breach::SeatThreeTimes(it) => tr!("breach-seat-three-times", name = room.name(it)),
        Breach::SeatImbalance(it) => tr!("breach-seat-imbalance", name = room.name(it)),
    }
}
