//! A club's room, and what its organiser cannot have done.

use gomoku_club::{
    Breach, GameResult, MOST_ROUNDS, Number, Objection, RoundOff, System, half_points, points,
};
use gomoku_protocol::{
    ClockMode,
    club::{Device, Pair, Part, Person, Room},
    wire::Reason,
};
use gomoku_rules::{Color, Seat};
use web_time::Instant;

use crate::{
    play::{ClubView, Connection, GameView, View},
    tr,
};

pub fn club_title(room: &Room) -> String {
    match room.heading.title.as_str() {
        "" => tr!("club-title", name = room.heading.name.as_str()),
        title => title.to_owned(),
    }
}

pub fn term_title(club: &str) -> String {
    if club.is_empty() { tr!("term-title") } else { tr!("term-title-of", club = club) }
}

pub fn system(system: System) -> String {
    match system {
        System::Swiss => tr!("club-swiss"),
        System::RoundRobin => tr!("club-round-robin"),
        System::DoubleRoundRobin => tr!("club-double-round-robin"),
    }
}

/// `Swiss · Round 2 of 5`.
pub fn club_progress(room: &Room) -> String {
    let heading = &room.heading;
    let name = system(heading.system);
    let rounds = match (heading.round, heading.rounds) {
        (0, 0) => return name,
        (0, count) => tr!("club-rounds-planned", count = count),
        (count, _) if heading.is_finished => tr!("club-rounds-planned", count = count),
        (round, rounds) => tr!("club-round-of", round = round, rounds = rounds),
    };
    format!("{name} · {rounds}")
}

/// The progress, and the terms of the games.
pub fn club_facts(room: &Room) -> String {
    [club_progress(room), super::terms(room.settings())].join(" · ")
}

pub(super) fn tie_break(system: System) -> String {
    match system {
        System::Swiss => tr!("club-buchholz"),
        System::RoundRobin | System::DoubleRoundRobin => tr!("club-sonneborn-berger"),
    }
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
    (room.heading.round > 0)
        .then(|| [tr!("club-points"), tie_break(room.heading.system)].join(" · "))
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
        (_, Device::Here) => None,
    };
    let round_off = person.round_off.map(|round_off| match round_off {
        RoundOff::HalfPoint => tr!("club-half-bye-next"),
        RoundOff::NoPoint => tr!("club-round-off-next"),
    });
    let you = (club.place.you == Some(number)).then(|| tr!("club-you"));
    you.into_iter().chain(state).chain(round_off).collect::<Vec<_>>().join(" · ")
}

/// `Ann – Bo`. At a wooden board no screen says who has Black, so this does.
pub fn pair_names(room: &Room, pair: &Pair) -> String {
    let [first, second] = pair.players.map(|player| room.name(player));
    if pair.is_wooden && pair.result.is_none() {
        return format!("{first} ({}) – {second}", side_on_wood(room, Seat::First));
    }
    format!("{first} – {second}")
}

fn side_on_wood(room: &Room, seat: Seat) -> String {
    match (has_fixed_colors(room), seat) {
        (true, Seat::First) => crate::words::color(Color::Black),
        (true, Seat::Second) => crate::words::color(Color::White),
        (false, Seat::First) => tr!("side-first"),
        (false, Seat::Second) => tr!("side-second"),
    }
}

/// The result, or why there is none.
pub fn pair_state(room: &Room, pair: &Pair) -> String {
    match pair.result {
        Some(GameResult::FirstWins) => "1–0".into(),
        Some(GameResult::Draw) => "½–½".into(),
        Some(GameResult::SecondWins) => "0–1".into(),
        Some(GameResult::BothAbsent) => "0–0".into(),
        Some(GameResult::FirstByForfeit) => tr!("club-by-forfeit", score = "1–0"),
        Some(GameResult::SecondByForfeit) => tr!("club-by-forfeit", score = "0–1"),
        None if pair.counts && room.heading.is_finished => tr!("club-no-result"),
        None if pair.is_wooden => tr!("club-wooden"),
        None if room.lacks_a_player(pair) => tr!("club-away"),
        None if pair.counts => tr!("club-playing"),
        None => tr!("club-casual"),
    }
}

/// `Ann has Black`.
fn who_begins(room: &Room, pair: &Pair) -> String {
    let name = room.name(pair.players[0]);
    if has_fixed_colors(room) {
        tr!("club-has-black", name = name)
    } else {
        tr!("club-begins", name = name)
    }
}

/// Whether the first seat has Black for the whole game.
fn has_fixed_colors(room: &Room) -> bool {
    gomoku_rules::Game::new(room.settings()).colors_settled()
}

/// Under a board in the hall: `3. Ann · Black`, with the table's number on the first line.
pub fn seat_name(room: &Room, pair: &Pair, game: Option<&GameView>, seat: Seat) -> String {
    let name = room.name(pair.players[seat.index()]);
    let side = match game {
        Some(shown) => super::role(shown, seat),
        None => side_on_wood(room, seat),
    };
    match seat {
        Seat::First => format!("{}. {name} · {side}", pair.number),
        Seat::Second => format!("{name} · {side}"),
    }
}

