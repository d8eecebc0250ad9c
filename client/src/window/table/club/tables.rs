//! Who plays whom, and with what result.

use eframe::egui::{ScrollArea, Ui};
use gomoku_app::{
    play::{
        ClubView,
        room::{Ask, Pair, TableId},
        words,
    },
    tr,
};

use super::{
    ClubDialog, Page,
    people::{NUMBER_WIDTH, cell},
};
use crate::window::{
    table::Intent,
    theme::{CONTROL_HEIGHT, Type, palette},
    widgets::{self, Button, Icon, Text},
};

/// Returns the round to show next. The organiser can turn back to correct a result.
pub(super) fn show(ui: &mut Ui, club: &ClubView, round: u16, intents: &mut Vec<Intent>) -> u16 {
    let latest = club.room.heading.round;
    let stepper = |ui: &mut Ui| {
        let rounds: Vec<_> = (1..=latest.into()).collect();
        let (name, shown) = (tr!("club-shown-round"), tr!("club-round", round = round));
        let has_choice = club.desk.is_some() && latest > 1;
        has_choice.then(|| widgets::stepper(ui, &name, round.into(), &rounds, &shown)).flatten()
    };
    let chosen = widgets::row(ui, |ui| widgets::heading(ui, tr!("club-tables")), stepper).1;
    let (tables, bye) = club.round(round);
    if let Some(bye) = bye {
        widgets::muted(ui, tr!("club-bye", name = club.room.name(bye)));
    } else if tables.is_empty() {
        widgets::muted(ui, tr!("club-no-tables"));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        CONTROL_HEIGHT,
        tables.len(),
        |ui, range| {
            for (id, pair) in &tables[range] {
                ui.push_id(pair.number, |ui| table(ui, club, round, *id, pair, intents));
            }
        },
    );
    chosen.map_or(round, |chosen| chosen as u16)
}

fn table(
    ui: &mut Ui,
    club: &ClubView,
    round: u16,
    id: Option<TableId>,
    pair: &Pair,
    intents: &mut Vec<Intent>,
) {
    let (table, room) = (pair.number, &club.room);
    let leading = |ui: &mut Ui| {
        cell(ui, NUMBER_WIDTH, Text::new(Type::Body, table.to_string()).color(palette(ui).muted));
        let style = if club.plays_in(pair) { Type::Strong } else { Type::Body };
        Text::new(style, words::pair_names(room, pair)).truncate().show(ui);
    };
    widgets::row(ui, leading, |ui| {
        let edit = Button::glyph(Icon::Edit, tr!("club-edit-table", table = table));
        if club.desk.is_some() && edit.enabled(pair.counts).clicked(ui) {
            intents.push(ClubDialog::Table { round, table }.into());
        }
        let watched = id.filter(|_| club.may_watch(pair));
        let watch = Button::glyph(Icon::Eye, tr!("club-watch", table = table));
        if watch.enabled(watched.is_some()).clicked(ui) {
            intents.extend(watched.map(|id| match club.desk {
                Some(_) => Intent::Turn(Page::Hall(Some(id))),
                None => Ask::Watch(id).into(),
            }));
        }
        let state = words::pair_state(room, pair);
        match pair.halves {
            Some(_) => Text::new(Type::Strong, state),
            None if room.lacks_a_player(pair) => {
                Text::new(Type::Caption, state).color(palette(ui).warning)
            }
            None => Text::new(Type::Caption, state).color(palette(ui).muted),
        }
        .show(ui);
    });
}
