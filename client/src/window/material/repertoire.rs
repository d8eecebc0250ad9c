//! One repertoire: how much of it is known, and the way into its drill.

use eframe::egui::{Rect, Ui, Vec2};
use gomoku_app::{
    learn::{learner::today, repertoire::Repertoire, words},
    tr,
};
use gomoku_rules::Game;

use super::deleting;
use crate::window::{
    board::BoardView,
    coach::Drill,
    screen::{Env, Go, Screen},
    widgets::{self, Button, Icon},
};

pub(super) struct RepertoirePage {
    repertoire: Repertoire,
    start: Game,
    /// They are counted anew after each drill.
    counts: Option<[usize; 3]>,
    is_deleting: bool,
}

impl RepertoirePage {
    pub(super) fn new(repertoire: Repertoire) -> Self {
        Self { start: repertoire.start(), repertoire, counts: None, is_deleting: false }
    }

    fn contents(&mut self, ui: &mut Ui, env: &Env) -> Option<Go> {
        let count = || self.repertoire.counts(&env.learner, today());
        let [lines, known, due] = *self.counts.get_or_insert_with(count);
        let color = words::color(self.repertoire.color);
        widgets::heading(
            ui,
            tr!("repertoire-counts", color = color, lines = lines, known = known, due = due),
        );
        widgets::muted(ui, tr!("repertoire-about"));
        if self.start.board().stones().next().is_some() {
            let (_, room) = ui.allocate_space(Vec2::new(ui.available_width(), 260.0));
            BoardView::of(&self.start)
                .display(ui, Rect::from_center_size(room.center(), Vec2::splat(room.height())));
        }
        let drill = Button::primary(tr!("repertoire-drill")).icon(Icon::Play).enabled(lines > 0);
        let delete = Button::secondary(tr!("delete")).icon(Icon::Trash);
        let drills = widgets::button_row(ui, [(drill, true), (delete, false)])?;
        self.is_deleting = !drills;
        Drill::open(drills.then(|| self.repertoire.run(&env.learner, today()))?)
    }
}

impl Screen for RepertoirePage {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        let (title, mut go) = (self.repertoire.file.name.clone(), None);
        let back = widgets::page(ui, &title, 560.0, |ui| {
            go = widgets::card(ui, |ui| self.contents(ui, env))
        });
        let file = &self.repertoire.file;
        go = deleting::ask(ui, env, &mut self.is_deleting, file, Repertoire::own_lines).or(go);
        (back || env.stops_coach()).then_some(Go::Back).or(go)
    }

    fn uncovered(&mut self, _: &mut Env) {
        self.counts = None;
    }
}
