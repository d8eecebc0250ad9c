//! What the coach finds, in the player's language.

use gomoku_engine::coach::{
    self, Advice, Assessment, Attack, Explanation, Means, Mistake, Outlook, Proof, Reason, Review,
    Shape, StepAssessment, Turn, Verdict,
};
use gomoku_rules::{Answer, Color, Game, IllegalAction, Move, Point};

use crate::words;
use crate::{
    learn::review::{Headline, step_of_stone},
    locale::named,
    tr,
};

pub fn verdict(verdict: Verdict) -> String {
    named("verdict-*", verdict)
}

pub fn headline(headline: Headline) -> String {
    match headline {
        Headline::Judged(found) => verdict(found),
        Headline::Opening => tr!("review-unjudged"),
        Headline::AlreadyLost => tr!("review-already-lost"),
        Headline::TurningPoint => tr!("turning-point"),
    }
}

/// `None` admits any move.
pub fn means(means: impl Into<Option<Means>>) -> String {
    match means.into() {
        Some(Means::Fours) => tr!("means-fours"),
        Some(Means::ThreesAndFours) => tr!("means-threes"),
        None => tr!("means-any"),
    }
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

/// An outlook in three characters or so, to fit on a point.
pub fn short_outlook(outlook: Outlook) -> String {
    match outlook {
        Outlook::Wins(moves) => tr!("outlook-wins-short", moves = moves),
        Outlook::Loses(moves) => tr!("outlook-loses-short", moves = moves),
        Outlook::Chance(_) => self::outlook(outlook),
    }
}

pub fn line(line: &[Move]) -> String {
    line.iter().map(|&played| words::played(played)).collect::<Vec<_>>().join(" ")
}

/// A move and the play after it, so that nobody takes them for a choice of moves.
pub fn led_line(moves: &[Move]) -> String {
    match moves {
        [first, rest @ ..] if !rest.is_empty() => {
            tr!("line-led", first = words::played(*first), rest = line(rest))
        }
        _ => line(moves),
    }
}

/// Which point along `moves` Black may not block on, and why.
pub fn trap(game: &Game, moves: &[Move]) -> Option<String> {
    let (point, why) = coach::trap(game, moves)?;
    let lead = if moves.is_empty() { tr!("trap") } else { tr!("trap-ahead") };
    Some(words::sentences([lead, words::illegal(IllegalAction::Forbidden(point, why))]))
}

/// What a proof shows, of which kind it is, and what comes next in `game`.
pub fn proof(
    proof: &Proof,
    game: &Game,
    by: Option<Means>,
    defenses: &[(Point, usize)],
) -> [String; 3] {
    let (attacker, color) = (words::color(proof.attacker()), words::color(game.to_move()));
    let title = tr!("solve-win", color = attacker.as_str(), moves = proof.moves());
    let kind = if proof.is_shortest() {
        tr!("solve-shortest", means = means(by))
    } else {
        tr!("solve-some", means = means(by))
    };
    let next = match proof.attack(game) {
        _ if game.outcome().is_some() => tr!("color-won", color = attacker),
        Some((at, moves)) => {
            tr!("solve-attack", color = color, point = at.to_string(), moves = moves)
        }
        None if defenses.is_empty() => tr!("solve-no-defense", color = color),
        None => tr!("solve-defend", color = color),
    };
    [title, kind, next]
}

pub fn hint(hint: &Advice) -> String {
    if let Answer::Play(played) = hint.answer {
        return doing(played, hint.reason);
    }
    let action = words::step(&hint.answer);
    tr!("hint-choice", choice = action, reason = reason(hint.reason, Move::Pass))
}

/// The heading of move `number`, and how it changed the chances. The verdict on a stone of an opening is
/// that on its step, whose chances [`steps`] tells.
pub fn heading(review: &Review, number: usize) -> (String, Option<String>) {
    let (turn, found) = &review.moves()[number - 1];
    let (color, point) = (words::color(turn.color()), words::played(turn.played()));
    let step = step_of_stone(review, number);
    let title = match step.map(|step| &step.answer) {
        Some(Answer::Keep(_)) => tr!("review-kept", number = number, point = point),
        _ => tr!("review-move", number = number, color = color, point = point),
    };
    (title, step.is_none().then(|| super::prospects(turn.color(), found)))
}

/// A line on each judged step of the opening: move `number` itself, and those that follow it.
pub fn steps(review: &Review, number: usize) -> Vec<String> {
    let comment = |step| match review.turning_step() == Some(step) {
        true => words::sentences([tr!("turning-point-label"), step_comment(step)]),
        false => step_comment(step),
    };
    review.opening().iter().filter(|step| step.moves == number).map(comment).collect()
}

pub(crate) fn step_comment(step: &StepAssessment) -> String {
    let valued = |&(point, value): &(Point, Outlook)| format!("{point} {}", outlook(value));
    let values: Vec<_> = step.proposals.iter().map(valued).collect();
    let values = (!values.is_empty()).then(|| tr!("step-proposals", values = values.join(", ")));
    let judged = words::sentences([step_verdict(step)].into_iter().chain(values));
    match step.better.as_ref().filter(|_| step.verdict.is_fault()) {
        Some(better) => {
            words::sentences([judged, tr!("better-line-is", line = words::step(better))])
        }
        None => judged,
    }
}

/// The verdict on a step of an opening, without the better step.
pub(crate) fn step_verdict(step: &StepAssessment) -> String {
    let (given, verdict) = (words::step(&step.answer), verdict(step.verdict));
    // These chances are not those of the move's own colour.
    let whose = match step.answer {
        Answer::Play(_) => tr!("step-by-placer"),
        Answer::Propose(_) => words::color(Color::Black),
        Answer::Keep(_) => words::color(Color::White),
        _ => tr!("step-by-chooser"),
    };
    let change = format!("{} → {}", review_chance(step.before), review_chance(step.after));
    tr!("step-judged", step = given, verdict = verdict, change = change, whose = whose)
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
        Reason::OffersStrongMoves => tr!("reason-strong-proposals"),
        Reason::KeepsWeakest => tr!("reason-weakest-proposal"),
        Reason::Passes => tr!("reason-passes"),
        Reason::StandsBetter => tr!("reason-stands-better"),
        _ => tr!("reason-develops"),
    }
}

