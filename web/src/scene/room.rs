//! A club's room: its tables and its standings, as lists.

use gomoku_app::{
    play::{
        ClubView,
        room::{Ask, Number, Pair, Person, TableId},
        words,
    },
    tr,
};
use serde::Serialize;

use super::{
    hall::Hall,
    widgets::{Button, Card, Tone},
};
use crate::hall::HallFeed;

#[derive(Serialize)]
pub(super) struct Room {
    progress: String,
    /// In place of the list of tables.
    hall: Option<Hall>,
    lists: Vec<List>,
}

#[derive(Serialize)]
struct List {
    title: String,
    note: Option<String>,
    rows: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    number: Option<u16>,
    text: String,
    remark: String,
    figures: Vec<String>,
    is_own: bool,
    button: Option<Button>,
}

impl Room {
    pub(super) fn new(club: &ClubView, hall: Option<&HallFeed>) -> Self {
        let room = &club.room;
        let tables = (hall.is_none() && !room.tables.is_empty()).then(|| List {
            title: tr!("club-tables"),
            note: room.heading.bye.map(|bye| tr!("club-bye", name = room.name(bye))),
            rows: room.tables.iter().map(|(&id, pair)| table(club, id, pair)).collect(),
        });
        let standings = List {
            title: words::standings_title(room),
            note: words::figures_legend(room),
            rows: room.standings().into_iter().map(|row| person(club, row)).collect(),
        };
        Self {
            progress: words::club_facts(room),
            hall: hall.map(|feed| Hall::new(room, feed)),
            lists: tables.into_iter().chain([standings]).collect(),
        }
    }
}

fn table(club: &ClubView, id: TableId, pair: &Pair) -> Row {
    let watch = || Button::new(tr!("club-watch", table = pair.number), Ask::Watch(id)).icon("eye");
    let state = words::pair_state(&club.room, pair);
    let (remark, figures) =
        if pair.result.is_some() { (String::new(), vec![state]) } else { (state, Vec::new()) };
    Row {
        number: Some(pair.number),
        text: words::pair_names(&club.room, pair),
        remark,
        figures,
        is_own: club.plays_in(pair),
        button: club.may_watch(pair).then(watch),
    }
}

fn person(club: &ClubView, (rank, number, person): (u16, Number, &Person)) -> Row {
    let has_begun = club.room.heading.round > 0;
    let label = || tr!("club-challenge-name", name = person.name.as_str());
    Row {
        number: has_begun.then_some(rank),
        text: person.name.clone(),
        remark: words::about_person(club, number),
        figures: words::figures(person).into_iter().filter(|_| has_begun).collect(),
        is_own: club.place.you == Some(number),
        button: club
            .may_challenge(number)
            .then(|| Button::new(label(), Ask::Challenge(number)).icon("play")),
    }
}

/// Challenges, and then what the viewer is waiting for.
pub(super) fn cards(club: &ClubView) -> Vec<Card> {
    let challenged = club.challengers().map(|by| Card {
        buttons: vec![
            Button::new(tr!("accept"), Ask::Challenge(by)).icon("check").primary(),
            Button::new(tr!("decline"), Ask::Decline(by)).icon("close"),
        ],
        ..Card::new(tr!("club-challenged", name = club.room.name(by)), Tone::Success)
    });
    let challenging = club.own().and_then(|(_, own)| own.challenges).map(|other| Card {
        buttons: vec![Button::new(tr!("withdraw"), Ask::Cancel)],
        ..Card::new(tr!("club-challenging", name = club.room.name(other)), Tone::Plain)
    });
    let (title, detail) = words::club_status(club);
    let status = Card { detail, is_state: true, ..Card::new(title, Tone::Plain) };
    challenged.chain(challenging).chain([status]).collect()
}

pub(super) fn way_back() -> Button {
    Button::new(tr!("club-back"), Ask::Return).icon("back")
}
