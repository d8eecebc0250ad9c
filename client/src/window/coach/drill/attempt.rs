//! The player at work on one exercise.

use std::time::Duration;

use eframe::egui::{Context, Rect, Ui};
use gomoku_app::{tr, words};
use gomoku_engine::coach::{self, Verdict};
use gomoku_rules::{Game, Move, Point};

use super::exercise::{Exercise, Judgement};
use crate::window::{
    board::BoardView,
    coach::{
        marks::{Marks, RED},
        task::Task,
    },
    screen::Env,
    sound::Sound,
    widgets::{self, Icon, Tone},
};

/// The player's stone stands alone this long, in seconds, before the answer to it.
const BEAT: f64 = 0.35;

enum State {
    /// The player is to move. After a right move, with the moves that the win still needs.
    Open(Option<u8>),
    /// The move on the board is being judged. The answer is due no sooner than this time.
    Judging(Task<Judgement>, f64),
    /// The player is to move again, after this move and the reply that refuted it.
    Wrong(Point, Option<Move>),
    Solved,
}

pub(super) struct Attempt {
    exercise: Exercise,
    game: Game,
    state: State,
    wrong_moves: u32,
    /// A right line from the position on the board, if one is known.
    line: Vec<Move>,
    line_search: Option<Task<Vec<Move>>>,
    shows_line: bool,
    has_seen_answer: bool,
}

impl Attempt {
    pub(super) fn new(exercise: Exercise) -> Self {
        Self {
            game: exercise.position().clone(),
            state: State::Open(None),
            wrong_moves: 0,
            line: exercise.known_line(),
            line_search: None,
            shows_line: false,
            has_seen_answer: false,
            exercise,
        }
    }

    pub(super) fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub(super) fn is_solved(&self) -> bool {
        matches!(self.state, State::Solved)
    }

    /// Whether there is nothing left to give away.
    pub(super) fn is_over(&self) -> bool {
        self.is_solved() || self.has_seen_answer
    }

    pub(super) fn restart(&mut self) {
        *self = Self { wrong_moves: self.wrong_moves, ..Self::new(self.exercise.clone()) };
    }

    pub(super) fn show_answer(&mut self, ctx: &Context) {
        if !self.may_move() {
            return;
        }
        (self.state, self.shows_line, self.has_seen_answer) = (State::Open(None), true, true);
        if self.line.is_empty() {
            let game = self.game.clone();
            self.line_search = Some(Task::start(ctx, move |stop| coach::winning_line(&game, stop)));
        }
    }

    /// Takes in what the searches have found. In the frame in which the player solves the
    /// exercise unaided, returns the number of wrong moves that it took.
    pub(super) fn advance(&mut self, ui: &Ui, env: &Env) -> Option<u32> {
        if let Some(line) = self.line_search.as_mut().and_then(Task::poll) {
            self.line = line;
        }
        self.line_search.take_if(|search| !search.is_running());
        let State::Judging(task, due) = &mut self.state else { return None };
        if ui.time() < *due {
            ui.request_repaint_after(Duration::from_secs_f64(*due - ui.time()));
            return None;
        }
        match task.poll()? {
            Judgement::Solved => {
                self.state = State::Solved;
                env.speaker.play(Sound::Won);
                return (!self.has_seen_answer).then_some(self.wrong_moves);
            }
            Judgement::GoOn { moves_left, mut line } => {
                self.line = line.split_off(1);
                self.game.play(line[0]).ok();
                self.state = State::Open(Some(moves_left));
                env.speaker.play(Sound::Stone);
            }
            Judgement::Wrong(reply) => {
                let tried = self.game.last_move()?.1.point()?;
                self.game.rewind(self.game.steps().len() - 1);
                self.state = State::Wrong(tried, reply);
                self.wrong_moves += 1;
            }
        }
        None
    }

    fn may_move(&self) -> bool {
        matches!(self.state, State::Open(_) | State::Wrong(..))
    }

    pub(super) fn board(&mut self, ui: &mut Ui, rect: Rect, env: &mut Env) {
        let view = BoardView::of(&self.game).playable(self.may_move().then(|| self.game.to_move()));
        let shown = view.confirm(env.preferences.confirm_moves).autofocus().show(ui, rect);
        let marks = Marks { ui, geometry: shown.geometry };
        let is_at_start = self.game == *self.exercise.position();
        if let Some(Move::Place(played)) = self.exercise.played().filter(|_| is_at_start) {
            marks.icon(played, RED, Icon::Close);
        }
        match self.state {
            State::Open(_) if self.shows_line => marks.line(&self.game, &self.line),
            State::Wrong(tried, reply) => {
                let line: Vec<Move> = [tried.into()].into_iter().chain(reply).collect();
                marks.line(&self.game, &line);
                marks.verdict(tried, Verdict::MissedWin);
            }
            _ => {}
        }
        if let Some(point) = shown.picked {
            self.try_move(ui, env, point);
        }
    }

    fn try_move(&mut self, ui: &Ui, env: &mut Env, point: Point) {
        if let Err(reason) = self.game.play(point.into()) {
            return env.notices.toast(words::illegal(reason));
        }
        env.speaker.play(Sound::Stone);
        let (exercise, game) = (self.exercise.clone(), self.game.clone());
        let task = Task::start(ui.ctx(), move |stop| exercise.judge(&game, stop));
        self.state = State::Judging(task, ui.time() + BEAT);
        self.line_search = None;
    }

    pub(super) fn describe(&self, ui: &mut Ui) {
        let [heading, detail] = self.exercise.task();
        widgets::heading(ui, heading);
        widgets::muted(ui, detail);
        match self.state {
            State::Judging(..) => widgets::waiting(ui, tr!("drill-judging")),
            State::Open(_) if self.line_search.is_some() => {
                widgets::waiting(ui, tr!("hint-waiting"))
            }
            State::Open(_) if self.shows_line && !self.line.is_empty() => {
                widgets::banner(
                    ui,
                    Tone::Info,
                    &tr!("drill-answer-is", line = words::line(&self.line)),
                );
            }
            State::Open(None) => {}
            State::Open(Some(moves)) => {
                widgets::banner(ui, Tone::Success, &tr!("drill-right", moves = moves))
            }
            State::Wrong(tried, reply) => {
                widgets::banner(ui, Tone::Warning, &self.refutation(tried, reply))
            }
            State::Solved if self.has_seen_answer => {
                widgets::banner(ui, Tone::Info, &tr!("drill-helped"))
            }
            State::Solved => widgets::banner(ui, Tone::Success, &tr!("drill-solved")),
        }
        if let Some(lesson) = self.exercise.lesson().filter(|_| self.is_over()) {
            widgets::body(ui, lesson);
        }
    }

    fn refutation(&self, tried: Point, reply: Option<Move>) -> String {
        let (point, other) = (tried.to_string(), words::color(self.game.to_move().other()));
        match (reply.map(words::played), self.exercise.win()) {
            (Some(reply), Some(_)) => {
                tr!("drill-wrong-win", point = point, other = other, reply = reply)
            }
            (Some(reply), None) => {
                tr!("drill-wrong-better", point = point, other = other, reply = reply)
            }
            (None, _) => tr!("drill-wrong", point = point),
        }
    }
}
