//! The hall view, for a projector: every board, the standings and the QR code.

use std::time::{Duration, Instant};

use eframe::egui::{Align, Layout, Rect, Role, Sense, Ui, Vec2, ViewportCommand, WidgetInfo, vec2};
use gomoku_app::{
    play::{
        ClubView, GameView,
        panel::{Caption, ClubPage, hall_news},
        room::{Device, Pair, ShownPosition, TableId},
        words,
    },
    tr,
};
use gomoku_rules::Board;

use super::people::{NUMBER_WIDTH, cell};
use crate::window::{
    board::BoardView,
    table::{Intent, browsers, feed::Feed},
    theme::{Type, palette, space},
    widgets::{self, Button, Text},
};

const SIDE_WIDTH: f32 = 300.0;
const CODE_SIDE: f32 = 165.0;
const STANDING_HEIGHT: f32 = 28.0;
/// Standings that do not fit take turns of this many seconds.
const PAGE_SECONDS: f64 = 8.0;
/// A smaller board has no room for names under it.
const LEAST_NAMED: f32 = 96.0;

pub(super) fn show(
    ui: &mut Ui,
    feed: &Feed,
    club: &ClubView,
    enlarged: Option<TableId>,
    intents: &mut Vec<Intent>,
) {
    let enlarged = enlarged.filter(|id| club.room.tables.contains_key(id));
    let whole = ui.available_rect_before_wrap().shrink(space::L);
    let ui = &mut widgets::region(ui, "hall", whole);
    let title = [words::club_title(&club.room), words::club_progress(&club.room)].join(" · ");
    let is_full_screen = ui.input(|input| input.viewport().fullscreen == Some(true));
    let leaving = widgets::header(ui, &title, |ui| {
        if Button::quiet(tr!("club-full-screen")).selected(is_full_screen).clicked(ui) {
            ui.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full_screen));
        }
    });
    intents.extend(
        leaving.then(|| Intent::from(enlarged.map_or(ClubPage::Room, |_| ClubPage::Hall(None)))),
    );

    let room = ui.available_rect_before_wrap();
    let (main, side) = room.split_left_right_at_x(room.right() - SIDE_WIDTH);
    let main = main.with_max_x(main.right() - space::XL);
    let address = feed.hosting().and_then(browsers::address);
    let is_shown = |(id, _): &(&TableId, &Pair)| enlarged.is_none_or(|chosen| chosen == **id);
    let lesson = club.room.shown.as_ref().and_then(ShownPosition::board);
    let tables = club.room.tables.iter().filter(is_shown).filter(|_| lesson.is_none());
    let tables: Vec<_> = tables.collect();
    if let Some((board, latest)) = &lesson {
        BoardView::new(board).last_move(*latest).display(ui, main);
    }
    let side = &mut widgets::region(ui, "side", side);
    if let Some(address) = &address {
        if tables.is_empty() && lesson.is_none() {
            let code = main.size().min_elem() * 0.7;
            invitation(&mut widgets::region(ui, "code", main), address, code, Type::Display);
        } else {
            invitation(side, address, CODE_SIDE, Type::Heading);
        }
    }
    if let Some(news) = hall_news(club) {
        Text::new(Type::Heading, news).color(palette(side).accent).show(side);
    }
    standings(side, club);
    for ((&id, pair), place) in tables.iter().copied().zip(grid(main, tables.len())) {
        let game = club.organising.as_ref().and_then(|organising| organising.boards.get(&id));
        if table(ui, club, pair, game.map(|game| &**game), place) {
            intents.push(Intent::from(ClubPage::Hall(enlarged.is_none().then_some(id))));
        }
    }
}

fn invitation(ui: &mut Ui, address: &str, side: f32, style: Type) {
    ui.vertical_centered(|ui| {
        browsers::code(ui, address, side);
        Text::new(style, address.trim_end_matches('/')).show(ui);
        widgets::muted(ui, tr!("club-scan"));
    });
}