/// Beside that name: the score, or else the clock if there is one.
pub fn seat_figure(pair: &Pair, game: Option<&GameView>, seat: Seat, now: Instant) -> String {
    let clock = || game?.clock(seat, now).map(super::duration);
    pair.result
        .map(|result| half_points(result.halves()[seat.index()]))
        .or_else(clock)
        .unwrap_or_default()
}

/// Why the clocks of the round are not running, if they are not.
pub fn club_clocks(room: &Room) -> Option<String> {
    match room.heading.clocks {
        ClockMode::Running | ClockMode::Aside => None,
        ClockMode::Standing => Some(tr!("club-clocks-stand")),
        ClockMode::Paused => Some(tr!("club-paused")),
    }
}

/// What the viewer is waiting for, as a title and a line more.
pub fn club_status(club: &ClubView) -> (String, Option<String>) {
    let (room, own) = (&club.room, club.own());
    let (heading, you) = (&room.heading, club.place.you);
    let game = you.and_then(|you| room.busy_at(you)).filter(|(_, pair)| pair.counts);
    let title = match (own.map(|(_, own)| own.part).filter(|_| club.organising.is_none()), game) {
        (Some(Part::Waiting), _) => {
            let claimed = own.and_then(|(_, own)| own.claims).map(|place| room.name(place));
            return (
                tr!("club-not-admitted"),
                claimed.map(|name| tr!("club-claimed", name = name)),
            );
        }
        (_, Some((_, pair))) => return own_game(room, pair, you == Some(pair.players[0])),
        _ if heading.is_finished => return (tr!("club-finished"), winners(room)),
        (Some(Part::Withdrawn), _) => {
            return (tr!("club-you-withdrew"), Some(tr!("club-you-withdrew-detail")));
        }
        _ if heading.round == 0 => tr!("club-not-begun"),
        _ if club.games_left() > 0 => tr!("club-games-left", count = club.games_left()),
        _ => tr!("club-round-over", round = heading.round),
    };
    let detail = match heading.system {
        _ if heading.bye != you => tr!("club-meanwhile"),
        System::Swiss => tr!("club-your-bye"),
        System::RoundRobin | System::DoubleRoundRobin => tr!("club-your-rest"),
    };
    (title, own.map(|_| detail))
}

fn own_game(room: &Room, pair: &Pair, is_first: bool) -> (String, Option<String>) {
    let name = room.name(pair.players[usize::from(is_first)]);
    let on_wood = tr!("club-on-wood", begins = who_begins(room, pair));
    (tr!("club-your-table", name = name, table = pair.number), pair.is_wooden.then_some(on_wood))
}

fn winners(room: &Room) -> Option<String> {
    let first = room.standings().into_iter().take_while(|(rank, ..)| *rank == 1);
    let names: Vec<_> = first.map(|(.., person)| person.name.as_str()).collect();
    (!names.is_empty()).then(|| tr!("club-winners", names = names.join(", ")))
}

/// What is wrong with a member's link or with the room's, if anything.
pub fn club_link(view: &View) -> Option<String> {
    let club = view.club.as_ref()?;
    match view.lan.as_ref()?.connection {
        Connection::Connected => club_clocks(&club.room),
        Connection::Closed if club.room.is_under_way() && club.own().is_some() => {
            Some(tr!("club-closed-resume"))
        }
        Connection::Closed => Some(tr!("club-closed")),
        Connection::Searching
        | Connection::Dialing
        | Connection::Waiting
        | Connection::Lost { .. } => Some(tr!("club-reconnecting")),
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
            let breaches: Vec<_> = breaches.iter().map(|&broken| breach(broken, room)).collect();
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
        Objection::NoDraft | Objection::NotInDraft(_) => tr!("objection-draft-changed"),
        Objection::NoBye | Objection::NotFree(_) => tr!("objection-no-bye"),
        Objection::NoGame => tr!("objection-no-game"),
        Objection::HaveMet => tr!("objection-have-met"),
        Objection::OnlySwiss => tr!("objection-only-swiss"),
        Objection::EarlierRound => tr!("objection-earlier-round"),
        Objection::DecidedOnBoard => tr!("objection-decided"),
    }
}

pub fn breach(breach: Breach, room: &Room) -> String {
    match breach {
        Breach::MeetAgain(one, other) => {
            tr!("breach-meet-again", one = room.name(one), other = room.name(other))
        }
        Breach::SecondBye(player) => tr!("breach-second-bye", name = room.name(player)),
        Breach::SeatThreeTimes(player) => tr!("breach-seat-three-times", name = room.name(player)),
        Breach::SeatImbalance(player) => tr!("breach-seat-imbalance", name = room.name(player)),
    }
}
