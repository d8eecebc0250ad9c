//! The form for a game's terms: a short clock, with the presets and the details behind it.

use eframe::egui::Ui;
use gomoku_app::{play::presets::Preset, tr, words};
use gomoku_rules::{Fouls, Handicap, IllegalAction, Opening, Rule, Settings, Size, TimeControl};

use super::clock;
use crate::window::widgets::{self, Button, Tone};

/// What the form keeps between frames.
#[derive(Clone, Copy, Default)]
struct Form {
    shows_details: bool,
    /// Why the latest change was not made.
    refusal: Option<IllegalAction>,
}

/// Tells whether `settings` changed. It never changes them to terms that cannot be played.
pub(crate) fn terms(ui: &mut Ui, settings: &mut Settings) -> bool {
    let (id, preset) = (ui.make_persistent_id("terms"), Preset::of(*settings));
    let mut form: Form = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let mut wanted = *settings;
    widgets::labelled(ui, &tr!("clock"), |ui| clock::short(ui, &mut wanted.clock));
    let is_long = wanted.clock.is_some_and(|clock| !TimeControl::PRESETS.contains(&clock));
    widgets::more(ui, is_long || preset.is_some_and(|preset| preset != Preset::Casual), |ui| {
        clock::other(ui, &mut wanted.clock);
        widgets::labelled(ui, &tr!("preset"), |ui| {
            for row in Preset::ALL.chunks(2) {
                let button = |&other: &Preset| {
                    (Button::secondary(other.name()).selected(preset == Some(other)), other)
                };
                let chosen = widgets::button_row(ui, row.iter().map(button));
                wanted = chosen.map_or(wanted, Preset::settings);
            }
        });
    });
    widgets::toggle(ui, &mut form.shows_details, &tr!("terms-details"));
    widgets::caption(ui, words::terms(wanted));
    if form.shows_details {
        details(ui, &mut wanted, form.refusal);
    }
    let before = *settings;
    if wanted != before {
        form.refusal = wanted.check().map(|()| *settings = wanted).err();
        ui.request_repaint();
    }
    ui.data_mut(|data| data.insert_temp(id, form));
    *settings != before
}

fn details(ui: &mut Ui, settings: &mut Settings, refusal: Option<IllegalAction>) {
    widgets::labelled(ui, &tr!("rule"), |ui| {
        let rules = Rule::ALL.iter().map(|&rule| (rule, words::rule(rule)));
        if widgets::segmented(ui, &tr!("rule"), &mut settings.rule, rules) {
            settings.fouls = Fouls::default();
        }
        widgets::caption(ui, words::rule_summary(settings.rule));
    });
    if settings.rule == Rule::Renju {
        let ways = [(Fouls::Refused, tr!("fouls-refused")), (Fouls::Lose, tr!("fouls-lose"))];
        widgets::choice(ui, &tr!("fouls"), &mut settings.fouls, ways);
    }
    widgets::labelled(ui, &tr!("board-size"), |ui| size(ui, &mut settings.size));
    widgets::labelled(ui, &tr!("opening"), |ui| {
        let chosen = settings.opening;
        let button = |&opening| {
            (Button::secondary(words::opening(opening)).selected(opening == chosen), opening)
        };
        let buttons = Opening::ALL.iter().map(button);
        settings.opening = widgets::button_row(ui, buttons).unwrap_or(chosen);
        match refusal {
            Some(reason) => widgets::banner(ui, Tone::Warning, &words::illegal(reason)),
            None => drop(widgets::caption(ui, words::opening_summary(chosen))),
        }
    });
    if settings.opening == Opening::Free {
        let label = |handicap: Handicap| (handicap, handicap.to_string());
        widgets::choice(ui, &tr!("handicap"), &mut settings.handicap, Handicap::ALL.map(label));
        if settings.handicap != Handicap::NONE {
            widgets::caption(ui, tr!("handicap-summary"));
        }
    } else {
        settings.handicap = Handicap::NONE;
    }
}

fn size(ui: &mut Ui, size: &mut Size) {
    let (name, current) = (tr!("board-size"), *size);
    let presets = Size::PRESETS.iter().map(|&preset| (preset, preset.to_string()));
    let stepper = |ui: &mut Ui| widgets::size_stepper(ui, current);
    let (_, stepped) = widgets::row(ui, |ui| widgets::segmented(ui, &name, size, presets), stepper);
    *size = stepped.unwrap_or(*size);
}
