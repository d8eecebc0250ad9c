//! The controls for the steps of an opening that a click on the board does not settle.

use eframe::egui::{Context, Ui};
use gomoku_app::{
    opening::{self, Draft},
    tr, words,
};
use gomoku_rules::{Answer, Game, NamedOpening, Pick, Point, Prompt};

use super::{intent::Intent, scene::Scene};
use crate::window::{
    named_sheet,
    theme::space,
    widgets::{self, Button, Icon},
};

/// Up to this many numbers stand side by side.
const MOST_IN_A_ROW: u16 = 8;
const USUAL_NUMBER: u16 = 2;

#[derive(Default)]
pub(super) struct Steps {
    pub(super) draft: Draft,
    /// The number to declare, once the player has changed it.
    number: Option<u16>,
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
        let answer = match prompt {
            Prompt::Choice(picks) => widgets::button_row(ui, picks.iter().copied().map(choice)),
            Prompt::Number { most } => self.declare(ui, most),
            Prompt::Proposals { count } => {
                let label = words::propose(self.draft.points().len(), count);
                let answer = self.draft.proposal(game);
                let is_sent = Button::primary(label).enabled(answer.is_some()).wide().clicked(ui);
                answer.filter(|_| is_sent)
            }
            _ => {
                let button = Button::secondary(tr!("named-pick")).icon(Icon::Book).wide();
                self.is_sheet_open |= button.clicked(ui);
                None
            }
        };
        answer.map(Intent::from)
    }

    fn declare(&mut self, ui: &mut Ui, most: u16) -> Option<Answer> {
        let (name, mut number) = (tr!("proposal-count"), self.number.unwrap_or(USUAL_NUMBER));
        number = number.min(most);
        let button = |ui: &mut Ui, number| {
            let answer = Answer::Declare(number);
            Button::primary(words::step(&answer)).wide().clicked(ui).then_some(answer)
        };
        let answer = if most <= MOST_IN_A_ROW {
            widgets::segmented(ui, &name, &mut number, (1..=most).map(|n| (n, n.to_string())));
            button(ui, number)
        } else {
            let all: Vec<u64> = (1..=most.into()).collect();
            widgets::line(ui, |ui| {
                let stepped = widgets::stepper(ui, &name, number.into(), &all, &number.to_string());
                number = stepped.and_then(|it| it.try_into().ok()).unwrap_or(number);
                button(ui, number)
            })
        };
        self.number = Some(number);
        answer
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

fn choice(pick: Pick) -> (Button, Answer) {
    let button = if let Pick::Color(_) = pick { Button::primary } else { Button::secondary };
    (button(words::pick(pick)), pick.into())
}
