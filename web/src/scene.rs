//! All that the page draws: a table, a room, an exercise or a list.

mod board;
mod hall;

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use gomoku_app::play::{
    ClubView, GameView, Name, Score, View,
    panel::{Button, Card, List, Panel, Row},
    words,
};
use gomoku_app::tr;
use gomoku_records::Record;
use gomoku_rules::Seat;
use serde::{Deserialize, Serialize};
use serde_json::{Value, to_value};
use ts_rs::TS;
use web_time::Instant;

use self::hall::{Diagram, Hall};
pub(crate) use self::{
    board::Board,
    hall::{Code, HallSight},
};
use crate::{changes, messages::Press, solo::SoloGame};

#[derive(Serialize, TS)]
#[ts(optional_fields = nullable)]
pub(crate) struct Scene {
    pub(crate) at: Moment,
    title: String,
    /// The terms of the games, and in a club's room the round.
    terms: String,
    /// There is none in a list, in a club's room, or for a watcher who waits for the first game.
    game: Option<Game>,
    room: Option<Room>,
    pub(crate) cards: Vec<Card<Press>>,
    /// What somebody waits for from the viewer.
    pub(crate) call: Option<String>,
    pub(crate) controls: Vec<Button<Press>>,
    pub(crate) back: Button<Press>,
    /// The presses that lead here, if this is no table or room.
    pub(crate) bookmark: Vec<Press>,
    has_chat: bool,
    /// There is one while the viewer is to act against somebody on a clock.
    own_turn: Option<TurnTime>,
    /// The game at the viewer's table, even while the room is shown.
    record: Option<GameRecord>,
    /// What the page must keep, to go on with a game against the computer.
    solo: Option<SoloGame>,
}

#[derive(Serialize, TS)]
struct TurnTime {
    /// The milliseconds that the host has counted.
    used: u32,
    runs: bool,
}

/// Names what a player is looking at. The names are the same after any reconnection or restart.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct Moment {
    /// It tells the games of one visit apart.
    pub(crate) game: String,
    /// It tells the positions of all those games apart.
    pub(crate) steps: String,
    pub(crate) offers: String,
}

#[derive(Serialize, TS)]
#[ts(optional_fields = nullable)]
struct Game {
    score: String,
    /// The viewer comes first. Only a table has any.
    players: Vec<Player>,
    board: Board,
    is_over: bool,
}

#[derive(Serialize, TS)]
#[ts(optional_fields = nullable)]
struct GameRecord {
    sgf: String,
    /// The title under which the page keeps `sgf`, if the game is the viewer's own and casual.
    kept_as: Option<String>,
}

#[derive(Serialize, TS)]
#[ts(optional_fields = nullable)]
struct Player {
    name: String,
    role: String,
    color: Option<&'static str>,
    is_acting: bool,
    /// The time left, in milliseconds.
    clock: Option<u32>,
    clock_runs: bool,
}

#[derive(Serialize, TS)]
#[ts(optional_fields = nullable)]
struct Room {
    /// The position that the organiser shows. It takes the place of the hall's boards.
    shown: Option<Diagram>,
    /// It takes the place of the list of tables.
    hall: Option<Hall>,
    tables: Option<Rows>,
    players: Rows,
}

/// The rows are by key, so that a change to one does not move the others.
#[derive(Serialize, TS)]
#[ts(optional_fields = nullable)]
struct Rows {
    title: String,
    note: Option<String>,
    rows: BTreeMap<u16, Row>,
}

impl From<List> for Rows {
    fn from(List { title, note, rows }: List) -> Self {
        // The page works out the ranks, so a row whose rank has changed is still the same.
        let rows = rows.into_iter().map(|row| (row.key, Row { number: None, ..row })).collect();
        Self { title, note, rows }
    }
}

impl Scene {
    /// Only cards. The last of the `bookmark` has led here, and `back` leads away.
    pub(crate) fn list(
        title: String,
        cards: Vec<Card<Press>>,
        bookmark: Vec<Press>,
        back: Press,
    ) -> Self {
        let (terms, game, room, call, controls, has_chat, own_turn, record, solo) =
            Default::default();
        let at = Moment { game: format!("{bookmark:?}"), ..Moment::default() };
        let back = Button::to(tr!("back"), back);
        Self {
            at,
            title,
            terms,
            game,
            room,
            cards,
            call,
            controls,
            back,
            bookmark,
            has_chat,
            own_turn,
            record,
            solo,
        }
    }

    /// Adds a board, with a `note` under the title.
    pub(crate) fn with_board(mut self, board: Board, note: String) -> Self {
        self.game = Some(Game { score: note, players: Vec::new(), board, is_over: false });
        self
    }

    /// Adds the list of moves, and the record to download.
    pub(crate) fn with_record(self, sgf: String) -> Self {
        Self { record: Some(GameRecord { sgf, kept_as: None }), ..self }
    }

