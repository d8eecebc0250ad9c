//! Solve: the search for a forced win, and the walk through it.

use eframe::egui::{Key, Rect, Ui};
use gomoku_app::{
    study::{Search, Solver, Walk},
    tr, words,
};
use gomoku_engine::coach::Means;
use gomoku_rules::{Game, Move};

use super::pane::Pane;
use crate::window::{
    board::BoardView,
    coach::marks::{BLUE, GREEN, Marks},
    screen::Env,
    widgets::{self, Button, Icon, Tone},
};

pub(super) struct SolveTab {
    means: Means,
    /// `None` until the tab is shown. The position cannot change while it is.
    pub(super) solver: Option<Solver>,
    shows_line: bool,
}

impl Default for SolveTab {
    fn default() -> Self {
        Self { means: Means::ThreesAndFours, solver: None, shows_line: false }
    }
}

impl SolveTab {
    pub(super) fn show(&mut self, Pane { ui, rect, panel, cursor, env }: Pane<'_>) {
        let (game, means) = (cursor.game(), &mut self.means);
        if cursor.is_decided() {
            BoardView::of(game).show(ui, rect);
            return widgets::banner(panel, Tone::Info, &tr!("analysis-over"));
        }
        let kinds =
            [(Means::Fours, tr!("solve-fours")), (Means::ThreesAndFours, tr!("solve-threes"))];
        if widgets::segmented(panel, &tr!("solve-kind"), means, kinds) || self.solver.is_none() {
            (self.solver, self.shows_line) = (Some(Solver::start(game, *means)), false);
        }
        let Some(solver) = &mut self.solver else { return };
        solver.poll();
        if let Search::Won(walk) = &mut solver.search {
            let (room, step) = widgets::above_footer(panel, |ui| footer(ui, &mut self.shows_line));
            widgets::note_card(panel, room, |ui| describe(ui, walk, *means));
            return board(ui, rect, env, walk, step, self.shows_line);
        }
        BoardView::of(game).show(ui, rect);
        let room = panel.available_rect_before_wrap();
        widgets::note_card(panel, room, |ui| status(ui, solver, game, *means));
    }
}

fn status(ui: &mut Ui, solver: &mut Solver, game: &Game, means: Means) {
    let (color, means) = (words::color(game.to_move()), words::means(means));
    let label = match solver.search {
        Search::NoneExists => {
            widgets::heading(ui, tr!("solve-none"));
            return drop(widgets::body(ui, tr!("solve-none-detail", color = color, means = means)));
        }
        Search::NoneFound => {
            widgets::heading(ui, tr!("solve-unknown", seconds = solver.time.as_secs()));
            widgets::body(ui, tr!("solve-unknown-detail", color = color, means = means));
            tr!("solve-longer")
        }
        Search::Cancelled => {
            widgets::heading(ui, tr!("solve-cancelled"));
            tr!("review-restart")
        }
        Search::Running(_) | Search::Won(_) => {
            widgets::waiting(ui, tr!("solve-working", color = color));
            tr!("cancel")
        }
    };
    if Button::secondary(label).wide().clicked(ui) {
        match solver.search {
            Search::Running(_) => solver.search = Search::Cancelled,
            _ => solver.restart(),
        }
        ui.request_repaint();
    }
}

/// Returns the step that was asked for.
fn footer(ui: &mut Ui, shows_line: &mut bool) -> Option<isize> {
    let whole = Button::secondary(tr!("solve-line")).icon(Icon::Eye).selected(*shows_line);
    *shows_line ^= widgets::keyed_row(ui, [(whole, Key::F)]).is_some();
    // These stay enabled at either end, or the keyboard's focus would be lost there.
    let back = Button::secondary(tr!("step-back")).icon(Icon::Previous);
    let forward = Button::primary(tr!("step-forward")).icon(Icon::Next);
    widgets::button_row(ui, [(back, -1), (forward, 1)])
}

fn describe(ui: &mut Ui, walk: &Walk, means: Means) {
    let [title, kind, next] = words::proof(&walk.proof, walk.game(), means, &walk.defenses);
    widgets::heading(ui, title);
    widgets::caption(ui, kind);
    widgets::banner(ui, Tone::Info, &next);
    widgets::caption(ui, words::line(&walk.line));
}

fn board(ui: &mut Ui, rect: Rect, env: &mut Env, walk: &mut Walk, step: Option<isize>, all: bool) {
    let game = walk.game();
    let playable = game.outcome().is_none().then(|| game.to_move());
    let shown = BoardView::of(game).numbers(walk.numbers()).playable(playable).show(ui, rect);
    let marks = Marks { ui, geometry: shown.geometry };
    match walk.attack().and_then(Move::point) {
        _ if all => marks.line(game, &walk.line),
        Some(point) => marks.icon(point, GREEN, Icon::Bolt),
        None => walk.defenses.iter().for_each(|&(at, n)| marks.label(at, BLUE, &n.to_string())),
    }
    let step = step.or_else(|| widgets::typed_steps(ui, &[widgets::ARROWS, widgets::PAGES]));
    match (shown.picked.map(Move::Place), step, walk.line.first().copied()) {
        (Some(picked), ..) if walk.attack().is_some_and(|attack| attack != picked) => {
            env.notices.toast(tr!("solve-only-defenses"));
        }
        (Some(played), ..) | (_, Some(1..), Some(played)) => env.moved(walk.play(played)),
        (_, Some(..=-1), _) => walk.step_back(),
        _ => return,
    }
    ui.request_repaint();
}
