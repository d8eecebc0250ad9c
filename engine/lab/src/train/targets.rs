//! What each position of a self-play game should be judged to be, and how far off a judgement is.

use std::ops::Add;

use gomoku_engine::lab::{self, Candidate, layout::SCORE_PER_LOGIT};
use gomoku_rules::{Move, Settings};

use super::model::OUTPUTS;
use crate::record::Record;

/// The share of searches that should end beyond the upside, and beyond the downside.
const TAIL: f32 = 0.15;
/// How much those two count beside the value.
const SIDE_WEIGHT: f32 = 0.03;
/// A proof is only as far off as this, in logits.
const SURE: f32 = 6.0;

/// One game to learn from.
pub(super) struct Lesson {
    pub(super) settings: Settings,
    pub(super) moves: Vec<Move>,
    /// For the position before the last move, and on backwards.
    targets: Vec<Target>,
}

#[derive(Clone, Copy)]
pub(super) struct Target {
    chance: f32,
    /// The search's own score, as a logit.
    searched: f32,
    best: Move,
    policy_weight: f32,
}

/// Errors, summed over positions.
#[derive(Clone, Copy, Default)]
pub(super) struct Losses {
    pub(super) positions: f64,
    /// The divergence of the chance to win from its target.
    pub(super) value: f64,
    pub(super) ranked: f64,
    /// The cross-entropy of the best move.
    pub(super) policy: f64,
}

impl Add for Losses {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            positions: self.positions + other.positions,
            value: self.value + other.value,
            ranked: self.ranked + other.ranked,
            policy: self.policy + other.policy,
        }
    }
}

impl Lesson {
    /// A position's target blends its search score with the next position's target, which counts
    /// for `foresight`. The blend ends at the result, or at a move that was not the best.
    pub(super) fn new(record: Record, foresight: f32, policy_weight: f32) -> Self {
        let mut targets = Vec::with_capacity(record.moves.len());
        let mut chance = record.result_at(record.moves.len());
        for (verdict, &played) in record.verdicts.iter().zip(&record.moves).rev() {
            let Some(verdict) = verdict else { break };
            let is_proven = lab::plies_to_five(verdict.score).is_some();
            let logit = verdict.score as f32 / SCORE_PER_LOGIT as f32;
            let (own, goes_on) = (sigmoid(logit), verdict.best == played && !is_proven);
            chance = if goes_on { own + foresight * (1.0 - chance - own) } else { own };
            // In a lost position no move is better than another.
            let policy_weight = if is_proven && verdict.score < 0 { 0.0 } else { policy_weight };
            let searched = logit.clamp(-SURE, SURE);
            targets.push(Target { chance, searched, best: verdict.best, policy_weight });
        }
        Self { settings: record.settings, moves: record.moves, targets }
    }

    /// The moves before the first position that has a target.
    pub(super) fn first(&self) -> usize {
        self.moves.len() - self.targets.len()
    }

    pub(super) fn target(&self, ply: usize) -> Target {
        self.targets[self.moves.len() - 1 - ply]
    }
}

impl Target {
    /// The gradient of the value layer's outputs.
    pub(super) fn compare_value(
        self,
        &[value, upside, downside, ..]: &[f32; OUTPUTS],
        losses: &mut Losses,
    ) -> [f32; OUTPUTS] {
        let chance = sigmoid(value);
        let surprise = |p: f32, q: f32| p * ((p + 1e-6) / (q + 1e-6)).ln();
        losses.positions += 1.0;
        losses.value +=
            f64::from(surprise(self.chance, chance) + surprise(1.0 - self.chance, 1.0 - chance));
        // The slope of the loss whose minimum is a quantile.
        let side = |is_beyond: bool| SIDE_WEIGHT * (TAIL - f32::from(is_beyond));
        let gain = self.searched - value;
        let mut errors = [0.0; OUTPUTS];
        errors[..3].copy_from_slice(&[
            chance - self.chance,
            side(gain > upside),
            side(-gain > downside),
        ]);
        errors
    }

    /// Replaces `logits` with the gradient of the weighted cross-entropy.
    pub(super) fn compare_policy(
        self,
        candidates: &[Candidate],
        logits: &mut [f32],
        losses: &mut Losses,
    ) {
        let best = candidates.iter().position(|candidate| candidate.is(self.best));
        let Some(best) = best.filter(|_| self.policy_weight > 0.0) else { return logits.fill(0.0) };
        let top = logits.iter().copied().fold(f32::NEG_INFINITY, f32::max);
        let surprise = top - logits[best];
        // Negligible odds are made zero, which spares their way back.
        let odds = |logit: f32| if logit > top - 8.0 { (logit - top).exp() } else { 0.0 };
        logits.iter_mut().for_each(|logit| *logit = odds(*logit));
        let total: f32 = logits.iter().sum();
        losses.ranked += 1.0;
        losses.policy += f64::from(surprise + total.ln());
        logits.iter_mut().for_each(|odds| *odds *= self.policy_weight / total);
        logits[best] -= self.policy_weight;
    }
}

fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
