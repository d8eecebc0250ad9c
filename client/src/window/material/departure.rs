//! After a game: where it left the player's repertoire.

use eframe::egui::Ui;
use gomoku_app::{learn::repertoire::Departure, play::GameView, task::Task};
use gomoku_rules::Game;

use crate::window::{
    screen::Env,
    widgets::{self, Tone},
};

#[derive(Default)]
pub(crate) struct DepartureNote {
    /// The finished game that it is about.
    game: Option<Game>,
    finding: Option<Task<Departure>>,
    found: Option<Departure>,
}

impl DepartureNote {
    pub(crate) fn show(&mut self, ui: &mut Ui, env: &Env, view: &GameView) {
        let finished = Some(&view.game).filter(|game| game.outcome().is_some());
        if finished != self.game.as_ref() {
            let color = view.viewer.seat().map(|seat| view.game.color_of(seat));
            let find = |game: Game| {
                let home = env.home.clone();
                Task::start(move |_| Departure::find(&home, &game, color))
            };
            *self =
                Self { game: finished.cloned(), finding: finished.cloned().map(find), found: None };
        }
        self.found = Task::take(&mut self.finding).or(self.found.take());
        if let Some(found) = &self.found {
            widgets::banner(ui, Tone::Info, &found.text());
        }
    }
}
