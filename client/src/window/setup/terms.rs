//! The form for a game's rule, board, opening and clock.

use std::time::Duration;

use eframe::egui::Ui;
use gomoku_app::{tr, words};
use gomoku_rules::{Opening, Rule, Settings, Size, TimeControl};

use crate::window::widgets;

const MINUTES: &[u64] = &[0, 1, 2, 3, 4, 5, 7, 10, 15, 20, 25, 30, 45, 60, 90, 120];
const INCREMENTS: &[u64] = &[0, 1, 2, 3, 5, 10, 15, 20, 30, 60];

/// Tells whether `settings` changed.
pub(crate) fn terms(ui: &mut Ui, settings: &mut Settings) -> bool {
    let before = *settings;
    widgets::labelled(ui, &tr!("rule"), |ui| {
        let rules = Rule::ALL.iter().map(|&rule| (rule, words::rule(rule)));
        widgets::segmented(ui, &tr!("rule"), &mut settings.rule, rules);
        widgets::caption(ui, words::rule_summary(settings.rule));
    });
    widgets::labelled(ui, &tr!("board-size"), |ui| size(ui, &mut settings.size));
    widgets::labelled(ui, &tr!("opening"), |ui| {
        let openings = Opening::ALL.iter().map(|&opening| (opening, words::opening(opening)));
        widgets::segmented(ui, &tr!("opening"), &mut settings.opening, openings);
        widgets::caption(ui, words::opening_summary(settings.opening));
    });
    widgets::labelled(ui, &tr!("clock"), |ui| clock(ui, &mut settings.clock));
    *settings != before
}

fn size(ui: &mut Ui, size: &mut Size) {
    let (name, current) = (tr!("board-size"), *size);
    let presets = Size::PRESETS.iter().map(|&preset| (preset, preset.to_string()));
    let stepper = |ui: &mut Ui| widgets::size_stepper(ui, current);
    let (_, stepped) = widgets::row(ui, |ui| widgets::segmented(ui, &name, size, presets), stepper);
    *size = stepped.unwrap_or(*size);
}

fn clock(ui: &mut Ui, clock: &mut Option<TimeControl>) {
    let presets = TimeControl::PRESETS.iter().map(|&preset| (Some(preset), preset.to_string()));
    let clocks = [(None, tr!("clock-none"))].into_iter().chain(presets);
    widgets::segmented(ui, &tr!("clock"), clock, clocks);
    let Some(control) = *clock else { return };
    let (mut main, mut increment) = (control.main(), control.increment());
    ui.horizontal(|ui| {
        let shown = tr!("minutes", count = (main.as_secs_f64() / 0.6).round() / 100.0);
        let minutes =
            widgets::stepper(ui, &tr!("clock-main"), main.as_secs() / 60, MINUTES, &shown);
        main = minutes.map_or(main, Duration::from_mins);
        let shown = format!("+{}", tr!("seconds", count = increment.as_secs_f64()));
        let seconds =
            widgets::stepper(ui, &tr!("clock-increment"), increment.as_secs(), INCREMENTS, &shown);
        increment = seconds.map_or(increment, Duration::from_secs);
    });
    *clock = TimeControl::new(main, increment);
}
