//! A list of games to search and pick from. Only the rows in view are drawn.

use eframe::egui::{
    Align, CursorIcon, FocusDirection, Id, Key, Layout, Modifiers, Rect, Role, ScrollArea, Sense,
    Ui, UiBuilder, Vec2, WidgetInfo, pos2, vec2,
};
use gomoku_app::{
    study::games::{Origin, Row, Rows},
    tr,
};
use gomoku_records::Ending;

use crate::window::{
    board::BoardView,
    theme::{CARD_RADIUS, CONTROL_HEIGHT, Type, palette, space},
    widgets::{self, Button, Field, Icon, Text},
};

/// The width of the pages that list games.
pub(super) const LIST_WIDTH: f32 = 720.0;
const ROW_HEIGHT: f32 = 80.0;
const PAGE: usize = 5;

/// What the player wants done with a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RowAction {
    Open,
    Export,
    Delete,
}

#[derive(Default)]
pub(super) struct GameList {
    /// The row that has the keyboard's focus, or last had it.
    pub(super) focused: Option<usize>,
    wants_focus: bool,
}

impl GameList {
    /// Gives the keyboard back to the row that had it before a dialog or another screen.
    pub(super) fn refocus(&mut self) {
        self.wants_focus = self.focused.is_some();
    }

    /// The search field and its `buttons` over the rows, which fill the rest of `ui`. Returns what
    /// is to be done with which row.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        list: &mut impl Rows,
        buttons: impl FnOnce(&mut Ui),
    ) -> Option<(RowAction, usize)> {
        let field = Field::new(tr!("search"), list.words()).hint(tr!("search-hint")).limit(200);
        let (field, ()) = widgets::row(ui, |ui| field.show(ui), buttons);
        if widgets::chord(ui, Modifiers::COMMAND, Key::F) {
            field.request_focus();
        }
        if field.has_focus() {
            self.focused = None;
        }
        if field.changed() {
            list.search();
        }
        self.follow_keys(ui, field.has_focus());
        if widgets::submitted(&field) {
            (self.focused, self.wants_focus) = (Some(0), true);
        }
        if let (0, 1..) = list.counts() {
            ui.add_space(space::XL);
            ui.vertical_centered(|ui| widgets::muted(ui, tr!("search-none")));
        }
        self.show_rows(ui, list, field.changed())
    }

    fn follow_keys(&mut self, ui: &Ui, is_typing: bool) {
        let here = self.focused;
        let moves = [
            (Key::ArrowDown, here.map_or(0, |here| here + 1)),
            (Key::ArrowUp, here.unwrap_or(0).saturating_sub(1)),
            (Key::PageDown, here.unwrap_or(0) + PAGE),
            (Key::PageUp, here.unwrap_or(0).saturating_sub(PAGE)),
            (Key::Home, 0),
            (Key::End, usize::MAX),
        ];
        for (key, target) in moves.into_iter().take(if is_typing { 1 } else { usize::MAX }) {
            if widgets::chord(ui, Modifiers::NONE, key) {
                (self.focused, self.wants_focus) = (Some(target), true);
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
        }
    }

    fn show_rows(
        &mut self,
        ui: &mut Ui,
        list: &mut impl Rows,
        from_top: bool,
    ) -> Option<(RowAction, usize)> {
        let (count, _) = list.counts();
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
            let indices: Vec<_> = in_view.chain(elsewhere).collect();
            list.want(&indices);
            for index in indices {
                let top_left = all.min + vec2(0.0, index as f32 * pitch);
                let rect = Rect::from_min_size(top_left, vec2(all.width(), ROW_HEIGHT));
                let Some(row) = list.row(index) else {
                    widgets::row_card(ui, rect, false);
                    continue;
                };
                action =
                    self.show_row(ui, row, index, rect).map(|chosen| (chosen, index)).or(action);
            }
            action
        };
        scroll.show_viewport(ui, rows).inner
    }

    fn show_row(&mut self, ui: &mut Ui, row: &Row, index: usize, rect: Rect) -> Option<RowAction> {
        let is_own_file = matches!(row.origin, Origin::File(..));
        let id: Id = ui.make_persistent_id(("game", index));
        let buttons_width = if is_own_file { 2.0 * CONTROL_HEIGHT + space::S } else { 0.0 };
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

        widgets::row_card(ui, rect, response.hovered());
        let mut action = response.clicked().then_some(RowAction::Open);
        if is_own_file {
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

fn paint_row(ui: &Ui, row: &Row, content: Rect) {
    let (palette, painter, game) = (palette(ui), ui.painter(), &row.game);
    let picture = Rect::from_min_size(content.min, Vec2::splat(content.height()));
    BoardView::new(&game.board()).paint(ui, picture);

    let ink = match (game.ending.map(Ending::counted), game.own_color) {
        (Some(Ending::Won(winner, _)), Some(own)) if winner == own => palette.accent,
        (Some(Ending::Won(..)), Some(_)) => palette.danger,
        (Some(Ending::Drawn(_) | Ending::Stopped) | None, _) | (_, None) => palette.muted,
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
