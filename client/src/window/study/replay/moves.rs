//! The moves of the line being followed, the variations from here, and the comment.

use eframe::egui::{Frame, Key, Margin, Rect, ScrollArea, TextEdit, Ui, vec2};
use gomoku_app::{
    study::{self, Cursor},
    tr, words,
};
use gomoku_records::NodeId;
use gomoku_rules::Move;

use crate::window::{
    theme::{CARD_RADIUS, CONTROL_HEIGHT, Type, palette, space},
    widgets::{self, Button, Icon, Text},
};

#[derive(Default)]
pub(super) struct Moves {
    /// The comment being edited, as typed, and its node.
    draft: Option<(NodeId, String)>,
    /// The node whose deletion the player is being asked about.
    deleting: Option<NodeId>,
}

impl Moves {
    /// Fills `ui`.
    pub(super) fn show(&mut self, ui: &mut Ui, cursor: &mut Cursor) {
        let room = ui.max_rect();
        let comment_height = (room.height() * 0.26).clamp(52.0, 120.0).round();
        let (upper, comment) = room.split_top_bottom_at_y(room.bottom() - comment_height);
        let card = upper.with_max_y(upper.bottom() - space::S);
        let frame = widgets::card_frame(ui).inner_margin(Margin::ZERO);
        ui.painter().add(frame.paint(card.shrink(1.0)));

        let inner = card.shrink(space::XS + 1.0);
        let (list, tools) = inner.split_top_bottom_at_y(inner.bottom() - CONTROL_HEIGHT);
        let list = list.with_max_y(list.bottom() - space::XS);
        move_list(&mut widgets::region(ui, "list", list), cursor);
        ui.painter().hline(card.x_range(), tools.top() - 2.0, frame.stroke);
        self.tools(&mut widgets::region(ui, "tools", tools), cursor);
        self.comment(ui, comment, cursor);
        self.ask_to_delete(ui, cursor);
    }

    /// The continuations at a fork, or else what can be done with this line.
    fn tools(&mut self, ui: &mut Ui, cursor: &mut Cursor) {
        ui.spacing_mut().item_spacing.x = space::XS;
        let (can_delete, can_promote) = (cursor.can_delete(), cursor.can_promote());
        let can_pass = cursor.game().allows(&Move::Pass.into()).is_ok();
        let leading = |ui: &mut Ui| {
            if cursor.is_at_fork() {
                continuations(ui, cursor);
            } else if cursor.left_main_line_at().is_some() {
                if Button::quiet(tr!("variation-leave")).icon(Icon::Undo).clicked(ui) {
                    cursor.return_to_main_line();
                }
            } else {
                ui.add_space(space::S);
                let hint = if cursor.game().outcome().is_some() {
                    tr!("variation-over")
                } else {
                    tr!("variation-hint")
                };
                Text::new(Type::Caption, hint).color(palette(ui).muted).truncate().show(ui);
            }
        };
        let trailing = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let delete =
                can_delete && Button::glyph(Icon::Trash, tr!("variation-delete")).clicked(ui);
            let promote =
                can_promote && Button::glyph(Icon::Flag, tr!("variation-promote")).clicked(ui);
            (delete, promote, can_pass && Button::quiet(tr!("pass")).clicked(ui))
        };
        let ((), (delete, promote, pass)) = widgets::row(ui, leading, trailing);
        if promote {
            cursor.promote();
        }
        if pass {
            // Checked above.
            cursor.try_move(Move::Pass).ok();
        }
        if widgets::shortcut(ui, Key::Backspace) {
            cursor.return_to_main_line();
        }
        if delete || (can_delete && widgets::shortcut(ui, Key::Delete)) {
            if cursor.deletes_much() {
                self.deleting = Some(cursor.node());
            } else {
                cursor.delete();
            }
        }
    }

    fn comment(&mut self, ui: &mut Ui, rect: Rect, cursor: &mut Cursor) {
        let node = cursor.node();
        let draft = self.draft.take().filter(|(owner, _)| *owner == node);
        let mut text = draft.map_or_else(|| cursor.record().comment(node), |(_, text)| text);
        let mut ui = widgets::region(ui, "comment", rect);
        let frame = widgets::card_frame(&ui).inner_margin(Margin::ZERO);
        ui.painter().add(frame.paint(rect.shrink(1.0)));
        let edit = TextEdit::multiline(&mut text)
            .id_salt(("comment", node))
            .hint_text(tr!("comment-hint"));
        let edit = edit
            .frame(Frame::new().inner_margin(Margin::symmetric(space::M as i8, space::S as i8)));
        let edit = edit.desired_rows(1).desired_width(f32::INFINITY).min_size(rect.size());
        let scroll =
            ScrollArea::vertical().id_salt(node).auto_shrink(false).min_scrolled_height(0.0);
        let field = scroll.show(&mut ui, |ui| ui.add(edit)).inner.accessible_name(tr!("comment"));
        widgets::focus_ring(&ui, &field.clone().with_new_rect(rect), CARD_RADIUS);
        if field.changed() {
            cursor.notebook().edit().set_comment(node, &text);
        }
        self.draft = field.has_focus().then_some((node, text));
    }

    fn ask_to_delete(&mut self, ui: &Ui, cursor: &mut Cursor) {
        let Some(node) = self.deleting else { return };
        let (title, detail) = (tr!("variation-delete-title"), tr!("variation-delete-detail"));
        let action = Button::danger(tr!("delete"));
        let Some(answer) = widgets::confirm(ui.ctx(), title, detail, action) else { return };
        self.deleting = None;
        if answer {
            cursor.go_to(node);
            cursor.delete();
        }
    }
}

fn move_list(ui: &mut Ui, cursor: &mut Cursor) {
    let (nodes, moves): (Vec<_>, Vec<_>) = cursor.line().unzip();
    let (record, muted) = (cursor.record(), palette(ui).muted);
    let note = |number: usize| {
        let signs = study::signs(record, nodes[number - 1]);
        (!signs.is_empty()).then_some((signs, muted))
    };
    if let Some(number) = widgets::move_list(ui, &moves, cursor.moves().count(), note) {
        cursor.go_to(nodes[number - 1]);
    }
}

fn continuations(ui: &mut Ui, cursor: &mut Cursor) {
    let choices = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = space::XS;
        let mut chosen = None;
        for (node, letter) in study::lettered(cursor) {
            let played = cursor.record().played(node).map(|(_, played)| words::played(played));
            let label = format!("{letter} {}", played.unwrap_or_default());
            // Room of its own, or it would shrink at the edge instead of scrolling.
            let button = |ui: &mut Ui| Button::secondary(label.trim_end()).clicked(ui);
            let clicked = ui.allocate_ui(vec2(120.0, CONTROL_HEIGHT), button).inner;
            chosen = clicked.then_some(node).or(chosen);
        }
        chosen
    };
    if let Some(node) = ScrollArea::horizontal().show(ui, choices).inner {
        cursor.go_to(node);
    }
}
