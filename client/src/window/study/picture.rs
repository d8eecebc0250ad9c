//! A diagram as a PNG, laid out as its SVG is.

use std::io;

use eframe::egui::{Align2, Color32, FontId, Painter, Stroke, pos2};
use gomoku_records::{Diagram, Style};
use gomoku_rules::{Color, Point, Size};

use super::markup;
use crate::window::{art, board};

/// In pixels: between lines, and from the outermost line to the edge.
const CELL: f32 = 72.0;
const BORDER: f32 = 96.0;
const WOOD: Color32 = Color32::from_rgb(0xe3, 0xbd, 0x7d);

/// It needs no window, and takes too long for the UI thread.
pub(super) fn png(diagram: &Diagram, size: Size, style: Style) -> io::Result<Vec<u8>> {
    let pixels =
        diagram.area().map(|lines| (2.0 * BORDER + CELL * (lines.len() - 1) as f32) as usize);
    Ok(art::png(&board::picture(pixels, |painter| paint(painter, diagram, size, style)))?)
}

fn paint(painter: &Painter, diagram: &Diagram, size: Size, style: Style) {
    let (paper, ink) =
        if style == Style::Print { (Color32::WHITE, Color32::BLACK) } else { (WOOD, art::INK) };
    let [columns, rows] = diagram.area();
    let x = |column: u8| BORDER + CELL * f32::from(column - columns.start());
    let y = |row: u8| BORDER + CELL * f32::from(rows.end() - row);
    let center = |point: Point| pos2(x(point.column()), y(point.row()));
    // Where the board goes on past the picture, so do its lines. Its real edges are bold.
    let is_edge = |line: &u8| [0, size.get() - 1].contains(line);
    let beyond = |line: &u8| if is_edge(line) { 2.0 } else { CELL / 2.0 };
    let stroke = |line: u8| Stroke::new(if is_edge(&line) { 4.0 } else { 2.0 }, ink);
    let write = |at, text: String| {
        painter.text(at, Align2::CENTER_CENTER, text, FontId::proportional(26.0), ink)
    };
    let across =
        x(*columns.start()) - beyond(columns.start())..=x(*columns.end()) + beyond(columns.end());
    let down = y(*rows.end()) - beyond(rows.end())..=y(*rows.start()) + beyond(rows.start());
    painter.rect_filled(painter.clip_rect().expand(2.0), 0, paper);
    for column in columns.clone() {
        painter.vline(x(column), down.clone(), stroke(column));
        write(pos2(x(column), y(*rows.start()) + BORDER - 32.0), char::from(b'A' + column).into());
    }
    for row in rows.clone() {
        painter.hline(across.clone(), y(row), stroke(row));
        write(pos2(32.0, y(row)), (row + 1).to_string());
    }
    let is_shown = |point: &Point| columns.contains(&point.column()) && rows.contains(&point.row());
    for star in size.star_points().into_iter().filter(is_shown) {
        painter.circle_filled(center(star), 7.0, ink);
    }
    for (point, spot) in diagram.spots() {
        let (at, radius, text_ink) = (center(point), CELL * 0.47, markup::ink_on(spot.stone));
        match spot.stone {
            Some(color) if style == Style::Wood => {
                board::paint_stone(painter, at, radius, color, 1.0)
            }
            Some(color) => {
                let fill = if color == Color::Black { ink } else { paper };
                painter.circle(at, radius - 2.0, fill, Stroke::new(2.0, ink));
            }
            None => drop(painter.circle_filled(at, CELL * 0.42, paper)),
        }
        spot.mark.into_iter().for_each(|mark| markup::shape(painter, at, CELL, mark, text_ink));
        let number = spot.number.filter(|_| spot.mark.is_none()).map(|number| number.to_string());
        let room = if spot.mark.is_some() { CELL / 2.0 } else { CELL };
        markup::label(
            painter,
            at,
            room,
            spot.label.as_ref().or(number.as_ref()).map_or("", |text| text),
            text_ink,
        );
    }
}