fn standings(ui: &mut Ui, club: &ClubView) {
    Text::new(Type::Title, words::standings_title(&club.room)).show(ui);
    ui.spacing_mut().item_spacing.y = 0.0;
    let (rows, fitting) =
        (club.room.standings(), ((ui.available_height() / STANDING_HEIGHT) as usize).max(1));
    let turn = (ui.input(|input| input.time) / PAGE_SECONDS) as usize;
    if rows.len() > fitting {
        ui.request_repaint_after(Duration::from_secs(1));
    }
    for (rank, _, person) in rows
        .chunks(fitting)
        .cycle()
        .nth(turn % rows.len().div_ceil(fitting).max(1))
        .unwrap_or_default()
    {
        text_line(
            ui,
            STANDING_HEIGHT,
            |ui| {
                if club.room.heading.round > 0 {
                    let [points, _] = words::figures(person);
                    Text::new(Type::Heading, points).show(ui);
                }
                if person.device == Device::Away {
                    widgets::muted(ui, tr!("club-away"));
                }
            },
            |ui| {
                if club.room.heading.round > 0 {
                    cell(
                        ui,
                        NUMBER_WIDTH,
                        Text::new(Type::Heading, rank.to_string()).color(palette(ui).muted),
                    );
                }
                Text::new(Type::Heading, &person.name).truncate().show(ui);
            },
        );
    }
}

/// A line lower than a row of controls. `leading` gets the room that `trailing` leaves.
fn text_line(
    ui: &mut Ui,
    height: f32,
    trailing: impl FnOnce(&mut Ui),
    leading: impl FnOnce(&mut Ui),
) {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), height),
        Layout::right_to_left(Align::Center),
        |ui| {
            trailing(ui);
            ui.with_layout(Layout::left_to_right(Align::Center), leading);
        },
    );
}

/// The style and the height of each of the two lines under a board.
fn caption(side: f32) -> (Type, f32) {
    match side {
        420.0.. => (Type::Title, 32.0),
        220.0.. => (Type::Heading, 24.0),
        LEAST_NAMED.. => (Type::Caption, 17.0),
        _ => (Type::Caption, 0.0),
    }
}

/// The squares of `count` boards, as large as `room` allows with their captions.
fn grid(room: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let side_in = |columns: usize| {
        let cell = room.size() / vec2(columns as f32, count.div_ceil(columns) as f32);
        let most = cell - Vec2::splat(space::M);
        most.x.min(most.y - 2.0 * caption(most.min_elem()).1).max(1.0).floor()
    };
    let columns = (1..=count).max_by(|&a, &b| side_in(a).total_cmp(&side_in(b))).unwrap_or(1);
    let side = side_in(columns);
    let step = vec2(side, side + 2.0 * caption(side).1) + Vec2::splat(space::M);
    let used = step * vec2(columns as f32, count.div_ceil(columns) as f32) - Vec2::splat(space::M);
    let corner = (room.center() - used / 2.0).round();
    let at = move |index: usize| {
        corner + step * vec2((index % columns) as f32, (index / columns) as f32)
    };
    (0..count).map(move |index| Rect::from_min_size(at(index), Vec2::splat(side)))
}

/// Tells whether it was clicked.
fn table(ui: &mut Ui, club: &ClubView, pair: &Pair, game: Option<&GameView>, place: Rect) -> bool {
    let empty = Board::new(club.room.settings().size);
    game.map_or_else(|| BoardView::new(&empty), |shown| BoardView::of(&shown.game))
        .paint(ui, place);
    let response = ui.interact(place, ui.scope_id().with(pair.number), Sense::click());
    let label = tr!("club-enlarge", table = pair.number);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
    widgets::focus_ring(ui, &response, 4);

    let (style, height) = caption(place.width());
    let under = Rect::from_min_size(place.left_bottom(), vec2(place.width(), 2.0 * height));
    let ui = &mut widgets::region(ui, &format!("caption {}", pair.number), under);
    ui.spacing_mut().item_spacing = vec2(space::XS, 0.0);
    let captions = Caption::under(club, pair, game, Instant::now());
    for Caption { name, figure, is_acting, is_away } in
        captions.into_iter().filter(|_| height > 0.0)
    {
        if is_acting && !figure.is_empty() {
            ui.request_repaint_after(Duration::from_secs(1));
        }
        let color = match (is_away, is_acting) {
            (true, _) => palette(ui).warning,
            (false, true) => palette(ui).accent,
            (false, false) => palette(ui).text,
        };
        text_line(
            ui,
            height,
            |ui| drop(Text::new(style, figure).show(ui)),
            |ui| {
                Text::new(style, name).color(color).truncate().show(ui);
            },
        );
    }
    response.clicked()
}
