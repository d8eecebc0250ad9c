//! The frames that screens are laid out in.

use eframe::egui::{
    Align, Frame, Key, Layout, Margin, Rect, ScrollArea, Stroke, StrokeKind, Ui, UiBuilder, Vec2,
    pos2, vec2,
};
use gomoku_app::tr;

use super::{Button, Icon, Text, input::scroll_by_keys, shortcut};
use crate::window::theme::{CARD_RADIUS, CONTROL_HEIGHT, Type, palette, space};

/// Keeps what few people need behind a button, unless it `is_in_use`. Once open it stays so.
pub(crate) fn more(ui: &mut Ui, is_in_use: bool, contents: impl FnOnce(&mut Ui)) {
    let id = ui.make_persistent_id("more");
    if is_in_use || ui.data(|data| data.get_temp::<()>(id)).is_some() {
        ui.data_mut(|data| data.insert_temp(id, ()));
        contents(ui);
    } else if Button::quiet(tr!("more")).clicked(ui) {
        ui.data_mut(|data| data.insert_temp(id, ()));
    }
}

/// The frame of a [`card`], for one that needs another margin or colour.
pub(crate) fn card_frame(ui: &Ui) -> Frame {
    let palette = palette(ui);
    let frame = Frame::new().fill(palette.card).stroke(Stroke::new(1.0, palette.border));
    frame.corner_radius(CARD_RADIUS).inner_margin(space::L)
}

/// A raised box across the full width.
pub(crate) fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let fill_width = |ui: &mut Ui| {
        ui.take_available_width();
        contents(ui)
    };
    card_frame(ui).show(ui, fill_width).inner
}

/// A card that fills `rect`, for a list. Returns the room inside it.
pub(crate) fn card_at(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let frame = card_frame(ui);
    ui.painter().rect(rect, frame.corner_radius, frame.fill, frame.stroke, StrokeKind::Inside);
    region(ui, name, rect.shrink(space::S))
}

/// Paints the card of a row that can be clicked.
pub(crate) fn row_card(ui: &Ui, rect: Rect, is_hovered: bool) {
    let frame = card_frame(ui);
    let fill = frame.fill.lerp_to_gamma(palette(ui).text, if is_hovered { 0.05 } else { 0.0 });
    ui.painter().rect(rect, frame.corner_radius, fill, frame.stroke, StrokeKind::Inside);
}

/// A control under its name, with room before the next.
pub(crate) fn labelled<R>(ui: &mut Ui, name: &str, control: impl FnOnce(&mut Ui) -> R) -> R {
    let both = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = space::XS;
        Text::new(Type::Strong, name).show(ui);
        control(ui)
    };
    let result = ui.vertical(both).inner;
    ui.add_space(space::XS);
    result
}

/// A top-down layout in `rect`, which takes no room in `ui`.
pub(crate) fn region(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let builder = UiBuilder::new().scope_id(ui.scope_id().with(name)).max_rect(rect);
    ui.new_child(builder.layout(Layout::top_down(Align::Min)))
}

/// A centred column, at most `width` wide.
fn column<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let room = ui.available_rect_before_wrap();
    let margin = ((room.width() - width) / 2.0).max(space::XL).round();
    ui.scope_builder(UiBuilder::new().max_rect(room.shrink2(vec2(margin, 0.0))), contents).inner
}

/// Two columns of equal width.
pub(crate) fn two_columns<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui, &mut Ui) -> R) -> R {
    let room = ui.available_rect_before_wrap();
    let width = ((room.width() - ui.spacing().item_spacing.x) / 2.0).floor();
    let [mut left, mut right] =
        [room.with_max_x(room.left() + width), room.with_min_x(room.right() - width)].map(|rect| {
            ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min)))
        });
    let result = contents(&mut left, &mut right);
    ui.advance_cursor_after_rect(left.min_rect().union(right.min_rect()));
    result
}

/// Two cards side by side, as tall as each other.
pub(crate) fn two_cards<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui, &mut Ui) -> R) -> R {
    let frame = card_frame(ui);
    two_columns(ui, |left, right| {
        let (mut first, mut second) = (frame.begin(left), frame.begin(right));
        let result = contents(&mut first.content_ui, &mut second.content_ui);
        let bottom =
            first.content_ui.min_rect().bottom().max(second.content_ui.min_rect().bottom());
        for (mut card, column) in [(first, left), (second, right)] {
            card.content_ui.take_available_width();
            card.content_ui.expand_to_include_y(bottom);
            card.end(column);
        }
        result
    })
}

/// One line from the left, as tall as a button.
pub(crate) fn line<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let size = vec2(ui.available_width(), CONTROL_HEIGHT);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), contents).inner
}

