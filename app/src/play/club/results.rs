//! What a tournament leaves behind: its cross table and its games.

use gomoku_club::{ClubHost, CrossTable, Headings, Pairing};
use gomoku_protocol::club::{Room, TableId};
use gomoku_records::{Ending, Key, Record};
use gomoku_rules::{Draw, Game, Outcome, Seat, Win};
use jiff::ZonedDateTime;

use crate::{locale::Language, play::words, tr};

/// The printable page, in the folder of results.
pub const CROSS_TABLE_PAGE: &str = "cross-table.html";

pub(super) fn today() -> String {
    ZonedDateTime::now().date().to_string()
}

/// Each file's name and content, in the thread's language. `dates` are those of the rounds.
pub(super) fn files(club: &ClubHost, dates: &[String]) -> [(&'static str, String); 3] {
    let room = club.room();
    let players = room.standings().into_iter().map(|(_, number, it)| (number, it.name.as_str()));
    let names: Vec<_> = players.collect();
    let table = CrossTable::new(club.evening().tournament(), &names, headings(room, dates));
    let games = club.evening().games().filter_map(|(id, [round, table], pairing)| {
        let mut record = record(club, id, pairing)?;
        dates.get(usize::from(round) - 1).inspect(|date| record.set_date(date));
        record.set(record.root(), Key::EVENT, &words::club_title(room));
        record.set(record.root(), Key::ROUND, &format!("{round}.{table}"));
        Some(record.to_sgf())
    });
    [
        (CROSS_TABLE_PAGE, table.to_html()),
        ("cross-table.csv", table.to_csv()),
        ("games.sgf", games.collect()),
    ]
}

/// The organiser's result stands over the board's. A game on a wooden board has only a result.
fn record(club: &ClubHost, id: TableId, pairing: &Pairing) -> Option<Record> {
    let (room, played) = (club.room(), club.round_at(id));
    let blank = || pairing.halves.map(|_| Game::new(room.settings()));
    let game = played.map(|round| round.game.clone()).or_else(blank)?;
    let mut record = Record::from_game(&game, pairing.players.map(|player| room.name(player)));
    let winner = |halves| [Some(Seat::Second), None, Some(Seat::First)][usize::from(halves) % 3];
    let on_board = game.outcome().filter(|it| *it != Outcome::Stopped).map(Outcome::winner);
    if let Some(winner) = pairing.halves.map(winner).filter(|&winner| Some(winner) != on_board) {
        record.set_ending(Some(match winner {
            Some(seat) => Ending::Won(game.color_of(seat), Some(Win::Ruling)),
            None => Ending::Drawn(Some(Draw::Ruling)),
        }));
    }
    Some(record)
}

fn headings(room: &Room, dates: &[String]) -> Headings {
    let days = match dates {
        [first, .., last] if first != last => format!("{first} – {last}"),
        _ => dates.first().cloned().unwrap_or_else(today),
    };
    Headings {
        language: Language::current().tag().to_owned(),
        title: words::club_title(room),
        subtitle: [days, words::club_facts(room)].join(" · "),
        rank: tr!("club-rank"),
        name: tr!("club-name"),
        round: tr!("cross-round"),
        points: tr!("club-points"),
        tie_break: words::tie_break(room),
        bye: tr!("cross-bye"),
        computer: tr!("club-computer"),
        seats: [tr!("cross-first"), tr!("cross-second")],
        legend: if room.heading.is_round_robin {
            tr!("cross-legend-round-robin")
        } else {
            tr!("cross-legend-swiss")
        },
    }
}
