//! The controls for the steps of an opening that a click on the board does not settle.

use eframe::egui::{Context, Ui};
use gomoku_app::{
    play::opening::{self, Draft},
    tr,
};
use gomoku_rules::{Game, NamedOpening, Point, Prompt};

use super::{intent::Intent, scene::Scene};
use crate::window::{
    named_sheet,
    step_buttons::StepButtons,
    theme::space,
    widgets::{self, Button, Icon},
};

#[derive(Default)]
pub(super) struct Steps {
    pub(super) draft: Draft,
    buttons: StepButtons,
    is_sheet_open: bool,
}

impl Steps {
    /// Keeps up with the game, shows the sheet of named openings, and lays the one picked there.
    pub(super) fn follow(&mut self, ctx: &Context, scene: Scene<'_>) -> Option<Intent> {
        let game = &scene.game.game;
        self.draft.follow(game);
        self.is_sheet_open &= scene.view.may.answer;
        if self.is_sheet_open {
            self.sheet(ctx, game);
        }
        scene.view.may.answer.then(|| self.draft.next_stone())?.map(Intent::from)
    }

    /// The foot of the card that says what is wanted.
    pub(super) fn controls(&mut self, ui: &mut Ui, scene: Scene<'_>) -> Option<Intent> {
        let game = &scene.game.game;
        let prompt = game.prompt().filter(|_| scene.view.may.answer)?;
        let has_names = !opening::named_choices(game).is_empty();
        if !has_names && (prompt.wants_stone() || prompt == Prompt::Keep) {
            return None;
        }
        ui.add_space(space::XS);
        ui.spacing_mut().item_spacing.y = space::S;
        if prompt.wants_stone() {
            let button = Button::secondary(tr!("named-pick")).icon(Icon::Book).wide();
            self.is_sheet_open |= button.clicked(ui);
        }
        self.buttons.show(ui, game, &self.draft).map(Intent::from)
    }

    fn sheet(&mut self, ctx: &Context, game: &Game) {
        let laid: Vec<Point> = game.moves().filter_map(|(_, stone)| stone.point()).collect();
        let whole = |(named, rest): (NamedOpening, Vec<Point>)| {
            Some((named, [&laid[..], &rest].concat().try_into().ok()?))
        };
        let choices: Vec<_> = opening::named_choices(game).into_iter().filter_map(whole).collect();
        let mut picked = None;
        let is_closed = widgets::report(ctx, &tr!("named-pick"), 760.0, |ui| {
            picked = named_sheet::show(ui, game.settings().size, &choices);
        });
        if let Some(stones) = picked {
            self.draft.lay(stones.into_iter().skip(laid.len()).collect());
        }
        self.is_sheet_open = !is_closed && picked.is_none() && !choices.is_empty();
    }
}
