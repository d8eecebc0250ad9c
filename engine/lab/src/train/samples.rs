//! The positions of self-play games, with what each should be judged to be.

use std::collections::HashMap;

use gomoku_engine::lab::{self, Encoder, Inputs, layout::SCORE_PER_LOGIT};
use gomoku_rules::Settings;

use super::pass::Target;
use crate::record::Record;

#[derive(Clone, Copy)]
pub(super) struct Sample {
    record: u32,
    moves: u16,
    pub(super) target: Target,
}

/// Games, and the means to show their positions to the network.
pub(super) struct Library {
    records: Vec<Record>,
    encoders: HashMap<Settings, Encoder>,
}

impl Library {
    /// One game in this many is kept out of training, to measure it by.
    const HELD_OUT: usize = 40;

    pub(super) fn new(records: Vec<Record>) -> Self {
        Self { records, encoders: HashMap::new() }
    }

    /// The samples to train on, and those held out.
    ///
    /// A position's target blends its search score with the next position's target, which counts
    /// for `foresight`. The blend ends at the result, or at a move that was not the best.
    pub(super) fn samples(&self, foresight: f32, policy_weight: f32) -> [Vec<Sample>; 2] {
        let mut sets = [Vec::new(), Vec::new()];
        for (number, record) in self.records.iter().enumerate() {
            let mut next = record.result_at(record.moves.len());
            for (index, verdict) in record.verdicts.iter().enumerate().rev() {
                let Some(verdict) = verdict else { break };
                let is_proven = lab::plies_to_five(verdict.score).is_some();
                let own = 1.0 / (1.0 + (-verdict.score as f32 / SCORE_PER_LOGIT as f32).exp());
                let goes_on = verdict.best == record.moves[index] && !is_proven;
                next = if goes_on { own + foresight * (1.0 - next - own) } else { own };
                // In a lost position no move is better than another.
                let policy_weight =
                    if is_proven && verdict.score < 0 { 0.0 } else { policy_weight };
                let target = Target { chance: next, policy_weight };
                let sample = Sample { record: number as u32, moves: index as u16, target };
                sets[usize::from((number + 1).is_multiple_of(Self::HELD_OUT))].push(sample);
            }
        }
        sets
    }

    /// Fills in `inputs`. False if the search would never ask the network about the position.
    pub(super) fn encode(&mut self, sample: Sample, inputs: &mut Inputs) -> bool {
        let (record, moves) = (&self.records[sample.record as usize], usize::from(sample.moves));
        let best = record.verdicts[moves].and_then(|verdict| verdict.best.point());
        let encoder =
            self.encoders.entry(record.settings).or_insert_with(|| Encoder::new(record.settings));
        encoder.encode(&record.moves[..moves], best, inputs)
    }
}
