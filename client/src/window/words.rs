//! The game's values and errors in the player's language.

mod network;
mod problems;

use std::time::Duration;

use gomoku_app::{controller::Name, tr};
use gomoku_engine::{Level, Style};
use gomoku_rules::{Color, Draw, Move, Opening, Rule, Settings, Win};

pub(super) use self::problems::{illegal, io_error, problem, refusal, store_error};

pub(super) fn color(color: Color) -> String {
    match color {
        Color::Black => tr!("black"),
        Color::White => tr!("white"),
    }
}

pub(super) fn played(played: Move) -> String {
    played.point().map_or_else(|| tr!("move-pass"), |point| point.to_string())
}

pub(super) fn rule(rule: Rule) -> String {
    match rule {
        Rule::Freestyle => tr!("rule-freestyle"),
        Rule::Standard => tr!("rule-standard"),
        Rule::Renju => tr!("rule-renju"),
        Rule::Caro => tr!("rule-caro"),
        other => other.to_string(),
    }
}

/// What wins under `rule`, in a line.
pub(super) fn rule_summary(rule: Rule) -> String {
    match rule {
        Rule::Standard => tr!("rule-standard-summary"),
        Rule::Renju => tr!("rule-renju-summary"),
        Rule::Caro => tr!("rule-caro-summary"),
        _ => tr!("rule-freestyle-summary"),
    }
}

pub(super) fn opening(opening: Opening) -> String {
    match opening {
        Opening::Free => tr!("opening-free"),
        Opening::Swap2 => tr!("opening-swap2"),
        other => other.to_string(),
    }
}

/// `Renju · 15×15 · Swap2 · 5+3`, without a free opening or a missing clock.
pub(super) fn terms(settings: Settings) -> String {
    let mut parts = vec![rule(settings.rule), format!("{0}×{0}", settings.size)];
    parts.extend((settings.opening != Opening::Free).then(|| opening(settings.opening)));
    parts.extend(settings.clock.map(|clock| clock.to_string()));
    parts.join(" · ")
}

pub(super) fn level(level: Level) -> String {
    match level {
        Level::Easy => tr!("level-easy"),
        Level::Medium => tr!("level-medium"),
        Level::Hard => tr!("level-hard"),
        Level::Expert => tr!("level-expert"),
        _ => tr!("level-master"),
    }
}

pub(super) fn style(style: Style) -> String {
    match style {
        Style::Attacking => tr!("style-attacking"),
        Style::Defensive => tr!("style-defensive"),
        _ => tr!("style-balanced"),
    }
}

pub(super) fn name(name: &Name) -> String {
    match name {
        Name::Given(name) => name.clone(),
        Name::Computer(strength) => tr!("name-computer", level = level(*strength)),
        Name::Unnamed(seat) => tr!("name-unnamed", number = seat.index() + 1),
    }
}

/// How a game was won, such as "Five in a row".
pub(super) fn win(win: Win, loser: &str) -> String {
    match win {
        Win::Resignation => tr!("win-resignation", loser = loser),
        Win::Time => tr!("win-time", loser = loser),
        Win::Claim => tr!("win-claim", loser = loser),
        _ => tr!("win-five"),
    }
}

pub(super) fn draw(draw: Draw) -> String {
    match draw {
        Draw::Passes => tr!("draw-passes"),
        Draw::Agreed => tr!("draw-agreed"),
        _ => tr!("draw-full"),
    }
}

/// `4:07`, or `1:04:07` from an hour on.
pub(super) fn duration(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}
