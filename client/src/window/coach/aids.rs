//! Hints and threat marks at an offline table.

use eframe::egui::{Key, Ui};
use gomoku_app::{controller::GameView, tr, words};
use gomoku_engine::coach::{self, Hint, Row};
use gomoku_rules::{Action, Game, Move};

use super::{
    marks::{GREEN, Marks},
    task::Task,
};
use crate::window::{
    board::Geometry,
    screen::Env,
    widgets::{self, Button, Icon, Tone},
};

#[derive(Default)]
pub(crate) struct Aids(Option<Advice>);

/// What has been worked out for one position.
struct Advice {
    game: Game,
    rows: Vec<Row>,
    search: Option<Task<Hint>>,
    hint: Option<Hint>,
}

impl Aids {
    fn advice(&mut self, game: &Game) -> &mut Advice {
        self.0.take_if(|advice| advice.game != *game);
        let advice = self.0.get_or_insert_with(|| Advice {
            game: game.clone(),
            rows: coach::rows(game),
            search: None,
            hint: None,
        });
        advice.hint = advice.search.as_mut().and_then(Task::poll).or(advice.hint);
        advice.search.take_if(|search| !search.is_running());
        advice
    }

    /// Adds controls to the panel, above the table's own buttons.
    pub(crate) fn controls(&mut self, ui: &mut Ui, env: &mut Env, view: &GameView) {
        let advice = self.advice(&view.game);
        if let Some(hint) = advice.hint.filter(|_| !view.paused) {
            widgets::banner(ui, Tone::Info, &words::hint(hint));
        } else if advice.search.is_some() {
            widgets::waiting(ui, tr!("hint-waiting"));
        }
        let hint = Button::secondary(tr!("hint")).icon(Icon::Bulb).tooltip(tr!("hint-tip"));
        let marks = Button::secondary(tr!("threats")).icon(Icon::Eye).tooltip(tr!("threats-tip"));
        let buttons = [
            (hint.enabled(view.is_own_turn()), Key::H),
            (marks.selected(env.preferences.threat_marks), Key::M),
        ];
        match widgets::keyed_row(ui, buttons) {
            Some(Key::M) => env.preferences.threat_marks ^= true,
            Some(_) if view.is_own_turn() && advice.hint.is_none() && advice.search.is_none() => {
                let game = view.game.clone();
                advice.search = Some(Task::start(ui.ctx(), move |stop| coach::hint(&game, stop)));
            }
            _ => {}
        }
    }

    /// Paints over the board, while it shows the game as it stands.
    pub(crate) fn paint(&mut self, ui: &Ui, env: &Env, view: &GameView, geometry: Geometry) {
        let (advice, marks) = (self.advice(&view.game), Marks { ui, geometry });
        if env.preferences.threat_marks && view.game.outcome().is_none() {
            marks.rows(&advice.rows);
        }
        if let Some(Action::Play(Move::Place(point))) = advice.hint.map(|hint| hint.action) {
            marks.icon(point, GREEN, Icon::Bulb);
        }
    }
}
