//! The list of keyboard shortcuts.

use eframe::egui::{Align, Context, Frame, Layout, Margin, Ui, vec2};
use gomoku_app::{locale, tr};

use super::{
    theme::{Type, palette, space},
    widgets::{self, Text},
};

const KEY_COLUMN: f32 = 104.0;

fn groups() -> Vec<(String, Vec<(&'static str, String)>)> {
    let anywhere = vec![
        ("Tab", tr!("key-focus")),
        ("Esc", tr!("back")),
        ("Ctrl+O", tr!("open-record")),
        ("Ctrl+M", tr!("key-mute")),
        ("F11", tr!("key-fullscreen")),
        ("Ctrl+ + − 0", tr!("key-zoom")),
        ("F1", tr!("shortcuts")),
    ];
    let game = vec![
        ("← ↑ ↓ →", tr!("key-cursor")),
        ("Enter", tr!("key-place")),
        ("PgUp PgDn", tr!("key-browse")),
        ("U", tr!("undo")),
        ("N", tr!("new-game")),
        ("P", tr!("key-pause")),
        ("Y / X", tr!("key-answer")),
        ("T", tr!("chat")),
    ];
    let study = vec![
        ("← →", tr!("key-step")),
        ("Home End", tr!("key-ends")),
        ("↑ ↓", tr!("key-variation")),
        ("Backspace", tr!("key-main-line")),
        ("Delete", tr!("variation-delete")),
        ("Space − +", tr!("key-autoplay")),
        ("Ctrl+C / V", tr!("key-copy-paste")),
        ("Ctrl+S", tr!("export")),
        ("Ctrl+F", tr!("find-title")),
        ("Ctrl+Z / Y", tr!("key-undo-redo")),
        ("F10", tr!("key-menu")),
        ("Shift+F10", tr!("key-point-menu")),
        ("A R S J E U", tr!("key-panels")),
    ];
    let coach = vec![
        ("H / A", tr!("key-hint")),
        ("M", tr!("key-marks")),
        ("R / G", tr!("key-review")),
        ("T", tr!("turning-point")),
        ("B / F", tr!("key-lines")),
        ("W / D / Y", tr!("key-solve")),
        ("N", tr!("puzzles-next")),
    ];
    vec![
        (tr!("keys-anywhere"), anywhere),
        (tr!("keys-game"), game),
        (tr!("keys-study"), study),
        (tr!("keys-coach"), coach),
    ]
}

fn list(ui: &mut Ui) {
    for (group, keys) in groups() {
        widgets::labelled(ui, &group, |ui| {
            for (key, action) in keys {
                ui.horizontal(|ui| {
                    key_cap(ui, &locale::keys(key));
                    widgets::muted(ui, action);
                });
            }
        });
    }
}

fn key_cap(ui: &mut Ui, key: &str) {
    let (room, layout) = (vec2(KEY_COLUMN, 22.0), Layout::left_to_right(Align::Center));
    ui.allocate_ui_with_layout(room, layout, |ui| {
        ui.set_min_width(KEY_COLUMN);
        let cap = Frame::new().fill(palette(ui).control).corner_radius(space::XS);
        cap.inner_margin(Margin::symmetric(space::S as i8, 2))
            .show(ui, |ui| Text::new(Type::Caption, key).truncate().show(ui));
    });
}

/// Shows the list over the screen, and tells whether it was closed.
pub(super) fn dialog(ctx: &Context) -> bool {
    widgets::report(ctx, &tr!("shortcuts"), 400.0, list)
}
