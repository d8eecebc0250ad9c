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

use eframe::egui::{Context, FocusDirection, Key, Rect, ScrollArea, Ui};
use gomoku_app::{
    library::{Cursor, Notebook},
    tr,
};
use gomoku_rules::Game;

pub(super) use self::{aids::Aids, review::ReviewInbox};
use self::{analysis::AnalysisScreen, puzzles::PuzzleList, review::ReviewScreen};
use super::{
    screen::{Env, Go, Screen},
    theme::space,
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
    match pressed(ui, buttons)? {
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

/// Shows a row of buttons, each with its key, and tells which was clicked or typed.
fn pressed(ui: &mut Ui, buttons: impl IntoIterator<Item = (Button, Key)>) -> Option<Key> {
    let buttons: Vec<_> = buttons.into_iter().collect();
    let typed = buttons.iter().map(|&(_, key)| key).find(|&key| widgets::shortcut(ui, key));
    widgets::button_row(ui, buttons).or(typed).inspect(|_| ui.request_repaint())
}

/// The step back (−1) or forward (1) that the keys ask for. Page Up and Page Down also work
/// while the board has the arrow keys.
fn step_key(ui: &Ui) -> Option<isize> {
    let keys = [(Key::ArrowLeft, -1), (Key::PageUp, -1), (Key::ArrowRight, 1), (Key::PageDown, 1)];
    let (_, step) = keys.into_iter().find(|&(key, _)| widgets::shortcut(ui, key))?;
    ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    Some(step)
}

/// A spinner with a word on what is awaited.
fn waiting(ui: &mut Ui, text: String) {
    ui.horizontal(|ui| {
        widgets::spinner(ui);
        widgets::muted(ui, text);
    });
}

/// Shows `controls` at the foot of `ui`, and gives the room above them. `height` is theirs, as
/// last drawn.
fn above_footer<R>(
    ui: &mut Ui,
    height: &mut f32,
    controls: impl FnOnce(&mut Ui) -> R,
) -> (Rect, R) {
    let room = ui.available_rect_before_wrap();
    let (upper, lower) = room.split_top_bottom_at_y(room.bottom() - *height);
    let footer = &mut widgets::region(ui, "footer", lower);
    let result = controls(footer);
    widgets::remeasure(ui, height, footer.min_rect().height());
    (upper.with_max_y(upper.bottom() - space::S), result)
}

/// A card that fills `rect`, and scrolls if `contents` need more.
fn note_card<R>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let inside = &mut widgets::card_at(ui, "note", rect);
    let scroll = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    scroll.content_margin(space::XS).show(inside, contents).inner
}
