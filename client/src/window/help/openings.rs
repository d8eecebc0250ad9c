//! Each opening rule, step by step, as the referee plays an example of it.

use eframe::egui::Ui;
use gomoku_app::play::panel::Guide;
use gomoku_app::{
    locale::Language,
    play::opening::{self, Scene},
    tr, words,
};
use gomoku_rules::{Answer, Opening, Pick};

use crate::window::{
    board::BoardView,
    theme::space,
    widgets::{self, Button},
};

const IN_A_ROW: usize = 3;

type Tour = Vec<(Option<Pick>, Vec<Scene>)>;

pub(super) struct Openings {
    opening: Opening,
    /// Kept with what it was told for.
    tour: Option<((Opening, Language), Tour)>,
}

impl Default for Openings {
    fn default() -> Self {
        Self::at(Opening::Swap2)
    }
}

impl Openings {
    pub(super) fn at(opening: Opening) -> Self {
        Self {
            opening: if opening == Opening::Free { Opening::Swap2 } else { opening },
            tour: None,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui) {
        let openings = Opening::ALL.iter().filter(|&&opening| opening != Opening::Free);
        let button = |&opening| {
            (Button::secondary(words::opening(opening)).selected(opening == self.opening), opening)
        };
        self.opening = widgets::button_row(ui, openings.map(button)).unwrap_or(self.opening);
        widgets::body(ui, words::opening_summary(self.opening));

        let wanted = (self.opening, Language::current());
        self.tour.take_if(|(told, _)| *told != wanted);
        let (_, tour) = self.tour.get_or_insert_with(|| (wanted, opening::tour(wanted.0)));
        for (pick, scenes) in &*tour {
            widgets::card(ui, |ui| {
                ui.spacing_mut().item_spacing.x = space::XL;
                if let Some(pick) = *pick {
                    widgets::heading(ui, tr!("help-branch", choice = words::pick(pick)));
                }
                for row in scenes.chunks(IN_A_ROW) {
                    ui.columns_const(|columns: &mut [Ui; IN_A_ROW]| {
                        for (column, scene) in columns.iter_mut().zip(row) {
                            column.vertical(|ui| show_scene(ui, scene));
                        }
                    });
                }
            });
        }
    }
}

/// The position after the step, with the zone or the proposals that led to it.
fn show_scene(ui: &mut Ui, scene: &Scene) {
    let guide = match &scene.answer {
        Answer::Propose(points) => Guide::leading(&scene.before, points),
        Answer::Keep(_) => Guide::default(),
        Answer::Play(_) | Answer::Take(_) | Answer::Declare(_) => {
            Guide::leading(&scene.before, &[])
        }
    };
    let game = scene.after();
    let mut view = BoardView::of(&game).guide(guide);
    if scene.answer.played().is_some() {
        view = view.numbered(&game);
    }
    view.last_move(scene.answer.played().and_then(|stone| stone.point()))
        .thumbnail(ui, ui.available_width());
    ui.add_space(space::XS);
    widgets::heading(ui, &scene.title);
    widgets::muted(ui, &scene.text);
    ui.add_space(space::S);
}
