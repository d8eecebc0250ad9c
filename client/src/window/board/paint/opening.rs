//! Paints a [`Guide`].

use eframe::egui::{Align2, Color32, FontId, Painter, Rect, Stroke, StrokeKind};
use gomoku_app::play::panel::Guide;
use gomoku_rules::{Size, Zone};

use crate::window::{art::INK, board::geometry::Geometry, fonts};

const GREEN: Color32 = Color32::from_rgb(0x14, 0x7b, 0x4d);
const SHADE: Color32 = Color32::from_rgba_unmultiplied_const(0x1f, 0xa0, 0x68, 84);
const PALE_WOOD: Color32 = Color32::from_rgb(0xe6, 0xc4, 0x8e);
const STRIKE: Color32 = Color32::from_rgb(0xb9, 0x2a, 0x22);

/// Shades the points that are open, under the stones.
pub(super) fn zone(guide: &Guide, painter: &Painter, geometry: Geometry, size: Size) {
    let Some(zone @ (Zone::Within(side) | Zone::Outside(side))) = guide.zone else { return };
    let all = geometry.grid().expand(geometry.cell() / 2.0);
    let square = geometry.square(size.center()).scale_from_center(side.into()).intersect(all);
    let band = Rect::from_x_y_ranges(all.x_range(), square.y_range());
    let around = vec![
        all.with_max_y(square.top()),
        all.with_min_y(square.bottom()),
        band.with_max_x(square.left()),
        band.with_min_x(square.right()),
    ];
    for part in if zone == Zone::Within(side) { vec![square] } else { around } {
        painter.with_clip_rect(part).rect_filled(all, 0.0, SHADE);
    }
    let edge = Stroke::new((geometry.cell() * 0.05).max(1.5), GREEN);
    painter.rect_stroke(square, 0.0, edge, StrokeKind::Middle);
}

/// Proposals are squares, so that none is taken for a stone. A twin bears its proposal's number,
/// struck out.
pub(super) fn proposals(guide: &Guide, painter: &Painter, geometry: Geometry) {
    let cell = geometry.cell();
    let font = FontId::new((cell * 0.44).round().max(1.0), fonts::strong());
    let tile = |point, fill, edge, number: usize, ink| {
        let square = geometry.square(point).shrink(cell * 0.12);
        painter.rect(square, cell * 0.12, fill, edge, StrokeKind::Inside);
        painter.text(square.center(), Align2::CENTER_CENTER, number, font.clone(), ink);
        square
    };
    for &(point, number) in &guide.twins {
        let stroke = Stroke::new((cell * 0.04).max(1.0), STRIKE);
        let square = tile(point, PALE_WOOD, stroke, number, INK).shrink(cell * 0.04);
        painter.line_segment([square.left_bottom(), square.right_top()], stroke);
    }
    for (&point, number) in guide.proposals.iter().zip(1..) {
        tile(point, GREEN, Stroke::new(1.0, Color32::WHITE), number, Color32::WHITE);
    }
}
