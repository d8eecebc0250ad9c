//! A club's hall view: every board as a small picture, and the QR code.

use std::collections::BTreeMap;

use gomoku_app::{
    play::{
        Boards, ClubView, GameView,
        panel::{Button, Caption, hall_news},
        room::{Ask, Pair, TableId},
    },
    tr,
};
use gomoku_rules::{Board, Color, Point};
use serde::Serialize;
use ts_rs::TS;
use web_time::Instant;

use crate::QrCode;

/// What only the host knows of its hall.
pub(crate) struct HallSight {
    pub(crate) boards: Boards,
    /// As others reach the page, which the projector's own computer may know by another name.
    pub(crate) address: Option<String>,
}

#[derive(Serialize, TS)]
#[ts(optional_fields = nullable)]
pub(super) struct Hall {
    /// The boards, by the number of their table.
    boards: BTreeMap<u16, Picture>,
    news: Option<String>,
    code: Option<Code>,
}

/// A position that cannot be played on. Its stones are SVG paths of dots, a unit apart.
#[derive(Serialize, TS)]
pub(super) struct Diagram {
    size: u8,
    black: String,
    white: String,
    latest: String,
}

impl Diagram {
    pub(super) fn new(board: &Board, latest: Option<Point>) -> Self {
        let size = board.size().get();
        let dot = |point: Point| format!("M{} {}h0", point.column(), size - 1 - point.row());
        let [black, white] = Color::ALL.map(|wanted| {
            board
                .stones()
                .filter(|&(_, color)| color == wanted)
                .map(|(point, _)| dot(point))
                .collect()
        });
        Self { size, black, white, latest: latest.map(dot).unwrap_or_default() }
    }
}

#[derive(Serialize, TS)]
struct Picture {
    enlarge: Button,
    diagram: Diagram,
    is_casual: bool,
    captions: [Caption; 2],
}

#[derive(Serialize, TS)]
pub(crate) struct Code {
    address: String,
    label: String,
    side: u32,
    /// An SVG path of squares.
    dark: String,
}

impl Hall {
    pub(super) fn new(club: &ClubView, feed: &HallSight, now: Instant) -> Self {
        let boards = &feed.boards;
        let picture = |(&id, pair): (&TableId, &Pair)| {
            (pair.number, picture(club, id, pair, boards.get(&id).map(AsRef::as_ref), now))
        };
        Self {
            boards: club.room.tables.iter().map(picture).collect(),
            news: hall_news(club),
            code: feed.address.as_deref().and_then(Code::new),
        }
    }
}

fn picture(
    club: &ClubView,
    id: TableId,
    pair: &Pair,
    shown: Option<&GameView>,
    now: Instant,
) -> Picture {
    let diagram = match shown.map(|shown| &shown.game) {
        Some(game) => {
            Diagram::new(game.board(), game.last_move().and_then(|(_, last)| last.point()))
        }
        None => Diagram::new(&Board::new(club.room.settings().size), None),
    };
    Picture {
        enlarge: Button::new(tr!("club-enlarge", table = pair.number), Ask::Watch(id))
            .enabled(shown.is_some()),
        diagram,
        is_casual: !pair.counts,
        captions: Caption::under(club, pair, shown, now),
    }
}

impl Code {
    pub(crate) fn new(address: &str) -> Option<Self> {
        let code = QrCode::new(address)?;
        Some(Self {
            label: tr!("web-qr-code", address = address.split('#').next().unwrap_or_default()),
            address: address.trim_end_matches('/').to_owned(),
            side: code.rows().len() as u32,
            dark: code.dark_modules().map(|[x, y]| format!("M{x} {y}h1v1h-1z")).collect(),
        })
    }
}
