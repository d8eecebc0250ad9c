//! Draws the buttons that the core's panel describes.

use eframe::egui::{Context, Ui};
use gomoku_app::{
    play::{
        Command, Request,
        panel::{self, Action, Card, Question},
    },
    tr,
};
use gomoku_rules::Answer;

use super::widgets::{self, Button, Icon, Tone};

/// Up to this many numbers stand side by side.
const MOST_IN_A_ROW: u16 = 8;

/// It has no tooltip, and takes a click at once.
pub(super) fn plain_button<A>(described: &panel::Button<A>) -> Button {
    let style: fn(String) -> Button =
        if described.is_primary { Button::primary } else { Button::secondary };
    let mut button = style(described.label.clone()).enabled(described.is_enabled);
    if let Some(described) = described.icon {
        button = button.icon(icon(described));
    }
    button
}

pub(super) fn button(described: &panel::Button) -> Button {
    let button = plain_button(described).wary();
    if described.action == Request::Accept.into() {
        button.tooltip("Y")
    } else if described.action == Request::Decline.into() {
        button.tooltip("X")
    } else {
        button
    }
}

/// Returns the button that was pressed.
pub(super) fn row(ui: &mut Ui, buttons: Vec<panel::Button>) -> Option<panel::Button> {
    widgets::button_row(ui, buttons.into_iter().map(|described| (button(&described), described)))
}

/// Shows the buttons of `card`, and returns the one that was pressed. Where it declares a number,
/// the player may have changed that in `chosen`.
pub(super) fn buttons_of(
    ui: &mut Ui,
    card: Card,
    chosen: &mut Option<u16>,
) -> Option<panel::Button> {
    let declared = card.buttons.first().map(|button| &button.action);
    let (Some(most), Some(&Action::Send(Command::Answer(Answer::Declare(before))))) =
        (card.most, declared)
    else {
        return row(ui, card.buttons).or(row(ui, card.more));
    };
    let (name, mut number) = (tr!("proposal-count"), before);
    let pressed = if most <= MOST_IN_A_ROW {
        widgets::segmented(ui, &name, &mut number, (1..=most).map(|n| (n, n.to_string())));
        row(ui, card.buttons)
    } else {
        let all: Vec<u64> = (1..=most.into()).collect();
        widgets::line(ui, |ui| {
            let stepped = widgets::stepper(ui, &name, number.into(), &all, &number.to_string());
            number = stepped.and_then(|stepped| stepped.try_into().ok()).unwrap_or(number);
            card.buttons.into_iter().find(|described| button(described).wide().clicked(ui))
        })
    };
    if number != before {
        *chosen = Some(number);
        ui.request_repaint();
    }
    pressed
}

/// Call it each frame until it answers: `true` to go ahead.
pub(super) fn ask(ctx: &Context, question: Question) -> Option<bool> {
    let style: fn(String) -> Button =
        if question.is_grave { Button::danger } else { Button::primary };
    widgets::confirm(ctx, question.title, question.detail, style(question.yes).wary())
}

/// Shows the title of `card` in a tinted box.
pub(super) fn banner(ui: &mut Ui, card: &Card) {
    widgets::banner(ui, tone(card.tone).unwrap_or(Tone::Info), &card.title);
}

pub(super) fn tone(tone: panel::Tone) -> Option<Tone> {
    match tone {
        panel::Tone::Plain => None,
        panel::Tone::Success => Some(Tone::Success),
        panel::Tone::Warning => Some(Tone::Warning),
        panel::Tone::Error => Some(Tone::Error),
    }
}

fn icon(icon: panel::Icon) -> Icon {
    match icon {
        panel::Icon::Book => Icon::Book,
        panel::Icon::Bulb => Icon::Bulb,
        panel::Icon::Chart => Icon::Chart,
        panel::Icon::Check => Icon::Check,
        panel::Icon::Close => Icon::Close,
        panel::Icon::Eye => Icon::Eye,
        panel::Icon::Flag => Icon::Flag,
        panel::Icon::Half => Icon::Half,
        panel::Icon::Next => Icon::Next,
        panel::Icon::Pause => Icon::Pause,
        panel::Icon::People => Icon::People,
        panel::Icon::Play => Icon::Play,
        panel::Icon::Plus => Icon::Plus,
        panel::Icon::Share => Icon::Export,
        panel::Icon::Stop => Icon::Stop,
        panel::Icon::Undo => Icon::Undo,
    }
}
