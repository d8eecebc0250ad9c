//! The game's values.

use std::time::Duration;

use gomoku_engine::{Level, Strength, Style};
use gomoku_rules::{
    Color, Draw, Forbidden, Foul, Fouls, Game, Handicap, IllegalAction, Move, Opening, Pick, Rule,
    Settings, Win, Zone,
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

/// `Renju · 15×15 · Swap2 · 5+3`, without what a casual game has.
pub fn terms(settings: Settings) -> String {
    let mut parts = vec![rule(settings.rule), format!("{0}×{0}", settings.size)];
    parts.extend((settings.opening != Opening::Free).then(|| opening(settings.opening)));
    parts.extend((settings.fouls == Fouls::Lose).then(|| tr!("terms-fouls-lose")));
    parts.extend(
        (settings.handicap != Handicap::NONE)
            .then(|| tr!("terms-handicap", count = settings.handicap.get())),
    );
    parts.extend(settings.clock.map(|clock| clock.to_string()));
    parts.join(" · ")
}

pub fn level(level: Level) -> String {
    named("level-*", level)
}

/// A level's name, or else the number.
pub fn strength(strength: Strength) -> String {
    match strength == strength.level().into() {
        true => level(strength.level()),
        false => tr!("strength-number", number = strength.get()),
    }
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
        Win::Forfeit => tr!("win-forfeit", loser = loser),
        Win::Ruling => tr!("by-ruling"),
        Win::Foul => tr!("win-foul", loser = loser),
        Win::Five => tr!("win-five"),
    }
}

/// Which stone lost the game, and what it made.
pub fn foul(foul: &Foul) -> String {
    tr!("foul", point = foul.point.to_string(), reason = forbidden(foul.kind))
}

fn forbidden(shape: Forbidden) -> String {
    match shape {
        Forbidden::Overline => tr!("forbidden-overline"),
        Forbidden::DoubleFour => tr!("forbidden-double-four"),
        Forbidden::DoubleThree => tr!("forbidden-double-three"),
    }
}

/// Where a stone goes: `on the centre`.
pub(crate) fn zone(zone: Zone) -> String {
    match zone {
        Zone::Within(1) => tr!("zone-center"),
        Zone::Within(side) => tr!("zone-within", side = side),
        Zone::Outside(side) => tr!("zone-outside", side = side),
        _ => tr!("zone-anywhere"),
    }
}

pub fn draw(draw: Draw) -> String {
    match draw {
        Draw::Passes => tr!("draw-passes"),
        Draw::Ruling => tr!("by-ruling"),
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
            tr!("illegal-forbidden", point = point.to_string(), reason = forbidden(why))
        }
        IllegalAction::CannotPass => tr!("illegal-pass"),
        IllegalAction::ChoiceDue => tr!("illegal-choice-due"),
        IllegalAction::OutOfTime => tr!("illegal-out-of-time"),
        IllegalAction::NoSuchChoice => tr!("illegal-no-such-choice"),
        IllegalAction::OutsideZone(point, place) => {
            tr!("illegal-zone", point = point.to_string(), zone = zone(place))
        }
        IllegalAction::StoneDue => tr!("illegal-stone-due"),
        IllegalAction::NumberDue => tr!("illegal-number-due"),
        IllegalAction::ProposalsDue(count) => tr!("illegal-proposals-due", count = count),
        IllegalAction::KeepDue => tr!("illegal-keep-due"),
        IllegalAction::BadNumber { most } => tr!("illegal-number", most = most),
        IllegalAction::WrongCount { wanted } => tr!("illegal-count", count = wanted),
        IllegalAction::ProposedTwice(at) => tr!("illegal-proposed-twice", point = at.to_string()),
        IllegalAction::Symmetrical(first, second) => {
            tr!("illegal-symmetrical", first = first.to_string(), second = second.to_string())
        }
        IllegalAction::NotProposed(at) => tr!("illegal-not-proposed", point = at.to_string()),
        IllegalAction::HandicapWithOpening => tr!("illegal-handicap"),
        IllegalAction::BoardTooSmall(wanted, size) => {
            let least = wanted.smallest_board().get();
            tr!("illegal-board", opening = opening(wanted), least = least, size = size.get())
        }
    }
}

pub fn level_summary(level: Level) -> String {
    named("level-*-summary", level)
}

/// What choosing `color` means: where colours may swap, it is a seat.
pub fn side_name(color: Color, opening: Opening) -> String {
    match color {
        _ if Game::new(Settings::default().with_opening(opening)).colors_settled() => {
            self::color(color)
        }
        Color::Black => tr!("side-first"),
        Color::White => tr!("side-second"),
    }
}
