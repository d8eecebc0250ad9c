//! What a record writes on the board: its labels, and a letter for each continuation.

use std::collections::BTreeMap;

use eframe::egui::{Color32, Ui};
use gomoku_app::library::Cursor;
use gomoku_records::{Key, NodeId};
use gomoku_rules::Color;

use crate::window::{
    art,
    board::Geometry,
    theme::{Type, palette},
};

/// The continuations from here, each with its letter, or past Z its number.
pub(super) fn lettered(cursor: &Cursor) -> Vec<(NodeId, String)> {
    let names = ('A'..='Z').map(String::from).chain((27..).map(|number: u32| number.to_string()));
    cursor.continuations().into_iter().take(cursor.record().size().area() + 1).zip(names).collect()
}

pub(super) fn paint(ui: &Ui, geometry: Geometry, cursor: &Cursor) {
    let record = cursor.record();
    let (mut marks, is_at_fork) = (BTreeMap::new(), cursor.is_at_fork());
    for (node, letter) in lettered(cursor) {
        let name = record.get(node, Key::NODE_NAME).map(String::from);
        let point = record.played(node).and_then(|(_, played)| played.point());
        marks.extend(
            point
                .zip(name.or(is_at_fork.then_some(letter)))
                .map(|(point, text)| (point, (text, true))),
        );
    }
    for (point, text) in record.labels(cursor.node()) {
        marks.entry(point).or_insert((String::new(), false)).0 = text;
    }

    let (painter, radius) = (ui.painter(), geometry.stone_radius() * 0.68);
    for (point, (text, is_continuation)) in marks {
        let (fill, ink) = match cursor.game().board().get(point) {
            Some(Color::Black) => (Color32::from_gray(40), Color32::WHITE),
            None if is_continuation => (palette(ui).accent_fill, Color32::WHITE),
            _ => (Color32::from_gray(248), art::INK),
        };
        let center = geometry.center(point);
        painter.circle_filled(center, radius, fill);
        let text: String = text.chars().take(4).collect();
        let mut font = Type::Strong.font();
        font.size = (radius * 1.3).round();
        let width = painter.layout_no_wrap(text.clone(), font.clone(), ink).size().x;
        font.size = (font.size * (1.8 * radius / width).min(1.0)).floor().max(1.0);
        let galley = painter.layout_no_wrap(text, font, ink);
        painter.galley(center - galley.size() / 2.0, galley, ink);
    }
}
