//! The AdamW optimiser, and the checkpoint that holds its whole state.

use std::{fs, path::Path};

use super::model::{self, PARAMETERS};
use crate::{
    error::{Error, Result, about},
    files,
};

pub(super) struct Adam {
    /// The steps taken in this run.
    pub(super) steps: u32,
    pub(super) parameters: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Adam {
    const MOMENTUM: f32 = 0.9;
    const MEMORY: f32 = 0.998;

    pub(super) fn new(parameters: Vec<f32>) -> Self {
        Self { steps: 0, parameters, means: vec![0.0; PARAMETERS], squares: vec![0.0; PARAMETERS] }
    }

    /// Moves against `gradient`, and leaves it zero. Refinements shrink by `decay` as well.
    pub(super) fn step(&mut self, gradient: &mut [f32], rate: f32, decay: f32) {
        self.steps += 1;
        let unbiased = |memory: f32| 1.0 - memory.powf(self.steps as f32);
        let stride = rate * unbiased(Self::MEMORY).sqrt() / unbiased(Self::MOMENTUM);
        let moments = self.means.iter_mut().zip(&mut self.squares);
        let numbers = self.parameters.iter_mut().zip(moments).zip(gradient);
        for (index, ((parameter, (mean, square)), slope)) in numbers.enumerate() {
            // The tiny term keeps unused parameters from becoming subnormal, which is slow.
            let slope = std::mem::take(slope) + 1e-12;
            *mean += (slope - *mean) * (1.0 - Self::MOMENTUM);
            *square += (slope * slope - *square) * (1.0 - Self::MEMORY);
            let shrink = if model::is_refinement(index) { decay } else { decay / 10.0 };
            *parameter -= stride * *mean / (square.sqrt() + 1e-3) + rate * shrink * *parameter;
        }
    }

    pub(super) fn save(&self, path: &Path) -> Result<()> {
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
