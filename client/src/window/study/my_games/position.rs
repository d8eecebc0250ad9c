//! The dialog in which a position is laid out to search for.

use eframe::egui::{Context, Vec2, vec2};
use gomoku_app::{tr, words};
use gomoku_rules::{Board, Color, Size};

use crate::window::{
    board::BoardView,
    theme::space,
    widgets::{self, Button},
};

const WIDTH: f32 = 380.0;
/// The height of all but the board.
const CONTROLS: f32 = 280.0;

/// Each stone changes the search at once.
pub(super) struct PositionDialog {
    /// The position on show, after those that Undo goes back to.
    shown: (Board, Color),
    earlier: Vec<(Board, Color)>,
}

impl PositionDialog {
    pub(super) fn new(position: Option<(Board, Color)>, size: Size) -> Self {
        Self { shown: position.unwrap_or((Board::new(size), Color::Black)), earlier: Vec::new() }
    }

    /// Shows the dialog, and tells whether it stays.
    pub(super) fn show(&mut self, ctx: &Context, position: &mut Option<(Board, Color)>) -> bool {
        let side = (ctx.content_rect().height() - CONTROLS).clamp(200.0, WIDTH);
        let before = self.shown.clone();
        let (keeps, dismissed) = widgets::dialog(ctx, &tr!("position-title"), WIDTH, |ui| {
            widgets::caption(ui, tr!("position-about"));
            let (_, room) = ui.allocate_space(vec2(ui.available_width(), side));
            let (board, to_move) = &before;
            let square = room.shrink2((room.size() - Vec2::splat(side)).max(Vec2::ZERO) / 2.0);
            let picked = BoardView::new(board).playable(Some(*to_move)).show(ui, square).picked;
            if let Some(point) = picked.filter(|&point| board.is_vacant(point)) {
                self.earlier.push(before.clone());
                self.shown.0.set(point, Some(*to_move));
                self.shown.1 = to_move.other();
            }
            let undo = Button::secondary(tr!("edit-undo")).enabled(!self.earlier.is_empty());
            let turn = tr!("editor-turn", color = words::color(*to_move));
            let ((), size) = widgets::row(
                ui,
                |ui| {
                    if undo.clicked(ui) {
                        self.shown = self.earlier.pop().unwrap_or(before.clone());
                    }
                    widgets::caption(ui, turn);
                },
                |ui| widgets::size_stepper(ui, board.size()),
            );
            if let Some(size) = size {
                self.earlier.push(before.clone());
                self.shown = (Board::new(size), Color::Black);
            }
            ui.add_space(space::XS);
            let (any, done) =
                (Button::secondary(tr!("position-clear")), Button::primary(tr!("filters-done")));
            widgets::button_row(ui, [(any, false), (done, true)])
        });
        let is_wanted = keeps != Some(false) && self.shown.0.stones().next().is_some();
        let wanted = is_wanted.then(|| self.shown.clone());
        if *position != wanted || before != self.shown {
            *position = wanted;
            ctx.request_repaint();
        }
        keeps.is_none() && !dismissed
    }
}
