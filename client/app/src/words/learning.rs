//! Strengths, ratings, themes and hints.

use gomoku_engine::{
    Strength,
    coach::{Assessment, Clue, MistakeKind, Outlook, Theme, Verdict},
};
use gomoku_rules::Color;

use super::{coach, game};
use crate::{learner::Rating, locale::named, tr};

/// A level's name, or else the number.
pub fn strength(strength: Strength) -> String {
    match strength == strength.level().into() {
        true => game::level(strength.level()),
        false => tr!("strength-number", number = strength.get()),
    }
}

pub fn theme(theme: Theme) -> String {
    named("puzzle-theme-*", theme)
}

pub fn mistake(kind: MistakeKind) -> String {
    named("mistake-*", kind.name())
}

pub fn to_play(color: Color) -> String {
    if color == Color::Black { tr!("drill-black-first") } else { tr!("drill-white-first") }
}

pub fn clue(clue: &Clue) -> String {
    match clue {
        Clue::AimFor(shape) => tr!("clue-aim", shape = coach::a_shape(*shape)),
        Clue::Stop(shape) => tr!("clue-stop", shape = coach::a_shape(*shape)),
        Clue::Play(played) => tr!("clue-play", point = game::played(*played)),
        _ => tr!("clue-stones"),
    }
}

/// How a move changed the prospects of `color`, who played it.
pub fn prospects(color: Color, found: &Assessment) -> String {
    let [before, after] = [found.before, found.after].map(|outlook| match outlook {
        Outlook::Chance(_) => tr!("review-percent", chance = coach::outlook(outlook)),
        _ => coach::outlook(outlook),
    });
    match found.verdict {
        Verdict::Best => tr!("review-chance", color = game::color(color), chance = after),
        _ => tr!("review-change", color = game::color(color), before = before, after = after),
    }
}

/// With a question mark while it is unsure.
pub fn rating(rating: &Rating) -> String {
    let value = rating.get().to_string();
    if rating.is_provisional() { tr!("progress-provisional", rating = value) } else { value }
}
