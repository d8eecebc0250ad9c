//! Draws a diagram as a PNG.

use std::io;

use eframe::egui::{Align2, Color32, FontId, Painter, Shape, Stroke, pos2};
use gomoku_records::{Figure, Layout, Rgb};

use crate::window::{art, board};

/// The image has this many pixels for each of the layout's, so that it prints sharply.
const SCALE: i32 = 2;

/// It needs no window, and takes too long for the UI thread.
pub(super) fn png(layout: &Layout) -> io::Result<Vec<u8>> {
    let image = board::picture(layout.size.map(|length| (length * SCALE) as usize), |painter| {
        painter.rect_filled(painter.clip_rect().expand(2.0), 0, color(layout.paper));
        layout.figures.iter().for_each(|figure| paint(painter, figure));
    });
    Ok(art::png(&image)?)
}

fn paint(painter: &Painter, figure: &Figure) {
    let scaled = |length: i32| (length * SCALE) as f32;
    let at = |&[x, y]: &[i32; 2]| pos2(scaled(x), scaled(y));
    let stroke = |(width, ink)| Stroke::new(scaled(width), color(ink));
    match figure {
        Figure::Circle { center, radius, fill, edge } => {
            // SVG centres an edge on its circle, and egui draws it outside.
            let edge = edge.map_or(Stroke::NONE, stroke);
            let fill = fill.map_or(Color32::TRANSPARENT, color);
            painter.circle(at(center), scaled(*radius) - edge.width / 2.0, fill, edge);
        }
        Figure::Path { corners, width, ink } => {
            let is_closed = corners.first() == corners.last();
            let draw = if is_closed { Shape::closed_line } else { Shape::line };
            let corners = corners[usize::from(is_closed)..].iter().map(at).collect();
            painter.add(draw(corners, stroke((*width, *ink))));
        }
        Figure::Text { center, size, ink, text } => {
            let font = FontId::proportional(scaled(*size));
            painter.text(at(center), Align2::CENTER_CENTER, text, font, color(*ink));
        }
    }
}

fn color([red, green, blue]: Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}
