//! Who played and how it ended: a card beside the board, and a dialog with the rest.

use std::path::PathBuf;

use eframe::egui::{Align, Context, Layout, Margin, Ui, Vec2};
use gomoku_app::{library::Summary, study::Cursor, tr, words};
use gomoku_records::Warning;
use gomoku_rules::Color;

use crate::window::{
    board::paint_stone,
    theme::{Type, palette, space},
    widgets::{self, Text, Tone},
};

/// Past this many, a file's warnings are counted and not listed.
const WARNINGS_LISTED: usize = 50;

/// What is known of a record besides its tree.
pub(super) struct Details {
    pub(super) summary: Summary,
    /// The file that it was read from.
    pub(super) source: Option<PathBuf>,
    pub(super) warnings: Vec<Warning>,
}

pub(super) fn players(ui: &mut Ui, details: &Details, cursor: &Cursor) {
    let game = &details.summary;
    let frame =
        widgets::card_frame(ui).inner_margin(Margin::symmetric(space::M as i8, space::S as i8));
    frame.show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().interact_size.y = 20.0;
        if game.players.iter().any(|name| !name.is_empty()) {
            for color in Color::ALL {
                ui.horizontal(|ui| player(ui, game, cursor, color));
            }
        } else {
            let file = details.source.as_deref().filter(|_| game.title.is_empty());
            let name = file.map_or_else(|| words::title(game), words::file_name);
            Text::new(Type::Strong, name).truncate().show(ui);
        }
        let line = [
            game.ending.map(|_| words::result(game, None)),
            Some(words::terms(cursor.record().settings())),
        ];
        let line = line.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        Text::new(Type::Caption, line).color(palette(ui).muted).truncate().show(ui);
    });
}

fn player(ui: &mut Ui, game: &Summary, cursor: &Cursor, color: Color) {
    let (palette, position) = (palette(ui), cursor.game());
    let (_, stone) = ui.allocate_space(Vec2::splat(16.0));
    ui.painter().circle_filled(stone.center(), 8.0, palette.muted.gamma_multiply(0.6));
    paint_stone(ui.painter(), stone.center(), 7.0, color, 0.999);
    // Some sites give the time control, and not the time that each move took.
    let is_timed = position.history().iter().any(|step| !step.spent.is_zero());
    let clock = position.time_left(position.seat_of(color)).filter(|_| is_timed);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if let Some(time) = clock {
            widgets::muted(ui, words::duration(time));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            Text::new(Type::Strong, words::player(game, color)).truncate().show(ui);
        });
    });
}

/// Shows all that is known of the game, and tells whether the dialog stays.
pub(super) fn dialog(ctx: &Context, details: &Details, cursor: &Cursor) -> bool {
    !widgets::report(ctx, &tr!("details"), 460.0, |ui| {
        for warning in details.warnings.iter().take(WARNINGS_LISTED) {
            widgets::banner(ui, Tone::Warning, &words::warning(warning));
        }
        if details.warnings.len() > WARNINGS_LISTED {
            widgets::muted(ui, tr!("flaw-more", count = details.warnings.len() - WARNINGS_LISTED));
        }
        let facts = words::facts(&details.summary, cursor.record(), details.source.as_deref());
        for (name, value) in facts.into_iter().filter(|(_, value)| !value.is_empty()) {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(64.0);
                    widgets::muted(ui, name);
                });
                ui.vertical(|ui| widgets::body(ui, value));
            });
        }
    })
}
