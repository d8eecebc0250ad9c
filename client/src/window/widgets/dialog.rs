//! Dialogs over the screen.

use eframe::egui::{Color32, Context, Frame, Id, Modal, ScrollArea, Ui};
use gomoku_app::tr;

use super::{Button, button_row, heading, input::scroll_by_keys, muted};
use crate::window::theme::space;

/// Shows a dialog while it is called. Returns what `contents` does, and whether the player
/// dismissed it with Escape or a click outside.
pub(crate) fn dialog<R>(
    ctx: &Context,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> (R, bool) {
    let frame = Frame::window(&ctx.global_style()).inner_margin(space::XL);
    let modal =
        Modal::new(Id::unique(title)).frame(frame).backdrop_color(Color32::from_black_alpha(130));
    let room = ctx.content_rect().shrink(2.0 * space::XL).size();
    let shown = modal.show(ctx, |ui| {
        ui.set_width(width.min(room.x));
        ui.set_max_height(room.y);
        heading(ui, title);
        ui.add_space(space::XS);
        let scrolling = |ui: &mut Ui| {
            let result = contents(ui);
            scroll_by_keys(ui);
            result
        };
        ScrollArea::vertical().show(ui, scrolling).inner
    });
    let dismissed = shown.should_close();
    (shown.inner, dismissed)
}

/// A [`dialog`] with a Close button under `contents`. Tells whether it was closed.
pub(crate) fn report(
    ctx: &Context,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let (closed, dismissed) = dialog(ctx, title, width, |ui| {
        contents(ui);
        Button::secondary(tr!("close")).wide().clicked(ui)
    });
    closed || dismissed
}

/// Asks before something that cannot be undone. `action` is the button that goes ahead, named for
/// what it does. Call it each frame until it answers: `true` to go ahead.
pub(crate) fn confirm(
    ctx: &Context,
    title: String,
    detail: String,
    action: Button,
) -> Option<bool> {
    let (answer, dismissed) = dialog(ctx, &title, 360.0, |ui| {
        muted(ui, detail);
        ui.add_space(space::S);
        cancel_or(ui, action)
    });
    answer.or(dismissed.then_some(false))
}

/// The two buttons that end a dialog. Gives `true` for `action`.
pub(crate) fn cancel_or(ui: &mut Ui, action: Button) -> Option<bool> {
    button_row(ui, [(Button::secondary(tr!("cancel")), false), (action, true)])
}
