//! A run of exercises: a lesson, some puzzles, or the player's own mistakes to try again.

use std::time::Duration;

use eframe::egui::{Key, Rect, Stroke, Ui};
use gomoku_app::{
    learn::{
        drill::{Attempt, Exercise, Stage},
        learner::today,
        lesson::Lesson,
        words,
    },
    play::{
        Command,
        opening::Draft,
        panel::{Action, Card, Guide, Tap, with_answers},
    },
    tr,
};
use gomoku_engine::coach::{Clue, Verdict};
use gomoku_rules::{Answer, Move};

use super::marks::{GREEN, Marks, RED};
use crate::window::{
    board::BoardView,
    panel,
    screen::{Env, Go, Screen},
    sound::Sound,
    theme::space,
    widgets::{self, Button, Icon, Tone},
};

/// The player's stone stands alone this long, in seconds, before the answer to it.
const BEAT: f64 = 0.35;

pub(crate) struct Drill {
    lesson: Option<&'static Lesson>,
    exercises: Vec<Exercise>,
    index: usize,
    attempt: Attempt,
    /// The proposals so far, in a step of an opening.
    draft: Draft,
    /// Whether the attempt has gone into the player's progress.
    is_noted: bool,
    has_skipped: bool,
    /// When the answer to the player's latest move may show.
    due: f64,
}

impl Drill {
    pub(crate) fn new(exercises: Vec<Exercise>, index: usize) -> Option<Self> {
        let attempt = Attempt::new(exercises.get(index)?.clone());
        Some(Self {
            lesson: None,
            exercises,
            index,
            attempt,
            draft: Draft::default(),
            is_noted: false,
            has_skipped: false,
            due: 0.0,
        })
    }

    pub(crate) fn of_lesson(lesson: &'static Lesson) -> Option<Self> {
        Some(Self { lesson: Some(lesson), ..Self::new(Exercise::of_lesson(lesson), 0)? })
    }

    fn is_last(&self) -> bool {
        self.index + 1 == self.exercises.len()
    }

    fn note(&mut self, env: &mut Env) {
        match self.lesson {
            Some(lesson) if self.is_last() && self.attempt.is_over() && !self.has_skipped => {
                env.learner.finish(lesson, today());
            }
            Some(_) => {}
            None => {
                self.is_noted = self.is_noted || env.learner.note_result(&self.attempt, today());
                env.learner.note_solution(&self.attempt);
            }
        }
    }

    fn board(&mut self, ui: &mut Ui, rect: Rect, env: &mut Env) {
        let Attempt { exercise, game, line, clues, .. } = &self.attempt;
        self.draft.follow(game);
        let tap = Tap::of(game).filter(|_| self.attempt.may_move());
        let shown = BoardView::of(game)
            .guide(Guide::leading(game, self.draft.points()))
            .playable(tap.map(|_| game.to_move()))
            .confirm(env.preferences.confirm_moves && tap != Some(Tap::Draft))
            .autofocus()
            .show(ui, rect);
        let marks = Marks { ui, geometry: shown.geometry };
        if let Some(Move::Place(played)) = exercise.played().filter(|_| game == exercise.position())
        {
            marks.icon(played, RED, Icon::Close);
        }
        match self.attempt.stage {
            Stage::Open(_) if self.attempt.has_seen_answer => marks.line(game, line, 0),
            Stage::Open(_) => clues.iter().for_each(|clue| paint_clue(marks, clue)),
            Stage::Wrong(Some(tried)) => {
                marks.line(game, &[&[Move::from(tried)], self.attempt.replies()].concat(), 0);
                marks.verdict(tried, Verdict::MissedWin);
            }
            Stage::Judging | Stage::Wrong(_) | Stage::Solved => {}
        }
        if let Some(point) = shown.picked {
            match (self.draft.pick(game, point), self.draft.refusal()) {
                (Some(answer), _) => self.answer(ui, env, answer),
                (None, Some(reason)) => env.moved(Err(reason)),
                (None, None) => ui.request_repaint(),
            }
        }
    }

    fn answer(&mut self, ui: &Ui, env: &mut Env, answer: Answer) {
        env.moved(self.attempt.try_answer(answer));
        self.due = ui.time() + BEAT;
    }

