//! What the coach finds, in the player's language.

use gomoku_engine::coach::{
    Assessment, Attack, Explanation, Hint, Means, Outlook, Reason, Shape, Turn, Verdict,
};
use gomoku_rules::{Action, Choice, Color, IllegalAction, Move};

use super::game;
use crate::{locale::named, tr};

pub fn verdict(verdict: Verdict) -> String {
    named("verdict-*", verdict)
}

pub fn means(means: Means) -> String {
    if means == Means::Fours { tr!("means-fours") } else { tr!("means-threes") }
}

pub fn percent(chance: f32) -> String {
    format!("{:.0}%", 100.0 * chance)
}

/// Only a proof reads as 0% or 100%.
pub fn review_chance(outlook: Outlook) -> String {
    let is_estimate = matches!(outlook, Outlook::Chance(_));
    percent(if is_estimate { outlook.chance().clamp(0.01, 0.99) } else { outlook.chance() })
}

/// `63%`, or `Win in 4`.
pub fn outlook(outlook: Outlook) -> String {
    match outlook {
        Outlook::Wins(moves) => tr!("outlook-wins", moves = moves),
        Outlook::Loses(moves) => tr!("outlook-loses", moves = moves),
        Outlook::Chance(_) => review_chance(outlook),
    }
}

/// The same in three characters or so, to fit on a point.
pub fn short_outlook(outlook: Outlook) -> String {
    match outlook {
        Outlook::Wins(moves) => tr!("outlook-wins-short", moves = moves),
        Outlook::Loses(moves) => tr!("outlook-loses-short", moves = moves),
        Outlook::Chance(_) => self::outlook(outlook).replace('%', ""),
    }
}

pub fn line(line: &[Move]) -> String {
    line.iter().map(|&played| game::played(played)).collect::<Vec<_>>().join(" ")
}

pub fn hint(hint: Hint) -> String {
    let action = match hint.action {
        Action::Play(played) => return doing(played, hint.reason),
        Action::Choose(Choice::Take(Color::Black)) => tr!("take-black"),
        Action::Choose(Choice::Take(Color::White)) => tr!("take-white"),
        Action::Choose(Choice::AddTwo) => tr!("take-two"),
    };
    tr!("hint-choice", choice = action, reason = reason(hint.reason, Move::Pass))
}

fn doing(played: Move, why: Reason) -> String {
    match played {
        Move::Place(point) => {
            tr!("move-does", point = point.to_string(), reason = reason(why, played))
        }
        Move::Pass => tr!("move-passes"),
    }
}

fn reason(reason: Reason, played: Move) -> String {
    match reason {
        Reason::StartsWin(moves) => tr!("reason-starts-win", moves = moves),
        Reason::Makes(shape) => tr!("reason-makes", shape = a_shape(shape)),
        Reason::BlocksFour => tr!("reason-blocks-four"),
        Reason::BlocksOpenThree => tr!("reason-blocks-three"),
        Reason::Prevents(shape, point) if played == point.into() => {
            tr!("reason-takes-point", shape = a_shape(shape))
        }
        Reason::Prevents(shape, point) => {
            tr!("reason-prevents", shape = a_shape(shape), point = point.to_string())
        }
        Reason::HoldsOut => tr!("reason-holds-out"),
        Reason::TakesCenter => tr!("reason-center"),
        Reason::Balances => tr!("reason-balances"),
        Reason::TakesBetterColor => tr!("reason-better-color"),
        Reason::Passes => tr!("reason-passes"),
        _ => tr!("reason-develops"),
    }
}

fn a_shape(shape: Shape) -> String {
    match shape {
        Shape::OpenTwo => tr!("shape-open-two"),
        Shape::DoubleTwo => tr!("shape-double-two"),
        Shape::OpenThree => tr!("shape-open-three"),
        Shape::DoubleThree => tr!("shape-double-three"),
        Shape::FourThree => tr!("shape-four-three"),
        Shape::Trap => tr!("shape-trap"),
        Shape::DoubleFour => tr!("shape-double-four"),
        Shape::OpenFour => tr!("shape-open-four"),
        Shape::Five => tr!("shape-five"),
        _ => tr!("shape-four"),
    }
}

