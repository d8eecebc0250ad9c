//! Who is in the room, in the order of the standings.

use eframe::egui::{Align, Layout, ScrollArea, Ui, vec2};
use gomoku_app::{
    play::{
        ClubView,
        room::{Ask, Device, Person},
        words,
    },
    tr,
};
use gomoku_club::{Number, Order};

use super::ClubDialog;
use crate::window::{
    table::Intent,
    theme::{CONTROL_HEIGHT, Type, palette, space},
    widgets::{self, Button, Icon, Text},
};

pub(super) const NUMBER_WIDTH: f32 = 30.0;
const FIGURE_WIDTH: f32 = 36.0;
/// With less, a button with a word on it would crowd out the name.
const ROOM_FOR_WORDS: f32 = 260.0;

pub(super) fn show(ui: &mut Ui, club: &ClubView, intents: &mut Vec<Intent>) {
    let (room, is_organiser) = (&club.room, club.desk.is_some());
    let title = |ui: &mut Ui| widgets::heading(ui, words::standings_title(room));
    widgets::row(ui, title, |ui| {
        if is_organiser && Button::glyph(Icon::Plus, tr!("club-add")).clicked(ui) {
            intents.push(ClubDialog::Add(String::new()).into());
        }
        if is_organiser && club.own().is_none() && Button::quiet(tr!("club-play-too")).clicked(ui) {
            intents.push(Order::Play.into());
        }
    });
    let rows = room.standings();
    ui.spacing_mut().item_spacing.y = 0.0;
    if rows.is_empty() {
        widgets::muted(ui, tr!("club-no-players"));
    } else if let Some(legend) = words::figures_legend(room) {
        ui.with_layout(Layout::top_down(Align::Max), |ui| widgets::caption(ui, legend));
    }
    ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        CONTROL_HEIGHT,
        rows.len(),
        |ui, range| {
            for &row in &rows[range] {
                ui.push_id(row.1, |ui| person(ui, club, row, intents));
            }
        },
    );
}

fn person(
    ui: &mut Ui,
    club: &ClubView,
    (rank, number, person): (u16, Number, &Person),
    intents: &mut Vec<Intent>,
) {
    let (name, has_begun) = (person.name.as_str(), club.room.heading.round > 0);
    let leading = |ui: &mut Ui| {
        if has_begun {
            cell(
                ui,
                NUMBER_WIDTH,
                Text::new(Type::Body, rank.to_string()).color(palette(ui).muted),
            );
        }
        let style = if club.place.you == Some(number) { Type::Strong } else { Type::Body };
        Text::new(style, name).truncate().show(ui);
    };
    widgets::row(ui, leading, |ui| {
        if has_begun {
            // For the scroll bar.
            ui.add_space(space::M);
            let [points, tie_break] = words::figures(person);
            cell(ui, FIGURE_WIDTH, Text::new(Type::Body, tie_break).color(palette(ui).muted));
            cell(ui, FIGURE_WIDTH, Text::new(Type::Strong, points));
        }
        if club.desk.is_some()
            && Button::glyph(Icon::More, tr!("club-edit-player", name = name)).clicked(ui)
        {
            intents.push(ClubDialog::Player(number, name.to_owned()).into());
        }
        let label = tr!("club-challenge-name", name = name);
        let challenge = match ui.available_width() {
            ROOM_FOR_WORDS.. => Button::quiet(tr!("club-challenge")).tooltip(label),
            _ => Button::glyph(Icon::Play, label),
        };
        if club.may_challenge(number) && challenge.clicked(ui) {
            intents.push(Ask::Challenge(number).into());
        }
        let color =
            if person.device == Device::Away { palette(ui).warning } else { palette(ui).muted };
        Text::new(Type::Caption, words::about_person(club, number)).color(color).show(ui);
    });
}

/// `text` at the right of a column.
pub(super) fn cell(ui: &mut Ui, width: f32, text: Text) {
    ui.allocate_ui_with_layout(
        vec2(width, ui.available_height()),
        Layout::right_to_left(Align::Center),
        |ui| {
            ui.set_min_width(width);
            text.show(ui);
        },
    );
}
