//! A list of games to search and pick from. Only the rows in view are drawn.

use std::cell::OnceCell;

use eframe::egui::{
    Align, CursorIcon, FocusDirection, Id, Key, Layout, Modifiers, Rect, Role, ScrollArea, Sense,
    Stroke, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, pos2, vec2,
};
use gomoku_app::{library::Summary, tr, words};
use gomoku_records::Ending;

use crate::window::{
    board::BoardView,
    theme::{CARD_RADIUS, CONTROL_HEIGHT, Type, palette, space},
    widgets::{self, Button, Field, Icon, Text},
};

const ROW_HEIGHT: f32 = 80.0;
const PAGE: usize = 5;

/// A game in the list. `key` is what the list's owner knows it by.
pub(super) struct Row<K> {
    pub(super) key: K,
    pub(super) game: Summary,
    /// A time in seconds since 1970, to show if the record has no date of its own.
    pub(super) time: Option<i64>,
    /// Its place in a file of several games.
    number: Option<usize>,
    searchable: OnceCell<String>,
}

/// What the player wants done with a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RowAction {
    Open,
    Export,
    Delete,
}

pub(super) struct GameList<K> {
    rows: Vec<Row<K>>,
    query: String,
    /// The rows that match the query.
    matches: Vec<usize>,
    /// Whether rows can be exported and deleted.
    is_editable: bool,
    /// The match that has the keyboard's focus, or last had it.
    focused: Option<usize>,
    wants_focus: bool,
}

impl<K> Row<K> {
    pub(super) fn new(key: K, game: Summary) -> Self {
        Self { key, game, time: None, number: None, searchable: OnceCell::new() }
    }

    pub(super) fn numbered(self, number: usize) -> Self {
        Self { number: Some(number), ..self }
    }

    pub(super) fn at(self, time: i64) -> Self {
        Self { time: Some(time), ..self }
    }

    pub(super) fn title(&self) -> String {
        let title = words::title(&self.game);
        self.number.map_or_else(|| title.clone(), |number| format!("{number}. {title}"))
    }

    fn result(&self) -> String {
        words::result(&self.game, self.game.own_color)
    }

