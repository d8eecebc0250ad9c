//! The puzzles, by rule and theme.

use eframe::egui::Ui;
use gomoku_app::{
    learn::{
        drill::{Exercise, worksheet},
        learner::{Shelf, today},
        words,
    },
    tr,
};
use gomoku_engine::coach::Theme;
use gomoku_rules::Rule;

use super::drill::Drill;
use crate::window::{
    screen::{Env, Go, Screen},
    theme::space,
    widgets::{self, Button, Icon, SaveAs},
};

const WIDTH: f32 = 640.0;
const PER_ROW: usize = 10;

pub(crate) struct PuzzleList {
    rule: Rule,
    theme: Option<Theme>,
    shelf: Shelf,
    worksheet: Option<Box<SaveAs>>,
}

impl PuzzleList {
    pub(crate) fn open(env: &Env) -> Go {
        let show = |(), env: &mut Env| {
            let rule = env.preferences.game.rule;
            let shelf = Shelf::new(&env.learner, rule, None, today());
            Some(Go::to(Self { rule, theme: None, shelf, worksheet: None }))
        };
        Go::after(env, |_| Shelf::prepare(), show)
    }

    fn restock(&mut self, env: &Env) {
        self.shelf = Shelf::new(&env.learner, self.rule, self.theme, today());
    }

    fn contents(&mut self, ui: &mut Ui, env: &Env) -> Option<Drill> {
        let rules = Rule::ALL.iter().map(|&rule| (rule, words::rule(rule)));
        if widgets::segmented(ui, &tr!("rule"), &mut self.rule, rules) {
            self.theme = None;
            self.restock(env);
        }
        let drill = widgets::card(ui, |ui| self.next_steps(ui, env));
        let themes = self.shelf.themes.iter().map(|&theme| (Some(theme), words::theme(theme)));
        let buttons = [(None, tr!("puzzles-any-theme"))].into_iter().chain(themes);
        let buttons = buttons
            .map(|(theme, name)| (Button::secondary(name).selected(theme == self.theme), theme));
        if let Some(theme) =
            widgets::labelled(ui, &tr!("puzzles-theme"), |ui| widgets::button_row(ui, buttons))
        {
            self.theme = theme;
            self.restock(env);
        }
        let all =
            || self.shelf.puzzles.iter().map(|&(puzzle, _)| Exercise::Puzzle(puzzle)).collect();
        self.theme.and_then(|_| self.grid(ui)).and_then(|index| Drill::new(all(), index)).or(drill)
    }

    fn next_steps(&mut self, ui: &mut Ui, env: &Env) -> Option<Drill> {
        let Shelf { puzzles, set, due, .. } = &self.shelf;
        let solved = puzzles.iter().filter(|(_, is_solved)| *is_solved).count();
        let rating = tr!("puzzles-rating", rating = words::rating(env.learner.puzzle_rating()));
        let count = tr!("puzzles-solved", solved = solved, count = puzzles.len());
        widgets::row(ui, |ui| widgets::heading(ui, count), |ui| widgets::body(ui, rating));
        widgets::muted(ui, tr!("puzzles-about"));
        let repeat = Button::secondary(tr!("puzzles-due", count = due.len())).icon(Icon::Undo);
        let sheet =
            Button::secondary(tr!("worksheet")).icon(Icon::Export).tooltip(tr!("worksheet-tip"));
        let buttons = [
            (Button::primary(tr!("puzzles-next")).icon(Icon::Play), Choice::Next),
            (repeat.enabled(!due.is_empty()), Choice::Due),
            (sheet, Choice::Worksheet),
        ];
        let choice = widgets::button_row(ui, buttons);
        match choice.or_else(|| widgets::default_action(ui).then_some(Choice::Next))? {
            Choice::Next => Drill::new(set.iter().copied().map(Exercise::Puzzle).collect(), 0),
            Choice::Due => Drill::new(due.clone(), 0),
            Choice::Worksheet => {
                let export = worksheet(set.clone(), &env.export_folder);
                self.worksheet = Some(SaveAs::new(tr!("worksheet"), tr!("worksheet-tip"), export));
                None
            }
        }
    }

    /// Returns the index of the puzzle to open.
    fn grid(&self, ui: &mut Ui) -> Option<usize> {
        let width = ((ui.available_width() + space::S) / PER_ROW as f32 - space::S).floor();
        let mut chosen = None;
        for (row, start) in self.shelf.puzzles.chunks(PER_ROW).zip((0..).step_by(PER_ROW)) {
            ui.horizontal(|ui| {
                for (&(_, is_solved), index) in row.iter().zip(start..) {
                    let button = if is_solved {
                        Button::glyph(Icon::Check, tr!("puzzle-done", number = index + 1))
                            .selected(true)
                    } else {
                        Button::secondary((index + 1_usize).to_string())
                    };
                    chosen = button.width(width).clicked(ui).then_some(index).or(chosen);
                }
            });
        }
        chosen
    }
}

enum Choice {
    Next,
    Due,
    Worksheet,
}

impl Screen for PuzzleList {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        let (mut drill, theme) = (None, self.theme);
        let back = widgets::page(ui, &tr!("puzzles"), WIDTH, |ui| drill = self.contents(ui, env));
        self.worksheet.take_if(|dialog| !dialog.show(ui.ctx(), &mut env.notices));
        let go = drill.map(Go::to).or((self.theme != theme).then_some(Go::Stay));
        (back || env.stops_coach()).then_some(Go::Back).or(go)
    }

    fn uncovered(&mut self, env: &mut Env) {
        self.restock(env);
    }
}
