//! A club's hall view: every board as a small picture, and the QR code.

use std::time::Instant;

use gomoku_app::{
    play::{
        GameView,
        room::{Ask, Pair, Room, TableId},
        words,
    },
    tr,
};
use gomoku_rules::{Color, Point, Seat};
use serde::Serialize;

use super::widgets::Button;
use crate::{QrCode, hall::HallFeed};

#[derive(Serialize)]
pub(super) struct Hall {
    boards: Vec<Picture>,
    code: Option<Code>,
}

/// Stones are SVG paths of dots, a unit apart.
#[derive(Serialize)]
struct Picture {
    enlarge: Button,
    size: u8,
    black: String,
    white: String,
    latest: String,
    seats: [Sitter; 2],
}

#[derive(Serialize)]
struct Sitter {
    name: String,
    /// The score, or else the clock.
    figure: String,
    is_acting: bool,
}

#[derive(Serialize)]
struct Code {
    address: String,
    label: String,
    side: usize,
    /// An SVG path of squares.
    dark: String,
}

impl Hall {
    pub(super) fn new(room: &Room, feed: &HallFeed) -> Self {
        let boards = feed.boards();
        let picture = |(&id, pair)| picture(room, id, pair, boards.get(&id).map(|it| &**it));
        Self {
            boards: room.tables.iter().map(picture).collect(),
            code: feed.address().and_then(code),
        }
    }
}

fn picture(room: &Room, id: TableId, pair: &Pair, shown: Option<&GameView>) -> Picture {
    let size = shown.map_or(room.settings(), |it| it.game.settings()).size.get();
    let dot = |point: Point| format!("M{} {}h0", point.column(), size - 1 - point.row());
    let stones = |color| {
        let all = shown.into_iter().flat_map(|it| it.game.board().stones());
        all.filter(|&(_, it)| it == color).map(|(point, _)| dot(point)).collect()
    };
    let latest = shown.and_then(|it| it.game.last_move()?.1.point());
    let sitter = |seat| Sitter {
        name: words::seat_name(room, pair, shown, seat),
        figure: words::seat_figure(pair, shown, seat, Instant::now()),
        is_acting: shown.is_some_and(|it| it.game.seat_to_act() == Some(seat)),
    };
    Picture {
        enlarge: Button::new(tr!("club-enlarge", table = pair.number), Ask::Watch(id))
            .enabled(shown.is_some()),
        size,
        black: stones(Color::Black),
        white: stones(Color::White),
        latest: latest.map(dot).unwrap_or_default(),
        seats: Seat::ALL.map(sitter),
    }
}

fn code(address: String) -> Option<Code> {
    let code = QrCode::new(&address)?;
    Some(Code {
        label: tr!("web-qr-code", address = address.as_str()),
        address: address.trim_end_matches('/').to_owned(),
        side: code.rows().len(),
        dark: code.dark_modules().map(|[x, y]| format!("M{x} {y}h1v1h-1z")).collect(),
    })
}
