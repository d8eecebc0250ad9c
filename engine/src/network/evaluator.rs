//! Runs the network on a changing board, working out only what each move changed.

use std::{array, sync::Arc};

use gomoku_rules::Size;

#[cfg(target_arch = "x86_64")]
use super::kernels::Avx2;
use super::{
    HIDDEN, Head, Layer, Network, VIEW, Views, WIDTH, head_index, hints,
    kernels::{Kernels, Portable},
    scale,
};
use crate::{
    board::{Board, CHANGES_PER_MOVE, Cell, CellSet, Shape},
    score::{self, MAX_PLY, Score},
};

/// A move and its policy logit, in one number that sorts by the logit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ranked(i32);

impl Ranked {
    /// One unit of natural logarithm.
    pub(crate) const NAT: i32 = 1 << scale::LOGIT;

    pub(crate) const fn new(cell: Cell, logit: i32) -> Self {
        Self(logit * Cell::COUNT as i32 + cell.index() as i32)
    }

    pub(crate) const fn cell(self) -> Cell {
        Cell::from_index(self.0 as usize)
    }

    pub(crate) const fn logit(self) -> i32 {
        self.0 >> Cell::COUNT.ilog2()
    }
}

/// The network's state at one ply.
#[derive(Clone, Copy)]
struct Stage {
    pool: Views,
    hash: u64,
    /// How many entries of `Evaluator::sums` were in use.
    sums: usize,
}

/// Follows one board lazily: moves are taken into account only when a judgement is asked for.
pub(crate) struct Evaluator {
    network: Arc<Network>,
    #[cfg(target_arch = "x86_64")]
    avx2: Option<Avx2>,
    /// Every version of every point's sums on the way to the current ply, so that going back
    /// costs no arithmetic.
    sums: Box<[Views]>,
    /// For each entry of `sums`: its cell, and the entry that it took the place of.
    replaced: Box<[(Cell, u16)]>,
    latest: [u16; Cell::COUNT],
    stages: Vec<Stage>,
    /// Pools are measured from the empty board's, so that one network serves every size.
    empty_pool: Option<(Size, Views)>,
}

/// Evaluates `$work` with the best kernels that this processor has.
macro_rules! with_kernels {
    ($self:ident, |$kernels:ident| $work:expr) => {{
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = $self.avx2 {
            return avx2.run(
                #[inline(always)]
                |$kernels| $work,
            );
        }
        let $kernels = Portable;
        $work
    }};
}

impl Evaluator {
    pub(crate) fn new(network: Arc<Network>) -> Self {
        let entries = Cell::COUNT + (MAX_PLY + 1) * CHANGES_PER_MOVE;
        Self {
            network,
            #[cfg(target_arch = "x86_64")]
            avx2: Avx2::detect(),
            sums: vec![Views::ZERO; entries].into(),
            replaced: vec![(Cell::PASS, 0); entries].into(),
            latest: [0; Cell::COUNT],
            stages: Vec::with_capacity(MAX_PLY + 2),
            empty_pool: None,
        }
    }

