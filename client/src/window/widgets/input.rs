//! What every widget owes to the keyboard and to a screen reader.

use eframe::egui::{
    Event, FocusDirection, Id, Key, Modifiers, Response, Role, Stroke, StrokeKind, Ui,
    accesskit::Live, vec2,
};

use crate::window::theme::palette;

/// A key that steps back, one that steps forward, and how far.
type StepKeys = (Key, Key, isize);

pub(crate) const ARROWS: StepKeys = (Key::ArrowLeft, Key::ArrowRight, 1);
/// These also work while the board has the arrow keys.
pub(crate) const PAGES: StepKeys = (Key::PageUp, Key::PageDown, 1);
pub(crate) const ENDS: StepKeys = (Key::Home, Key::End, isize::MAX);

/// The steps through a game that `keys` ask for; back is negative.
pub(crate) fn typed_steps(ui: &Ui, keys: &[StepKeys]) -> Option<isize> {
    typed_in_order(ui, keys).into_iter().map(|(_, steps)| steps).reduce(isize::saturating_add)
}

/// Every press of one of `keys` in this frame, with its steps. They are used up.
pub(crate) fn typed_in_order(ui: &Ui, keys: &[StepKeys]) -> Vec<(Key, isize)> {
    let keys = keys.iter().flat_map(|&(back, forward, far)| [(back, -far), (forward, far)]);
    let step = |event: &Event| match event {
        Event::Key { key, pressed: true, modifiers, .. }
            if modifiers.matches_logically(Modifiers::NONE) =>
        {
            keys.clone().find(|(known, _)| known == key)
        }
        _ => None,
    };
    let typed: Vec<_> = ui.input(|input| input.events.iter().filter_map(step).collect());
    if typed.iter().filter(|(key, _)| shortcut(ui, *key)).count() == 0 {
        return Vec::new();
    }
    ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    ui.request_repaint();
    typed
}

/// Whether `key` was pressed, without Ctrl or Alt, outside any text field or dialog. It is
/// used up.
pub(crate) fn shortcut(ui: &Ui, key: Key) -> bool {
    !ui.text_edit_focused() && chord(ui, Modifiers::NONE, key)
}

/// Whether `key` was pressed with `modifiers`, outside any dialog. It is used up.
pub(crate) fn chord(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
        && ui.input_mut(|input| input.consume_key(modifiers, key))
}

/// Whether Enter was pressed with no control in focus, which asks for the screen's main action.
pub(crate) fn default_action(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none()) && shortcut(ui, Key::Enter)
}

/// Lets Page Up and Page Down move the scrolling area that `ui` fills, whose text Tab skips.
pub(super) fn scroll_by_keys(ui: &Ui) {
    for (key, pages) in [(Key::PageUp, 0.8), (Key::PageDown, -0.8)] {
        if shortcut(ui, key) {
            ui.scroll_with_delta(vec2(0.0, pages * ui.clip_rect().height()));
        }
    }
}

/// Has a screen reader say `text` whenever it changes.
pub(crate) fn announce(ui: &Ui, id: Id, text: &str) {
    ui.accesskit_node_builder(id, |node| {
        node.set_role(Role::Status);
        node.set_live(Live::Polite);
        node.set_label(text);
    });
}

/// Outlines a custom widget that has the keyboard's focus, and brings it into view.
pub(crate) fn focus_ring(ui: &Ui, response: &Response, corner_radius: u8) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        let stroke = Stroke::new(2.0, palette(ui).text);
        ui.painter().rect_stroke(response.rect, corner_radius, stroke, StrokeKind::Inside);
    }
}
