//! One line of editable text.

use eframe::egui::{Align2, Key, Margin, Response, TextEdit, Ui, vec2};
use gomoku_app::tr;

use super::Button;
use crate::window::theme::{CONTROL_HEIGHT, space};

/// A text field, as wide as there is room for unless told otherwise.
#[must_use]
pub(crate) struct Field<'a> {
    edit: TextEdit<'a>,
    name: String,
    width: f32,
}

impl<'a> Field<'a> {
    /// `name` is for screen readers, and must be unique on the screen.
    pub(crate) fn new(name: impl Into<String>, text: &'a mut String) -> Self {
        Self { edit: TextEdit::singleline(text), name: name.into(), width: f32::INFINITY }
    }

    /// What shows while it is empty.
    pub(crate) fn hint(self, hint: impl Into<String>) -> Self {
        Self { edit: self.edit.hint_text(hint.into()), ..self }
    }

    pub(crate) fn limit(self, characters: usize) -> Self {
        Self { edit: self.edit.char_limit(characters), ..self }
    }

    pub(crate) fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    pub(crate) fn show(self, ui: &mut Ui) -> Response {
        let size = vec2(self.width.min(ui.available_width()), CONTROL_HEIGHT);
        let edit = self.edit.id_salt(&self.name).margin(Margin::symmetric(space::M as i8, 0));
        let response = ui.add_sized(size, edit.align(Align2::LEFT_CENTER));
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        response.accessible_name(self.name)
    }
}

/// A field for a path, with a Browse button after it. Tells whether that was pressed.
pub(crate) fn with_browse(ui: &mut Ui, field: Field<'_>) -> (Response, bool) {
    let width = ui.available_width() - 96.0 - ui.spacing().item_spacing.x;
    ui.horizontal(|ui| {
        (field.width(width).show(ui), Button::secondary(tr!("browse")).wide().clicked(ui))
    })
    .inner
}

/// Whether Enter was pressed in this field.
pub(crate) fn submitted(field: &Response) -> bool {
    // Used up, or whatever takes the focus next would be pressed too.
    field.lost_focus()
        && field.ctx.input_mut(|input| input.consume_key(input.modifiers, Key::Enter))
}
