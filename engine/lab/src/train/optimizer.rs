//! The optimiser, and the checkpoint that holds its whole state.
//!
//! It is AdamW, except that the shared dense layers step along their orthogonalised momentum, as in
//! Muon. Their inputs are pools that rise and fall together, which slows Adam several times over.

use std::{fs, ops::Range, path::Path};

use super::{
    algebra::orthogonalize,
    model::{self, HIDDEN, PARAMETERS, RUNS, SPAN, TRUNK},
};
use crate::{
    error::{Error, Result, about},
    files,
};

pub(super) struct Optimizer {
    /// The steps taken in this run.
    pub(super) steps: u32,
    pub(super) parameters: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Optimizer {
    const MOMENTUM: f32 = 0.9;
    const MEMORY: f32 = 0.998;
    const DENSE_DECAY: f32 = 0.07;

    pub(super) fn new(parameters: Vec<f32>) -> Self {
        Self { steps: 0, parameters, means: vec![0.0; PARAMETERS], squares: vec![0.0; PARAMETERS] }
    }

    /// Moves against `gradient`, and leaves it zero. Refinements shrink by `decay` as well.
    pub(super) fn step(&mut self, gradient: &mut [f32], rate: f32, decay: f32) {
        self.steps += 1;
        self.step_dense::<TRUNK>(model::FIRST.weights(), gradient, rate, 2.0);
        self.step_dense::<HIDDEN>(model::VALUE_HIDDEN.weights(), gradient, rate, 2.0);
        self.step_dense::<SPAN>(model::POLICY.weights(), gradient, rate, 0.8);
        let unbiased = |memory: f32| 1.0 - memory.powf(self.steps as f32);
        let stride = rate * unbiased(Self::MEMORY).sqrt() / unbiased(Self::MOMENTUM);
        for (run, is_refinement) in RUNS {
            let shrink = rate * if is_refinement { decay } else { decay / 10.0 };
            let moments = self.means[run.clone()].iter_mut().zip(&mut self.squares[run.clone()]);
            let numbers = self.parameters[run.clone()].iter_mut().zip(&mut gradient[run]);
            for ((parameter, slope), (mean, square)) in numbers.zip(moments) {
                // The tiny term keeps unused parameters from becoming subnormal, which is slow.
                let slope = std::mem::take(slope) + 1e-12;
                *mean += (slope - *mean) * (1.0 - Self::MOMENTUM);
                *square += (slope * slope - *square) * (1.0 - Self::MEMORY);
                *parameter -= stride * *mean / (square.sqrt() + 1e-3) + shrink * *parameter;
            }
        }
    }

    /// `weights` is a layer's place in the first head, in rows of `N`. `stride` is the size of its
    /// step, in learning rates.
    fn step_dense<const N: usize>(
        &mut self,
        weights: Range<usize>,
        gradient: &mut [f32],
        rate: f32,
        stride: f32,
    ) {
        let weights = model::in_first_head(weights);
        let slopes = &mut gradient[weights.clone()];
        for (slope, mean) in slopes.iter_mut().zip(&mut self.means[weights.clone()]) {
            *mean += (*slope - *mean) * (1.0 - Self::MOMENTUM);
            *slope = *mean + (*slope - *mean) * (1.0 - Self::MOMENTUM);
        }
        orthogonalize::<N>(slopes);
        for (parameter, slope) in self.parameters[weights].iter_mut().zip(slopes) {
            *parameter -= rate * (stride * std::mem::take(slope) + Self::DENSE_DECAY * *parameter);
        }
    }

    pub(super) fn save(&self, path: &Path) -> Result<()> {
        if !self.parameters.iter().all(|parameter| parameter.is_finite()) {
            return Err(Error::Diverged);
        }
        let numbers = [&self.parameters, &self.means, &self.squares].into_iter().flatten();
        let words = [self.steps.to_le_bytes()].into_iter().chain(numbers.map(|n| n.to_le_bytes()));
        files::replace(path, &words.flatten().collect::<Vec<u8>>())
    }

    pub(super) fn load(path: &Path) -> Result<Self> {
        let bytes = fs::read(path).map_err(about(path))?;
        match bytes.as_chunks::<4>() {
            ([steps, numbers @ ..], []) if numbers.len() == 3 * PARAMETERS => {
                let part = |n: usize| {
                    numbers[n * PARAMETERS..][..PARAMETERS]
                        .iter()
                        .copied()
                        .map(f32::from_le_bytes)
                        .collect()
                };
                let steps = u32::from_le_bytes(*steps);
                Ok(Self { steps, parameters: part(0), means: part(1), squares: part(2) })
            }
            _ => Err(Error::Layout(path.to_owned())),
        }
    }
}
