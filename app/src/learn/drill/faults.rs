//! What there is to try again in a reviewed game.

use gomoku_engine::coach::{Mistake, Review, StepAssessment, Verdict};
use gomoku_records::Record;
use gomoku_rules::{Color, Game};

use super::exercise::{Exercise, Retry};
use crate::learn::review;

/// The mistakes and missed wins of `color`, or of both sides: the moves in the order of `pitched`,
/// and then the steps of the opening. Where there are none, the inaccuracies.
pub(crate) fn faults(
    review: &Review,
    record: &Record,
    color: Option<Color>,
    pitched: &[Mistake],
) -> Vec<Exercise> {
    let weight = |verdict: Verdict, is_turning_point: bool| match verdict {
        Verdict::Best | Verdict::Good => 0,
        Verdict::Inaccuracy if !is_turning_point => 1,
        Verdict::Inaccuracy | Verdict::Mistake | Verdict::Blunder | Verdict::MissedWin => 2,
    };
    let own = review.moves().iter().enumerate().filter(|(_, (turn, assessment))| {
        color.is_none_or(|color| color == turn.color())
            && assessment.is_to_blame()
            && !assessment.better.is_empty()
    });
    let (mut own, turning_point) = (Vec::from_iter(own), review.turning_point());
    own.sort_by_key(|&(index, _)| pitched.iter().take_while(|fault| fault.index != index).count());
    let moves = own.into_iter().map(|(index, reviewed)| {
        let (turn, assessment) = reviewed.clone();
        let retry = Retry { number: index + 1, turn, assessment, caption: String::new() };
        let exercise = Exercise::Retry(retry.into());
        (weight(reviewed.1.verdict, turning_point == Some(index)), exercise)
    });
    let steps =
        review.opening().iter().filter(|step| step.verdict.is_fault() && step.better.is_some());
    let steps = steps.filter_map(|step| {
        let before = before(review::opening(record), step, color)?;
        Some((weight(step.verdict, false), Exercise::Opening((before, step.clone()).into())))
    });
    let all: Vec<_> = moves.chain(steps).collect();
    let least = all.iter().map(|&(weight, _)| weight).fold(1, u8::max);
    all.into_iter().filter_map(|(weight, exercise)| (weight == least).then_some(exercise)).collect()
}

/// The game before `step`, unless it was taken by another player than the one who ended with `color`.
fn before(mut game: Game, step: &StepAssessment, color: Option<Color>) -> Option<Game> {
    let index = step.place_in(&game)?;
    let is_own = color.is_none_or(|color| game.seat_of(color) == game.history()[index].seat);
    game.rewind(index);
    is_own.then_some(game)
}
