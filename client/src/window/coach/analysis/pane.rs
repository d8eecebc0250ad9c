//! The room that a tab has.

use eframe::egui::{Rect, Ui};
use gomoku_app::study::Cursor;

use crate::window::screen::Env;

pub(super) struct Pane<'a> {
    pub(super) ui: &'a mut Ui,
    /// For the board, in `ui`.
    pub(super) rect: Rect,
    pub(super) panel: &'a mut Ui,
    pub(super) cursor: &'a mut Cursor,
    pub(super) env: &'a mut Env,
}
