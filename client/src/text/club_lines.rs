//! The lines that text mode prints of a club. Scripts rely on them: add words and lines, but change
//! none.

use gomoku_app::play::{
    ClubView,
    room::{Device, Pair, Part, Person, RoomChange},
};
use gomoku_club::{Number, Pairing, half_points, points};
use gomoku_protocol::ClockMode;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum List {
    Standings,
    Players,
    Tables,
}

/// The organiser hears of everybody, and a player of what concerns them.
pub(super) fn change(change: RoomChange, club: &ClubView) -> Vec<String> {
    let (room, you) = (&club.room, club.place.you);
    let concerns = |player| club.organising.is_some() || you == Some(player);
    let is_own = |pair: &&Pair| pair.counts && pair.players.into_iter().any(concerns);
    let about = |word, who| concerns(who).then(|| format!("{word} {who} {}", room.name(who)));
    let line = match change {
        RoomChange::Joined(who) => about("joined", who),
        RoomChange::Waits(who) => about("waits", who),
        RoomChange::Renamed(who) => about("renamed", who),
        RoomChange::Withdrew(who) => concerns(who).then(|| format!("withdrew {who}")),
        RoomChange::Away(who) => club.organising.as_ref().map(|_| format!("away {who}")),
        RoomChange::Back(who) => club.organising.as_ref().map(|_| format!("back {who}")),
        RoomChange::Challenged(by, to) if you == Some(to) => {
            Some(format!("challenged {by} {}", room.name(by)))
        }
        RoomChange::Unchallenged(by, to) if you == Some(by) => Some(format!("unchallenged {to}")),
        RoomChange::Unchallenged(by, to) if you == Some(to) => Some(format!("unchallenged {by}")),
        RoomChange::Round => {
            let pairs =
                room.tables.values().filter(is_own).map(|pair| format!("pair {}", seats(pair)));
            let bye = room.heading.bye.filter(|&who| concerns(who)).map(|who| format!("bye {who}"));
            return [format!("round {}", room.heading.round)]
                .into_iter()
                .chain(pairs)
                .chain(bye)
                .collect();
        }
        RoomChange::Unpaired(round) => Some(format!("unpaired {round}")),
        RoomChange::Paired(id) => {
            room.tables.get(&id).filter(is_own).map(|pair| format!("pair {}", seats(pair)))
        }
        RoomChange::Result(id) => room.tables.get(&id).filter(is_own).map(|pair| {
            let result = pair.result.map_or("none".into(), |result| result.to_string());
            format!("result {} {result}", pair.number)
        }),
        RoomChange::Clocks => Some(match room.heading.clocks {
            ClockMode::Running => "clocks running".into(),
            ClockMode::Standing | ClockMode::Aside => "clocks standing".into(),
            ClockMode::Paused => "clocks paused".into(),
        }),
        RoomChange::Finished => Some("finished".into()),
        RoomChange::Challenged(..) | RoomChange::Unchallenged(..) => None,
    };
    line.into_iter().collect()
}

/// The next round as it would start, and the rules that it breaks.
pub(super) fn draft(club: &ClubView) -> Vec<String> {
    let Some((round, breaches)) =
        club.organising.as_ref().and_then(|organising| organising.draft.as_deref())
    else {
        return Vec::new();
    };
    let mut lines = vec![format!("draft {}", club.room.heading.round + 1)];
    for (&Pairing { players: [first, second], .. }, table) in round.pairings.iter().zip(1..) {
        lines.push(format!("pair {table} {first} {second}"));
    }
    lines.extend(round.bye.map(|who| format!("bye {who}")));
    lines.extend(breaches.iter().map(|breach| format!("breach {breach}")));
    lines
}

pub(super) fn list(list: List, club: &ClubView) -> Vec<String> {
    let room = &club.room;
    match list {
        List::Standings => room.standings().into_iter().map(standing).collect(),
        List::Players => room.people.iter().map(|(&number, one)| player(number, one)).collect(),
        List::Tables => room.tables.values().map(table).collect(),
    }
}

fn standing((rank, number, person): (u16, Number, &Person)) -> String {
    let [points, tie_break] = [half_points(person.halves), points(person.tie_break_quarters)];
    format!("standing {rank} {number} {points} {tie_break} {}", person.name)
}

fn player(number: Number, person: &Person) -> String {
    let part = match person.part {
        Part::Waiting => "waiting",
        Part::Withdrawn => "withdrawn",
        Part::StandIn => "computer",
        Part::Entered => "entered",
    };
    let device = match person.device {
        Device::Here => "here",
        Device::Away => "away",
        Device::None => "no-device",
    };
    format!("player {number} {part} {device} {}", person.name)
}

fn table(pair: &Pair) -> String {
    let state = match pair.result {
        Some(result) => result.to_string(),
        None if pair.is_wooden => "wooden".into(),
        None if pair.counts => "playing".into(),
        None => "casual".into(),
    };
    format!("table {} {state}", seats(pair))
}

fn seats(Pair { number, players: [first, second], .. }: &Pair) -> String {
    format!("{number} {first} {second}")
}