    /// The date, the terms and the length.
    pub(super) fn detail(&self) -> String {
        let game = &self.game;
        let written =
            Some(game.date.clone()).filter(|date| !date.is_empty() && game.played_at.is_none());
        let parts = [
            written.or_else(|| self.time.map(words::local_time)),
            game.rule.map(words::rule),
            Some(format!("{0}×{0}", game.size)),
            Some(tr!("move-count", count = game.moves)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// Whether each of the lower-case `words` is in what the row shows, or in a name.
    fn has(&self, words: &[&str]) -> bool {
        let text = || {
            let ([black, white], event) = (&self.game.players, &self.game.title);
            let shown = [self.title(), self.detail(), self.result()].join(" ");
            format!("{shown} {black} {white} {event} {0}x{0}", self.game.size).to_lowercase()
        };
        words.iter().all(|word| self.searchable.get_or_init(text).contains(word))
    }
}

impl<K> GameList<K> {
    pub(super) fn new(rows: Vec<Row<K>>, is_editable: bool) -> Self {
        let matches = (0..rows.len()).collect();
        Self { rows, query: String::new(), matches, is_editable, focused: None, wants_focus: false }
    }

    pub(super) fn rows(&self) -> &[Row<K>] {
        &self.rows
    }

    pub(super) fn change_rows(&mut self, change: impl FnOnce(&mut Vec<Row<K>>)) {
        change(&mut self.rows);
        self.find_matches();
    }

    pub(super) fn search_for(&mut self, query: String) {
        (self.query, self.focused) = (query, None);
        self.find_matches();
    }

    /// Gives the keyboard back to the row that had it before a dialog or another screen.
    pub(super) fn refocus(&mut self) {
        self.wants_focus = self.focused.is_some();
    }

    /// The search field over the rows, which fill the rest of `ui`.
    pub(super) fn show(&mut self, ui: &mut Ui) -> Option<(RowAction, &Row<K>)> {
        let mut query = self.query.clone();
        let field =
            Field::new(tr!("search"), &mut query).hint(tr!("search-hint")).limit(200).show(ui);
        if widgets::chord(ui, Modifiers::COMMAND, Key::F) {
            field.request_focus();
        }
        if field.has_focus() {
            self.focused = None;
        }
        if field.changed() {
            self.search_for(query);
        }
        self.follow_keys(ui, field.has_focus());
        if widgets::submitted(&field) {
            (self.focused, self.wants_focus) = (Some(0), true);
        }
        if self.matches.is_empty() && !self.rows.is_empty() {
            ui.add_space(space::XL);
            ui.vertical_centered(|ui| widgets::muted(ui, tr!("search-none")));
        }
        let (action, index) = self.show_rows(ui, field.changed())?;
        Some((action, &self.rows[self.matches[index]]))
    }

    fn find_matches(&mut self) {
        let query = self.query.to_lowercase();
        let words: Vec<_> = query.split_whitespace().collect();
        self.matches = (0..self.rows.len()).filter(|&index| self.rows[index].has(&words)).collect();
    }

    fn follow_keys(&mut self, ui: &Ui, is_typing: bool) {
        let here = self.focused;
        let moves = [
            (Key::ArrowDown, here.map_or(0, |here| here + 1)),
            (Key::ArrowUp, here.unwrap_or(0).saturating_sub(1)),
            (Key::PageDown, here.unwrap_or(0) + PAGE),
            (Key::PageUp, here.unwrap_or(0).saturating_sub(PAGE)),
            (Key::Home, 0),
            (Key::End, self.matches.len()),
        ];
        for (key, target) in moves.into_iter().take(if is_typing { 1 } else { usize::MAX }) {
            if widgets::chord(ui, Modifiers::NONE, key) {
                (self.focused, self.wants_focus) = (Some(target), true);
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
        }
    }

    fn show_rows(&mut self, ui: &mut Ui, from_top: bool) -> Option<(RowAction, usize)> {
        let count = self.matches.len();
        self.focused = self.focused.and_then(|index| Some(index.min(count.checked_sub(1)?)));
        let pitch = ROW_HEIGHT + space::S;
        let mut scroll = ScrollArea::vertical().auto_shrink(false).animated(false);
        if from_top {
            scroll = scroll.vertical_scroll_offset(0.0);
        }
        let rows = |ui: &mut Ui, visible: Rect| {
            let (_, all) = ui.allocate_space(vec2(ui.available_width(), count as f32 * pitch));
            let first = ((visible.top() / pitch) as usize).saturating_sub(1);
            // One more row at each end lets Tab walk on, and the focused one is always there.
            let in_view = first..((visible.bottom() / pitch) as usize + 2).min(count);
            let elsewhere = self.focused.filter(|index| !in_view.contains(index));
            let mut action = None;
            for index in in_view.chain(elsewhere) {
                let top_left = all.min + vec2(0.0, index as f32 * pitch);
                let rect = Rect::from_min_size(top_left, vec2(all.width(), ROW_HEIGHT));
                action = self.show_row(ui, index, rect).map(|action| (action, index)).or(action);
            }
            action
        };
        scroll.show_viewport(ui, rows).inner
    }

    fn show_row(&mut self, ui: &mut Ui, index: usize, rect: Rect) -> Option<RowAction> {
        let row = &self.rows[self.matches[index]];
        let id: Id = ui.make_persistent_id(("game", index));
        let buttons_width = if self.is_editable { 2.0 * CONTROL_HEIGHT + space::S } else { 0.0 };
        let (main, buttons) = rect.split_left_right_at_x(rect.right() - buttons_width);
        let response =
            ui.interact(main, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
        let label = || [row.title(), row.result(), row.detail()].join(", ");
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label()));
        let may_focus = ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
        if self.wants_focus && self.focused == Some(index) && may_focus {
            self.wants_focus = false;
            response.request_focus();
            response.scroll_to_me(None);
        } else if response.has_focus() && !self.wants_focus {
            self.focused = Some(index);
        }

        let palette = palette(ui);
        let fill =
            palette.card.lerp_to_gamma(palette.text, if response.hovered() { 0.05 } else { 0.0 });
        ui.painter().rect(
            rect,
            CARD_RADIUS,
            fill,
            Stroke::new(1.0, palette.border),
            StrokeKind::Inside,
        );
        let mut action = response.clicked().then_some(RowAction::Open);
        if self.is_editable {
            action = row_buttons(ui, id, buttons).or(action);
            if response.has_focus() && widgets::shortcut(ui, Key::Delete) {
                action = Some(RowAction::Delete);
            }
        }
        paint_row(ui, row, main.shrink(space::S));
        widgets::focus_ring(ui, &response.with_new_rect(rect), CARD_RADIUS);
        action
    }
}

fn row_buttons(ui: &mut Ui, id: Id, room: Rect) -> Option<RowAction> {
    let builder = UiBuilder::new().scope_id(id.with("buttons")).max_rect(room);
    let mut ui = ui.new_child(builder.layout(Layout::left_to_right(Align::Center)));
    ui.spacing_mut().item_spacing.x = 0.0;
    let export =
        Button::glyph(Icon::Export, tr!("export")).clicked(&mut ui).then_some(RowAction::Export);
    let delete =
        Button::glyph(Icon::Trash, tr!("delete")).clicked(&mut ui).then_some(RowAction::Delete);
    export.or(delete)
}

fn paint_row<K>(ui: &Ui, row: &Row<K>, content: Rect) {
    let (palette, painter, game) = (palette(ui), ui.painter(), &row.game);
    let picture = Rect::from_min_size(content.min, Vec2::splat(content.height()));
    BoardView::new(&game.board()).paint(ui, picture);

    let ink = match (game.ending, game.own_color) {
        (Some(Ending::Won(winner, _)), Some(own)) if winner == own => palette.accent,
        (Some(Ending::Won(..)), Some(_)) => palette.danger,
        _ => palette.muted,
    };
    let result = Text::new(Type::Strong, row.result()).color(ink).galley(ui, f32::INFINITY);
    let result_left = content.right() - space::S - result.size().x;
    painter.galley(pos2(result_left, content.center().y - result.size().y / 2.0), result, ink);

    let left = picture.right() + space::L;
    let room = result_left - space::M - left;
    let line = |style, text, ink| Text::new(style, text).color(ink).truncate().galley(ui, room);
    let (title, detail) = (
        line(Type::Strong, row.title(), palette.text),
        line(Type::Caption, row.detail(), palette.muted),
    );
    painter.galley(pos2(left, content.center().y - title.size().y), title, palette.text);
    painter.galley(pos2(left, content.center().y + space::XS), detail, palette.muted);
}
