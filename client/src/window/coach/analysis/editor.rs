//! Setting up a position, stone by stone.

use eframe::egui::{Key, ScrollArea, Ui};
use gomoku_app::{
    study::{Draft, SetUp},
    tr, words,
};
use gomoku_rules::{Board, Color, Rule};

use super::pane::Pane;
use crate::window::{
    board::BoardView,
    widgets::{self, Button, Icon},
};

pub(super) struct Editor {
    /// What a click leaves on a point.
    brush: Option<Color>,
    set_up: SetUp,
}

impl Default for Editor {
    fn default() -> Self {
        Self { brush: Some(Color::Black), set_up: SetUp::default() }
    }
}

impl Editor {
    pub(super) fn show(&mut self, Pane { ui, rect, panel, cursor, .. }: Pane<'_>) {
        let mut draft = Draft::of(cursor.game());
        let view = BoardView::new(&draft.board).playable(Some(self.brush.unwrap_or(draft.to_move)));
        if let Some(point) = view.show(ui, rect).picked {
            draft.paint(point, self.brush);
        }
        let scroll = ScrollArea::vertical().min_scrolled_height(0.0);
        match scroll.show(panel, |ui| self.form(ui, &mut draft)).inner {
            Some(Key::U) => return self.set_up.undo(cursor),
            Some(_) => draft.board = Board::new(draft.board.size()),
            None => {}
        }
        self.set_up.apply(cursor, draft);
    }

    fn form(&mut self, ui: &mut Ui, draft: &mut Draft) -> Option<Key> {
        let colors = Color::ALL.map(|color| (color, words::color(color)));
        let stones = colors.clone().map(|(color, name)| (Some(color), name));
        let brushes = stones.into_iter().chain([(None, tr!("editor-erase"))]);
        widgets::choice(ui, &tr!("editor-brush"), &mut self.brush, brushes);
        let turns = colors.map(|(color, name)| (color, tr!("editor-turn", color = name)));
        widgets::choice(ui, &tr!("editor-to-move"), &mut draft.to_move, turns);
        let rules = Rule::ALL.iter().map(|&rule| (rule, words::rule(rule)));
        widgets::choice(ui, &tr!("rule"), &mut draft.rule, rules);

        let stepper = |ui: &mut Ui| widgets::size_stepper(ui, draft.board.size());
        if let Some(size) = widgets::labelled(ui, &tr!("board-size"), stepper) {
            draft.resize(size);
        }

        let undo = Button::secondary(tr!("undo")).icon(Icon::Undo).enabled(self.set_up.can_undo());
        let clear = Button::secondary(tr!("editor-clear")).icon(Icon::Trash);
        widgets::keyed_row(ui, [(undo, Key::U), (clear, Key::Delete)])
    }
}
