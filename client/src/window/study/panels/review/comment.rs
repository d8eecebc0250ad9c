//! What the review says of the move on show: on a card, and on the board.

use eframe::egui::{Key, Ui};
use gomoku_app::{
    learn::{review, words},
    tr,
};
use gomoku_engine::coach::{Assessment, Explanation, Mistake, Review, Verdict};
use gomoku_rules::{Color, Game};

use crate::window::{
    coach::marks::{self, GREEN, Marks, RED},
    theme::{Type, palette, space},
    widgets::{self, Button, Icon, Text},
};

/// Enough for most comments, so that the buttons below stay where they are.
const LEAST_HEIGHT: f32 = 128.0;

/// What the board shows of a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shown {
    /// The move alone, since the player may want to find the better one first.
    Question,
    Game,
    Better,
    Sequel,
}

/// Before the first move, it sums the game up.
pub(super) fn show(
    ui: &mut Ui,
    review: &Review,
    number: usize,
    mistake: Option<&Mistake>,
    shown: &mut Shown,
) {
    let index = number.checked_sub(1);
    let Some((_, assessment)) = index.and_then(|index| review.moves().get(index)) else {
        return drop(ui.scope(|ui| summary(ui, review)));
    };
    ui.scope(|ui| {
        ui.set_min_height(if *shown == Shown::Question { 0.0 } else { LEAST_HEIGHT });
        ui.spacing_mut().item_spacing.y = space::XS;
        text(ui, review, number, assessment, mistake, *shown);
        words::steps(review, number).into_iter().for_each(|step| drop(widgets::body(ui, step)));
    });
    if *shown == Shown::Question {
        if widgets::keyed_row(ui, [(Button::secondary(tr!("review-why")), Key::B)]).is_some() {
            *shown = Shown::Game;
        }
        return;
    }
    let options = [
        (Shown::Better, tr!("better-line"), Key::B, !assessment.better.is_empty()),
        (Shown::Sequel, tr!("sequel"), Key::F, !assessment.sequel.is_empty()),
    ];
    let row = options.iter().map(|(option, label, key, exists)| {
        (Button::secondary(label).selected(option == shown).enabled(*exists), *key)
    });
    let pressed = widgets::keyed_row(ui, row);
    if let Some(&(option, ..)) =
        options.iter().find(|(.., key, exists)| *exists && pressed == Some(*key))
    {
        *shown = if *shown == option { Shown::Game } else { option };
    }
}

fn text(
    ui: &mut Ui,
    review: &Review,
    number: usize,
    assessment: &Assessment,
    mistake: Option<&Mistake>,
    shown: Shown,
) {
    let ((title, change), headline) =
        (words::heading(review, number), review::headline(review, number));
    let verdict = headline.verdict();
    let mistake = mistake.filter(|_| !assessment.verdict.is_fault());
    ui.horizontal(|ui| {
        widgets::heading(ui, title);
        let sign = verdict.and_then(words::sign).map(|it| format!(" {it}")).unwrap_or_default();
        let palette = palette(ui);
        let (judgement, ink) = match mistake {
            Some(mistake) => (words::mistake(mistake.kind), palette.warning),
            None => (
                words::headline(headline) + &sign,
                verdict.map_or(palette.muted, |verdict| marks::ink(palette, verdict)),
            ),
        };
        Text::new(Type::Strong, judgement).color(ink).truncate().show(ui);
    });
    if let Some(change) = change {
        widgets::caption(ui, change);
    }
    let (sentences, better) = match shown == Shown::Question {
        true => (tr!("review-hidden"), None),
        false => words::comment_on(review, number, mistake),
    };
    let said = widgets::body(ui, &sentences);
    widgets::announce(ui, said.id.with("said"), &sentences);
    if let Some(better) = better {
        widgets::caption(ui, better);
    }
}

fn summary(ui: &mut Ui, review: &Review) {
    ui.spacing_mut().item_spacing.y = 1.0;
    let verdict_on = |number| review::headline(review, number).verdict();
    let verdicts: Vec<_> = (1..=review.moves().len()).map(verdict_on).collect();
    let count = |color, verdict| {
        let own = review.moves().iter().zip(1..).filter(|((turn, _), _)| turn.color() == color);
        own.filter(|&(_, number)| verdicts[number - 1] == Some(verdict)).count()
    };
    let row = |ui: &mut Ui, name: Text, cells: [String; 2]| {
        ui.columns_const(|[first, rest]: &mut [Ui; 2]| {
            name.truncate().show(first);
            rest.columns_const(|columns: &mut [Ui; 2]| {
                columns.iter_mut().zip(cells).for_each(|(ui, cell)| drop(widgets::body(ui, cell)));
            });
        });
    };
    row(ui, Text::new(Type::Strong, tr!("review-summary")), Color::ALL.map(words::color));
    for verdict in Verdict::ALL {
        let name =
            Text::new(Type::Body, words::verdict(verdict)).color(marks::ink(palette(ui), verdict));
        row(ui, name, Color::ALL.map(|color| count(color, verdict).to_string()));
    }
}

/// `game` is the position on the board.
pub(super) fn paint(marks: Marks<'_>, game: &Game, review: &Review, index: usize, shown: Shown) {
    let Some((turn, assessment)) = review.moves().get(index) else { return };
    match shown {
        Shown::Question => {}
        Shown::Better => return marks.line(game, &assessment.better, index),
        Shown::Sequel => marks.line(game, &assessment.sequel, index + 1),
        Shown::Game
            if assessment.verdict.is_fault()
                || (review.turning_point() == Some(index) && review.turning_step().is_none()) =>
        {
            if let Explanation::HadToStop(attack) = assessment.explain_cost(turn) {
                let blow = attack.blow.map_or(attack.start, |(_, point)| point);
                marks.icon(blow, RED, Icon::Warning);
            }
            if let Some(better) = assessment.better.first().and_then(|better| better.point()) {
                marks.icon(better, GREEN, Icon::Check);
            }
        }
        Shown::Game => {
            let fault = review::step_of_stone(review, index + 1).filter(|it| it.verdict.is_fault());
            if let Some(better) = fault.and_then(|it| it.better.as_ref()?.played()?.point()) {
                marks.icon(better, GREEN, Icon::Check);
            }
        }
    }
    if let Some((point, verdict)) =
        turn.played().point().zip(review::headline(review, index + 1).verdict())
    {
        marks.verdict(point, verdict);
    }
}