fn the_blow(shape: Shape) -> String {
    match shape {
        Shape::DoubleThree => tr!("blow-double-three"),
        Shape::FourThree => tr!("blow-four-three"),
        Shape::Trap => tr!("blow-trap"),
        Shape::DoubleFour => tr!("blow-double-four"),
        Shape::OpenFour => tr!("blow-open-four"),
        _ => tr!("blow-five"),
    }
}

/// Such as "the four-three at j9".
fn attack(attack: Attack) -> String {
    let start = attack.start.to_string();
    match attack.blow {
        Some((shape, at)) if at == attack.start => {
            tr!("attack-direct", blow = the_blow(shape), point = start)
        }
        Some((shape, at)) => {
            tr!("attack-leading", start = start, blow = the_blow(shape), point = at.to_string())
        }
        None => tr!("attack-plain", start = start),
    }
}

/// A sentence or two on a move. At the turning point they tell its cost, however small.
pub fn explanation(turn: &Turn, assessment: &Assessment, is_turning_point: bool) -> String {
    let found =
        if is_turning_point { assessment.explain_cost(turn) } else { assessment.explain(turn) };
    let (color, other) = (game::color(turn.color()), game::color(turn.color().other()));
    match found {
        Explanation::OpeningStone => tr!("explain-opening"),
        Explanation::Forbidden(why) => turn
            .played()
            .point()
            .map_or_else(String::new, |point| game::illegal(IllegalAction::Forbidden(point, why))),
        Explanation::Missed(Attack { moves: 1, start, .. }) => {
            tr!("explain-missed-five", color = color, point = start.to_string())
        }
        Explanation::Missed(win) => {
            tr!("explain-missed", color = color, moves = win.moves, attack = attack(win))
        }
        Explanation::HadToStop(Attack { moves: 1, start, .. }) => {
            tr!("explain-four", color = color, point = start.to_string())
        }
        Explanation::HadToStop(Attack { moves: 2, blow: Some((Shape::OpenFour, at)), .. }) => {
            tr!("explain-three", color = color, other = other, point = at.to_string())
        }
        Explanation::HadToStop(win) => {
            tr!(
                "explain-stop",
                color = color,
                attack = attack(win),
                other = other,
                moves = win.moves
            )
        }
        Explanation::Better(better, why) => {
            tr!("explain-better", point = game::played(better), reason = reason(why, better))
        }
        Explanation::KeepsWin(moves) => tr!("explain-keeps-win", color = color, moves = moves),
        Explanation::Sound(why) => doing(turn.played(), why),
        _ => tr!("explain-lost", color = color),
    }
}

/// All that `gomoku review` says of a move, on one line.
pub fn review_comment(turn: &Turn, assessment: &Assessment, is_turning_point: bool) -> String {
    let shows_better = is_turning_point || assessment.verdict.is_fault();
    let parts = [
        is_turning_point.then(|| turning_point_label(assessment)),
        Some(explanation(turn, assessment, is_turning_point)),
        better_line(assessment).filter(|_| shows_better),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// A game can be lost by degrees, and then its turning point is a move that is still `good`.
pub fn turning_point_label(assessment: &Assessment) -> String {
    if assessment.verdict.is_fault() {
        tr!("turning-point-label")
    } else {
        tr!("turning-point-by-degrees")
    }
}

pub fn better_line(assessment: &Assessment) -> Option<String> {
    (!assessment.better.is_empty()).then(|| tr!("better-line-is", line = line(&assessment.better)))
}

/// The sign that annotators write after such a move.
pub fn sign(verdict: Verdict) -> Option<&'static str> {
    match verdict {
        Verdict::Best | Verdict::Good => None,
        Verdict::Inaccuracy => Some("?!"),
        Verdict::Mistake => Some("?"),
        Verdict::Blunder => Some("??"),
        Verdict::MissedWin => Some("×"),
    }
}

#[cfg(test)]
mod tests {
    use gomoku_rules::{Board, Rule, Size};

    use super::*;

    #[test]
    fn a_turning_point_that_is_no_fault_says_so() {
        let turn = Turn::new(
            Rule::Freestyle,
            Board::new(Size::default()),
            Color::Black,
            "a1".parse().unwrap(),
        );
        let comment = |assessment: &str| review_comment(&turn, &assessment.parse().unwrap(), true);
        assert!(comment("good 440 270 / h8 /").starts_with("Turning point: no one move lost"));
        assert!(comment("mistake 600 270 / h8 /").starts_with("Turning point: h8 was better"));
    }
}
