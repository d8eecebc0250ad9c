//! Numbered buttons, one for each puzzle of a list.

use std::ops::Range;

use eframe::egui::Ui;
use gomoku_app::tr;

use crate::window::{
    theme::space,
    widgets::{Button, Icon},
};

const PER_ROW: usize = 10;

/// Returns the index of the one that was pressed.
pub(crate) fn show(
    ui: &mut Ui,
    indices: Range<usize>,
    button: impl Fn(usize) -> Button,
) -> Option<usize> {
    let mut chosen = None;
    let width = ((ui.available_width() + space::XS) / PER_ROW as f32 - space::XS).floor();
    for start in indices.clone().step_by(PER_ROW) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = space::XS;
            for index in start..indices.end.min(start + PER_ROW) {
                chosen = button(index).width(width).clicked(ui).then_some(index).or(chosen);
            }
        });
    }
    chosen
}

/// A puzzle's number, or a tick once it is solved.
pub(crate) fn button(index: usize, is_solved: bool) -> Button {
    match is_solved {
        true => Button::glyph(Icon::Check, tr!("puzzle-done", number = index + 1)).selected(true),
        false => Button::secondary((index + 1).to_string()),
    }
}
