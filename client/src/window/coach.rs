//! The coach's screens: Review, Analysis, Try again and Puzzles, and its help at the table.

mod aids;
mod analysis;
mod drill;
mod marks;
mod progress;
mod puzzles;
mod review;
mod task;
#[cfg(test)]
mod tests;

use eframe::egui::{Context, Key, Ui};
use gomoku_app::{
    library::{Cursor, Notebook},
    tr,
};
use gomoku_rules::Game;

pub(super) use self::{aids::Aids, review::ReviewInbox};
use self::{analysis::AnalysisScreen, puzzles::PuzzleList, review::ReviewScreen};
use super::{
    screen::{Env, Go, Screen},
    widgets::{self, Button, Icon},
};

pub(super) fn puzzles(env: &mut Env) -> Go {
    open(PuzzleList::new(env))
}

pub(super) fn analysis(game: &Game) -> Go {
    open(AnalysisScreen::new(game))
}

/// Reviews the game in `notebook`, and saves the review there.
pub(super) fn review(ctx: &Context, notebook: Notebook) -> Go {
    open(ReviewScreen::of_notebook(ctx, notebook))
}

/// Replay's Review and Analyse buttons. A finished review arrives in `inbox`.
pub(super) fn replay_buttons(
    ui: &mut Ui,
    env: &Env,
    cursor: &Cursor,
    inbox: &ReviewInbox,
) -> Option<Go> {
    let button = |icon, label: String, tip: String, is_possible: bool| {
        let tip = if env.in_lan_game { tr!("coach-off") } else { tip };
        Button::secondary(label).icon(icon).tooltip(tip).enabled(is_possible && !env.in_lan_game)
    };
    let has_moves = cursor.record().moves().next().is_some();
    let buttons = [
        (button(Icon::Chart, tr!("review"), tr!("review-tip"), has_moves), Key::R),
        (button(Icon::Search, tr!("analyse"), tr!("analyse-tip"), true), Key::A),
    ];
    match widgets::keyed_row(ui, buttons)? {
        Key::R => {
            has_moves.then(|| open(ReviewScreen::of_record(ui.ctx(), cursor.record(), inbox)))
        }
        _ => Some(analysis(cursor.game())),
    }
}

fn open(screen: impl Screen + 'static) -> Go {
    Go::to(OffInLanGames(screen))
}

/// Closes a screen, and so ends its searches, as soon as the player is in a running LAN game.
struct OffInLanGames<S>(S);

impl<S: Screen> Screen for OffInLanGames<S> {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        if env.in_lan_game {
            env.notices.toast(tr!("coach-off"));
            return Some(Go::Back);
        }
        self.0.ui(ui, env)
    }

    fn logic(&mut self, ctx: &Context, env: &mut Env) {
        self.0.logic(ctx, env);
    }
}
