//! Moving along the line: buttons, slider, keys, wheel and autoplay.

use std::time::Duration;

use eframe::egui::{
    Event, Key, MouseWheelUnit, Rect, Sense, Stroke, Ui, WidgetInfo, accesskit::Action, lerp, pos2,
    remap_clamp, vec2,
};
use gomoku_app::{study::Cursor, tr};

use crate::window::{
    theme::palette,
    widgets::{self, Button, Icon},
};

const SLIDER_HEIGHT: f32 = 20.0;
const KNOB_RADIUS: f32 = 8.0;

/// Autoplay's speeds, in moves a second.
const SPEEDS: [f64; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];
const USUAL_SPEED: usize = 2;
/// How far a touchpad scrolls for one move, in points.
const SCROLL_STEP: f32 = 40.0;

pub(super) struct Transport {
    /// While autoplay runs: the step that it is at, and since when.
    playing: Option<(usize, f64)>,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// Scrolling that has not yet made a whole step.
    scrolled: f32,
}

impl Default for Transport {
    fn default() -> Self {
        Self { playing: None, speed: USUAL_SPEED, scrolled: 0.0 }
    }
}

impl Transport {
    pub(super) fn pause(&mut self) {
        self.playing = None;
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cursor: &mut Cursor) {
        slider(ui, cursor);
        ui.horizontal(|ui| self.buttons(ui, cursor));
        self.follow_keys(ui, cursor);
    }

    pub(super) fn follow_wheel(&mut self, ui: &Ui, cursor: &mut Cursor) {
        let (mut points, mut lines) = (0.0, 0.0_f32);
        ui.input(|input| {
            for event in &input.events {
                match *event {
                    Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => {
                        points += delta.y
                    }
                    Event::MouseWheel { delta, .. } => lines += delta.y,
                    _ => {}
                }
            }
        });
        // Some systems report several lines, or several events, for one notch.
        self.scrolled -= points / SCROLL_STEP + lines.clamp(-1.0, 1.0);
        let whole = self.scrolled.trunc();
        if whole != 0.0 {
            self.scrolled -= whole;
            cursor.step_by(whole as isize);
        }
    }

    fn buttons(&mut self, ui: &mut Ui, cursor: &mut Cursor) {
        ui.spacing_mut().item_spacing.x = 0.0;
        let width = ((ui.available_width() - 60.0) / 5.0).floor();
        let (step, last) = (cursor.step(), cursor.last_step());
        // These stay enabled at either end, or the keyboard's focus would be lost there.
        let button =
            |ui: &mut Ui, icon, label: String| Button::glyph(icon, label).width(width).clicked(ui);
        let first = button(ui, Icon::First, tr!("step-first")).then_some(0);
        let back = button(ui, Icon::Previous, tr!("step-back")).then_some(step.saturating_sub(1));
        let (icon, label) = if self.playing.is_some() {
            (Icon::Pause, tr!("pause"))
        } else {
            (Icon::Play, tr!("autoplay"))
        };
        if button(ui, icon, label) {
            self.toggle(ui, cursor);
        }
        let forward = button(ui, Icon::Next, tr!("step-forward")).then_some(step + 1);
        let end = button(ui, Icon::Last, tr!("step-last")).then_some(last);
        if let Some(target) = first.or(back).or(forward).or(end) {
            cursor.go_to_step(target);
        }
        let speed = SPEEDS[self.speed].to_string();
        let tip = tr!("speed-tip", speed = speed.as_str());
        if Button::quiet(format!("{speed}×")).tooltip(tip).wide().clicked(ui) {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
    }

    /// Also keeps autoplay going.
    pub(super) fn follow_keys(&mut self, ui: &Ui, cursor: &mut Cursor) {
        let pressed = |key| widgets::shortcut(ui, key);
        let keys =
            [widgets::ARROWS, widgets::PAGES, widgets::ENDS, (Key::ArrowUp, Key::ArrowDown, 1)];
        for (key, steps) in widgets::typed_in_order(ui, &keys) {
            match key {
                Key::ArrowUp | Key::ArrowDown => cursor.switch_variation(steps > 0),
                _ => cursor.step_by(steps),
            }
        }
        if pressed(Key::Plus) || pressed(Key::Equals) {
            self.speed = (self.speed + 1).min(SPEEDS.len() - 1);
        }
        if pressed(Key::Minus) {
            self.speed = self.speed.saturating_sub(1);
        }
        // Space presses whatever has the focus.
        if ui.memory(|memory| memory.focused().is_none()) && pressed(Key::Space) {
            self.toggle(ui, cursor);
        }
        self.autoplay(ui, cursor);
    }

    fn toggle(&mut self, ui: &Ui, cursor: &mut Cursor) {
        if self.playing.take().is_none() {
            if cursor.step() == cursor.last_step() {
                cursor.go_to_step(0);
            }
            self.playing = Some((cursor.step(), ui.time()));
        }
        ui.request_repaint();
    }

    /// Goes on by itself, until the end or until the player steps in.
    fn autoplay(&mut self, ui: &Ui, cursor: &mut Cursor) {
        let is_undisturbed =
            |&(step, _): &(usize, f64)| step == cursor.step() && step < cursor.last_step();
        self.playing = self.playing.filter(is_undisturbed).filter(|_| !ui.text_edit_focused());
        let Some((step, since)) = self.playing else { return };
        let wait = since + 1.0 / SPEEDS[self.speed] - ui.time();
        if wait > 0.0 {
            ui.request_repaint_after(Duration::from_secs_f64(wait));
        } else {
            cursor.go_to_step(step + 1);
            self.playing = Some((step + 1, ui.time()));
        }
    }
}

/// The arrow keys move it as they do everywhere on the screen, so it needs none of its own.
fn slider(ui: &mut Ui, cursor: &mut Cursor) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), SLIDER_HEIGHT), Sense::click_and_drag());
    let (track, last) = (rect.x_range().shrink(KNOB_RADIUS + 2.0), cursor.last_step() as f32);
    let asked = |action| ui.input(|input| input.num_accesskit_action_requests(response.id, action));
    let nudged =
        (cursor.step() + asked(Action::Increment)).saturating_sub(asked(Action::Decrement));
    let dragged = response
        .interact_pointer_pos()
        .map(|at| remap_clamp(at.x, track, 0.0..=last).round() as usize);
    let target = dragged.unwrap_or(nudged);
    if target != cursor.step() {
        cursor.go_to_step(target);
    }
    let label =
        || tr!("step-slider", number = cursor.moves().count(), count = cursor.line().count());
    response.widget_info(|| WidgetInfo::slider(true, cursor.step() as f64, label()));
    ui.accesskit_node_builder(response.id, |node| {
        node.add_action(Action::Increment);
        node.add_action(Action::Decrement);
    });

    let (palette, painter) = (palette(ui), ui.painter());
    let knob = pos2(lerp(track, cursor.step() as f32 / last.max(1.0)), rect.center().y);
    let rail = Rect::from_x_y_ranges(track, knob.y - 2.0..=knob.y + 2.0);
    painter.rect_filled(rail, 2.0, palette.border);
    painter.rect_filled(rail.with_max_x(knob.x), 2.0, palette.accent_fill);
    painter.circle(knob, KNOB_RADIUS, palette.accent_fill, Stroke::new(2.0, palette.background));
    widgets::focus_ring(ui, &response, KNOB_RADIUS as u8);
}
