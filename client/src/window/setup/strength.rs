//! Choosing how well the computer plays.

use eframe::egui::Ui;
use gomoku_app::{
    learn::{learner::Rating, words},
    store::Preferences,
    tr,
};
use gomoku_engine::{Level, Strength};

use crate::window::widgets;

pub(super) fn show(ui: &mut Ui, preferences: &mut Preferences, rating: &Rating) {
    if preferences.follows_rating {
        preferences.strength = rating.strength();
    }
    let before = preferences.strength;
    widgets::labelled(ui, &tr!("level"), |ui| {
        let levels = Level::ALL.iter().map(|&level| (level.into(), words::level(level)));
        widgets::segmented(ui, &tr!("level"), &mut preferences.strength, levels);
        let (strength, number) = (preferences.strength, preferences.strength.get());
        let steps: Vec<u64> = Strength::all().map(|step| step.get().into()).collect();
        let name = tr!("strength-rated", number = number, rating = strength.rating());
        let stepper = |ui: &mut Ui| {
            widgets::stepper(ui, &tr!("strength"), number.into(), &steps, &strength.to_string())
        };
        let step = widgets::row(ui, |ui| widgets::body(ui, name), stepper).1;
        preferences.strength =
            step.and_then(|step| Strength::new(step.try_into().ok()?)).unwrap_or(strength);
        widgets::caption(ui, words::level_summary(strength.level()));
        preferences.follows_rating &= preferences.strength == before;
        let follow = tr!("follows-rating", rating = words::rating(rating));
        widgets::toggle(ui, &mut preferences.follows_rating, &follow);
    });
}