/// A [`line`] with two ends. `trailing` is laid out first, from the right, and `leading`
/// gets what is left.
pub(crate) fn row<A, B>(
    ui: &mut Ui,
    leading: impl FnOnce(&mut Ui) -> A,
    trailing: impl FnOnce(&mut Ui) -> B,
) -> (A, B) {
    let size = vec2(ui.available_width(), CONTROL_HEIGHT);
    let both = |ui: &mut Ui| {
        let trailing = trailing(ui);
        (ui.with_layout(Layout::left_to_right(Align::Center), leading).inner, trailing)
    };
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), both).inner
}

/// A back button and a title, with `trailing` laid out from the right. Tells whether the player
/// wants to go back, by the button or by Escape.
pub(crate) fn header(ui: &mut Ui, title: &str, trailing: impl FnOnce(&mut Ui)) -> bool {
    let style = if ui.available_width() > 440.0 { Type::Title } else { Type::Heading };
    let leading = |ui: &mut Ui| {
        let back = Button::glyph(Icon::Back, tr!("back")).clicked(ui);
        Text::new(style, title).truncate().show(ui);
        back
    };
    let back = row(ui, leading, trailing).0;
    // Escape takes the focus from a text field before any widget runs, and should do no more.
    let (id, typing) = (ui.make_persistent_id("was typing"), ui.text_edit_focused());
    let was_typing =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), typing));
    back || (!was_typing && shortcut(ui, Key::Escape))
}

/// A [`header`] over a centred column that scrolls. Tells whether to go back.
pub(crate) fn page(ui: &mut Ui, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let back = page_header(ui, title, width);
    let margin = Margin { bottom: space::L as i8, ..Margin::ZERO };
    let scroll = ScrollArea::vertical().auto_shrink(false).content_margin(margin);
    scroll.show(ui, |ui| {
        column(ui, width, contents);
        scroll_by_keys(ui);
    });
    back
}

/// A [`page`] that does not scroll, for contents that scroll by themselves.
pub(crate) fn fixed_page(
    ui: &mut Ui,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let back = page_header(ui, title, width);
    column(ui, width, |ui| {
        ui.set_max_height(ui.available_height() - space::L);
        contents(ui);
    });
    back
}

fn page_header(ui: &mut Ui, title: &str, width: f32) -> bool {
    ui.add_space(((ui.available_height() - 560.0) * 0.3).clamp(space::L, 4.0 * space::XL).round());
    let back = column(ui, width, |ui| header(ui, title, |_| ()));
    ui.add_space(space::XS);
    back
}

/// Divides the screen into a square for the board and, to its right, a panel. The panel is at
/// least 288 wide, and 568 tall in the smallest window.
pub(crate) fn board_and_panel(ui: &mut Ui) -> (Rect, Ui) {
    board_and_side(ui, None)
}

/// Divides the screen into a board and a panel, which has `width` if that is given.
pub(crate) fn board_and_side(ui: &mut Ui, width: Option<f32>) -> (Rect, Ui) {
    let room = ui.available_rect_before_wrap().shrink(space::L);
    let usual = (room.width() - room.height() - space::L).clamp(288.0, 380.0).round();
    let width = width.unwrap_or(usual);
    let side = room.height().min(room.width() - width - space::L).max(1.0).round();
    let left = (room.center().x - (side + space::L + width) / 2.0).round();
    let square = |left: f32, size: Vec2| {
        Rect::from_min_size(pos2(left, (room.center().y - size.y / 2.0).round()), size)
    };
    let panel = square(left + side + space::L, vec2(width, side.max(room.height().min(640.0))));
    (square(left, Vec2::splat(side)), region(ui, "panel", panel))
}

/// For a layout that rests on a length from the frame before: notes the length as it is now, and
/// has the frame laid out again if it changed.
pub(crate) fn remeasure(ui: &Ui, assumed: &mut f32, measured: f32) {
    if (std::mem::replace(assumed, measured) - measured).abs() > 1.0 {
        ui.request_discard("a measured length changed");
        ui.request_repaint();
    }
}

/// Shows `controls` at the foot of `ui`, and gives the room above them.
pub(crate) fn above_footer<R>(ui: &mut Ui, controls: impl FnOnce(&mut Ui) -> R) -> (Rect, R) {
    let (id, room) = (ui.make_persistent_id("footer height"), ui.available_rect_before_wrap());
    let mut height = ui.data(|data| data.get_temp(id)).unwrap_or(0.0);
    let (upper, lower) = room.split_top_bottom_at_y(room.bottom() - height);
    let footer = &mut region(ui, "footer", lower);
    let result = controls(footer);
    remeasure(ui, &mut height, footer.min_rect().height());
    ui.data_mut(|data| data.insert_temp(id, height));
    (upper.with_max_y(upper.bottom() - space::S), result)
}

/// A card that fills `rect`, and scrolls if `contents` need more.
pub(crate) fn note_card<R>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let inside = &mut card_at(ui, "note", rect);
    let scroll = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    scroll.content_margin(space::XS).show(inside, contents).inner
}
