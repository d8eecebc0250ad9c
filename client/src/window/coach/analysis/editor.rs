//! Setting up a position, stone by stone.

use eframe::egui::{Key, ScrollArea, Ui};
use gomoku_app::{tr, words};
use gomoku_rules::{Board, Color, Game, Rule, Settings};

use super::Pane;
use crate::window::{
    board::BoardView,
    widgets::{self, Button, Icon},
};

pub(super) struct Editor {
    /// What a click leaves on a point.
    brush: Option<Color>,
    /// The position before each change.
    history: Vec<Game>,
}

impl Default for Editor {
    fn default() -> Self {
        Self { brush: Some(Color::Black), history: Vec::new() }
    }
}

/// A position taken apart.
#[derive(Clone, PartialEq)]
struct Draft {
    board: Board,
    to_move: Color,
    rule: Rule,
}

impl Editor {
    pub(super) fn show(&mut self, pane: &mut Pane<'_>, game: &mut Game) {
        let before = Draft {
            board: game.board().clone(),
            to_move: game.to_move(),
            rule: game.settings().rule,
        };
        let mut draft = before.clone();
        let view = BoardView::new(game.board()).playable(Some(self.brush.unwrap_or(draft.to_move)));
        if let Some(point) = view.show(pane.ui, pane.rect).picked {
            draft.board.set(point, self.brush.filter(|_| draft.board.get(point) != self.brush));
        }
        let scroll = ScrollArea::vertical().min_scrolled_height(0.0);
        match scroll.show(pane.panel, |ui| self.form(ui, &mut draft)).inner {
            Some(Key::U) => *game = self.history.pop().unwrap_or_else(|| game.clone()),
            Some(_) => draft.board = Board::new(draft.board.size()),
            None => {}
        }
        if draft != before {
            let settings = Settings::default().with_rule(draft.rule);
            let changed = Game::from_position(settings, draft.board, draft.to_move);
            self.history.push(std::mem::replace(game, changed));
            pane.ui.request_repaint();
        }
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
            let old = std::mem::replace(&mut draft.board, Board::new(size));
            old.stones().for_each(|(point, color)| draft.board.set(point, Some(color)));
        }

        let undo =
            Button::secondary(tr!("undo")).icon(Icon::Undo).enabled(!self.history.is_empty());
        let clear = Button::secondary(tr!("editor-clear")).icon(Icon::Trash);
        widgets::keyed_row(ui, [(undo, Key::U), (clear, Key::Delete)])
    }
}
