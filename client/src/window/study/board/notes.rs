//! What is written at the cursor: steps of the opening, the comment, and comments from elsewhere.

use eframe::egui::{Frame, Rect, TextEdit, Ui, vec2};
use gomoku_app::{
    study::{Sheet, words},
    tr,
};
use gomoku_records::NodeId;

use super::state::State;
use crate::window::{
    theme::space,
    widgets::{self, Button, Icon},
};

#[derive(Default)]
pub(super) struct Notes {
    /// The comment being edited, as typed, and its node.
    draft: Option<(NodeId, String)>,
    /// The part on show of a long comment, and its node.
    page: Option<(NodeId, usize)>,
}

impl Notes {
    pub(super) fn has_news(State { sheet, cursor, .. }: &State) -> bool {
        !sheet.page(0).is_empty()
            || sheet.twin.is_some()
            || !words::steps_taken(cursor.game()).is_empty()
    }

    /// Fills `rect`.
    pub(super) fn show(&mut self, ui: &mut Ui, rect: Rect, state: &mut State) {
        let twin = widgets::note_card(ui, rect, |ui| {
            ui.spacing_mut().item_spacing.y = space::XS;
            for step in words::steps_taken(state.cursor.game()) {
                widgets::body(ui, step);
            }
            let twin = state.sheet.twin.filter(|_| twins(ui, &state.sheet));
            if self.draft.is_none() && state.sheet.pages() > 1 {
                self.pages(ui, &state.sheet, state.cursor.node());
            } else {
                self.editor(ui, rect.bottom() - ui.cursor().top() - 2.0 * space::M, state);
            }
            twin
        });
        twin.into_iter().for_each(|twin| state.go_to_twin(twin));
    }

    fn editor(&mut self, ui: &mut Ui, height: f32, state: &mut State) {
        let node = state.cursor.node();
        let draft = self.draft.take().filter(|(owner, _)| *owner == node);
        let mut text = draft.map_or_else(|| state.sheet.page(0).to_owned(), |(_, text)| text);
        let edit = TextEdit::multiline(&mut text)
            .id_salt(("comment", node))
            .hint_text(tr!("comment-hint"));
        let edit = edit.frame(Frame::new()).desired_rows(1).desired_width(f32::INFINITY);
        let edit = edit
            .char_limit(Sheet::PAGE)
            .min_size(vec2(ui.available_width(), height.clamp(0.0, 2000.0)));
        let field = ui.add(edit).accessible_name(tr!("comment"));
        if field.changed() {
            state.cursor.set_comment(&text);
        }
        self.draft = field.has_focus().then_some((node, text));
    }

    /// A comment that is too long to lay out is read a part at a time.
    fn pages(&mut self, ui: &mut Ui, sheet: &Sheet, node: NodeId) {
        let page = self.page.filter(|(owner, _)| *owner == node).map_or(0, |(_, page)| page);
        let (page, count) = (page.min(sheet.pages() - 1), sheet.pages());
        let turn = |ui: &mut Ui| {
            let next = Button::glyph(Icon::Next, tr!("comment-next")).clicked(ui);
            let back = Button::glyph(Icon::Previous, tr!("comment-back")).clicked(ui);
            (page + count + usize::from(next) - usize::from(back)) % count
        };
        let title = |ui: &mut Ui| {
            widgets::caption(ui, tr!("comment-page", number = page + 1, count = count))
        };
        self.page = Some((node, widgets::row(ui, title, turn).1));
        widgets::body(ui, sheet.page(page));
    }
}

/// Tells whether the player wants to go to the other node.
fn twins(ui: &mut Ui, sheet: &Sheet) -> bool {
    widgets::caption(ui, tr!("twin"));
    sheet.twin_comments.iter().for_each(|comment| drop(widgets::body(ui, comment)));
    Button::secondary(tr!("twin-go")).wide().clicked(ui)
}