pub(crate) fn a_shape(shape: Shape) -> String {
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
pub(crate) fn attack(attack: Attack) -> String {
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
pub(crate) fn explanation(turn: &Turn, assessment: &Assessment, is_turning_point: bool) -> String {
    let found =
        if is_turning_point { assessment.explain_cost(turn) } else { assessment.explain(turn) };
    let Explanation::Better(better, Reason::StandsBetter) = found else {
        let trap = match found {
            Explanation::Missed(_) => trap(turn.position(), &assessment.better),
            Explanation::HadToStop(_) => trap(&turn.result(), &assessment.sequel),
            _ => None,
        };
        return words::sentences([explained(turn, found)].into_iter().chain(trap));
    };
    // No shape tells the two moves apart, so their lines must.
    let [kept, left] = [assessment.before, assessment.after].map(review_chance);
    let sequel = line(&[&[turn.played()], &assessment.sequel[..]].concat());
    tr!("explain-lines", point = words::played(better), kept = kept, line = sequel, left = left)
}

pub fn explained(turn: &Turn, found: Explanation) -> String {
    let (color, other) = (words::color(turn.color()), words::color(turn.color().other()));
    match found {
        Explanation::OpeningStone => tr!("explain-opening"),
        Explanation::Forbidden(why) => turn
            .played()
            .point()
            .map_or_else(String::new, |point| words::illegal(IllegalAction::Forbidden(point, why))),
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
            let (moves, attack) = (win.moves, attack(win));
            tr!("explain-stop", color = color, attack = attack, other = other, moves = moves)
        }
        Explanation::Better(better, why) => {
            tr!("explain-better", point = words::played(better), reason = reason(why, better))
        }
        Explanation::KeepsWin(moves) => tr!("explain-keeps-win", color = color, moves = moves),
        Explanation::Wins(win) => tr!("explain-wins", attack = attack(win), moves = win.moves),
        Explanation::Stops(win) => tr!("explain-stops", attack = attack(win)),
        Explanation::LastStraw(moves) => {
            tr!("explain-last-straw", color = color, other = other, moves = moves)
        }
        Explanation::Sound(why) => doing(turn.played(), why),
        _ => tr!("explain-lost", color = color),
    }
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

/// The [`comment`] on move `number`, or else what is said of the player's `oversight` there: a
/// mistake in a game that was already lost, but not so that this player could have seen it.
pub fn comment_on(
    review: &Review,
    number: usize,
    oversight: Option<&Mistake>,
) -> (String, Option<String>) {
    let (turn, found) = &review.moves()[number - 1];
    match oversight {
        Some(mistake) => (explained(turn, mistake.explanation), None),
        None => comment(turn, found, review.turning_point() == Some(number - 1)),
    }
}

/// All that a review says of a move, and the better line if it shows one.
pub fn comment(
    turn: &Turn,
    found: &Assessment,
    is_turning_point: bool,
) -> (String, Option<String>) {
    // In an opening the game turns on a step, and `steps` tells of that.
    let is_turning_point = is_turning_point && found.explain(turn) != Explanation::OpeningStone;
    let (text, is_fault) = (explanation(turn, found, is_turning_point), found.verdict.is_fault());
    let shows_better = (is_turning_point || is_fault) && !found.better.is_empty();
    // A game can be lost by degrees, and then its turning point is a move that is still `good`.
    let label = if found.is_to_blame() {
        tr!("turning-point-label")
    } else {
        tr!("turning-point-by-degrees")
    };
    let better = shows_better.then(|| tr!("better-line-is", line = led_line(&found.better)));
    (if is_turning_point { words::sentences([label, text]) } else { text }, better)
}

#[cfg(test)]
mod tests {
    use gomoku_rules::{Board, Color, Rule, Size};

    use super::*;

    #[test]
    fn a_missed_win_by_a_foul_names_the_forbidden_point() {
        let sgf = b"(;RU[Renju]AB[fh][gh][hj][hi][mc]AW[jf][ke][ld];W[aa])";
        let record = gomoku_records::read(sgf).unwrap().records.remove(0);
        let turn = crate::learn::review::turns(&record).remove(0);
        let (said, _) = comment(&turn, &"missed-win +2 500 / i9 b2 h8 /".parse().unwrap(), false);
        assert!(said.ends_with("Black may not play h8: it makes a double three."), "{said}");
    }

    #[test]
    fn a_turning_point_that_is_no_fault_says_so() {
        let turn = Turn::new(
            Rule::Freestyle,
            Board::new(Size::default()),
            Color::Black,
            "a1".parse().unwrap(),
        );
        let comment = |assessment: &str| comment(&turn, &assessment.parse().unwrap(), true).0;
        assert!(comment("good 440 270 / h8 /").starts_with("Turning point: no one move lost"));
        assert!(comment("mistake 600 270 / h8 /").starts_with("Turning point: h8 was better"));
        assert_eq!(
            comment("mistake 600 270 / g7 h8 / h8 b2"),
            "Turning point: g7 keeps 60%, where a1 h8 b2 leaves 27%."
        );
    }
}
