//! The buttons at the foot of the panel, and their keys.

use eframe::egui::{Key, Modifiers, Ui};
use gomoku_app::{
    play::{Command, Mode, Offer, Request},
    tr,
};
use gomoku_rules::Move;

use super::{Dialog, Intent, scene::Scene};
use crate::window::widgets::{self, Button, Icon};

pub(super) fn show(ui: &mut Ui, scene: Scene<'_>, intents: &mut Vec<Intent>) {
    if scene.feed.is_closed {
        return;
    }
    if scene.view.mode != Mode::Watcher {
        intents.extend(widgets::button_row(ui, play_buttons(scene)));
    }
    intents.extend(widgets::button_row(ui, table_buttons(scene)));

    let undo = widgets::shortcut(ui, Key::U)
        || (!ui.text_edit_focused() && widgets::chord(ui, Modifiers::COMMAND, Key::Z));
    if undo && scene.view.may.undo {
        intents.push(Request::Offer(Offer::Undo).into());
    }
    if widgets::shortcut(ui, Key::N) && scene.view.may.start {
        intents.push(new_game(scene));
    }
    if widgets::shortcut(ui, Key::P) && scene.view.may.pause {
        intents.push(Command::TogglePause.into());
    }
}

fn button(icon: Icon, label: String) -> Button {
    Button::secondary(label).icon(icon)
}

fn new_game(scene: Scene<'_>) -> Intent {
    if scene.is_running() && !scene.game.game.history().is_empty() {
        Intent::Open(Dialog::Restart)
    } else {
        Request::Offer(Offer::Start).into()
    }
}

/// What is done within a game.
fn play_buttons(scene: Scene<'_>) -> Vec<(Button, Intent)> {
    let mut buttons = Vec::new();
    if scene.is_running() && scene.view.allows_undo() || scene.is_offline() {
        let undo = button(Icon::Undo, tr!("undo")).enabled(scene.view.may.undo);
        buttons.push((undo, Request::Offer(Offer::Undo).into()));
    }
    if !scene.view.may.resign {
        return buttons;
    }
    if scene.game.game.settings().rule.allows_pass() {
        buttons.push((
            button(Icon::Next, tr!("pass")).enabled(scene.view.may.pass),
            Command::Answer(Move::Pass.into()).into(),
        ));
    }
    let draw = button(Icon::Half, tr!("offer-a-draw")).enabled(scene.view.may.draw);
    buttons.push((draw, Request::Offer(Offer::Draw).into()));
    buttons.push((button(Icon::Flag, tr!("resign")), Intent::Open(Dialog::Resign)));
    buttons
}

/// What is done with the table.
fn table_buttons(scene: Scene<'_>) -> Vec<(Button, Intent)> {
    let mut buttons = Vec::new();
    if scene.is_offline() {
        if scene.view.may.pause {
            let pause = button(Icon::Pause, tr!("pause")).selected(scene.game.paused);
            buttons.push((pause, Command::TogglePause.into()));
            buttons.push((button(Icon::Plus, tr!("new-game")), new_game(scene)));
        }
        return buttons;
    }
    if scene.view.may.stop {
        buttons.push((button(Icon::Stop, tr!("stop")), Intent::Open(Dialog::Stop)));
    }
    if let Some(to_room) = scene.to_room() {
        // After a game, its card has that button.
        buttons
            .extend(scene.is_running().then(|| (button(Icon::People, tr!("club-back")), to_room)));
        return buttons;
    }
    if scene.feed.hosting().is_some() {
        buttons.push((button(Icon::People, tr!("table")), Intent::Open(Dialog::Hosting)));
    }
    buttons.push((button(Icon::Close, tr!("disconnect")), Intent::Disconnect));
    buttons
}
