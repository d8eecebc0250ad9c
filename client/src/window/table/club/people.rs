//! Who is in the room, in the order of the standings.

use eframe::egui::{Align, Layout, ScrollArea, Ui, vec2};
use gomoku_app::{
    play::{
        ClubView,
        panel::{List, Row},
    },
    tr,
};
use gomoku_club::Order;

use super::{Adding, ClubDialog};
use crate::window::{
    screen::Env,
    table::Intent,
    theme::{CONTROL_HEIGHT, Type, palette, space},
    widgets::{self, Button, Icon, Text},
};

pub(super) const NUMBER_WIDTH: f32 = 30.0;
const FIGURE_WIDTH: f32 = 36.0;
/// The least distance from one row to the next.
const LEAST_PITCH: f32 = 25.0;
/// With less, a button with a word on it would crowd out the name.
const ROOM_FOR_WORDS: f32 = 260.0;

pub(super) fn show(ui: &mut Ui, club: &ClubView, env: &Env, intents: &mut Vec<Intent>) {
    let (List { title, note, rows }, is_organiser) =
        (List::of_players(club), club.organising.is_some());
    let title = |ui: &mut Ui| widgets::heading(ui, title);
    widgets::row(ui, title, |ui| {
        if let Some(organising) = &club.organising
            && Button::glyph(Icon::Plus, tr!("club-add")).clicked(ui)
        {
            intents.push(ClubDialog::Add(Adding::new(organising.club.clone(), env).into()).into());
        }
        if is_organiser && club.own().is_none() && Button::quiet(tr!("club-play-too")).clicked(ui) {
            intents.push(Order::Play.into());
        }
    });
    ui.spacing_mut().item_spacing.y = 0.0;
    match note {
        Some(note) if rows.is_empty() => drop(widgets::muted(ui, note)),
        Some(note) => {
            ui.with_layout(Layout::top_down(Align::Max), |ui| widgets::caption(ui, note));
        }
        None => {}
    }
    // The rows move closer together before the list scrolls, so that a class is seen whole.
    let pitch = (ui.available_height() - CONTROL_HEIGHT) / (rows.len().max(2) - 1) as f32;
    ui.spacing_mut().item_spacing.y =
        pitch.floor().clamp(LEAST_PITCH, CONTROL_HEIGHT) - CONTROL_HEIGHT;
    ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        CONTROL_HEIGHT,
        rows.len(),
        |ui, range| {
            for row in &rows[range] {
                ui.push_id(row.key, |ui| person(ui, club, row, intents));
            }
        },
    );
}

fn person(ui: &mut Ui, club: &ClubView, row: &Row, intents: &mut Vec<Intent>) {
    widgets::row(
        ui,
        |ui| beginning(ui, row),
        |ui| {
            if let [points, tie_break] = &row.figures[..] {
                // This leaves room for the scroll bar.
                ui.add_space(space::M);
                cell(ui, FIGURE_WIDTH, Text::new(Type::Body, tie_break).color(palette(ui).muted));
                cell(ui, FIGURE_WIDTH, Text::new(Type::Strong, points));
            }
            let edit = Button::glyph(Icon::More, tr!("club-edit-player", name = row.text.as_str()));
            if club.organising.is_some() && edit.clicked(ui) {
                intents.push(ClubDialog::Player(row.key, row.text.clone()).into());
            }
            if let Some(described) = &row.button {
                let challenge = match ui.available_width() {
                    _ if club.may_claim(row.key) => {
                        Button::quiet(tr!("club-that-is-me")).tooltip(&described.label)
                    }
                    ROOM_FOR_WORDS.. => {
                        Button::quiet(tr!("club-challenge")).tooltip(&described.label)
                    }
                    _ => Button::glyph(Icon::Play, &described.label),
                };
                intents.extend(challenge.clicked(ui).then(|| described.clone().into()));
            }
            remark(ui, row);
        },
    );
}

/// The number of `row`, and its text.
pub(super) fn beginning(ui: &mut Ui, row: &Row) {
    if let Some(number) = row.number {
        cell(ui, NUMBER_WIDTH, Text::new(Type::Body, number.to_string()).color(palette(ui).muted));
    }
    Text::new(if row.is_own { Type::Strong } else { Type::Body }, &row.text).truncate().show(ui);
}

pub(super) fn remark(ui: &mut Ui, row: &Row) {
    let color = if row.is_amiss { palette(ui).warning } else { palette(ui).muted };
    Text::new(Type::Caption, &row.remark).color(color).show(ui);
}

/// `text` at the right of a column.
pub(in crate::window) fn cell(ui: &mut Ui, width: f32, text: Text) {
    ui.allocate_ui_with_layout(
        vec2(width, ui.available_height()),
        Layout::right_to_left(Align::Center),
        |ui| {
            ui.set_min_width(width);
            text.show(ui);
        },
    );
}
