//! Buttons, rows of them, and the large tiles of the welcome screen.

use eframe::egui::{
    Color32, CursorIcon, Id, Key, PointerButton, Rect, Response, Role, Sense, Stroke, StrokeKind,
    Ui, Vec2, Widget, WidgetInfo, pos2, vec2,
};

use super::{Icon, Text, focus_ring, shortcut};
use crate::window::theme::{
    CARD_RADIUS, CONTROL_HEIGHT, CONTROL_RADIUS, Palette, Type, palette, space,
};

/// The two clicks of a double click are no further apart than this.
pub(crate) const WARY_SECONDS: f64 = 0.4;
const ICON_SIZE: f32 = 18.0;
const ICON_ROOM: f32 = ICON_SIZE + space::S;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Primary,
    Secondary,
    Quiet,
    Danger,
}

/// A button. A screen has one primary button: its main action.
#[must_use]
pub(crate) struct Button {
    label: String,
    kind: Kind,
    icon: Option<Icon>,
    shows_label: bool,
    width: Option<f32>,
    enabled: bool,
    is_wary: bool,
    selected: Option<bool>,
    tooltip: Option<String>,
}

impl Button {
    pub(crate) fn primary(label: impl Into<String>) -> Self {
        Self { kind: Kind::Primary, ..Self::secondary(label) }
    }

