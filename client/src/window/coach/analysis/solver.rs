//! Solve: looking for a forced win, and stepping through it against any defence.

use std::time::Duration;

use eframe::egui::{Context, Key, Ui};
use gomoku_app::{tr, words};
use gomoku_engine::coach::{self, Effort, Means, Proof, Solution};
use gomoku_rules::{Game, Move, Point};

use super::{Pane, is_decided};
use crate::window::{
    board::BoardView,
    coach::{
        marks::{BLUE, GREEN, Marks},
        task::Task,
    },
    sound::Sound,
    widgets::{self, Button, Icon, Tone},
};

const FIRST_TIME: Duration = Duration::from_secs(5);
/// Each further try takes this many times as long.
const LONGER: u32 = 4;

pub(super) struct Solver {
    means: Means,
    time: Duration,
    /// `None` until the tab is shown. The position cannot change while it is.
    state: Option<State>,
}

enum State {
    Searching(Task<Solution>),
    Cancelled,
    NoneExists,
    NoneFound,
    Won(Box<Walk>),
}

impl Default for Solver {
    fn default() -> Self {
        Self { means: Means::ThreesAndFours, time: FIRST_TIME, state: None }
    }
}

impl Solver {
    pub(super) fn rest(&mut self) {
        (self.state, self.time) = (None, FIRST_TIME);
    }

    pub(super) fn show(&mut self, pane: &mut Pane<'_>, game: &Game) {
        let kinds =
            [(Means::Fours, tr!("solve-fours")), (Means::ThreesAndFours, tr!("solve-threes"))];
        if is_decided(game) {
            BoardView::of(game).show(pane.ui, pane.rect);
            return widgets::banner(pane.panel, Tone::Info, &tr!("analysis-over"));
        }
        if widgets::segmented(pane.panel, &tr!("solve-kind"), &mut self.means, kinds) {
            self.rest();
        }
        self.advance(pane.ctx(), game);
        if let Some(State::Won(walk)) = &mut self.state {
            let (room, step) = widgets::above_footer(pane.panel, |ui| walk.footer(ui));
            widgets::note_card(pane.panel, room, |ui| walk.describe(ui, self.means));
            return walk.board(pane, step);
        }
        BoardView::of(game).show(pane.ui, pane.rect);
        let room = pane.panel.available_rect_before_wrap();
        widgets::note_card(pane.panel, room, |ui| self.status(ui, game));
    }

    fn advance(&mut self, ctx: &Context, game: &Game) {
        let (means, effort) = (self.means, Effort::Time(self.time));
        let state = self.state.get_or_insert_with(|| {
            let game = game.clone();
            State::Searching(Task::start(ctx, move |stop| {
                Some(coach::solve(&game, means, effort, stop))
            }))
        });
        let State::Searching(task) = state else { return };
        match task.poll() {
            Some(Solution::Win(proof)) => *state = State::Won(Box::new(Walk::new(proof, game))),
            Some(Solution::NoneExists) => *state = State::NoneExists,
            Some(Solution::NoneFound) => *state = State::NoneFound,
            None => {}
        }
    }

    fn status(&mut self, ui: &mut Ui, game: &Game) {
        let (color, means) = (words::color(game.to_move()), words::means(self.means));
        let button = |ui: &mut Ui, label: String| {
            let is_clicked = Button::secondary(label).wide().clicked(ui);
            is_clicked.then(|| ui.request_repaint()).is_some()
        };
        match self.state {
            Some(State::NoneExists) => {
                widgets::heading(ui, tr!("solve-none"));
                widgets::body(ui, tr!("solve-none-detail", color = color, means = means));
            }
            Some(State::NoneFound) => {
                widgets::heading(ui, tr!("solve-unknown", seconds = self.time.as_secs()));
                widgets::body(ui, tr!("solve-unknown-detail", color = color, means = means));
                if button(ui, tr!("solve-longer")) {
                    (self.state, self.time) = (None, self.time.saturating_mul(LONGER));
                }
            }
            Some(State::Cancelled) => {
                widgets::heading(ui, tr!("solve-cancelled"));
                self.state.take_if(|_| button(ui, tr!("review-restart")));
            }
            _ => {
                widgets::waiting(ui, tr!("solve-working", color = color));
                if button(ui, tr!("cancel")) {
                    self.state = Some(State::Cancelled);
                }
            }
        }
    }
}

