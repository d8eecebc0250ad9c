//! A run of exercises: the shipped puzzles, or the player's own mistakes to try again.

mod attempt;
mod exercise;

use eframe::egui::{Key, Ui};
use gomoku_app::{tr, words};
use gomoku_engine::coach::{Puzzle, Review, Verdict};
use gomoku_rules::Color;

use self::{attempt::Attempt, exercise::Exercise};
use super::progress::Progress;
use crate::window::{
    screen::{Env, Go, Screen},
    theme::space,
    widgets::{self, Button, Icon},
};

pub(super) struct Drill {
    exercises: Vec<Exercise>,
    index: usize,
    attempt: Attempt,
    /// Kept for the shipped puzzles.
    progress: Option<Progress>,
}

impl Drill {
    pub(super) fn of_puzzles(
        puzzles: impl Iterator<Item = &'static Puzzle>,
        index: usize,
        progress: Progress,
    ) -> Option<Self> {
        Self::new(puzzles.map(Exercise::Puzzle).collect(), index, Some(progress))
    }

    pub(super) fn of_faults(faults: Vec<Exercise>) -> Option<Self> {
        Self::new(faults, 0, None)
    }

    /// The mistakes and missed wins of `color`, or of both sides. Where there are none, the
    /// inaccuracies.
    pub(super) fn faults(review: &Review, color: Option<Color>) -> Vec<Exercise> {
        let turning_point = review.turning_point();
        let weight = |index, verdict| match verdict {
            Verdict::Mistake | Verdict::Blunder | Verdict::MissedWin => 2,
            _ if turning_point == Some(index) && verdict.is_fault() => 2,
            _ => u8::from(verdict.is_fault()),
        };
        let own = review.moves().iter().enumerate().filter(|(_, (turn, assessment))| {
            color.is_none_or(|color| color == turn.color()) && !assessment.better.is_empty()
        });
        let worst = own.clone().map(|(index, (_, found))| weight(index, found.verdict)).max();
        let least = worst.unwrap_or(0).max(1);
        own.filter(|&(index, (_, found))| weight(index, found.verdict) >= least)
            .map(|(index, reviewed)| Exercise::Retry(index + 1, Box::new(reviewed.clone())))
            .collect()
    }

    fn new(exercises: Vec<Exercise>, index: usize, progress: Option<Progress>) -> Option<Self> {
        let attempt = Attempt::new(exercises.get(index)?.clone());
        Some(Self { exercises, index, attempt, progress })
    }

    /// Past the last exercise, the drill is over.
    fn go_to(&mut self, index: usize) -> Option<Go> {
        let Some(exercise) = self.exercises.get(index) else { return Some(Go::Back) };
        (self.index, self.attempt) = (index, Attempt::new(exercise.clone()));
        None
    }

    fn header(&mut self, ui: &mut Ui) -> Option<Go> {
        let (number, count) = (self.index + 1, self.exercises.len());
        let title = match self.progress {
            Some(_) => tr!("puzzle-title", number = number, count = count),
            None => tr!("retry-title", number = number, count = count),
        };
        let mut analyse = false;
        let back = widgets::header(ui, &title, |ui| {
            let button = Button::glyph(Icon::Search, tr!("analyse")).tooltip(tr!("analyse-tip"));
            analyse = self.attempt.is_over() && button.clicked(ui);
        });
        ui.add_space(-space::XS);
        widgets::caption(ui, words::terms(self.attempt.exercise().position().settings()));
        let analysis = || super::analysis(self.attempt.exercise().position());
        analyse.then(analysis).or(back.then_some(Go::Back))
    }

    fn footer(&mut self, ui: &mut Ui) -> Option<Go> {
        let is_solved = self.attempt.is_solved();
        let answer = Button::secondary(tr!("drill-answer")).icon(Icon::Bulb).enabled(!is_solved);
        let restart = Button::secondary(tr!("drill-restart")).icon(Icon::Undo);
        let help = widgets::keyed_row(ui, [(answer, Key::H), (restart, Key::U)]);
        let is_last = self.index + 1 == self.exercises.len();
        let next = match (self.attempt.is_over(), is_last) {
            (true, false) => Button::primary(tr!("drill-next")).icon(Icon::Next),
            (true, true) => Button::primary(tr!("drill-finish")).icon(Icon::Check),
            (false, _) => Button::secondary(tr!("drill-skip")).icon(Icon::Next),
        };
        match widgets::keyed_row(ui, [(next, Key::N)]).or(help)? {
            Key::H => self.attempt.show_answer(ui.ctx()),
            Key::U => self.attempt.restart(),
            _ => return self.go_to(self.index + 1),
        }
        None
    }
}

impl Screen for Drill {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        if let Some(wrong_moves) = self.attempt.advance(ui, env)
            && let (Some(progress), Exercise::Puzzle(puzzle)) =
                (&self.progress, self.attempt.exercise())
        {
            progress.note_solved(env, puzzle, wrong_moves);
        }
        let (board, mut panel) = widgets::board_and_panel(ui);
        let panel = &mut panel;
        self.attempt.board(ui, board, env);
        let from_header = self.header(panel);
        let (room, from_footer) = widgets::above_footer(panel, |ui| self.footer(ui));
        widgets::note_card(panel, room, |ui| self.attempt.describe(ui));
        from_header.or(from_footer)
    }
}