    #[cfg(test)]
    pub(super) fn portable(network: Arc<Network>) -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            avx2: None,
            ..Self::new(network)
        }
    }

    /// Starts to follow `board`, which is at ply 0, for up to `MAX_PLY` plies.
    pub(crate) fn follow(&mut self, board: &Board) {
        debug_assert_eq!(board.ply(), 0);
        let mut pool = self.empty_pool(board);
        for cell in board.vacant() {
            let sums = self.sum(board.shapes(cell));
            pool = pool.zip(&sums, |pool, sum| pool.wrapping_add(sum.max(0)));
            self.sums[cell.index()] = sums;
        }
        self.latest = array::from_fn(|index| index as u16);
        self.stages.clear();
        self.stages.push(Stage { pool, hash: board.hash(), sums: Cell::COUNT });
    }

    /// How good the position is for the colour to move.
    pub(crate) fn value(&mut self, board: &Board) -> Score {
        with_kernels!(self, |kernels| self.value_with(kernels, board))
    }

    /// Appends each of `cells`, which are vacant, with its policy logit.
    pub(crate) fn rank(&mut self, board: &Board, cells: CellSet, out: &mut Vec<Ranked>) {
        with_kernels!(self, |kernels| self.rank_with(kernels, board, cells, out))
    }

    #[inline(always)]
    fn value_with(&mut self, kernels: impl Kernels, board: &Board) -> Score {
        let trunk = self.trunk(kernels, board);
        let head = self.head(board);
        let hidden = head.value_hidden.apply(kernels, &trunk, scale::ACTIVATION, 0);
        let weights = head.value.weights.as_flattened().as_flattened();
        let product = |i: usize| i32::from(hidden[i]) * i32::from(weights[i]);
        let sum = (0..HIDDEN).map(product).fold(0, i32::wrapping_add);
        let logit = (sum >> scale::WEIGHT) + i32::from(head.value.biases[0]);
        let value = (logit * score::PER_LOGIT) >> scale::ACTIVATION;
        value.clamp(-score::MAX_GUESS, score::MAX_GUESS)
    }

    #[inline(always)]
    fn rank_with(
        &mut self,
        kernels: impl Kernels,
        board: &Board,
        cells: CellSet,
        out: &mut Vec<Ranked>,
    ) {
        let trunk = self.trunk(kernels, board);
        let head = self.head(board);
        let flat: [i16; WIDTH] = head.policy.apply(kernels, &trunk, scale::ACTIVATION, i16::MIN);
        let weights = Views([0, VIEW].map(|start| array::from_fn(|i| flat[start + i])));
        let weights = weights.seen_by(board.to_move());
        for cell in cells {
            let dot = kernels.rectified_dot(self.sums_of(cell), &weights);
            let [a, b, c] = hints(board, cell);
            let hint =
                i32::from(head.hints[a]) + i32::from(head.hints[b]) + i32::from(head.hints[c]);
            let logit = dot >> (scale::EMBEDDING + scale::ACTIVATION - scale::LOGIT);
            out.push(Ranked::new(cell, logit.clamp(-0x8000, 0x8000) + hint));
        }
    }

    #[inline(always)]
    fn head(&self, board: &Board) -> &Head {
        &self.network.heads[head_index(board.rule(), board.to_move())]
    }

    #[inline(always)]
    fn sums_of(&self, cell: Cell) -> &Views {
        &self.sums[usize::from(self.latest[cell.index()])]
    }

    #[inline(always)]
    fn trunk(&mut self, kernels: impl Kernels, board: &Board) -> [i16; HIDDEN] {
        let pool = self.catch_up(board).seen_by(board.to_move());
        self.head(board).trunk.apply(kernels, pool.0.as_flattened(), scale::POOL, 0)
    }

    /// Goes back to the last ply shared with `board`, then forward to its present one.
    #[inline(always)]
    fn catch_up(&mut self, board: &Board) -> &Views {
        let newest = self.stages.len() - 1;
        let is_shared = |&ply: &usize| board.hash_at(ply) == Some(self.stages[ply].hash);
        let shared = (1..=newest.min(board.ply())).rev().find(is_shared).unwrap_or(0);
        let undone = &self.replaced[self.stages[shared].sums..self.stages[newest].sums];
        for &(cell, entry) in undone.iter().rev() {
            self.latest[cell.index()] = entry;
        }
        self.stages.truncate(shared + 1);
        for ply in shared..board.ply() {
            self.advance(board, ply);
        }
        &self.stages[board.ply()].pool
    }

    #[inline(always)]
    fn advance(&mut self, board: &Board, ply: usize) {
        let (played, changes) = board.move_at(ply);
        let Stage { mut pool, sums: mut entry, .. } = self.stages[ply];
        if played != Cell::PASS {
            pool = pool.zip(self.sums_of(played), |pool, sum| pool.wrapping_sub(sum.max(0)));
        }
        let embeddings = &*self.network.embeddings;
        for change in changes {
            let previous = std::mem::replace(&mut self.latest[change.cell.index()], entry as u16);
            let old = self.sums[usize::from(previous)];
            let new = old
                .zip(&embed(embeddings, change.before), i16::wrapping_sub)
                .zip(&embed(embeddings, change.after), i16::wrapping_add);
            let gain = new.zip(&old, |new, old| new.max(0).wrapping_sub(old.max(0)));
            pool = pool.zip(&gain, i16::wrapping_add);
            self.sums[entry] = new;
            self.replaced[entry] = (change.cell, previous);
            entry += 1;
        }
        let hash = board.hash_at(ply + 1).unwrap_or_default();
        self.stages.push(Stage { pool, hash, sums: entry });
    }

    fn sum(&self, lines: &[[Shape; 2]; 4]) -> Views {
        let add = |sum: Views, &shapes| {
            sum.zip(&embed(&self.network.embeddings, shapes), i16::wrapping_add)
        };
        lines.iter().fold(Views::ZERO, add)
    }

    /// The pool of an empty board, negated.
    fn empty_pool(&mut self, board: &Board) -> Views {
        if let Some((size, pool)) = self.empty_pool
            && size == board.size()
        {
            return pool;
        }
        let pool = board.shapes_when_empty().fold(Views::ZERO, |pool, lines| {
            pool.zip(&self.sum(&lines), |pool, sum| pool.wrapping_sub(sum.max(0)))
        });
        self.empty_pool = Some((board.size(), pool));
        pool
    }
}

/// What one line adds to Black's view and to White's.
#[inline(always)]
fn embed(embeddings: &[Views; Shape::FEATURES], [black, white]: [Shape; 2]) -> Views {
    let Views([own, other]) = &embeddings[white.feature()];
    embeddings[black.feature()].zip(&Views([*other, *own]), i16::wrapping_add)
}

impl Views {
    #[inline(always)]
    fn zip(&self, other: &Self, combine: impl Fn(i16, i16) -> i16) -> Self {
        let mut result = Self::ZERO;
        for view in 0..2 {
            for lane in 0..VIEW {
                result.0[view][lane] = combine(self.0[view][lane], other.0[view][lane]);
            }
        }
        result
    }
}

impl<const PAIRS: usize, const OUTPUTS: usize> Layer<PAIRS, OUTPUTS> {
    /// The layer's activations, no lower than `floor`, for inputs in units of `input_scale`.
    #[inline(always)]
    fn apply(
        &self,
        kernels: impl Kernels,
        inputs: &[i16],
        input_scale: u32,
        floor: i16,
    ) -> [i16; OUTPUTS] {
        let sums = kernels.products(self, inputs);
        let shift = input_scale + scale::WEIGHT - scale::ACTIVATION;
        let mut outputs = self.biases;
        for (output, sum) in outputs.iter_mut().zip(sums) {
            let biased = (sum >> shift).wrapping_add(i32::from(*output));
            *output = biased.clamp(floor.into(), i16::MAX.into()) as i16;
        }
        outputs
    }
}