/// A place in a proof.
struct Walk {
    proof: Proof,
    game: Game,
    /// The moves that `game` had when it was solved.
    start: usize,
    /// From here to the five, against the longest defence.
    line: Vec<Move>,
    defenses: Vec<(Point, usize)>,
    shows_line: bool,
}

impl Walk {
    fn new(proof: Proof, game: &Game) -> Self {
        let (game, start) = (game.clone(), game.steps().len());
        Self {
            line: proof.line(&game),
            defenses: Vec::new(),
            proof,
            game,
            start,
            shows_line: false,
        }
    }

    fn is_attacking(&self) -> bool {
        self.game.to_move() == self.proof.attacker()
    }

    /// Returns the step that was asked for.
    fn footer(&mut self, ui: &mut Ui) -> Option<isize> {
        let whole = Button::secondary(tr!("solve-line")).icon(Icon::Eye).selected(self.shows_line);
        self.shows_line ^= widgets::keyed_row(ui, [(whole, Key::F)]).is_some();
        // These stay enabled at either end, or the keyboard's focus would be lost there.
        let back = Button::secondary(tr!("step-back")).icon(Icon::Previous);
        let forward = Button::primary(tr!("step-forward")).icon(Icon::Next);
        widgets::button_row(ui, [(back, -1), (forward, 1)])
    }

    fn describe(&self, ui: &mut Ui, means: Means) {
        let (attacker, moves) = (words::color(self.proof.attacker()), self.proof.moves());
        widgets::heading(ui, tr!("solve-win", color = attacker.as_str(), moves = moves));
        let means = words::means(means);
        let is_shortest = self.proof.is_shortest();
        widgets::caption(
            ui,
            if is_shortest {
                tr!("solve-shortest", means = means)
            } else {
                tr!("solve-some", means = means)
            },
        );
        let color = words::color(self.game.to_move());
        let next = match self.proof.attack(&self.game) {
            _ if self.game.outcome().is_some() => tr!("color-won", color = attacker),
            Some((point, moves)) => {
                tr!("solve-attack", color = color, point = point.to_string(), moves = moves)
            }
            None if self.defenses.is_empty() => tr!("solve-no-defense", color = color),
            None => tr!("solve-defend", color = color),
        };
        widgets::banner(ui, Tone::Info, &next);
        widgets::caption(ui, words::line(&self.line));
    }

    fn board(&mut self, pane: &mut Pane<'_>, step: Option<isize>) {
        let moves = self.game.moves().skip(self.start).zip(1..);
        let numbers = moves.filter_map(|((_, played), number)| Some((played.point()?, number)));
        let playable = self.game.outcome().is_none().then(|| self.game.to_move());
        let view = BoardView::of(&self.game).numbers(numbers).playable(playable);
        let shown = view.show(pane.ui, pane.rect);
        let marks = Marks { ui: pane.ui, geometry: shown.geometry };
        let next = self.line.first().copied();
        match next.and_then(Move::point) {
            _ if self.shows_line => marks.line(&self.game, &self.line),
            Some(point) if self.is_attacking() => marks.icon(point, GREEN, Icon::Bolt),
            _ => self
                .defenses
                .iter()
                .for_each(|&(at, moves)| marks.label(at, BLUE, &moves.to_string())),
        }

        match (
            shown.picked.map(Move::Place),
            step.or_else(|| widgets::typed_steps(pane.ui, &[widgets::ARROWS, widgets::PAGES])),
            next,
        ) {
            (Some(picked), ..) if self.is_attacking() && Some(picked) != next => {
                return pane.env.notices.toast(tr!("solve-only-defenses"));
            }
            (Some(played), ..) | (_, Some(1), Some(played)) => match self.game.play(played) {
                Ok(()) => pane.env.speaker.play(Sound::Stone),
                Err(reason) => pane.env.notices.toast(words::illegal(reason)),
            },
            (_, Some(-1), _) => {
                self.game.rewind(self.game.steps().len().saturating_sub(1).max(self.start))
            }
            _ => return,
        }
        (self.line, self.defenses) = (self.proof.line(&self.game), self.proof.defenses(&self.game));
        pane.ui.request_repaint();
    }
}
