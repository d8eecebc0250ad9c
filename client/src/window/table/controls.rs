//! The buttons at the foot of the panel, and their keys.

use eframe::egui::{Key, Modifiers, Ui};
use gomoku_app::play::{Command, Offer, Request};

use super::{Intent, scene::Scene};
use crate::window::{panel, widgets};

pub(super) fn show(ui: &mut Ui, scene: Scene<'_>, intents: &mut Vec<Intent>) {
    for row in scene.feed.controls() {
        let buttons = row.into_iter().map(|described| {
            let button = panel::button(&described);
            let is_pause = described.action == Command::TogglePause.into();
            (if is_pause { button.selected(scene.game.paused) } else { button }, described)
        });
        intents.extend(widgets::button_row(ui, buttons).map(Intent::from));
    }

    let undo = widgets::shortcut(ui, Key::U)
        || (!ui.text_edit_focused() && widgets::chord(ui, Modifiers::COMMAND, Key::Z));
    if undo && scene.view.may.undo {
        intents.push(Request::Offer(Offer::Undo).into());
    }
    if widgets::shortcut(ui, Key::N) && scene.view.may.start {
        intents.push(scene.feed.new_game().into());
    }
    if widgets::shortcut(ui, Key::P) && scene.view.may.pause {
        intents.push(Command::TogglePause.into());
    }
}
