//! Messages to the player: in a screen's flow, across the top, or passing.

use std::{path::Path, time::Duration};

use eframe::egui::{
    Align, Align2, Area, Color32, Frame, Id, Layout, Margin, Order, Panel, ProgressBar, Stroke, Ui,
    Vec2, vec2,
};
use gomoku_app::{
    store::{Exported, words},
    tr,
};

use super::{Button, Icon, announce, body, muted};
use crate::window::{
    pace,
    theme::{CONTROL_RADIUS, Palette, palette, space},
};

const TOAST_SECONDS: f64 = 3.0;

/// How serious a message is. Each tone has its own icon as well as its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Info,
    Success,
    Warning,
    Error,
}

impl Tone {
    pub(crate) fn color(self, palette: &Palette) -> Color32 {
        self.look(palette).1
    }

    fn look(self, palette: &Palette) -> (Icon, Color32) {
        match self {
            Self::Info => (Icon::Info, palette.muted),
            Self::Success => (Icon::Check, palette.accent),
            Self::Warning => (Icon::Warning, palette.warning),
            Self::Error => (Icon::Warning, palette.danger),
        }
    }
}

/// A tinted box with a message, which a screen reader says when it appears.
pub(crate) fn banner(ui: &mut Ui, tone: Tone, text: &str) {
    let color = tone.color(palette(ui));
    let frame = Frame::new()
        .fill(palette(ui).tint(color))
        .stroke(Stroke::new(1.0, color.gamma_multiply(0.35)));
    let margin = Margin::symmetric(space::M as i8, space::S as i8);
    frame.corner_radius(CONTROL_RADIUS).inner_margin(margin).show(ui, |ui| {
        ui.take_available_width();
        message(ui, tone, text);
    });
}

fn message(ui: &mut Ui, tone: Tone, text: &str) {
    let (icon, color) = tone.look(palette(ui));
    ui.horizontal_top(|ui| {
        icon.show(ui, 18.0, color);
        let label = body(ui, text);
        announce(ui, label.id.with("said"), text);
    });
}

/// Takes room from the top of `ui` for a message. Tells whether its `button` was pressed.
pub(crate) fn strip(ui: &mut Ui, id: &str, tone: Tone, text: &str, button: Button) -> bool {
    strip_with(ui, id, tone, text, [(button, ())]).is_some()
}

/// Shows a [`strip`] with `buttons` from the right, and returns the value of one that was pressed.
fn strip_with<T>(
    ui: &mut Ui,
    id: &str,
    tone: Tone,
    text: &str,
    buttons: impl IntoIterator<Item = (Button, T)>,
) -> Option<T> {
    let margin = Margin::symmetric(space::L as i8, space::XS as i8);
    let frame = Frame::new().fill(palette(ui).tint(tone.color(palette(ui)))).inner_margin(margin);
    let contents = |ui: &mut Ui| {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            let pressed = buttons
                .into_iter()
                .filter_map(|(button, value)| button.clicked(ui).then_some(value))
                .last();
            ui.vertical(|ui| {
                ui.add_space(space::S);
                message(ui, tone, text);
            });
            pressed
        })
    };
    Panel::top(Id::unique(id)).frame(frame).resizable(false).show(ui, contents).inner.inner
}

/// Three dots that take turns, slowly, to show that something is awaited.
pub(crate) fn spinner(ui: &mut Ui) {
    let (_, rect) = ui.allocate_space(vec2(26.0, 18.0));
    let beat = pace::idle_beat();
    let beats = ui.time() / beat.as_secs_f64();
    for dot in 0..3 {
        let lit = beats as u64 % 3 == dot;
        let center = rect.center() + vec2(9.0 * (dot as f32 - 1.0), 0.0);
        let color = palette(ui).accent.gamma_multiply(if lit { 1.0 } else { 0.3 });
        ui.painter().circle_filled(center, 3.0, color);
    }
    ui.request_repaint_after(beat.mul_f64(1.01 - beats.fract()));
}

