//! The table of wins and losses.

use eframe::egui::{Align2, CursorIcon, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, pos2, vec2};
use gomoku_app::{
    store::{library::Standing, words},
    tr,
};

use crate::window::{
    theme::{CARD_RADIUS, Type, palette, space},
    widgets::{self, Text},
};

const ROW_HEIGHT: f32 = 60.0;
const BAR_HEIGHT: f32 = 6.0;

/// Fills `ui`, and returns the row that was clicked.
pub(super) fn show<'a>(ui: &mut Ui, standings: &'a [Standing]) -> Option<&'a Standing> {
    if standings.is_empty() {
        ui.add_space(space::XL);
        ui.vertical_centered(|ui| widgets::muted(ui, tr!("standings-none")));
    }
    let scroll = ScrollArea::vertical().id_salt("standings").auto_shrink(false);
    let rows = |ui: &mut Ui, visible: std::ops::Range<usize>| {
        standings[visible]
            .iter()
            .fold(None, |clicked, standing| row(ui, standing).then_some(standing).or(clicked))
    };
    scroll.show_rows(ui, ROW_HEIGHT, standings.len(), rows).inner
}

fn row(ui: &mut Ui, standing: &Standing) -> bool {
    let &Standing { wins, draws, losses, .. } = standing;
    let name = words::group(&standing.group);
    let score = tr!("standing", wins = wins, draws = draws, losses = losses);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{name}: {score}")));

    let (palette, painter) = (palette(ui), ui.painter());
    widgets::row_card(ui, rect, response.hovered());
    let inner = rect.shrink2(vec2(space::L, space::M));
    let score =
        painter.text(inner.right_top(), Align2::RIGHT_TOP, score, Type::Body.font(), palette.muted);
    let name =
        Text::new(Type::Strong, name).truncate().galley(ui, score.left() - space::M - inner.left());
    painter.galley(inner.min, name, palette.text);

    let mut left = inner.left();
    for (count, color) in
        [(wins, palette.accent_fill), (draws, palette.muted), (losses, palette.danger_fill)]
    {
        let width = inner.width() * count as f32 / standing.games() as f32;
        let part =
            Rect::from_min_size(pos2(left, inner.bottom() - BAR_HEIGHT), vec2(width, BAR_HEIGHT));
        if count > 0 {
            let part = part.shrink2(vec2(1.0_f32.min(width / 4.0), 0.0));
            painter.rect_filled(part, BAR_HEIGHT / 2.0, color);
        }
        left += width;
    }
    widgets::focus_ring(ui, &response, CARD_RADIUS);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
