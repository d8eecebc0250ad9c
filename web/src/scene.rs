//! A table's view as the page draws it: in words, with each button's message ready to send.

mod board;
mod cards;
mod controls;
mod hall;
mod room;
mod widgets;

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::Instant,
};

use gomoku_app::play::{GameView, Mode, News, View, words};
use gomoku_records::Record;
use gomoku_rules::{Point, Seat};
use serde::Serialize;

use self::{
    board::Board,
    room::Room,
    widgets::{Button, Card},
};
use crate::hall::HallFeed;

#[derive(Serialize)]
pub(crate) struct Scene {
    title: String,
    /// `None` for a watcher who waits for the first game, and in a club's room.
    game: Option<Game>,
    room: Option<Room>,
    cards: Vec<Card>,
    controls: Vec<Button>,
    leave: Button,
    has_chat: bool,
}

#[derive(Serialize)]
struct Game {
    at: String,
    terms: String,
    score: String,
    /// The viewer first.
    players: [Player; 2],
    board: Board,
    is_over: bool,
    sgf: String,
    /// The table of the viewer's own game in a tournament, under which the page keeps `sgf`.
    kept_as: Option<u32>,
}

#[derive(Serialize)]
struct Player {
    name: String,
    role: String,
    color: Option<&'static str>,
    is_acting: bool,
    /// In milliseconds.
    clock: Option<u64>,
    clock_runs: bool,
}

impl Scene {
    pub(crate) fn new(
        view: &View,
        draft: &[Point],
        remark: Option<&News>,
        hall: &HallFeed,
    ) -> Self {
        let (at, club) = (position(view), view.club.as_ref().filter(|_| view.mode == Mode::Club));
        Self {
            title: club.map_or_else(|| words::table_title(view), |it| words::club_title(&it.room)),
            room: club.map(|club| Room::new(club, HallFeed::is_shown_in(view).then_some(hall))),
            game: view.game.as_ref().map(|shown| game(view, shown, draft)),
            cards: cards::all(view, &at, draft, remark),
            controls: controls::all(view, &at),
            leave: controls::leave(view),
            has_chat: view.has_chat(),
        }
    }
}

/// Names the position, the same after any reconnection or restart.
pub(crate) fn position(view: &View) -> String {
    let mut hasher = DefaultHasher::new();
    if let Some(shown) = &view.game {
        shown.game.history().iter().for_each(|ply| ply.answer.hash(&mut hasher));
        let score = shown.score;
        let earlier_games = score.host + score.guest + score.draws + score.stopped;
        // A game against the computer comes back without its score.
        (view.lan.is_some().then_some(earlier_games), shown.game.prompt()).hash(&mut hasher);
    }
    view.club.iter().for_each(|club| club.place.table.hash(&mut hasher));
    format!("{:x}", hasher.finish())
}

fn game(view: &View, shown: &GameView, draft: &[Point]) -> Game {
    let (own, names) = (shown.viewer.seat().unwrap_or(Seat::First), shown.names.each_ref());
    let names = names.map(words::name);
    let place = view.club.as_ref().map(|club| club.place);
    let own_table = place.filter(|it| it.counts && it.side.is_some()).and_then(|it| it.table);
    Game {
        at: position(view),
        terms: words::terms(shown.game.settings()),
        score: words::table_score(view, shown),
        players: [own, own.other()].map(|seat| player(shown, seat)),
        board: Board::new(&shown.game, view.may.answer, draft),
        is_over: shown.game.outcome().is_some(),
        sgf: Record::from_game(&shown.game, names.each_ref().map(String::as_str)).to_sgf(),
        kept_as: own_table.map(|table| table.0),
    }
}

fn player(shown: &GameView, seat: Seat) -> Player {
    let (game, is_acting) = (&shown.game, shown.game.seat_to_act() == Some(seat));
    Player {
        name: words::name(&shown.names[seat.index()]),
        role: words::role(shown, seat),
        color: game.colors_settled().then(|| game.color_of(seat).name()),
        is_acting,
        clock: shown.clock(seat, Instant::now()).map(|left| left.as_millis() as u64),
        clock_runs: is_acting && shown.turn_time.is_running(),
    }
}
