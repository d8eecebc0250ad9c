//! The player's preferences.

use eframe::egui::{Response, Ui};
use gomoku_app::{locale::Language, store::Theme, tr};
use gomoku_protocol::limits::NAME_CHARS;

use super::{
    screen::{Env, Go, Screen},
    sound::Sound,
    widgets::{self, Field},
};

pub(super) struct SettingsPage;

impl Screen for SettingsPage {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        let back = widgets::page(ui, &tr!("settings"), 480.0, |ui| {
            widgets::card(ui, |ui| {
                general(ui, env);
                play(ui, env);
            });
        });
        back.then_some(Go::Back)
    }
}

pub(super) fn name_field(ui: &mut Ui, env: &mut Env) -> Response {
    let field = Field::new(tr!("your-name"), &mut env.preferences.name);
    field.hint(tr!("default-name")).limit(NAME_CHARS).show(ui)
}

fn general(ui: &mut Ui, env: &mut Env) {
    widgets::labelled(ui, &tr!("your-name"), |ui| name_field(ui, env));
    let languages =
        Language::all().map(|language| (Some(language.tag().to_owned()), language.name()));
    let languages = [(None, tr!("follow-system"))].into_iter().chain(languages);
    widgets::choice(ui, &tr!("language"), &mut env.preferences.language, languages);
    let themes = [
        (Theme::System, tr!("follow-system")),
        (Theme::Light, tr!("theme-light")),
        (Theme::Dark, tr!("theme-dark")),
    ];
    widgets::choice(ui, &tr!("theme"), &mut env.preferences.theme, themes);
}

fn play(ui: &mut Ui, env: &mut Env) {
    let mut sound = !env.preferences.muted;
    if widgets::toggle(ui, &mut sound, &tr!("sound")).changed() {
        (env.preferences.muted, env.speaker.muted) = (!sound, !sound);
        env.speaker.play(Sound::Stone);
    }
    widgets::toggle(ui, &mut env.preferences.confirm_moves, &tr!("confirm-moves"));
    widgets::toggle(ui, &mut env.preferences.move_numbers, &tr!("show-move-numbers"));
    widgets::toggle(ui, &mut env.preferences.threat_marks, &tr!("show-threat-marks"));
}
