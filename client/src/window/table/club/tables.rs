//! Who plays whom, and with what result.

use eframe::egui::{ScrollArea, Ui};
use gomoku_app::{
    play::{
        ClubView,
        panel::{List, Row},
    },
    tr,
};

use super::{
    ClubDialog,
    people::{beginning, remark},
};
use crate::window::{
    table::Intent,
    theme::{CONTROL_HEIGHT, Type},
    widgets::{self, Button, Icon, Text},
};

/// Returns the round to show next. The organiser can turn back to correct a result.
pub(super) fn show(ui: &mut Ui, club: &ClubView, round: u16, intents: &mut Vec<Intent>) -> u16 {
    let latest = club.room.heading.round;
    let stepper = |ui: &mut Ui| {
        let rounds: Vec<_> = (1..=latest.into()).collect();
        let (name, shown) = (tr!("club-shown-round"), tr!("club-round", round = round));
        let has_choice = club.organising.is_some() && latest > 1;
        has_choice.then(|| widgets::stepper(ui, &name, round.into(), &rounds, &shown)).flatten()
    };
    let List { title, note, rows } = List::of_tables(club, round);
    let chosen = widgets::row(ui, |ui| widgets::heading(ui, title), stepper).1;
    if let Some(note) = note {
        widgets::muted(ui, note);
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        CONTROL_HEIGHT,
        rows.len(),
        |ui, range| {
            for row in &rows[range] {
                ui.push_id(row.key, |ui| table(ui, club, round, row, intents));
            }
        },
    );
    chosen.map_or(round, |chosen| chosen as u16)
}

fn table(ui: &mut Ui, club: &ClubView, round: u16, row: &Row, intents: &mut Vec<Intent>) {
    let table = row.key;
    widgets::row(
        ui,
        |ui| beginning(ui, row),
        |ui| {
            let is_casual = round == club.room.heading.round
                && club.room.tables.values().any(|pair| pair.number == table && !pair.counts);
            let edit = Button::glyph(Icon::Edit, tr!("club-edit-table", table = table));
            if club.organising.is_some() && edit.enabled(!is_casual).clicked(ui) {
                intents.push(ClubDialog::Table { round, table }.into());
            }
            let watch = Button::glyph(Icon::Eye, tr!("club-watch", table = table));
            if watch.enabled(row.button.is_some()).clicked(ui) {
                intents.extend(row.button.clone().map(Intent::from));
            }
            match row.figures.first() {
                Some(result) => drop(Text::new(Type::Strong, result).show(ui)),
                None => remark(ui, row),
            }
        },
    );
}
