//! Controls that choose a value: one of a few, on or off, or a number.

use eframe::egui::{
    Align, Color32, CursorIcon, Label, Layout, Rect, Response, RichText, Role, Sense, Ui,
    UiBuilder, WidgetInfo, lerp, pos2, vec2,
};
use gomoku_app::tr;
use gomoku_rules::Size;

use super::{Button, Icon, Text, button::react, focus_ring, labelled};
use crate::window::theme::{CONTROL_HEIGHT, CONTROL_RADIUS, Type, palette, space};

/// One of a few options, side by side across the full width. `name` is for screen readers.
/// Tells whether the value changed.
pub(crate) fn segmented<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let options: Vec<_> = options.into_iter().collect();
    let (id, track) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
    ui.painter().rect_filled(track, CONTROL_RADIUS, palette(ui).control);
    let builder = UiBuilder::new().max_rect(track).accessibility_role(Role::RadioGroup);
    let group = ui.new_child(builder.accessibility_label(name));

    let inner = track.shrink(3.0);
    let measure =
        |label: &str| Text::new(Type::Strong, label).galley(ui, f32::INFINITY).size().x + space::L;
    let mut shares: Vec<f32> = options.iter().map(|(_, label)| measure(label)).collect();
    if shares.iter().all(|&share| share * options.len() as f32 <= inner.width()) {
        shares.fill(1.0);
    }
    let unit = inner.width() / shares.iter().sum::<f32>();
    let mut left = inner.left();
    let mut chosen = None;
    for (index, ((option, label), share)) in options.into_iter().zip(shares).enumerate() {
        let rect = Rect::from_x_y_ranges(left..=left + share * unit, inner.y_range());
        left = rect.right();
        let response = group.interact(rect, id.with(index), Sense::click());
        segment(&group, &response, &label, option == *value);
        if response.clicked() && option != *value {
            chosen = Some(option);
        }
    }
    chosen.map(|option| *value = option).is_some()
}

/// A [`segmented`] choice under its name.
pub(crate) fn choice<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    labelled(ui, name, |ui| segmented(ui, name, value, options))
}

fn segment(ui: &Ui, response: &Response, label: &str, selected: bool) {
    let palette = palette(ui);
    response
        .widget_info(|| WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), selected, label));
    let (fill, ink, style) = if selected {
        (palette.accent_fill, Color32::WHITE, Type::Strong)
    } else {
        (palette.control, palette.text, Type::Body)
    };
    let corner = CONTROL_RADIUS - 2;
    ui.painter().rect_filled(response.rect, corner, react(fill, ink, response));
    let galley =
        Text::new(style, label).color(ink).truncate().galley(ui, response.rect.width() - space::XS);
    ui.painter().galley(response.rect.center() - galley.size() / 2.0, galley, ink);
    focus_ring(ui, response, corner);
    if response.hovered() {
        ui.set_cursor_icon(CursorIcon::PointingHand);
    }
}

/// A label with a switch at the right, across the full width.
pub(crate) fn toggle(ui: &mut Ui, on: &mut bool, label: &str) -> Response {
    let palette = palette(ui);
    let (width, switch) = (ui.available_width(), vec2(40.0, 22.0));
    let galley = Text::new(Type::Body, label).galley(ui, width - switch.x - space::M);
    let (rect, mut response) =
        ui.allocate_exact_size(vec2(width, galley.size().y.max(28.0)), Sense::click());
    if response.clicked() {
        *on = !*on;
        response.mark_changed();
    }
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), *on, label));

    let painter = ui.painter();
    let corner = pos2(rect.left(), rect.center().y - galley.size().y / 2.0);
    painter.galley(corner, galley, palette.text);
    let travel = ui.animate_bool_responsive(response.id, *on);
    let track =
        Rect::from_center_size(rect.right_center() - vec2(switch.x / 2.0 + 3.0, 0.0), switch);
    let fill = palette
        .control
        .lerp_to_gamma(palette.muted, 0.4)
        .lerp_to_gamma(palette.accent_fill, travel);
    painter.rect_filled(track, switch.y / 2.0, react(fill, palette.text, &response));
    let knob = pos2(lerp(track.left() + 11.0..=track.right() - 11.0, travel), track.center().y);
    painter.circle_filled(knob, 8.0, Color32::WHITE);
    if *on {
        Icon::Check.paint(painter, knob, 11.0, palette.accent_fill);
    }
    focus_ring(ui, &response.clone().with_new_rect(track.expand(3.0)), 14);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// The width of a [`stepper`].
const STEPPER_WIDTH: f32 = 2.0 * CONTROL_HEIGHT + 72.0;

/// A number between a minus and a plus, which move it along the rising `steps`. `shown` is how
/// it reads. Returns the new value.
pub(crate) fn stepper(
    ui: &mut Ui,
    name: &str,
    value: u64,
    steps: &[u64],
    shown: &str,
) -> Option<u64> {
    let press = |ui: &mut Ui, icon, label, next: Option<&u64>| {
        let pressed = Button::glyph(icon, label).enabled(next.is_some()).clicked(ui);
        next.copied().filter(|_| pressed)
    };
    let controls = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.painter().rect_filled(ui.max_rect(), CONTROL_RADIUS, palette(ui).control);
        let below = steps.iter().rfind(|&&step| step < value);
        let less = press(ui, Icon::Minus, tr!("decrease", what = name), below);
        let label = Label::new(RichText::new(shown).font(Type::Strong.font())).truncate();
        ui.add_sized([STEPPER_WIDTH - 2.0 * CONTROL_HEIGHT, CONTROL_HEIGHT], label);
        let above = steps.iter().find(|&&step| step > value);
        let more = press(ui, Icon::Plus, tr!("increase", what = name), above);
        less.or(more)
    };
    let size = vec2(STEPPER_WIDTH, CONTROL_HEIGHT);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), controls).inner
}

/// A [`stepper`] for the lines of the board.
pub(crate) fn size_stepper(ui: &mut Ui, size: Size) -> Option<Size> {
    let all: Vec<u64> = (Size::MIN.get()..=Size::MAX.get()).map(u64::from).collect();
    let lines = stepper(ui, &tr!("board-size"), size.get().into(), &all, &format!("{size}×{size}"));
    Size::new(lines?.try_into().ok()?)
}
