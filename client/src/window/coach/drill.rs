//! A run of exercises of any kind, on the board.

use std::time::Duration;

use eframe::egui::{Key, Rect, Stroke, Ui};
use gomoku_app::{
    learn::{
        drill::{Attempt, Entry, Exercise, Judgement, Stage, Trial},
        learner::today,
        run::{Control, Course, Ending, Run},
        words,
    },
    play::{
        Command,
        opening::Draft,
        panel::{Action, Card, Guide, Kind, Tap, with_answers},
    },
    task::Task,
    tr,
};
use gomoku_engine::coach::{Clue, Verdict};
use gomoku_rules::{Answer, Move};

use super::marks::{GREEN, Marks, RED};
use crate::window::{
    board::BoardView,
    material::add_problem,
    panel,
    screen::{Env, Go, Screen},
    sound::Sound,
    theme::space,
    widgets::{self, Button, Icon, Tone},
};

/// The player's stone stands alone this long, in seconds, before the answer to it.
const BEAT: f64 = 0.35;

pub(crate) struct Drill {
    run: Run,
    /// The proposals so far, in a step of an opening.
    draft: Draft,
    judging: Option<Task<Judgement>>,
    /// When the answer to the player's latest move may show.
    due: f64,
}

impl Drill {
    fn new(run: Run) -> Self {
        Self { run, draft: Draft::default(), judging: None, due: 0.0 }
    }

    pub(crate) fn open(run: Option<Run>) -> Option<Go> {
        run.map(Self::new).map(Go::to)
    }

    /// Opens the run in place of the page that has set it up.
    pub(crate) fn instead(run: Option<Run>) -> Option<Go> {
        run.map(Self::new).map(Go::instead)
    }

    fn board(&mut self, ui: &mut Ui, rect: Rect, env: &mut Env) {
        let Attempt { exercise, game, .. } = &self.run.attempt;
        self.draft.follow(game);
        let tap = Tap::of(game).filter(|_| self.run.attempt.may_move());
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
        marks.line(game, &self.run.attempt.shown_line(), 0);
        self.run.attempt.shown_clues().iter().for_each(|clue| paint_clue(marks, clue));
        if let Stage::Wrong(Some(tried)) = self.run.attempt.stage {
            marks.verdict(tried, Verdict::MissedWin);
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
        let start = |trial: Trial| self.judging = Some(Task::start(move |stop| trial.judge(stop)));
        env.moved(self.run.attempt.try_answer(answer).map(start));
        self.due = ui.time() + BEAT;
    }

    fn header(&mut self, ui: &mut Ui, env: &Env) -> Option<Go> {
        let ((title, notes), attempt) = (self.run.title(&env.learner), &self.run.attempt);
        let (mut go, position) = (None, attempt.exercise.position());
        let can_add = matches!(self.run.course, Course::Puzzles | Course::Faults)
            && matches!(attempt.exercise, Exercise::Puzzle(_) | Exercise::Retry(_));
        let back = widgets::header(ui, &title, |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            if can_add && Button::glyph(Icon::Plus, tr!("set-add")).clicked(ui) {
                go = Entry::of_exercise(&attempt.exercise).map(|entry| add_problem(env, entry));
            }
            let analyse = Button::glyph(Icon::Search, tr!("analyse")).tooltip(tr!("analyse-tip"));
            if attempt.is_over() && analyse.clicked(ui) {
                go = Some(Go::Analyse(position.clone().into()));
            }
        });
        ui.add_space(-space::XS);
        let terms = words::terms(position.settings());
        widgets::caption(ui, [notes, vec![terms]].concat().join(" · "));
        go.or(back.then_some(Go::Back))
    }

    fn footer(&mut self, ui: &mut Ui, env: &mut Env, ending: Option<&Ending>) -> Option<Go> {
        let answers = with_answers(
            Card::new(Kind::State, String::new()),
            &self.run.attempt.game,
            &self.draft,
        );
        if self.run.attempt.may_move()
            && let Some(pressed) = panel::buttons_of(ui, answers, &mut self.draft.number)
            && let Action::Send(Command::Answer(answer)) = pressed.action
        {
            self.answer(ui, env, answer);
        }
        let [hint, answer, restart, next] =
            self.run.controls(ending).map(|described| panel::plain_button(&described));
        let help = widgets::keyed_row(ui, [(hint, Key::H), (answer, Key::A)]);
        let control = match widgets::keyed_row(ui, [(restart, Key::U), (next, Key::N)]).or(help)? {
            Key::H => Control::Hint,
            Key::A => Control::Answer,
            Key::U => Control::Restart,
            _ => Control::Next,
        };
        if !self.run.press(control, &env.learner) {
            return Self::instead(self.run.sequel(&env.learner)).or(Some(Go::Back));
        }
        self.judging.take_if(|_| self.run.attempt.stage != Stage::Judging);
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

fn describe(ui: &mut Ui, run: &Run, ending: Option<&Ending>) {
    let (attempt, exercise) = (&run.attempt, &run.attempt.exercise);
    if ending.is_none() {
        widgets::heading(ui, exercise.heading());
        let is_title = matches!(&run.course, Course::Named(name) if name == exercise.caption());
        if !exercise.caption().is_empty() && !is_title {
            widgets::body(ui, exercise.caption());
        }
        let is_taught = matches!(exercise, Exercise::Step(_)) && !attempt.is_over();
        if is_taught {
            widgets::body(ui, run.detail())
        } else {
            widgets::muted(ui, run.detail())
        };
    }
    match (attempt.remark(), attempt.stage) {
        (None, _) => {}
        (Some(text), Stage::Judging) => widgets::waiting(ui, text),
        (Some(text), _) => {
            widgets::banner(ui, panel::tone(attempt.tone()).unwrap_or(Tone::Info), &text)
        }
    }
    if let Some(moral) = run.moral() {
        widgets::body(ui, moral);
    }
    if let Some(Ending { title, lines, .. }) = ending {
        ui.add_space(space::S);
        widgets::heading(ui, title);
        lines.iter().for_each(|line| drop(widgets::body(ui, line)));
    }
}

impl Screen for Drill {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        if env.stops_coach() {
            return Some(Go::Back);
        }
        if ui.time() < self.due {
            ui.request_repaint_after(Duration::from_secs_f64(self.due - ui.time()));
        } else if let Some(judgement) = Task::take(&mut self.judging) {
            match self.run.attempt.settle(judgement) {
                Stage::Solved => env.speaker.play(Sound::Won),
                Stage::Open(_) => env.speaker.play(Sound::Stone),
                Stage::Judging | Stage::Wrong(_) => {}
            }
        }
        self.run.note(&mut env.learner, today());
        let ending = self.run.ending(&env.learner);
        let (board, mut panel) = widgets::board_and_panel(ui);
        self.board(ui, board, env);
        let from_header = self.header(&mut panel, env);
        let footer = |ui: &mut Ui| self.footer(ui, env, ending.as_ref());
        let (room, from_footer) = widgets::above_footer(&mut panel, footer);
        widgets::note_card(&mut panel, room, |ui| describe(ui, &self.run, ending.as_ref()));
        from_header.or(from_footer)
    }
}