/// A spinner with a word on what is awaited.
pub(crate) fn waiting(ui: &mut Ui, text: String) {
    ui.horizontal(|ui| {
        spinner(ui);
        muted(ui, text);
    });
}

/// A bar that fills from 0 to 1, under a word on what is being done.
pub(crate) fn progress(ui: &mut Ui, text: String, fraction: f32) {
    muted(ui, &text);
    let bar =
        ui.add(ProgressBar::new(fraction).desired_height(space::S).fill(palette(ui).accent_fill));
    ui.accesskit_node_builder(bar.id, |node| node.set_label(text));
}

/// Messages that outlive the screen that raised them.
#[derive(Default)]
pub(crate) struct Notices {
    /// Shown one at a time, the oldest first.
    warnings: Vec<String>,
    /// A passing message, and once it has been shown the time at which it goes.
    toast: Option<(String, Option<f64>)>,
    /// The latest export, until it is opened or dismissed.
    exported: Option<Exported>,
}

impl Notices {
    /// A warning across the top of the window, until it is dismissed.
    pub(crate) fn warn(&mut self, text: String) {
        if !self.warnings.contains(&text) {
            self.warnings.push(text);
        }
    }

    /// A word of confirmation, such as "Copied", that goes by itself.
    pub(crate) fn toast(&mut self, text: String) {
        self.toast = Some((text, None));
    }

    /// News of work that is done: a toast, or a warning if it `fell_short`.
    pub(crate) fn report(&mut self, text: String, fell_short: bool) {
        if fell_short { self.warn(text) } else { self.toast(text) }
    }

    /// Tells of a file that was written, and offers to open it.
    pub(crate) fn exported(&mut self, file: Exported) {
        self.exported = Some(file);
    }

    /// Opens a file or a folder with the system's program for it.
    pub(crate) fn launch(&mut self, path: &Path) {
        if let Err(error) = open::that_detached(path) {
            let (path, reason) = (path.display().to_string(), words::io_error(&error));
            self.warn(tr!("cannot-launch", path = path, reason = reason));
        }
    }

    /// Takes room from the top of `ui` while there is a warning, or an export to open.
    pub(crate) fn show_strips(&mut self, ui: &mut Ui) {
        let dismiss = || Button::glyph(Icon::Close, tr!("dismiss"));
        if let Some(text) = self.warnings.first()
            && strip(ui, "warning", Tone::Warning, text, dismiss())
        {
            self.warnings.remove(0);
        }
        let Some(Exported { path, text, is_lossy }) = &self.exported else { return };
        let buttons = [
            (dismiss(), None),
            (Button::secondary(tr!("open-folder")), path.parent().map(Path::to_owned)),
            (Button::primary(tr!("open")), Some(path.clone())),
        ];
        let tone = if *is_lossy { Tone::Warning } else { Tone::Success };
        if let Some(chosen) = strip_with(ui, "exported", tone, text, buttons) {
            self.exported = None;
            chosen.inspect(|path| self.launch(path));
        }
    }

    pub(crate) fn show_toast(&mut self, ui: &Ui) {
        let Some((text, until)) = &mut self.toast else { return };
        let left = *until.get_or_insert(ui.time() + TOAST_SECONDS) - ui.time();
        if left <= 0.0 {
            self.toast = None;
            return;
        }
        ui.request_repaint_after(Duration::from_secs_f64(left));
        let area =
            Area::new(Id::unique(("toast", &*text))).order(Order::Tooltip).interactable(false);
        area.anchor(Align2::CENTER_BOTTOM, Vec2::UP * space::XL).show(ui.ctx(), |ui| {
            ui.set_max_width(520.0);
            Frame::popup(ui.style())
                .inner_margin(space::M)
                .show(ui, |ui| message(ui, Tone::Info, text));
        });
    }
}
