//! Ratings, themes and hints.

use gomoku_engine::coach::{Assessment, Clue, MistakeKind, Outlook, Theme, Verdict};
use gomoku_rules::Color;

use super::coach;
use crate::words;
use crate::{
    learn::{class::ClassError, learner::Rating},
    locale::named,
    tr,
};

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
        Clue::Play(played) => tr!("clue-play", point = words::played(*played)),
        Clue::Stones(_) | Clue::Line(_) => tr!("clue-stones"),
    }
}

/// How a move changed the prospects of `color`, who played it.
pub fn prospects(color: Color, found: &Assessment) -> String {
    let both = [found.before, found.after];
    if let [Outlook::Loses(before), Outlook::Loses(after)] = both
        && after < before
    {
        let color = words::color(color);
        return tr!("review-loses-sooner", color = color, before = before, after = after);
    }
    let told = if found.verdict == Verdict::Best { &both[1..] } else { &both };
    let change = Vec::from_iter(told.iter().map(|&outlook| coach::outlook(outlook))).join(" → ");
    // "Win in 8" is no chance.
    if told.iter().all(|outlook| matches!(outlook, Outlook::Chance(_))) {
        tr!("review-chances", color = words::color(color), change = change)
    } else {
        tr!("review-prospects", color = words::color(color), change = change)
    }
}

pub fn class_error(error: &ClassError) -> String {
    match error {
        ClassError::Unknown(name) => tr!("class-unknown", name = name.as_str()),
        ClassError::Unchecked(name) => tr!("class-unchecked", name = name.as_str()),
        ClassError::NothingSet => tr!("class-about"),
        ClassError::Store(error) => crate::store::words::store_error(error),
    }
}

/// A rating is marked while it is unsure.
pub fn rating(rating: &Rating) -> String {
    let value = rating.get().to_string();
    if rating.is_provisional() { tr!("progress-provisional", rating = value) } else { value }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locale::Language;

    #[test]
    fn only_percentages_are_called_chances() {
        let chinese = Language::matching("zh-CN").unwrap();
        for (found, said) in [
            ("mistake 600 400 / h8 /", "黑方胜率：60% → 40%"),
            ("blunder 400 -2 / h8 /", "黑方形势：40% → 对方 2 步胜"),
            ("good -6 -2 / h8 /", "黑方本可再坚持 6 步，现在 2 步就会输"),
            ("best +4 +3 / /", "黑方形势：3 步胜"),
        ] {
            assert_eq!(chinese.say(|| prospects(Color::Black, &found.parse().unwrap())), said);
        }
    }
}
