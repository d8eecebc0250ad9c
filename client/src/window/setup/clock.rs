//! The choice of a clock: a short one, a long one, or any that is typed.

use eframe::egui::Ui;
use gomoku_app::{play::presets, tr};
use gomoku_rules::{Seat, TimeControl};

use crate::window::widgets::{self, Field, Tone};

const FIELD_WIDTH: f32 = 96.0;

fn option(clock: Option<TimeControl>) -> (Option<TimeControl>, String) {
    (clock, clock.map_or_else(|| tr!("clock-none"), |clock| clock.to_string()))
}

/// No clock, or one of the short ones.
pub(super) fn short(ui: &mut Ui, clock: &mut Option<TimeControl>) {
    let short = TimeControl::PRESETS.iter().copied().map(Some);
    widgets::segmented(ui, &tr!("clock"), clock, [None].into_iter().chain(short).map(option));
    clock.map(|clock| widgets::caption(ui, summary(clock)));
}

/// The long clocks, and a field for any other.
pub(super) fn other(ui: &mut Ui, clock: &mut Option<TimeControl>) {
    let (name, id) = (tr!("clock"), ui.make_persistent_id("typed clock"));
    let (mut text, before): (String, _) =
        ui.data(|data| data.get_temp(id)).unwrap_or((String::new(), *clock));
    let is_chosen_elsewhere = before != *clock;
    let (is_long, field) = widgets::row(
        ui,
        |ui| widgets::segmented(ui, &name, clock, presets::long_clocks().map(Some).map(option)),
        |ui| {
            let field = Field::new(tr!("clock-typed"), &mut text).hint(tr!("clock-hint"));
            field.limit(24).width(FIELD_WIDTH).show(ui)
        },
    );
    let typed = presets::typed_clock(&text);
    if field.changed() {
        *clock = typed.unwrap_or(*clock);
    }
    // Enter ends the typing, and starts no game on a clock that was not understood.
    widgets::submitted(&field);
    if is_chosen_elsewhere || is_long || (typed.is_some() && !field.has_focus()) {
        let mut known = TimeControl::PRESETS.iter().copied().chain(presets::long_clocks());
        let own = clock.filter(|&clock| known.all(|preset| preset != clock));
        text = own.map(|own| own.to_string()).unwrap_or_default();
    } else if typed.is_none() {
        widgets::banner(ui, Tone::Warning, &tr!("clock-unreadable", clock = option(*clock).1));
    }
    ui.data_mut(|data| data.insert_temp(id, (text, *clock)));
}

fn summary(clock: TimeControl) -> String {
    if clock.is_uneven() {
        let [first, second] = Seat::ALL.map(|seat| clock.of(seat).to_string());
        return tr!("clock-summary-uneven", first = first, second = second);
    }
    let minutes = (clock.main(Seat::First).as_secs_f64() / 0.6).round() / 100.0;
    tr!("clock-summary", minutes = minutes, seconds = clock.increment(Seat::First).as_secs_f64())
}
