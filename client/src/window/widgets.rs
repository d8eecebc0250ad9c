//! The parts that every screen is built from.

mod button;
mod choice;
mod dialog;
mod field;
mod file_picker;
mod icon;
mod layout;
mod move_list;
mod notice;
mod text;

use eframe::egui::{
    Id, Key, Modifiers, Response, Role, Stroke, StrokeKind, Ui, accesskit::Live, vec2,
};

pub(super) use self::{
    button::{Button, button_row, tile},
    choice::{choice, segmented, stepper, toggle},
    dialog::{Confirm, dialog},
    field::{Field, submitted},
    file_picker::{FilePicker, Picked},
    icon::Icon,
    layout::{
        board_and_panel, card, card_at, card_frame, fixed_page, header, labelled, line, page,
        region, remeasure, row, two_cards, two_columns,
    },
    move_list::move_list,
    notice::{Notices, Tone, banner, spinner},
    text::{Text, body, caption, heading, muted},
};
use super::theme::palette;

/// Whether `key` was pressed, without Ctrl or Alt, outside any text field or dialog. It is
/// used up.
pub(super) fn shortcut(ui: &Ui, key: Key) -> bool {
    !ui.text_edit_focused() && chord(ui, Modifiers::NONE, key)
}

/// Whether `key` was pressed with `modifiers`, outside any dialog. It is used up.
pub(super) fn chord(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
        && ui.input_mut(|input| input.consume_key(modifiers, key))
}

/// Whether Enter was pressed with no control in focus, which asks for the screen's main action.
pub(super) fn default_action(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none()) && shortcut(ui, Key::Enter)
}

/// Lets Page Up and Page Down move the scrolling area that `ui` fills, whose text Tab skips.
fn scroll_by_keys(ui: &Ui) {
    for (key, pages) in [(Key::PageUp, 0.8), (Key::PageDown, -0.8)] {
        if shortcut(ui, key) {
            ui.scroll_with_delta(vec2(0.0, pages * ui.clip_rect().height()));
        }
    }
}

/// Has a screen reader say `text` whenever it changes.
pub(super) fn announce(ui: &Ui, id: Id, text: &str) {
    ui.accesskit_node_builder(id, |node| {
        node.set_role(Role::Status);
        node.set_live(Live::Polite);
        node.set_label(text);
    });
}

/// Outlines a custom widget that has the keyboard's focus, and brings it into view.
pub(super) fn focus_ring(ui: &Ui, response: &Response, corner_radius: u8) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        let stroke = Stroke::new(2.0, palette(ui).text);
        ui.painter().rect_stroke(response.rect, corner_radius, stroke, StrokeKind::Inside);
    }
}
