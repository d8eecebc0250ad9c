//! Hints and threat marks at an offline table.

use eframe::egui::{Key, Stroke, StrokeKind, Ui};
use gomoku_app::{learn::words, play::GameView, study::Advisor, tr};
use gomoku_rules::{Answer, Move};

use super::marks::{BLUE, GREEN, Marks};
use crate::window::{
    board::Geometry,
    screen::Env,
    widgets::{self, Button, Icon, Tone},
};

#[derive(Default)]
pub(crate) struct Aids(Option<Advisor>);

impl Aids {
    pub(crate) fn has_hint(&self) -> bool {
        self.0.as_ref().is_some_and(|advisor| advisor.hint.is_some())
    }

    /// Adds controls to the panel, above the table's own buttons.
    pub(crate) fn controls(&mut self, ui: &mut Ui, env: &mut Env, view: &GameView) {
        let advice = Advisor::follow(&mut self.0, &view.game);
        if let Some(hint) = advice.hint.as_ref().filter(|_| !view.paused) {
            widgets::banner(ui, Tone::Info, &words::hint(hint));
        } else if advice.is_thinking() {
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
            Some(_) if view.is_own_turn() => advice.ask(),
            _ => {}
        }
    }

    /// Paints over the board, while it shows the game as it stands.
    pub(crate) fn paint(&mut self, ui: &Ui, env: &Env, view: &GameView, geometry: Geometry) {
        let (advice, marks) = (Advisor::follow(&mut self.0, &view.game), Marks { ui, geometry });
        if env.preferences.threat_marks && view.game.outcome().is_none() {
            marks.rows(&advice.rows);
        }
        // A frame leaves a proposal's number to be read.
        let frame = |&point| {
            let (square, stroke) = (geometry.square(point).shrink(1.0), Stroke::new(2.5, BLUE));
            ui.painter().rect_stroke(square, geometry.cell() * 0.2, stroke, StrokeKind::Inside);
        };
        match advice.hint.as_ref().map(|hint| &hint.answer) {
            Some(&Answer::Play(Move::Place(point))) => marks.icon(point, GREEN, Icon::Bulb),
            Some(Answer::Propose(points)) => points.iter().for_each(frame),
            Some(Answer::Keep(point)) => frame(point),
            _ => {}
        }
    }
}
