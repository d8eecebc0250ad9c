//! The game's values.

use std::time::Duration;

use gomoku_engine::{Level, Style};
use gomoku_rules::{
    Color, Draw, Forbidden, IllegalAction, Move, Opening, Pick, Rule, Settings, Win,
};

use crate::{locale::named, tr};

pub fn color(color: Color) -> String {
    match color {
        Color::Black => tr!("black"),
        Color::White => tr!("white"),
    }
}

pub fn played(played: Move) -> String {
    played.point().map_or_else(|| tr!("move-pass"), |point| point.to_string())
}

/// `Move 3: Black h8`.
pub fn numbered_move(number: usize, by: Color, what: Move) -> String {
    tr!("move-label", number = number, color = color(by), point = played(what))
}

/// The label of a choice in an opening.
pub fn pick(pick: Pick) -> String {
    named("take-*", pick)
}

pub fn rule(rule: Rule) -> String {
    named("rule-*", rule)
}

/// What wins under `rule`, in a line.
pub fn rule_summary(rule: Rule) -> String {
    named("rule-*-summary", rule)
}

pub fn opening(opening: Opening) -> String {
    named("opening-*", opening)
}

pub fn opening_summary(opening: Opening) -> String {
    named("opening-*-summary", opening)
}

/// `Renju · 15×15 · Swap2 · 5+3`, without a free opening or a missing clock.
pub fn terms(settings: Settings) -> String {
    let mut parts = vec![rule(settings.rule), format!("{0}×{0}", settings.size)];
    parts.extend((settings.opening != Opening::Free).then(|| opening(settings.opening)));
    parts.extend(settings.clock.map(|clock| clock.to_string()));
    parts.join(" · ")
}

pub fn level(level: Level) -> String {
    named("level-*", level)
}

pub fn style(style: Style) -> String {
    named("style-*", style)
}

/// How a game was won, such as "Five in a row".
pub fn win(win: Win, loser: &str) -> String {
    match win {
        Win::Resignation => tr!("win-resignation", loser = loser),
        Win::Time => tr!("win-time", loser = loser),
        Win::Claim => tr!("win-claim", loser = loser),
        _ => tr!("win-five"),
    }
}

pub fn draw(draw: Draw) -> String {
    match draw {
        Draw::Passes => tr!("draw-passes"),
        Draw::Agreed => tr!("draw-agreed"),
        _ => tr!("draw-full"),
    }
}

/// `4:07`, or `1:04:07` from an hour on.
pub fn duration(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

pub fn illegal(reason: IllegalAction) -> String {
    match reason {
        IllegalAction::GameOver => tr!("illegal-game-over"),
        IllegalAction::OffBoard(point, _) => tr!("illegal-off-board", point = point.to_string()),
        IllegalAction::Occupied(point) => tr!("illegal-occupied", point = point.to_string()),
        IllegalAction::Forbidden(point, why) => {
            let reason = match why {
                Forbidden::Overline => tr!("forbidden-overline"),
                Forbidden::DoubleFour => tr!("forbidden-double-four"),
                Forbidden::DoubleThree => tr!("forbidden-double-three"),
            };
            tr!("illegal-forbidden", point = point.to_string(), reason = reason)
        }
        IllegalAction::CannotPass => tr!("illegal-pass"),
        IllegalAction::ChoiceDue => tr!("illegal-choice-due"),
        IllegalAction::OutOfTime => tr!("illegal-out-of-time"),
        _ => tr!("illegal-other"),
    }
}

pub fn level_summary(level: Level) -> String {
    named("level-*-summary", level)
}

/// What choosing `color` means: in an opening it is a seat.
pub fn side_name(color: Color, opening: Opening) -> String {
    match (opening, color) {
        (Opening::Free, _) => self::color(color),
        (_, Color::Black) => tr!("side-first"),
        (_, Color::White) => tr!("side-second"),
    }
}