    pub(crate) fn secondary(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            kind: Kind::Secondary,
            icon: None,
            shows_label: true,
            width: None,
            enabled: true,
            is_wary: false,
            selected: None,
            tooltip: None,
        }
    }

    /// Without a background until it is hovered.
    pub(crate) fn quiet(label: impl Into<String>) -> Self {
        Self { kind: Kind::Quiet, ..Self::secondary(label) }
    }

    pub(crate) fn danger(label: impl Into<String>) -> Self {
        Self { kind: Kind::Danger, ..Self::secondary(label) }
    }

    /// An icon alone. The label is its tooltip, and its name to a screen reader.
    pub(crate) fn glyph(icon: Icon, label: impl Into<String>) -> Self {
        Self { shows_label: false, ..Self::quiet(label).icon(icon) }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// As wide as there is room for.
    pub(crate) fn wide(self) -> Self {
        self.width(f32::INFINITY)
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Makes it ignore the pointer for a moment after it has appeared or moved, since that click was
    /// meant for whatever was there before.
    pub(crate) fn wary(self) -> Self {
        Self { is_wary: true, ..self }
    }

    /// Makes it a button that is on or off.
    pub(crate) fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    pub(crate) fn tooltip(self, tooltip: impl Into<String>) -> Self {
        Self { tooltip: Some(tooltip.into()), ..self }
    }

    pub(crate) fn show(self, ui: &mut Ui) -> Response {
        ui.add_enabled(self.enabled, self)
    }

    /// Shows the button, and tells whether it was pressed.
    pub(crate) fn clicked(self, ui: &mut Ui) -> bool {
        let identity = self.is_wary.then(|| Id::unique((&self.label, self.enabled)));
        let response = self.show(ui);
        let is_new = identity.is_some_and(|id| seconds_at(ui, id, response.rect) < WARY_SECONDS);
        response.clicked() && !(is_new && response.clicked_by(PointerButton::Primary))
    }

    fn colors(&self, palette: &Palette) -> (Color32, Color32) {
        match self.kind {
            _ if self.selected == Some(true) => (palette.tint(palette.accent), palette.accent),
            Kind::Primary => (palette.accent_fill, Color32::WHITE),
            Kind::Danger => (palette.danger_fill, Color32::WHITE),
            Kind::Secondary => (palette.wash, palette.text),
            Kind::Quiet => (Color32::TRANSPARENT, palette.text),
        }
    }

    fn text(&self) -> Text {
        Text::new(Type::Strong, if self.shows_label { &self.label } else { "" }).truncate()
    }

    /// The width of the label with its padding, without an icon.
    fn least_width(&self, ui: &Ui) -> f32 {
        (self.text().galley(ui, f32::INFINITY).size().x + 2.0 * space::S).max(CONTROL_HEIGHT)
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let (fill, ink) = self.colors(palette(ui));
        let icon_room = if self.icon.is_some() { ICON_ROOM } else { 0.0 };
        let least = self.least_width(ui);
        let natural = if self.shows_label { least + icon_room + space::M } else { CONTROL_HEIGHT };
        let width = self.width.unwrap_or(natural).min(ui.available_width().max(CONTROL_HEIGHT));
        let (rect, response) = ui.allocate_exact_size(vec2(width, CONTROL_HEIGHT), Sense::click());
        response.widget_info(|| WidgetInfo {
            selected: self.selected,
            ..WidgetInfo::labeled(Role::Button, ui.is_enabled(), &self.label)
        });

        let painter = ui.painter();
        painter.rect_filled(rect, CONTROL_RADIUS, react(fill, ink, &response));
        if self.selected == Some(true) {
            painter.rect_stroke(rect, CONTROL_RADIUS, Stroke::new(1.5, ink), StrokeKind::Inside);
        }
        // In a tight spot the icon gives way to the words.
        let icon = self.icon.filter(|_| !self.shows_label || least + icon_room <= width + 0.5);
        let icon_room = if icon.is_some() { icon_room } else { 0.0 };
        let galley = self.text().color(ink).galley(ui, width - space::S - icon_room);
        let content = if self.shows_label { galley.size().x + icon_room } else { ICON_SIZE };
        let left = rect.center().x - content / 2.0;
        if let Some(icon) = icon {
            icon.paint(painter, pos2(left + ICON_SIZE / 2.0, rect.center().y), ICON_SIZE, ink);
        }
        let hidden = !self.shows_label || galley.elided;
        let corner = pos2(left + icon_room, rect.center().y - galley.size().y / 2.0);
        painter.galley(corner, galley, ink);
        focus_ring(ui, &response, CONTROL_RADIUS);

        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        match self.tooltip.or(hidden.then_some(self.label)) {
            Some(tooltip) => response.on_hover_text(&tooltip).on_disabled_hover_text(tooltip),
            None => response,
        }
    }
}

/// For how long the button `id` has been drawn in `rect`, frame after frame.
fn seconds_at(ui: &Ui, id: Id, rect: Rect) -> f64 {
    let (now, frame) = (ui.time(), ui.ctx().cumulative_frame_nr());
    ui.data_mut(|data| {
        // Each place has the time of its first frame, and the number of its latest.
        let places = data.get_temp_mut_or_default::<Vec<(Rect, f64, u64)>>(id);
        places.retain(|&(.., latest)| latest + 1 >= frame);
        let since = places.iter().find(|place| place.0 == rect).map_or(now, |place| place.1);
        places.push((rect, since, frame));
        now - since
    })
}

/// `fill`, moved towards `ink` under the pointer.
pub(super) fn react(fill: Color32, ink: Color32, response: &Response) -> Color32 {
    match (response.is_pointer_button_down_on(), response.hovered()) {
        (true, _) => fill.lerp_to_gamma(ink, 0.16),
        (false, true) => fill.lerp_to_gamma(ink, 0.08),
        (false, false) => fill,
    }
}

/// Buttons that share the full width, on as many lines as their labels need. Returns the value
/// of the one pressed.
pub(crate) fn button_row<T>(
    ui: &mut Ui,
    buttons: impl IntoIterator<Item = (Button, T)>,
) -> Option<T> {
    let (room, gap) = (ui.available_width(), ui.spacing().item_spacing.x);
    let mut buttons: Vec<_> = buttons.into_iter().collect();
    let mut pressed = None;
    while !buttons.is_empty() {
        let least: Vec<f32> = buttons.iter().map(|(button, _)| button.least_width(ui)).collect();
        let fitting = (2..=least.len()).rfind(|&count| share(room, gap, &least[..count]).is_some());
        // Lines of like length look better than a full one and a stray button.
        let count = least.len().div_ceil(least.len().div_ceil(fitting.unwrap_or(1)));
        let with_icon = |((button, _), least): (&(Button, T), &f32)| {
            least + if button.icon.is_some() && button.shows_label { ICON_ROOM } else { 0.0 }
        };
        let with_icons: Vec<_> = buttons.iter().zip(&least[..count]).map(with_icon).collect();
        let roomy = share(room, gap, &with_icons);
        let keeps_icons = roomy.is_some();
        let widths = roomy.or_else(|| share(room, gap, &least[..count])).unwrap_or(vec![room]);
        ui.horizontal(|ui| {
            for ((mut button, value), width) in buttons.drain(..count).zip(widths) {
                button.icon = button.icon.filter(|_| keeps_icons || !button.shows_label);
                if button.width(width).clicked(ui) {
                    pressed = Some(value);
                }
            }
        });
    }
    pressed
}

/// Shows a row of buttons, each with its key, and tells which was clicked or typed.
pub(crate) fn keyed_row(
    ui: &mut Ui,
    buttons: impl IntoIterator<Item = (Button, Key)>,
) -> Option<Key> {
    let buttons: Vec<_> = buttons.into_iter().collect();
    let typed = buttons.iter().map(|&(_, key)| key).find(|&key| shortcut(ui, key));
    button_row(ui, buttons).or(typed).inspect(|_| ui.request_repaint())
}

/// Widths that fill `room`, equal if that gives each its `least`. `None` if they cannot fit.
fn share(room: f32, gap: f32, least: &[f32]) -> Option<Vec<f32>> {
    let count = least.len() as f32;
    let even = (room + gap) / count - gap;
    let spare = even - least.iter().sum::<f32>() / count;
    let is_even = least.iter().all(|&least| least <= even);
    (spare >= 0.0)
        .then(|| least.iter().map(|least| if is_even { even } else { least + spare }).collect())
}

/// A large button with an icon, a title and a line about it.
pub(crate) fn tile(ui: &mut Ui, icon: Icon, title: &str, detail: &str, primary: bool) -> Response {
    let palette = palette(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 60.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), title));
    ui.accesskit_node_builder(response.id, |node| node.set_description(detail));
    let (fill, edge, ink, faint, glyph) = if primary {
        let (accent, white) = (palette.accent_fill, Color32::WHITE);
        (accent, accent, white, Color32::from_gray(240), white)
    } else {
        (palette.card, palette.border, palette.text, palette.muted, palette.accent)
    };
    let painter = ui.painter();
    let (fill, edge) = (react(fill, ink, &response), Stroke::new(1.0, edge));
    painter.rect(rect, CARD_RADIUS, fill, edge, StrokeKind::Inside);
    let badge = Rect::from_center_size(rect.left_center() + vec2(30.0, 0.0), Vec2::splat(38.0));
    painter.rect_filled(badge, CONTROL_RADIUS, glyph.gamma_multiply(0.13));
    icon.paint(painter, badge.center(), 22.0, glyph);

    let left = badge.right() + space::M;
    let room = rect.right() - space::S - left;
    let title = Text::new(Type::Strong, title).color(ink).truncate().galley(ui, room);
    let detail = Text::new(Type::Caption, detail).color(faint).truncate().galley(ui, room);
    let top = rect.center().y - (title.size().y + detail.size().y) / 2.0;
    painter.galley(pos2(left, top + title.size().y), detail, faint);
    painter.galley(pos2(left, top), title, ink);
    focus_ring(ui, &response, CARD_RADIUS);
    response.on_hover_cursor(CursorIcon::PointingHand)
}
