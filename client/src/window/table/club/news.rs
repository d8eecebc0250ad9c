//! Draws the panel's cards at the top of the room.

use std::time::Instant;

use eframe::egui::Ui;
use gomoku_app::play::{
    ClubView,
    panel::{Card, Kind, Tone},
    words,
};

use super::options;
use crate::window::{
    panel,
    screen::Env,
    table::{Intent, feed::Feed},
    theme::{Type, space},
    widgets::{self, Text},
};

pub(super) fn show(
    ui: &mut Ui,
    feed: &Feed,
    club: &ClubView,
    env: &mut Env,
    intents: &mut Vec<Intent>,
) {
    for card in feed.cards(Instant::now()) {
        if card.kind == Kind::State {
            widgets::card(ui, |ui| progress(ui, card, club, env, intents));
        } else if card.kind == Kind::Remark || card.tone == Tone::Warning {
            panel::banner(ui, &card);
            let pressed = card.buttons.into_iter().find(|button| panel::button(button).clicked(ui));
            intents.extend(pressed.map(Intent::from));
        } else {
            let frame = widgets::card_frame(ui).inner_margin(space::S);
            frame.show(ui, |ui| line(ui, Type::Strong, card, intents));
        }
    }
}

fn progress(
    ui: &mut Ui,
    mut card: Card,
    club: &ClubView,
    env: &mut Env,
    intents: &mut Vec<Intent>,
) {
    let detail = card.detail.take();
    ui.spacing_mut().item_spacing.y = space::XS;
    if club.room.heading.is_finished && card.buttons.is_empty() {
        widgets::row(
            ui,
            |ui| title(ui, Type::Title, &card.title),
            |ui| options::results(ui, club, env),
        );
    } else {
        line(ui, Type::Title, card, intents);
    }
    let lines: Vec<_> = detail.into_iter().chain([words::club_facts(&club.room)]).collect();
    // The organiser's screen needs its height for the players.
    widgets::muted(ui, lines.join(if club.organising.is_some() { " · " } else { "\n" }));
}

fn title(ui: &mut Ui, style: Type, text: &str) {
    let label = Text::new(style, text).truncate().show(ui);
    widgets::announce(ui, label.id.with("said"), text);
}

fn line(ui: &mut Ui, style: Type, card: Card, intents: &mut Vec<Intent>) {
    let Card { title: text, buttons, .. } = card;
    widgets::row(
        ui,
        |ui| title(ui, style, &text),
        |ui| {
            let pressed =
                buttons.into_iter().rev().filter(|button| panel::button(button).clicked(ui));
            intents.extend(pressed.map(Intent::from));
        },
    );
}
