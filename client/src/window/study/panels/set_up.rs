//! Setting up a position, stone by stone.

use eframe::egui::{Key, Ui};
use gomoku_app::{study::Draft, tr, words};
use gomoku_rules::{Board, Color, Point, Rule};

use super::panel::{Kind, Panel, Workspace};
use crate::window::{
    screen::Go,
    widgets::{self, Button, Icon},
};

pub(super) const KIND: Kind = Kind {
    icon: Icon::Edit,
    key: Key::E,
    words: || (tr!("set-up"), tr!("set-up-about")),
    open: |_| Box::new(SetUp { brush: Some(Color::Black) }),
};

struct SetUp {
    /// What a click leaves on a point.
    brush: Option<Color>,
}

impl Panel for SetUp {
    fn show(&mut self, ui: &mut Ui, work: &mut Workspace<'_>) -> Option<Go> {
        let mut draft = Draft::of(work.cursor.game());
        let stones = Color::ALL.map(|color| (Some(color), words::color(color)));
        let brushes = stones.into_iter().chain([(None, tr!("editor-erase"))]);
        widgets::choice(ui, &tr!("editor-brush"), &mut self.brush, brushes);
        let turns =
            Color::ALL.map(|color| (color, tr!("editor-turn", color = words::color(color))));
        widgets::segmented(ui, &tr!("editor-to-move"), &mut draft.to_move, turns);
        if !work.cursor.is_own_game() {
            // Their names are too long for one line in some languages.
            let button =
                |&rule| (Button::secondary(words::rule(rule)).selected(rule == draft.rule), rule);
            draft.rule =
                widgets::button_row(ui, Rule::ALL.iter().map(button)).unwrap_or(draft.rule);
        }
        widgets::line(ui, |ui| {
            let resize = |ui: &mut Ui| widgets::size_stepper(ui, draft.board.size());
            let size = ui.add_enabled_ui(Draft::can_resize(work.cursor), resize).inner;
            size.into_iter().for_each(|size| draft.resize(size));
            if Button::secondary(tr!("editor-clear")).icon(Icon::Trash).wide().clicked(ui) {
                draft.board = Board::new(draft.board.size());
            }
        });
        draft.apply(work.cursor);
        None
    }

    fn brush(&self) -> Option<Color> {
        self.brush.or(Some(Color::White))
    }

    fn pick(&mut self, point: Point, work: &mut Workspace<'_>) -> bool {
        let mut draft = Draft::of(work.cursor.game());
        draft.paint(point, self.brush);
        draft.apply(work.cursor);
        true
    }
}
