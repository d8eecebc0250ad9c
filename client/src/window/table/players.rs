//! The card with both players: stones, names, score and clocks.

use std::time::Duration;

use eframe::egui::{
    Align2, Color32, Frame, Margin, Rect, Role, Sense, Shape, Sides, Stroke, Ui, WidgetInfo,
    emath::GuiRounding as _, pos2, vec2,
};
use gomoku_app::{
    play::{Viewer, words},
    tr,
};
use gomoku_rules::Seat;

use super::{scene::Scene, timing};
use crate::window::{
    board::paint_stone,
    theme::{CONTROL_RADIUS, Type, palette, space},
    widgets::{self, Text},
};

/// Digits are set in cells of one width, so that a running clock stands still.
const DIGIT_WIDTH: f32 = 14.0;
const SEPARATOR_WIDTH: f32 = 7.0;

pub(super) fn show(ui: &mut Ui, scene: Scene<'_>) {
    // As across a real board, the opponent is on the far side.
    let seats = match scene.game.viewer {
        Viewer::Player(own) => [own.other(), own],
        Viewer::BothSeats | Viewer::Watcher => Seat::ALL,
    };
    widgets::card_frame(ui).inner_margin(space::XS).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for seat in seats {
            player(ui, scene, seat);
        }
        // An opening's instructions need the room.
        if !(scene.feed.is_running() && scene.game.game.in_opening()) {
            let margin = Margin::symmetric(space::S as i8, space::XS as i8);
            Frame::new().inner_margin(margin).show(ui, |ui| footer(ui, scene));
        }
    });
}

fn player(ui: &mut Ui, scene: Scene<'_>, seat: Seat) {
    let (game, palette) = (scene.game, palette(ui));
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 46.0), Sense::hover());
    let is_acting = scene.feed.is_running() && game.game.seat_to_act() == Some(seat);
    let painter = ui.painter();
    if is_acting {
        painter.rect_filled(rect, CONTROL_RADIUS, palette.tint(palette.accent));
        let arrow = [vec2(0.0, -6.0), vec2(7.0, 0.0), vec2(0.0, 6.0)]
            .map(|corner| rect.left_center() + corner);
        painter.add(Shape::convex_polygon(arrow.into(), palette.accent, Stroke::NONE));
    }
    let center =
        (rect.left_center() + vec2(26.0, 0.0)).round_to_pixel_center(ui.pixels_per_point());
    painter.circle_stroke(center, 12.0, Stroke::new(1.0, palette.muted.gamma_multiply(0.8)));
    if game.game.colors_settled() {
        paint_stone(painter, center, 12.0, game.game.color_of(seat), 1.0);
    } else {
        painter.text(center, Align2::CENTER_CENTER, "?", Type::Strong.font(), palette.muted);
    }

    let mut right = rect.right() - space::S;
    let left_on_clock = game.clock(seat, scene.now);
    if let Some(left) = left_on_clock {
        right = clock(ui, right, rect.center().y, left, is_acting) - space::S;
    }
    let (name, role) = (words::name(&game.names[seat.index()]), words::role(game, seat));
    let left = rect.left() + 48.0;
    let name_line = Text::new(Type::Strong, &name).truncate().galley(ui, right - left);
    let role_line =
        Text::new(Type::Caption, &role).color(palette.muted).truncate().galley(ui, right - left);
    let is_cut = name_line.elided;
    painter.galley(pos2(left, rect.center().y + 1.0 - name_line.size().y), name_line, palette.text);
    painter.galley(pos2(left, rect.center().y + 1.0), role_line, palette.muted);
    response.widget_info(|| {
        let parts =
            [name.clone(), role.clone()].into_iter().chain(left_on_clock.map(words::duration));
        WidgetInfo::labeled(Role::Label, true, parts.collect::<Vec<_>>().join(", "))
    });
    if is_cut {
        response.on_hover_text(name);
    }
}

/// Paints a clock that ends at `right`, and returns where it begins.
fn clock(ui: &Ui, right: f32, middle: f32, left: Duration, is_running: bool) -> f32 {
    let palette = palette(ui);
    let text = timing::clock_text(left);
    let advance =
        |symbol: char| if symbol.is_ascii_digit() { DIGIT_WIDTH } else { SEPARATOR_WIDTH };
    let start = right - text.chars().map(advance).sum::<f32>() - space::M;
    let mut color = if is_running { palette.text } else { palette.muted };
    if left < timing::LOW_TIME {
        let plate = Rect::from_x_y_ranges(start..=right, middle - 16.0..=middle + 16.0);
        ui.painter().rect_filled(plate, CONTROL_RADIUS - 2, palette.danger_fill);
        color = Color32::WHITE;
    }
    text.chars().fold(start + space::M / 2.0, |x, symbol| {
        let center = pos2(x + advance(symbol) / 2.0, middle);
        ui.painter().text(center, Align2::CENTER_CENTER, symbol, Type::Title.font(), color);
        x + advance(symbol)
    });
    start
}

fn footer(ui: &mut Ui, scene: Scene<'_>) {
    let summary = words::table_score(scene.view, scene.game);
    let time = tr!("game-time", time = words::duration(scene.game.game_time.elapsed(scene.now)));
    let muted = palette(ui).muted;
    let line = |text: String| Text::new(Type::Caption, text).color(muted).truncate();
    Sides::new().shrink_left().show(ui, |ui| line(summary).show(ui), |ui| line(time).show(ui));
}
