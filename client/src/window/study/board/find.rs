//! The dialog that searches the record's comments.

use eframe::egui::{Context, ScrollArea, Ui};
use gomoku_app::{
    study::{CommentSearch, FoundComment},
    tr,
};
use gomoku_records::NodeId;

use super::state::State;
use crate::window::{
    theme::CONTROL_HEIGHT,
    widgets::{self, Button, Field},
};

const LIST_HEIGHT: f32 = 7.0 * CONTROL_HEIGHT;

/// Shows the dialog, and tells whether it stays. The board goes to the match that is chosen.
pub(super) fn show(ctx: &Context, search: &mut CommentSearch, state: &mut State) -> bool {
    let (chosen, dismissed) =
        widgets::dialog(ctx, &tr!("find-title"), 520.0, |ui| form(ui, search));
    state.sought.clone_from(&search.words);
    if let Some(Some(node)) = chosen {
        state.cursor.go_to(node);
    }
    chosen.is_none() && !dismissed
}

/// Gives the chosen node, or nothing if the player closes the dialog.
fn form(ui: &mut Ui, search: &mut CommentSearch) -> Option<Option<NodeId>> {
    let field = Field::new(tr!("search"), &mut search.words).limit(200).show(ui);
    let is_entered = widgets::submitted(&field);
    if ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    let is_current = search.follow();
    let (found, count) = &search.found;
    widgets::caption(ui, tr!("find-count", count = *count));
    let rows = |ui: &mut Ui, visible: std::ops::Range<usize>| {
        let is_clicked = |FoundComment { number, excerpt, .. }: &&FoundComment| {
            Button::quiet(format!("{number}. {excerpt}")).wide().clicked(ui)
        };
        found[visible].iter().filter(is_clicked).last()
    };
    let list = ScrollArea::vertical()
        .max_height(LIST_HEIGHT)
        .min_scrolled_height(LIST_HEIGHT)
        .auto_shrink(false);
    let clicked = list.show_rows(ui, CONTROL_HEIGHT, found.len(), rows).inner;
    let chosen = clicked.or(found.first().filter(|_| is_entered && is_current));
    let is_closed = Button::secondary(tr!("close")).wide().clicked(ui);
    chosen.map(|found| Some(found.node)).or(is_closed.then_some(None))
}
