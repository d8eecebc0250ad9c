//! The puzzles, by rule and theme, and the way to one's own material.

use eframe::egui::Ui;
use gomoku_app::{
    learn::{
        handout::Worksheet,
        learner::{Shelf, today},
        run::{Course, Run},
        words,
    },
    tr,
};
use gomoku_engine::coach::Theme;
use gomoku_rules::Rule;

use super::{drill::Drill, grid};
use crate::window::{
    material::{MaterialList, WorksheetPage},
    screen::{Env, Go, Screen},
    widgets::{self, Button, Icon},
};

const WIDTH: f32 = 640.0;

pub(crate) struct PuzzleList {
    rule: Rule,
    theme: Option<Theme>,
    shelf: Shelf,
    material: MaterialList,
}

impl PuzzleList {
    pub(crate) fn open(env: &Env) -> Go {
        let show = |(), env: &mut Env| {
            let rule = env.preferences.game.rule;
            let shelf = Shelf::new(&env.learner, rule, None, today());
            Some(Go::to(Self { rule, theme: None, shelf, material: MaterialList::new(env) }))
        };
        Go::after(env, |_| Shelf::prepare(), show)
    }

    fn restock(&mut self, env: &Env) {
        self.shelf = Shelf::new(&env.learner, self.rule, self.theme, today());
    }

    fn contents(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        let rules = Rule::ALL.iter().map(|&rule| (rule, words::rule(rule)));
        if widgets::segmented(ui, &tr!("rule"), &mut self.rule, rules) {
            self.theme = None;
            self.restock(env);
        }
        let go = widgets::card(ui, |ui| self.next_steps(ui, env));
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
        let Shelf { puzzles, solved, .. } = &self.shelf;
        let listed = if self.theme.is_some() { 0..puzzles.len() } else { 0..0 };
        let chosen = grid::show(ui, listed, |index| grid::button(index, solved[index]));
        let run = chosen.and_then(|index| Run::in_turn(Course::Puzzles, puzzles.clone(), index));
        widgets::card(ui, |ui| self.material.show(ui, env)).or(Drill::open(run)).or(go)
    }

    fn next_steps(&self, ui: &mut Ui, env: &Env) -> Option<Go> {
        let Shelf { puzzles, solved, due, .. } = &self.shelf;
        let solved = solved.iter().filter(|&&is_solved| is_solved).count();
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
            Choice::Next => {
                Drill::open(Run::by_rating(Course::Puzzles, puzzles.clone(), &env.learner))
            }
            Choice::Due => Drill::open(Run::in_turn(Course::Puzzles, due.clone(), 0)),
            Choice::Worksheet => {
                let pool = Shelf::of_rule(self.rule).cloned().collect();
                let mut sheet = Worksheet::new(tr!("worksheet-title"), pool);
                sheet.themes.extend(self.theme);
                Some(Go::to(WorksheetPage::new(sheet)))
            }
        }
    }
}

enum Choice {
    Next,
    Due,
    Worksheet,
}

impl Screen for PuzzleList {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        let (mut go, theme) = (None, self.theme);
        let back = widgets::page(ui, &tr!("puzzles"), WIDTH, |ui| go = self.contents(ui, env));
        let go = go.or((self.theme != theme).then_some(Go::Stay));
        (back || env.stops_coach()).then_some(Go::Back).or(go)
    }

    fn uncovered(&mut self, env: &mut Env) {
        self.restock(env);
        self.material.refresh(env);
    }
}
