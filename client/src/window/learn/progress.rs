//! The rating, the commonest mistakes, and whose they are.

use eframe::egui::{Sense, Shape, Stroke, Ui, pos2, vec2};
use gomoku_app::{
    learn::{
        learner::{Learner, Rating},
        lesson::Lesson,
        words,
    },
    tr,
};

use super::{lessons::lesson_link, phone::Phone, profiles::Profiles};
use crate::window::{
    screen::{Env, Go, Screen},
    theme::{Type, palette, space},
    widgets::{self, Text},
};

const MISTAKES_SHOWN: usize = 5;

#[derive(Default)]
pub(crate) struct ProgressPage(Profiles, Phone);

impl Screen for ProgressPage {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        let (title, mut go) =
            (format!("{} · {}", tr!("progress"), env.preferences.player_name()), None);
        let back = widgets::page(ui, &title, 880.0, |ui| {
            ui.add_enabled_ui(!self.1.is_importing(), |ui| {
                widgets::card(ui, |ui| self.0.show(ui, env))
            });
            widgets::two_cards(ui, |left, right| {
                standing(left, &env.learner);
                go = mistakes(right, env);
            });
            widgets::card(ui, |ui| self.1.show(ui, env));
        });
        back.then_some(Go::Back).or(go).filter(|_| !self.1.is_importing())
    }
}

fn standing(ui: &mut Ui, learner: &Learner) {
    let rating = learner.rating();
    widgets::heading(ui, tr!("progress-rating"));
    Text::new(Type::Display, words::rating(rating)).show(ui);
    graph(ui, rating);
    let opponent = words::strength(rating.strength());
    widgets::body(ui, tr!("progress-games", count = rating.count, opponent = opponent));
    widgets::caption(ui, tr!("progress-rating-about"));
    widgets::body(ui, tr!("puzzles-rating", rating = words::rating(learner.puzzle_rating())));
    let finished = learner.lessons_finished();
    let finished = tr!("lessons-finished", finished = finished, count = Lesson::all().len());
    widgets::body(ui, format!("{} · {finished}", tr!("lessons")));
}

fn graph(ui: &mut Ui, Rating { history, .. }: &Rating) {
    let values = || history.iter().map(|&value| value as f32);
    if history.len() < 2 {
        return;
    }
    let (low, high) = (values().fold(f32::MAX, f32::min), values().fold(f32::MIN, f32::max));
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 56.0), Sense::hover());
    let (rect, last) = (rect.shrink(space::XS), (history.len() - 1) as f32);
    let place = |(index, value): (usize, f32)| {
        let height = (value - low) / (high - low).max(100.0);
        pos2(
            rect.left() + rect.width() * index as f32 / last,
            rect.bottom() - rect.height() * height,
        )
    };
    let line = values().enumerate().map(place).collect();
    ui.painter().add(Shape::line(line, Stroke::new(2.0, palette(ui).accent)));
}

fn mistakes(ui: &mut Ui, env: &Env) -> Option<Go> {
    let learner = &env.learner;
    widgets::heading(ui, tr!("progress-mistakes"));
    if let Some((accuracy, count)) = learner.accuracy() {
        widgets::muted(
            ui,
            tr!("progress-accuracy", accuracy = format!("{accuracy}%"), count = count),
        );
    }
    let (kinds, mut go) = (learner.mistakes(), None);
    if kinds.is_empty() {
        widgets::muted(ui, tr!("progress-no-mistakes"));
    }
    for (kind, count) in kinds.into_iter().take(MISTAKES_SHOWN) {
        let name = format!("{} · {count}", words::mistake(kind));
        go = widgets::labelled(ui, &name, |ui| lesson_link(ui, env, kind)).or(go);
    }
    go
}
