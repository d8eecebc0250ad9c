//! Scores: how good a position is for the colour to move.

use gomoku_rules::Rule;

/// Up to [`MAX_GUESS`] either way, an estimate. Near [`FIVE`], a proven result.
pub(crate) type Score = i32;

/// The deepest that the main search goes.
pub(crate) const MAX_PLY: usize = 100;
/// The network's output is a logit of the chance to win, times this.
pub(crate) const PER_LOGIT: Score = 200;
/// The largest score that is not a proof.
pub(crate) const MAX_GUESS: Score = 3000;
/// A five on the board. Each ply before it takes one away.
pub(crate) const FIVE: Score = 30_000;
pub(crate) const INFINITY: Score = FIVE + 1;
/// The least score of a win.
pub(crate) const PROVEN: Score = FIVE - 1000;

/// The mover makes five with the last of `plies` moves.
pub(crate) const fn win_in(plies: usize) -> Score {
    FIVE - plies as Score
}

/// The opponent makes five with the last of `plies` moves.
pub(crate) const fn loss_in(plies: usize) -> Score {
    -win_in(plies)
}

pub(crate) const fn is_win(score: Score) -> bool {
    score >= PROVEN
}

pub(crate) const fn is_loss(score: Score) -> bool {
    score <= -PROVEN
}

pub(crate) const fn is_proven(score: Score) -> bool {
    score.abs() >= PROVEN
}

/// For a proven score, the moves of both colours up to and including the five.
pub fn plies_to_five(score: Score) -> Option<usize> {
    is_proven(score).then(|| (FIVE - score.abs()).max(0) as usize)
}

/// The mover's expected result from 0 to 1, a draw counting half.
pub fn win_chance(score: Score, rule: Rule) -> f32 {
    // Fitted by `gomoku-lab calibrate`; see docs/dev/engine.md.
    let per_logit = match rule {
        Rule::Standard => 265.0,
        Rule::Renju => 240.0,
        Rule::Caro => 335.0,
        _ => 285.0,
    };
    if is_proven(score) {
        return f32::from(is_win(score));
    }
    1.0 / (1.0 + (-score as f32 / per_logit).exp())
}
