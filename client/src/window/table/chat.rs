//! The players' chat.

use std::collections::VecDeque;

use eframe::egui::{Label, Rect, ScrollArea, TextFormat, Ui, text::LayoutJob};
use gomoku_app::{play::Command, tr};
use gomoku_protocol::limits::CHAT_CHARS;

use super::Intent;
use crate::window::{
    theme::{CONTROL_HEIGHT, Type, palette, space},
    widgets::{self, Button, Field, Icon},
};

const LINES_KEPT: usize = 200;

#[derive(Default)]
pub(super) struct Chat {
    lines: VecDeque<ChatLine>,
    draft: String,
    unread: usize,
    /// How many of the player's latest lines wait for the link.
    pub(super) unsent: usize,
    /// Whether the chat is in front, where it shares its room with the moves.
    is_open: bool,
    wants_focus: bool,
}

struct ChatLine {
    /// The player's own lines have no sender.
    from: Option<String>,
    text: String,
}

impl Chat {
    pub(super) fn hear(&mut self, from: &str, text: &str) {
        self.add(ChatLine { from: Some(from.to_owned()), text: text.to_owned() });
        self.unread += 1;
    }

    /// Returns a line that could not be sent to the field, so that it need not be typed again.
    pub(super) fn take_back(&mut self, text: &str) {
        let index = self.lines.iter().rposition(|line| line.from.is_none() && line.text == text);
        if let Some(line) =
            index.and_then(|index| self.lines.remove(index)).filter(|_| self.draft.is_empty())
        {
            self.draft = line.text;
        }
    }

    pub(super) fn clear(&mut self) {
        *self = Self::default();
    }

    pub(super) fn begin_typing(&mut self) {
        (self.is_open, self.wants_focus) = (true, true);
    }

    pub(super) fn has_draft(&self) -> bool {
        !self.draft.trim().is_empty()
    }

    pub(super) fn is_open(&self) -> bool {
        self.is_open
    }

    pub(super) fn tabs(&mut self, ui: &mut Ui) {
        let chat =
            if self.unread > 0 { tr!("chat-unread", count = self.unread) } else { tr!("chat") };
        let tabs = [(false, tr!("moves")), (true, chat)];
        widgets::segmented(ui, &tr!("moves-or-chat"), &mut self.is_open, tabs);
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        may_chat: bool,
        intents: &mut Vec<Intent>,
    ) {
        self.unread = 0;
        let inside = &mut widgets::card_at(ui, "chat", room);
        let all = inside.max_rect();
        let (log, entry) = all.split_top_bottom_at_y(all.bottom() - CONTROL_HEIGHT);
        if log.height() > space::XL {
            self.log(&mut widgets::region(inside, "log", log.shrink(space::XS)));
        }

        let may_send = may_chat && self.has_draft();
        let field = |ui: &mut Ui| {
            Field::new(tr!("chat-message"), &mut self.draft)
                .hint(tr!("chat-hint"))
                .limit(CHAT_CHARS)
                .show(ui)
        };
        let send =
            |ui: &mut Ui| Button::glyph(Icon::Send, tr!("chat-send")).enabled(may_send).clicked(ui);
        let (field, clicked) =
            widgets::row(&mut widgets::region(inside, "entry", entry), field, send);
        // Only now, or the key that opened the chat would be typed into it.
        if std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        self.is_open |= field.has_focus();
        let is_sent = widgets::submitted(&field) || clicked;
        if is_sent && may_chat && self.has_draft() {
            // The next line's letters must not be taken for shortcuts.
            field.request_focus();
            let text = std::mem::take(&mut self.draft).trim().to_owned();
            intents.push(Command::Say(text.clone()).into());
            self.add(ChatLine { from: None, text });
        }
    }

    fn log(&self, ui: &mut Ui) {
        let palette = palette(ui);
        let scroll = ScrollArea::vertical()
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .stick_to_bottom(true);
        scroll.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = space::XS;
            let mut own_left = self.lines.iter().filter(|line| line.from.is_none()).count();
            for ChatLine { from, text } in &self.lines {
                let (name, color) = from.clone().map_or_else(
                    || (tr!("chat-you"), palette.muted),
                    |name| (name, palette.accent),
                );
                let mut job = LayoutJob::single_section(
                    format!("{name}: "),
                    TextFormat::simple(Type::Strong.font(), color),
                );
                job.append(text, 0.0, TextFormat::simple(Type::Body.font(), palette.text));
                own_left -= usize::from(from.is_none());
                if from.is_none() && own_left < self.unsent {
                    let format = TextFormat::simple(Type::Body.font(), palette.muted);
                    job.append(&tr!("chat-unsent"), space::S, format);
                }
                ui.add(Label::new(job).wrap());
            }
        });
        if let Some(ChatLine { from: Some(from), text }) = self.lines.back() {
            widgets::announce(ui, ui.scope_id().with("said"), &format!("{from}: {text}"));
        }
    }

    fn add(&mut self, line: ChatLine) {
        if self.lines.len() == LINES_KEPT {
            self.lines.pop_front();
        }
        self.lines.push_back(line);
    }
}
