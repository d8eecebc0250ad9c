//! The list of lessons, and the ways into one.

use eframe::egui::Ui;
use gomoku_app::{
    learn::{lesson::Lesson, run::Run},
    tr,
};
use gomoku_engine::coach::{MistakeKind, Puzzle};

use crate::window::{
    coach::Drill,
    screen::{Env, Go, Screen},
    theme::{Type, space},
    widgets::{self, Button, Icon, Text},
};

pub(crate) struct LessonList;

impl LessonList {
    fn contents(ui: &mut Ui, env: &Env) -> Option<&'static Lesson> {
        let is_finished = |lesson: &&Lesson| env.learner.has_finished(lesson);
        let next = Lesson::all().iter().find(|lesson| !is_finished(lesson));
        let mut chosen = widgets::card(ui, |ui| {
            let finished = env.learner.lessons_finished();
            let count = tr!("lessons-finished", finished = finished, count = Lesson::all().len());
            let go_on =
                Button::primary(tr!("lessons-next")).icon(Icon::Play).enabled(next.is_some());
            let (_, is_pressed) =
                widgets::row(ui, |ui| widgets::heading(ui, count), |ui| go_on.clicked(ui));
            widgets::muted(ui, tr!("lessons-about"));
            next.filter(|_| is_pressed || widgets::default_action(ui))
        });
        for chapter in Lesson::all().chunk_by(|a, b| a.chapter == b.chapter) {
            ui.add_space(space::XS);
            Text::new(Type::Strong, chapter[0].chapter_title()).show(ui);
            for pair in chapter.chunks(2) {
                widgets::two_columns(ui, |left, right| {
                    for (lesson, ui) in pair.iter().zip([left, right]) {
                        let button = match is_finished(&lesson) {
                            true => {
                                Button::secondary(tr!("lesson-finished", title = lesson.title()))
                                    .icon(Icon::Check)
                            }
                            false => Button::secondary(lesson.title()),
                        };
                        chosen = button.wide().clicked(ui).then_some(lesson).or(chosen);
                    }
                });
            }
        }
        chosen
    }
}

impl Screen for LessonList {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        let mut chosen = None;
        if widgets::page(ui, &tr!("lessons"), 720.0, |ui| chosen = Self::contents(ui, env)) {
            return Some(Go::Back);
        }
        Some(open(env, chosen?))
    }
}

/// The puzzles that it ends with take a moment to read.
fn open(env: &Env, lesson: &'static Lesson) -> Go {
    let read = move |_: &_| (lesson, Puzzle::collection());
    Go::after(env, read, |(lesson, _), _| Drill::open(Run::of_lesson(lesson)))
}

/// One line, for a player who has yet to learn or to win anything.
pub(crate) fn offer_lessons(ui: &mut Ui, env: &mut Env) -> Option<Go> {
    let buttons = |ui: &mut Ui| {
        let declined = Button::glyph(Icon::Close, tr!("lessons-decline")).clicked(ui);
        (declined, Button::secondary(tr!("lessons-accept")).icon(Icon::Bulb).clicked(ui))
    };
    let (declined, accepted) =
        widgets::row(ui, |ui| widgets::body(ui, tr!("lessons-offer")), buttons).1;
    if declined {
        env.learner.decline_lessons();
    }
    Lesson::all().first().filter(|_| accepted).map(|first| open(env, first))
}

/// A button that opens the lesson on this kind of mistake.
pub(crate) fn lesson_link(ui: &mut Ui, env: &Env, kind: MistakeKind) -> Option<Go> {
    let lesson = Lesson::about(kind)?;
    let link =
        Button::secondary(tr!("lesson-link", title = lesson.title())).icon(Icon::Book).wide();
    link.clicked(ui).then(|| open(env, lesson))
}