    /// A table, or a club's room.
    pub(crate) fn new(
        panel: &Panel,
        solo: Option<&SoloGame>,
        hall: Option<&HallSight>,
        now: Instant,
    ) -> Option<Self> {
        let view = panel.view.as_deref()?;
        let shown = view.game.as_ref().filter(|_| panel.room().is_none());
        let (title, terms) = match panel.room() {
            Some(club) => (words::club_title(&club.room), words::club_facts(&club.room)),
            None => {
                let settings = shown.map_or(view.next_settings, |shown| shown.game.settings());
                (words::table_title(view), words::terms(settings))
            }
        };
        Some(Self {
            at: Moment::of(view, solo),
            title,
            terms,
            game: shown.map(|shown| game(panel, view, shown, now)),
            room: panel.room().map(|club| room(club, hall, now)),
            cards: panel.cards(now).into_iter().map(|card| card.map(Press::Table)).collect(),
            call: panel.call(),
            controls: panel
                .controls()
                .into_iter()
                .flatten()
                .map(|button| button.map(Press::Table))
                .collect(),
            back: panel.back().map(Press::Table),
            bookmark: Vec::new(),
            has_chat: view.has_chat() && shown.is_some(),
            own_turn: (view.game.as_ref())
                .filter(|shown| shown.game.settings().clock.is_some() && solo.is_none())
                .filter(|shown| {
                    shown.game.seat_to_act().is_some_and(|seat| shown.viewer.plays(seat))
                })
                .map(|shown| TurnTime {
                    used: millis(shown.turn_time.elapsed(now)),
                    runs: shown.turn_time.is_running(),
                }),
            record: view.game.as_ref().map(|shown| record(view, shown)),
            solo: solo.cloned(),
        })
    }

    /// What makes this scene of `before`. The rows that are the same in both are set aside
    /// meanwhile, since a large room has hundreds for each page.
    pub(crate) fn changes_since(&mut self, mut before: Self) -> Option<Value> {
        let mut aside = [BTreeMap::new(), BTreeMap::new()];
        for ((new, old), same) in self.lists().into_iter().zip(before.lists()).zip(&mut aside) {
            let Some((new, old)) = new.zip(old) else { continue };
            *same = new.extract_if(.., |key, row| old.get(key) == Some(row)).collect();
            old.retain(|key, _| !same.contains_key(key));
        }
        let both = to_value(before).ok().zip(to_value(&*self).ok());
        for (rows, mut same) in self.lists().into_iter().zip(aside) {
            rows.into_iter().for_each(|rows| rows.append(&mut same));
        }
        both.and_then(|(before, after)| changes::between(&before, &after))
    }

    fn lists(&mut self) -> [Option<&mut BTreeMap<u16, Row>>; 2] {
        let Some(Room { tables, players, .. }) = &mut self.room else { return [None, None] };
        [tables.as_mut().map(|tables| &mut tables.rows), Some(&mut players.rows)]
    }
}

impl Moment {
    pub(crate) fn of(view: &View, solo: Option<&SoloGame>) -> Self {
        let Some(shown) = &view.game else { return Self::default() };
        let Score { host, guest, draws, stopped, .. } = shown.score;
        let ended = host + guest + draws + stopped;
        let earlier = ended.saturating_sub(shown.game.outcome().is_some().into());
        let table = view.club.as_ref().and_then(|club| club.place.table).map_or(0, |id| id.0);
        // A game against the computer comes back without its score.
        let game = format!("{table}.{}", solo.map_or(earlier, |solo| solo.number));
        let offered = view.offers.iter().filter(|open| !open.is_own);
        let offers = offered.map(|open| open.offer.name()).collect();
        Self { offers, ..Self::in_game(game, &shown.game) }
    }

    /// `position`, in the game or the exercise that goes by the name `game`.
    pub(crate) fn in_game(game: String, position: &gomoku_rules::Game) -> Self {
        let mut steps = DefaultHasher::new();
        position.history().iter().for_each(|ply| ply.answer.hash(&mut steps));
        (&game, position.prompt()).hash(&mut steps);
        Self { game, steps: format!("{:x}", steps.finish()), offers: String::new() }
    }
}

fn room(club: &ClubView, hall: Option<&HallSight>, now: Instant) -> Room {
    let has_tables = hall.is_none() && !club.room.tables.is_empty();
    Room {
        shown: club.shown().map(|(board, latest)| Diagram::new(&board, latest)),
        hall: hall.map(|feed| Hall::new(club, feed, now)),
        tables: has_tables.then(|| List::of_tables(club, club.room.heading.round).into()),
        players: List::of_players(club).into(),
    }
}

fn game(panel: &Panel, view: &View, shown: &GameView, now: Instant) -> Game {
    let first = shown.viewer.seat().unwrap_or(Seat::First);
    // A phone cuts the computer's name short before its strength.
    let strengths = shown.names.iter().filter_map(|name| match name {
        Name::Computer(strength) => Some(words::strength(*strength)),
        Name::Given(_) | Name::Unnamed(_) => None,
    });
    Game {
        score: Vec::from_iter([words::table_score(view, shown)].into_iter().chain(strengths))
            .join(" · "),
        players: [first, first.other()].map(|seat| player(shown, seat, now)).into(),
        board: Board::new(&shown.game, &panel.draft, panel.tap()),
        is_over: shown.game.outcome().is_some(),
    }
}

fn record(view: &View, shown: &GameView) -> GameRecord {
    let names = shown.names.each_ref().map(words::name);
    let outcome = shown.game.outcome().map(|outcome| words::outcome(shown, outcome, None).0);
    let is_own = shown.viewer.seat().is_some();
    let is_kept = is_own && !view.counts() && shown.game.last_move().is_some();
    let title = || Vec::from_iter([names.join(" – ")].into_iter().chain(outcome)).join(" · ");
    GameRecord {
        sgf: Record::from_game(&shown.game, names.each_ref().map(String::as_str)).to_sgf(),
        kept_as: is_kept.then(title),
    }
}

fn player(shown: &GameView, seat: Seat, now: Instant) -> Player {
    let (game, is_acting) = (&shown.game, shown.game.seat_to_act() == Some(seat));
    Player {
        name: words::name(&shown.names[seat.index()]),
        role: words::role(shown, seat),
        color: game.colors_settled().then(|| game.color_of(seat).name()),
        is_acting,
        clock: shown.clock(seat, now).map(millis),
        clock_runs: is_acting && shown.turn_time.is_running(),
    }
}

fn millis(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}
