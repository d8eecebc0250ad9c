//! The list of puzzles under one rule, by grade.

use eframe::egui::Ui;
use gomoku_app::{tr, words};
use gomoku_engine::coach::Puzzle;
use gomoku_rules::Rule;

use super::{drill::Drill, progress::Progress};
use crate::window::{
    screen::{Env, Go, Screen},
    theme::{Type, space},
    widgets::{self, Button, Icon, Text},
};

const WIDTH: f32 = 640.0;
const PER_ROW: usize = 10;

pub(super) struct PuzzleList {
    rule: Rule,
    /// The puzzles under that rule, with their ids.
    puzzles: Vec<(&'static Puzzle, String)>,
    progress: Progress,
}

impl PuzzleList {
    pub(super) fn new(env: &mut Env) -> Self {
        let rule = env.preferences.game.rule;
        Self { rule, puzzles: puzzles_under(rule), progress: Progress::open(env) }
    }

    fn solved_among(&self, puzzles: &[(&Puzzle, String)]) -> String {
        let solved = puzzles.iter().filter(|(_, id)| self.progress.is_solved(id)).count();
        tr!("puzzles-solved", solved = solved, count = puzzles.len())
    }

    /// Returns the index of the puzzle to open.
    fn contents(&mut self, ui: &mut Ui) -> Option<usize> {
        let rules = Rule::ALL.iter().map(|&rule| (rule, words::rule(rule)));
        if widgets::segmented(ui, &tr!("rule"), &mut self.rule, rules) {
            self.puzzles = puzzles_under(self.rule);
        }
        let next = self.puzzles.iter().position(|(_, id)| !self.progress.is_solved(id));
        let mut chosen = widgets::card(ui, |ui| {
            let go_on =
                Button::primary(tr!("puzzles-next")).icon(Icon::Play).enabled(next.is_some());
            let count = |ui: &mut Ui| widgets::heading(ui, self.solved_among(&self.puzzles));
            let (_, is_pressed) = widgets::row(ui, count, |ui| go_on.clicked(ui));
            widgets::muted(ui, tr!("puzzles-about"));
            next.filter(|_| is_pressed || widgets::default_action(ui))
        });
        let mut first = 0;
        for grade in self.puzzles.chunk_by(|(a, _), (b, _)| a.moves == b.moves) {
            chosen = self.grade(ui, grade, first).or(chosen);
            first += grade.len();
        }
        chosen
    }

    fn grade(&self, ui: &mut Ui, puzzles: &[(&Puzzle, String)], first: usize) -> Option<usize> {
        ui.add_space(space::XS);
        ui.horizontal(|ui| {
            Text::new(Type::Strong, tr!("outlook-wins", moves = puzzles[0].0.moves)).show(ui);
            widgets::caption(ui, self.solved_among(puzzles));
        });
        let width = ((ui.available_width() + space::S) / PER_ROW as f32 - space::S).floor();
        let mut chosen = None;
        for (row, start) in puzzles.chunks(PER_ROW).zip((first..).step_by(PER_ROW)) {
            ui.horizontal(|ui| {
                for ((_, id), index) in row.iter().zip(start..) {
                    let button = if self.progress.is_solved(id) {
                        Button::glyph(Icon::Check, tr!("puzzle-done", number = index + 1))
                            .selected(true)
                    } else {
                        Button::secondary((index + 1).to_string())
                    };
                    chosen = button.width(width).clicked(ui).then_some(index).or(chosen);
                }
            });
        }
        chosen
    }
}

fn puzzles_under(rule: Rule) -> Vec<(&'static Puzzle, String)> {
    let puzzles = Puzzle::all().iter().filter(|puzzle| puzzle.game.settings().rule == rule);
    puzzles.map(|puzzle| (puzzle, puzzle.id())).collect()
}

impl Screen for PuzzleList {
    fn ui(&mut self, ui: &mut Ui, _: &mut Env) -> Option<Go> {
        let mut chosen = None;
        let back = widgets::page(ui, &tr!("puzzles"), WIDTH, |ui| chosen = self.contents(ui));
        let puzzles = self.puzzles.iter().map(|&(puzzle, _)| puzzle);
        let drill =
            chosen.and_then(|index| Drill::of_puzzles(puzzles, index, self.progress.clone()));
        drill.map(super::open).or(back.then_some(Go::Back))
    }
}