    fn header(&mut self, ui: &mut Ui, env: &Env) -> Option<Go> {
        let (number, count) = (self.index + 1, self.exercises.len());
        let (title, note) = match (self.lesson, &self.attempt.exercise) {
            (Some(lesson), _) => {
                (lesson.title(), Some(tr!("lesson-step", number = number, count = count)))
            }
            (_, Exercise::Retry(..) | Exercise::Opening(_)) => {
                (tr!("retry-title", number = number, count = count), None)
            }
            _ => (
                tr!("puzzle-title", number = number, count = count),
                Some(tr!("puzzles-rating", rating = words::rating(env.learner.puzzle_rating()))),
            ),
        };
        let mut analyse = false;
        let back = widgets::header(ui, &title, |ui| {
            let button = Button::glyph(Icon::Search, tr!("analyse")).tooltip(tr!("analyse-tip"));
            analyse = self.attempt.is_over() && button.clicked(ui);
        });
        ui.add_space(-space::XS);
        let terms = words::terms(self.attempt.exercise.position().settings());
        widgets::caption(ui, Vec::from_iter(note.into_iter().chain([terms])).join(" · "));
        let analysis = || Go::Analyse(self.attempt.exercise.position().clone().into());
        analyse.then(analysis).or(back.then_some(Go::Back))
    }

    fn footer(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        let answers = with_answers(Card::default(), &self.attempt.game, &self.draft);
        if self.attempt.may_move()
            && let Some(pressed) = panel::buttons_of(ui, answers, &mut self.draft.number)
            && let Action::Send(Command::Answer(answer)) = pressed.action
        {
            self.answer(ui, env, answer);
        }
        let is_over = self.attempt.is_over();
        let hint = Button::secondary(tr!("hint")).icon(Icon::Bulb).enabled(!is_over);
        let answer = Button::secondary(tr!("drill-answer")).icon(Icon::Eye).enabled(!is_over);
        let help = widgets::keyed_row(ui, [(hint, Key::H), (answer, Key::A)]);
        let next_lesson = self.lesson.and_then(Lesson::next);
        let next = match (is_over, self.is_last(), next_lesson) {
            (true, false, _) => Button::primary(tr!("drill-next")).icon(Icon::Next),
            (true, true, Some(_)) => Button::primary(tr!("lessons-next")).icon(Icon::Next),
            (true, true, None) => Button::primary(tr!("drill-finish")).icon(Icon::Check),
            (false, ..) => Button::secondary(tr!("drill-skip")).icon(Icon::Next),
        };
        let restart = Button::secondary(tr!("drill-restart")).icon(Icon::Undo);
        match widgets::keyed_row(ui, [(restart, Key::U), (next, Key::N)]).or(help)? {
            Key::H => self.attempt.hint(),
            Key::A => self.attempt.show_answer(),
            Key::U => self.attempt.restart(),
            _ if self.is_last() => {
                let next = next_lesson.filter(|_| is_over).and_then(Self::of_lesson);
                return Some(next.map_or(Go::Back, Go::instead));
            }
            _ => {
                (self.index, self.is_noted) = (self.index + 1, false);
                self.has_skipped |= !is_over;
                self.attempt = Attempt::new(self.exercises[self.index].clone());
            }
        }
        None
    }
}

fn paint_clue(marks: Marks<'_>, clue: &Clue) {
    match clue {
        Clue::Stones(stones) => {
            for &stone in stones {
                let (center, radius) =
                    (marks.geometry.center(stone), marks.geometry.stone_radius());
                marks.ui.painter().circle_stroke(center, radius, Stroke::new(4.0, GREEN));
            }
        }
        &Clue::Play(Move::Place(point)) => marks.icon(point, GREEN, Icon::Bulb),
        Clue::AimFor(_) | Clue::Stop(_) | Clue::Play(_) | Clue::Line(_) => {}
    }
}

fn describe(ui: &mut Ui, attempt: &Attempt) {
    widgets::heading(ui, attempt.exercise.heading());
    match attempt.exercise {
        Exercise::Step(_) if !attempt.is_over() => widgets::body(ui, attempt.exercise.detail()),
        Exercise::Step(_) | Exercise::Puzzle(_) | Exercise::Retry(..) | Exercise::Opening(_) => {
            widgets::muted(ui, attempt.exercise.detail())
        }
    };
    match (attempt.remark(), attempt.stage) {
        (None, _) => {}
        (Some(text), Stage::Judging) => widgets::waiting(ui, text),
        (Some(text), Stage::Wrong(..)) => widgets::banner(ui, Tone::Warning, &text),
        (Some(text), Stage::Open(_)) if !attempt.clues.is_empty() => {
            widgets::banner(ui, Tone::Info, &text)
        }
        (Some(text), _) if attempt.has_seen_answer => widgets::banner(ui, Tone::Info, &text),
        (Some(text), _) => widgets::banner(ui, Tone::Success, &text),
    }
    if let Some(moral) = attempt.moral() {
        widgets::body(ui, moral);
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
        self.note(env);
        let (board, mut panel) = widgets::board_and_panel(ui);
        self.board(ui, board, env);
        let from_header = self.header(&mut panel, env);
        let (room, from_footer) = widgets::above_footer(&mut panel, |ui| self.footer(ui, env));
        widgets::note_card(&mut panel, room, |ui| describe(ui, &self.attempt));
        from_header.or(from_footer)
    }
}
