//! A run of exercises: the shipped puzzles, or the player's own mistakes to try again.

use std::time::Duration;

use eframe::egui::{Key, Rect, Ui};
use gomoku_app::{
    drill::{Attempt, Exercise, Stage},
    tr, words,
};
use gomoku_engine::coach::Verdict;
use gomoku_rules::Move;

use super::marks::{Marks, RED};
use crate::window::{
    board::BoardView,
    screen::{Env, Go, Screen},
    sound::Sound,
    theme::space,
    widgets::{self, Button, Icon, Tone},
};

/// The player's stone stands alone this long, in seconds, before the answer to it.
const BEAT: f64 = 0.35;

pub(crate) struct Drill {
    exercises: Vec<Exercise>,
    index: usize,
    pub(super) attempt: Attempt,
    /// When the answer to the player's latest move may show.
    due: f64,
}

impl Drill {
    pub(crate) fn new(exercises: Vec<Exercise>, index: usize) -> Option<Self> {
        let attempt = Attempt::new(exercises.get(index)?.clone());
        Some(Self { exercises, index, attempt, due: 0.0 })
    }

    fn board(&mut self, ui: &mut Ui, rect: Rect, env: &mut Env) {
        let Attempt { exercise, game, line, .. } = &self.attempt;
        let view = BoardView::of(game).playable(self.attempt.may_move().then(|| game.to_move()));
        let shown = view.confirm(env.preferences.confirm_moves).autofocus().show(ui, rect);
        let marks = Marks { ui, geometry: shown.geometry };
        if let Some(Move::Place(played)) = exercise.played().filter(|_| game == exercise.position())
        {
            marks.icon(played, RED, Icon::Close);
        }
        match self.attempt.stage {
            Stage::Open(_) if self.attempt.has_seen_answer => marks.line(game, line),
            Stage::Wrong(tried, reply) => {
                marks.line(game, &Vec::from_iter([tried.into()].into_iter().chain(reply)));
                marks.verdict(tried, Verdict::MissedWin);
            }
            _ => {}
        }
        if let Some(point) = shown.picked {
            env.moved(self.attempt.try_move(point));
            self.due = ui.time() + BEAT;
        }
    }

    fn header(&mut self, ui: &mut Ui) -> Option<Go> {
        let (number, count) = (self.index + 1, self.exercises.len());
        let title = match self.attempt.exercise {
            Exercise::Puzzle(_) => tr!("puzzle-title", number = number, count = count),
            Exercise::Retry(..) => tr!("retry-title", number = number, count = count),
        };
        let mut analyse = false;
        let back = widgets::header(ui, &title, |ui| {
            let button = Button::glyph(Icon::Search, tr!("analyse")).tooltip(tr!("analyse-tip"));
            analyse = self.attempt.is_over() && button.clicked(ui);
        });
        ui.add_space(-space::XS);
        widgets::caption(ui, words::terms(self.attempt.exercise.position().settings()));
        let analysis = || Go::Analyse(self.attempt.exercise.position().clone().into());
        analyse.then(analysis).or(back.then_some(Go::Back))
    }

    fn footer(&mut self, ui: &mut Ui) -> Option<Go> {
        let is_solved = self.attempt.stage == Stage::Solved;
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
            Key::H => self.attempt.show_answer(),
            Key::U => self.attempt.restart(),
            _ if is_last => return Some(Go::Back),
            _ => {
                self.index += 1;
                self.attempt = Attempt::new(self.exercises[self.index].clone());
            }
        }
        None
    }
}

fn describe(ui: &mut Ui, attempt: &Attempt) {
    let [heading, detail] = attempt.exercise.task();
    widgets::heading(ui, heading);
    widgets::muted(ui, detail);
    match (attempt.remark(), attempt.stage) {
        (None, _) => {}
        (Some(text), _) if attempt.is_busy() => widgets::waiting(ui, text),
        (Some(text), Stage::Wrong(..)) => widgets::banner(ui, Tone::Warning, &text),
        (Some(text), _) if attempt.has_seen_answer => widgets::banner(ui, Tone::Info, &text),
        (Some(text), _) => widgets::banner(ui, Tone::Success, &text),
    }
    if let Some(lesson) = attempt.exercise.lesson().filter(|_| attempt.is_over()) {
        widgets::body(ui, lesson);
    }
}

impl Screen for Drill {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        if env.stops_coach() {
            return Some(Go::Back);
        }
        if ui.time() < self.due {
            ui.request_repaint_after(Duration::from_secs_f64(self.due - ui.time()));
        } else if let Some(stage @ (Stage::Solved | Stage::Open(_))) = self.attempt.poll() {
            env.speaker.play(if stage == Stage::Solved { Sound::Won } else { Sound::Stone });
        }
        let (board, mut panel) = widgets::board_and_panel(ui);
        self.board(ui, board, env);
        let from_header = self.header(&mut panel);
        let (room, from_footer) = widgets::above_footer(&mut panel, |ui| self.footer(ui));
        widgets::note_card(&mut panel, room, |ui| describe(ui, &self.attempt));
        from_header.or(from_footer)
    }
}
