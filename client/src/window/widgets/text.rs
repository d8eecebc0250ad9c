//! Labels on the type scale.

use std::sync::Arc;

use eframe::egui::{Color32, Galley, Label, Response, RichText, TextWrapMode, Ui, WidgetText};

use crate::window::theme::{Type, palette};

/// A label that wraps, or is cut short with an ellipsis.
#[must_use]
pub(crate) struct Text {
    text: RichText,
    mode: TextWrapMode,
}

impl Text {
    pub(crate) fn new(style: Type, text: impl Into<String>) -> Self {
        Self { text: RichText::new(text).font(style.font()), mode: TextWrapMode::Wrap }
    }

    pub(crate) fn color(self, color: Color32) -> Self {
        Self { text: self.text.color(color), ..self }
    }

    /// Keeps to one line. The whole text shows on hover.
    pub(crate) fn truncate(self) -> Self {
        Self { mode: TextWrapMode::Truncate, ..self }
    }

    pub(crate) fn show(self, ui: &mut Ui) -> Response {
        ui.add(Label::new(self.text).wrap_mode(self.mode))
    }

    /// Lays the text out in `width`, for a widget that paints it itself.
    pub(crate) fn galley(self, ui: &Ui, width: f32) -> Arc<Galley> {
        let text = WidgetText::from(self.text);
        text.into_galley(ui, Some(self.mode), width.max(0.0), Type::Body.font())
    }
}

pub(crate) fn heading(ui: &mut Ui, text: impl Into<String>) -> Response {
    Text::new(Type::Heading, text).show(ui)
}

pub(crate) fn body(ui: &mut Ui, text: impl Into<String>) -> Response {
    Text::new(Type::Body, text).show(ui)
}

pub(crate) fn muted(ui: &mut Ui, text: impl Into<String>) -> Response {
    Text::new(Type::Body, text).color(palette(ui).muted).show(ui)
}

pub(crate) fn caption(ui: &mut Ui, text: impl Into<String>) -> Response {
    Text::new(Type::Caption, text).color(palette(ui).muted).show(ui)
}
