//! The list of puzzles under one rule, by grade.

use eframe::egui::Ui;
use gomoku_app::{
    drill::{Exercise, Progress},
    tr, words,
};
use gomoku_engine::coach::Puzzle;
use gomoku_rules::Rule;

use super::drill::Drill;
use crate::window::{
    screen::{Env, Go, Screen},
    theme::{Type, space},
    widgets::{self, Button, Icon, Text},
};

const WIDTH: f32 = 640.0;
const PER_ROW: usize = 10;

pub(crate) struct PuzzleList {
    rule: Rule,
    /// The puzzles under that rule, each with whether it is solved.
    puzzles: Vec<(&'static Puzzle, bool)>,
    progress: Progress,
    /// Shown in place of the list.
    drill: Option<Drill>,
}

impl PuzzleList {
    pub(crate) fn open(env: &Env) -> Go {
        Go::after(env, Progress::open, |(progress, warning), env| {
            env.warn_of(warning);
            let rule = env.preferences.game.rule;
            Some(Go::to(Self { rule, puzzles: progress.puzzles(rule), progress, drill: None }))
        })
    }

    /// Returns the index of the puzzle to open.
    fn contents(&mut self, ui: &mut Ui) -> Option<usize> {
        let rules = Rule::ALL.iter().map(|&rule| (rule, words::rule(rule)));
        if widgets::segmented(ui, &tr!("rule"), &mut self.rule, rules) {
            self.puzzles = self.progress.puzzles(self.rule);
        }
        let next = self.puzzles.iter().position(|(_, is_solved)| !is_solved);
        let mut chosen = widgets::card(ui, |ui| {
            let go_on =
                Button::primary(tr!("puzzles-next")).icon(Icon::Play).enabled(next.is_some());
            let count = |ui: &mut Ui| widgets::heading(ui, solved_among(&self.puzzles));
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

    fn grade(&self, ui: &mut Ui, puzzles: &[(&Puzzle, bool)], first: usize) -> Option<usize> {
        ui.add_space(space::XS);
        ui.horizontal(|ui| {
            Text::new(Type::Strong, tr!("outlook-wins", moves = puzzles[0].0.moves)).show(ui);
            widgets::caption(ui, solved_among(puzzles));
        });
        let width = ((ui.available_width() + space::S) / PER_ROW as f32 - space::S).floor();
        let mut chosen = None;
        for (row, start) in puzzles.chunks(PER_ROW).zip((first..).step_by(PER_ROW)) {
            ui.horizontal(|ui| {
                for (&(_, is_solved), index) in row.iter().zip(start..) {
                    let button = if is_solved {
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

fn solved_among(puzzles: &[(&Puzzle, bool)]) -> String {
    let solved = puzzles.iter().filter(|(_, is_solved)| *is_solved).count();
    tr!("puzzles-solved", solved = solved, count = puzzles.len())
}

impl Screen for PuzzleList {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        env.warn_of(self.progress.warnings());
        if let Some(drill) = &mut self.drill {
            let go = ui.push_id("drill", |ui| drill.ui(ui, env)).inner;
            self.progress.note(&drill.attempt);
            let Some(Go::Back) = go else { return go };
            (self.drill, self.puzzles) = (None, self.progress.puzzles(self.rule));
            return Some(Go::Stay);
        }
        let mut chosen = None;
        let back = widgets::page(ui, &tr!("puzzles"), WIDTH, |ui| chosen = self.contents(ui));
        let puzzles = self.puzzles.iter().map(|&(puzzle, _)| Exercise::Puzzle(puzzle));
        self.drill = chosen.and_then(|index| Drill::new(puzzles.collect(), index));
        (back || env.stops_coach()).then_some(Go::Back).or(chosen.map(|_| Go::Stay))
    }
}
