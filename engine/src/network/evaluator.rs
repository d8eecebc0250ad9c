//! Runs a head of the network on a changing board.

use super::{
    Head, Layer, Ranked, TRUNK, Weights,
    features::{head_index, tension, threats},
    field::Field,
    scale,
    span::Span,
};
use crate::{
    board::{Board, Cell, CellSet},
    score::{self, Score},
    vector::{BATCH, Kernels, with_kernels},
};

/// What the network makes of a position, for the colour to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Guess {
    pub(crate) value: Score,
    /// A short search ends more than this above `value` about one time in seven.
    pub(crate) upside: Score,
    /// A short search ends more than this below `value` about one time in seven.
    pub(crate) downside: Score,
}

impl Guess {
    /// Both sides are multiples of this, and at most 63 times it, so that they are small to store.
    pub(crate) const GRAIN: Score = 16;
}

/// Follows one board lazily: moves are taken into account only when a judgement is asked for.
pub(crate) struct Evaluator {
    weights: Weights,
    field: Field,
    /// The trunk's outputs for the position that the field has reached, once they are known.
    trunk: Option<[i16; TRUNK]>,
}

impl Evaluator {
    pub(crate) fn new(weights: Weights) -> Self {
        Self { weights, field: Field::new(), trunk: None }
    }

    /// Starts to follow `board`, which is at ply 0, for up to `MAX_PLY` plies.
    pub(crate) fn follow(&mut self, board: &Board) {
        let network = self.weights.network(board.rule());
        with_kernels!(board.processor(), |_| self.field.follow(network, board));
        self.trunk = None;
    }

    pub(crate) fn guess(&mut self, board: &Board) -> Guess {
        with_kernels!(board.processor(), |kernels| self.guess_with(kernels, board))
    }

    /// Appends each of `cells`, which are vacant, with its policy logit plus its `bonus`. Then pads
    /// `out` with [`Ranked::MIN`] to a multiple of [`Ranked::LANES`].
    #[inline]
    pub(crate) fn rank_padded(
        &mut self,
        board: &Board,
        cells: CellSet,
        bonus: impl Fn(Cell) -> i32,
        out: &mut Vec<Ranked>,
    ) {
        with_kernels!(board.processor(), |kernels| {
            let weights = self.policy_weights(kernels, board);
            let (start, count, hints) = (out.len(), cells.len(), &self.head(board).hints);
            out.resize(start + count.next_multiple_of(Ranked::LANES), Ranked::MIN);
            let out = &mut out[start..];
            let (own, [last, before], mut index) = (board.to_move(), board.recent(), 0);
            cells.visit(
                #[inline(always)]
                |cell| {
                    let hint = i32::from(hints.threats[threats(board, cell, own)])
                        + i32::from(hints.offsets[0][cell.offset(last).0])
                        + i32::from(hints.offsets[1][cell.offset(before).0]);
                    out[index] = Ranked::new(cell, hint + bonus(cell));
                    index += 1;
                },
            );
            let point = self.field.points();
            let batches = out.as_chunks_mut::<BATCH>().0;
            for batch in &mut batches[..count.div_ceil(BATCH)] {
                let mut spans = [Span::ZERO.0; BATCH];
                for n in 0..BATCH {
                    spans[n] = point(batch[n].cell()).0;
                }
                let dots = kernels.rectified_dots(&spans, &weights.0);
                for (ranked, dot) in batch.iter_mut().zip(dots) {
                    let logit = dot >> (scale::EMBEDDING + scale::ACTIVATION - scale::LOGIT);
                    *ranked = ranked.plus(logit.clamp(i16::MIN.into(), i16::MAX.into()));
                }
            }
            // The last batch may have run into the padding.
            out[count..count.next_multiple_of(BATCH)].fill(Ranked::MIN);
        });
    }

    /// Each of `cells`, which are vacant, with its policy logit.
    pub(crate) fn rank(&mut self, board: &Board, cells: CellSet) -> Vec<Ranked> {
        let mut ranked = Vec::new();
        self.rank_padded(board, cells, |_| 0, &mut ranked);
        ranked.truncate(cells.len());
        ranked
    }

    #[inline(always)]
    fn guess_with(&mut self, kernels: impl Kernels, board: &Board) -> Guess {
        let trunk = self.trunk(kernels, board);
        let head = self.head(board);
        let hidden = rectified(head.value_hidden.apply(kernels, &trunk, scale::ACTIVATION));
        let outputs = head.value.apply(kernels, &hidden, scale::ACTIVATION);
        let score = |n: usize| (i32::from(outputs[n]) * score::PER_LOGIT) >> scale::ACTIVATION;
        let side = |n| (score(n) / Guess::GRAIN).clamp(0, 63) * Guess::GRAIN;
        let value = score(0).clamp(-score::MAX_GUESS, score::MAX_GUESS);
        Guess { value, upside: side(1), downside: side(2) }
    }

    #[inline(always)]
    fn policy_weights(&mut self, kernels: impl Kernels, board: &Board) -> Span {
        let trunk = self.trunk(kernels, board);
        let flat = self.head(board).policy.apply(kernels, &trunk, scale::ACTIVATION);
        Span::from_seen(&flat, board.to_move())
    }

    #[inline(always)]
    fn head(&self, board: &Board) -> &Head {
        &self.weights.network(board.rule()).heads[head_index(board.rule(), board.to_move())]
    }

    #[inline(always)]
    fn trunk(&mut self, kernels: impl Kernels, board: &Board) -> [i16; TRUNK] {
        let has_moved = self.field.catch_up(self.weights.network(board.rule()), board);
        if let Some(trunk) = self.trunk.filter(|_| !has_moved) {
            return trunk;
        }
        let (pools, head) = (self.field.pools(kernels).seen_by(board.to_move()), self.head(board));
        let mut sums = head.trunk.apply(kernels, pools.as_flattened(), scale::POOL);
        for (sum, &bias) in sums.iter_mut().zip(&head.tensions[tension(board)]) {
            *sum = sum.saturating_add(bias);
        }
        *self.trunk.insert(rectified(sums))
    }
}

#[inline(always)]
fn rectified<const N: usize>(mut sums: [i16; N]) -> [i16; N] {
    sums.iter_mut().for_each(|sum| *sum = (*sum).max(0));
    sums
}

impl<const PAIRS: usize, const OUTPUTS: usize> Layer<PAIRS, OUTPUTS> {
    /// The layer's sums, for inputs in units of `input_scale`.
    #[inline(always)]
    fn apply(&self, kernels: impl Kernels, inputs: &[i16], input_scale: u32) -> [i16; OUTPUTS] {
        let sums = kernels.products(&self.weights, inputs);
        let shift = input_scale + scale::WEIGHT - scale::ACTIVATION;
        let mut outputs = self.biases;
        for (output, sum) in outputs.iter_mut().zip(sums) {
            let biased = (sum >> shift).wrapping_add(i32::from(*output));
            *output = biased.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        }
        outputs
    }
}
