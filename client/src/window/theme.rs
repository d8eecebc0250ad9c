//! Colours, the type scale and the spacing scale.

use eframe::egui::{
    Color32, Context, CornerRadius, FontFamily, FontId, Shadow, Stroke, Style, TextStyle, Theme,
    Ui, style::ScrollStyle, vec2,
};

use super::fonts;

/// The spacing scale.
pub(super) mod space {
    pub(crate) const XS: f32 = 4.0;
    pub(crate) const S: f32 = 8.0;
    pub(crate) const M: f32 = 12.0;
    pub(crate) const L: f32 = 16.0;
    pub(crate) const XL: f32 = 24.0;
}

/// The height of a button or a field.
pub(super) const CONTROL_HEIGHT: f32 = 36.0;
pub(super) const CONTROL_RADIUS: u8 = 8;
pub(super) const CARD_RADIUS: u8 = 12;

/// The type scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Type {
    Caption,
    Body,
    Strong,
    Heading,
    Title,
    Display,
}

impl Type {
    pub(super) fn font(self) -> FontId {
        match self {
            Self::Caption => FontId::new(12.5, FontFamily::Proportional),
            Self::Body => FontId::new(14.5, FontFamily::Proportional),
            Self::Strong => FontId::new(14.5, fonts::strong()),
            Self::Heading => FontId::new(17.0, fonts::strong()),
            Self::Title => FontId::new(22.0, fonts::strong()),
            Self::Display => FontId::new(36.0, fonts::strong()),
        }
    }
}

/// The colours of one theme.
pub(super) struct Palette {
    pub(super) background: Color32,
    pub(super) card: Color32,
    /// The tracks of choices and switches.
    pub(super) control: Color32,
    /// Like `control`, but it lets a tint through.
    pub(super) wash: Color32,
    pub(super) border: Color32,
    pub(super) text: Color32,
    pub(super) muted: Color32,
    /// Text and lines that stand out.
    pub(super) accent: Color32,
    /// Under white text.
    pub(super) accent_fill: Color32,
    pub(super) warning: Color32,
    pub(super) danger: Color32,
    /// Under white text.
    pub(super) danger_fill: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

const LIGHT: Palette = Palette {
    background: rgb(0xf2eee7),
    card: rgb(0xfffdfa),
    control: rgb(0xe8e2d8),
    wash: Color32::from_rgba_premultiplied(11, 8, 3, 28),
    border: rgb(0xdcd5c9),
    text: rgb(0x26221d),
    muted: rgb(0x665f54),
    accent: rgb(0x216b4b),
    accent_fill: rgb(0x2a7654),
    warning: rgb(0x8f5600),
    danger: rgb(0xb3302a),
    danger_fill: rgb(0xb93a32),
};

const DARK: Palette = Palette {
    background: rgb(0x191816),
    card: rgb(0x252320),
    control: rgb(0x36332e),
    wash: Color32::from_rgba_premultiplied(26, 25, 22, 26),
    border: rgb(0x3b3832),
    text: rgb(0xede8df),
    muted: rgb(0xa9a296),
    accent: rgb(0x6cc79b),
    accent_fill: rgb(0x2e7d5a),
    warning: rgb(0xe8b45a),
    danger: rgb(0xf28b82),
    danger_fill: rgb(0xb93a32),
};

impl Palette {
    pub(super) fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Light => &LIGHT,
            Theme::Dark => &DARK,
        }
    }

    /// A card's colour with a little of `color` in it.
    pub(super) fn tint(&self, color: Color32) -> Color32 {
        self.card.lerp_to_gamma(color, 0.12)
    }
}

/// The colours in force.
pub(super) fn palette(ui: &Ui) -> &'static Palette {
    Palette::of(Theme::from_dark_mode(ui.visuals().dark_mode))
}

/// Gives `ctx` our fonts and both themes, from its next frame on.
pub(super) fn install(ctx: &Context) {
    ctx.set_fonts(fonts::definitions());
    for theme in [Theme::Light, Theme::Dark] {
        ctx.style_mut_of(theme, |style| {
            set_metrics(style);
            set_colors(style, Palette::of(theme));
        });
    }
}

fn set_metrics(style: &mut Style) {
    style.text_styles.extend([
        (TextStyle::Small, Type::Caption.font()),
        (TextStyle::Body, Type::Body.font()),
        (TextStyle::Button, Type::Body.font()),
        (TextStyle::Heading, Type::Heading.font()),
    ]);
    style.spacing.item_spacing = vec2(space::S, space::S);
    style.spacing.button_padding = vec2(space::M, space::XS);
    style.spacing.extra_text_line_spacing = 2.0;
    style.spacing.scroll = ScrollStyle {
        dormant_handle_opacity: 0.35,
        floating_width: 4.0,
        ..ScrollStyle::floating()
    };
    style.interaction.selectable_labels = false;
    // A blinking cursor would repaint a window at rest.
    style.visuals.text_cursor.blink = false;
}

fn set_colors(style: &mut Style, palette: &Palette) {
    let visuals = &mut style.visuals;
    let shadow =
        Shadow { offset: [0, 6], blur: 24, spread: 0, color: Color32::from_black_alpha(60) };
    visuals.panel_fill = palette.background;
    visuals.window_fill = palette.card;
    visuals.window_stroke = Stroke::new(1.0, palette.border);
    visuals.window_corner_radius = CARD_RADIUS.into();
    visuals.menu_corner_radius = CONTROL_RADIUS.into();
    (visuals.window_shadow, visuals.popup_shadow) = (shadow, shadow);
    visuals.extreme_bg_color = palette.background;
    visuals.faint_bg_color = palette.background;
    visuals.weak_text_color = Some(palette.muted);
    visuals.hyperlink_color = palette.accent;
    (visuals.warn_fg_color, visuals.error_fg_color) = (palette.warning, palette.danger);
    visuals.selection.bg_fill = palette.card.lerp_to_gamma(palette.accent, 0.4);
    visuals.selection.stroke = Stroke::new(1.5, palette.accent);
    visuals.text_cursor.stroke = Stroke::new(2.0, palette.accent);
    visuals.slider_trailing_fill = true;

    let widgets = &mut visuals.widgets;
    let lifted = palette.control.lerp_to_gamma(palette.text, 0.08);
    for (state, fill, edge) in [
        (&mut widgets.noninteractive, palette.card, palette.border),
        (&mut widgets.inactive, palette.control, palette.border),
        (&mut widgets.hovered, lifted, palette.muted),
        (&mut widgets.active, lifted, palette.accent),
        (&mut widgets.open, lifted, palette.border),
    ] {
        (state.bg_fill, state.weak_bg_fill) = (fill, fill);
        state.bg_stroke = Stroke::new(1.0, edge);
        state.fg_stroke = Stroke::new(1.5, palette.text);
        state.corner_radius = CornerRadius::same(CONTROL_RADIUS);
        state.expansion = 0.0;
    }
}
